"""Starting programs, one after the other, in one run."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from random import Random
from typing import TYPE_CHECKING

from retro_engine.command_line import cli
from retro_engine.command_line.link_parameters import flags_in
from retro_engine.errors import Leave
from retro_engine.frontend.console import Console
from retro_engine.frontend.place import Place
from retro_engine.frontend.status import Status
from retro_engine.games import caches
from retro_engine.games.settings import GameSettings
from retro_engine.language import Text
from retro_engine.languages.python.watchdog import watched
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_menu.opening import Opening, program_named

if TYPE_CHECKING:
    from retro_engine.languages.python.bench import PythonBench


class Opener:
    def __init__(self, run: Run) -> None:
        self._run, self._front_end = run, run.front_end
        self._seeds = Random(run.settings.seed)

    def _menu_console(self) -> Console[Cpc]:
        return self._run.power_on(Cpc, self._front_end.controls.language)

    def _settings(self, usual: GameSettings) -> GameSettings:
        return usual._replace(keeps_games=usual.keeps_games and not self._run.settings.headless)

    def _open(
        self,
        opening: Opening,
        place: Place | None = None,
        prepare: Callable[[Status], None] = lambda status: None,
    ) -> None:
        """Until the program is left."""
        kind = program_named(opening.program)
        flags = cli.parse(kind, opening.words, place)
        game = flags.game
        if "seed" not in flags_in(opening.words):
            game = game._replace(seed=self._seeds.randrange(10**6))
        console = self._run.power_on(kind.MACHINE)
        prepare(console.status)
        with suppress(Leave):
            program = kind(console, self._settings(game), flags.own)
            self._run.state = program.state
            program.main()
        caches.clear_all()

    def watching(self, session: Run, script: str) -> AbstractContextManager[object]:
        """What keeps the picture and the keys alive while a Python listing calls no machine."""
        return watched(session)

    def _python_bench(self, title: Text, script: str) -> "PythonBench":
        from retro_engine.languages.python.bench import PythonBench  # here, to keep the start quick

        console = self._run.power_on(Apple2)
        console.status.name, console.status.title = "python", title
        return PythonBench(console, self._run, script, self.watching)
