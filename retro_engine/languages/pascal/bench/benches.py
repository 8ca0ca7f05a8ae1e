"""The workbench in hand. A source in the other dialect takes the person to the other one."""

from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from retro_engine.frontend.console import Console
from retro_engine.frontend.editor.document import Document
from retro_engine.games.settings import GameSettings
from retro_engine.languages.pascal.bench import texts
from retro_engine.languages.pascal.bench.apple_bench import AppleBench
from retro_engine.languages.pascal.bench.systems import System
from retro_engine.languages.pascal.bench.turbo_bench import TurboBench
from retro_engine.languages.pascal.bench.workbench import Elsewhere, PascalBench
from retro_engine.storage.drive import Drive

_KINDS: dict[System, type[PascalBench[Any]]] = {
    kind.SYSTEM: kind for kind in (AppleBench, TurboBench)
}


class Benches:
    def __init__(
        self, system: System, console: Console[Any], settings: GameSettings, drive: Drive | None
    ) -> None:
        self._settings, self._drive = settings, drive
        self.in_hand = self._made(system, console)

    def _made(self, system: System, console: Console[Any]) -> PascalBench[Any]:
        return _KINDS[system](console, self._settings.keeps_games, self._settings.seed, self._drive)

    def serve(self, first: Callable[[], None]) -> NoReturn:
        while True:
            try:
                self.in_hand.serve(first)
            except Elsewhere as move:
                self._move_to(move.system)
                first = partial(self._arrive, move.source)

    def _move_to(self, system: System) -> None:
        front_end, machine = self.in_hand.front_end, self.in_hand.machine
        console = Console(
            front_end, machine.neighbour(system.machine), self.in_hand.console.language
        )
        self.in_hand = self._made(system, console)
        front_end.whereabouts.follow(self.in_hand)

    def _arrive(self, source: Document) -> None:
        bench = self.in_hand
        bench.show(source)
        bench.status.notify(texts.MOVED.format(title=bench.SYSTEM.title))
        bench.kept.offer_progress(source)
