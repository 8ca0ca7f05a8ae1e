"""The menu and the games in one window; and, at a kiosk, the attract loop."""

import contextlib
from random import Random

from retro_engine import cli
from retro_engine.errors import Leave
from retro_engine.games import caches
from retro_engine.games.settings import GameSettings
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_menu import menu
from retro_menu.exhibits import EXHIBITS, IN_THE_MENU, Exhibit

DEMO_MS = 45_000
MENU_MS = 20_000


class Launcher:
    """The menu, until it is left."""

    may_leave = True

    def __init__(self, run: Run) -> None:
        self._run = run
        self._front_end = run.front_end
        self._seeds = Random(run.settings.seed)
        self._index = 0

    def serve(self) -> None:
        while self._choose():
            self._open(IN_THE_MENU[self._index])

    def _choose(self) -> bool:
        console = self._run.power_on(Cpc, self._front_end.language)
        choice = menu.choose(console, self._index, self.may_leave)
        self._index = choice or 0
        return choice is not None

    def _game_settings(self, usual: GameSettings) -> GameSettings:
        return usual._replace(keeps_games=not self._run.settings.headless)

    def _open(self, kind: type[cli.AnyProgram], demo: Exhibit | None = None) -> None:
        flags = cli.parse(kind, ["--demo", *demo.demo_flags] if demo else [])
        settings = self._game_settings(flags.game._replace(seed=self._seeds.randrange(10**6)))
        console = self._run.power_on(kind.MACHINE)
        with contextlib.suppress(Leave):
            program = kind(console, settings, flags.own)
            self._run.state = program.state
            if demo:
                console.status.caption = demo.caption
            program.main()
        caches.clear_all()


class Kiosk(Launcher):
    """Only the staff's chord, or the end of a headless script, ends this."""

    may_leave = False

    def __init__(self, run: Run, idle_seconds: int) -> None:
        super().__init__(run)
        self._idle_ms = 1000 * idle_seconds

    def serve(self) -> None:
        while True:
            self._limit(MENU_MS)
            try:
                self._choose()
            except Leave:
                self._attract()
            while not self._lend():
                self._attract()

    def _game_settings(self, usual: GameSettings) -> GameSettings:
        return usual._replace(keeps_games=False, skip_title=True)

    def _limit(self, ms: float, any_key_leaves: bool = False) -> None:
        self._front_end.policy.limit(self._front_end.now, ms, any_key_leaves)

    def _attract(self) -> None:
        """Show the demos in turn, until a visitor touches something."""
        self._front_end.reset_controls()
        inputs = self._front_end.inputs
        while True:
            self._limit(DEMO_MS, any_key_leaves=True)
            self._index %= len(EXHIBITS)
            self._open(IN_THE_MENU[self._index], demo=EXHIBITS[self._index])
            if self._front_end.inputs > inputs:
                return
            self._index += 1

    def _lend(self) -> bool:
        """A fresh game for a visitor. False if it was taken back for idleness."""
        self._limit(self._idle_ms)
        self._open(IN_THE_MENU[self._index])
        return not self._front_end.policy.timed_out
