"""The stand: the menu and the games in one window; and, at a kiosk, the attract loop."""

import contextlib
from argparse import Namespace
from random import Random

from retro_engine import cli
from retro_engine.errors import Leave
from retro_engine.games import memos
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_menu import menu
from retro_menu.exhibits import EXHIBITS, Exhibit

DEMO_MS = 45_000
MENU_MS = 20_000


class Stand:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._host = run.host
        self._args = run.args
        self._seeds = Random(run.args.seed)
        self._index = 0

    def serve(self) -> None:
        while self._choose():
            self._open(EXHIBITS[self._index])

    def serve_kiosk(self) -> None:
        """Only the staff's chord, or the end of a headless script, ends this."""
        while True:
            self._host.limit(MENU_MS)
            try:
                self._choose()
            except Leave:
                self._attract()
            while not self._lend(EXHIBITS[self._index]):
                self._attract()

    def _choose(self) -> bool:
        cpc = self._run.power_on(Cpc, self._host.language)
        choice = menu.choose(cpc, self._index, may_leave=not self._args.kiosk)
        self._index = choice or 0
        return choice is not None

    def _attract(self) -> None:
        """Show the demos in turn, until a visitor touches something."""
        self._host.reset_controls()
        inputs = self._host.inputs
        while True:
            self._host.limit(DEMO_MS, any_key_leaves=True)
            self._open(EXHIBITS[self._index], demo=True)
            if self._host.inputs > inputs:
                return
            self._index = (self._index + 1) % len(EXHIBITS)

    def _lend(self, exhibit: Exhibit) -> bool:
        """A fresh game for a visitor. False if it was taken back for idleness."""
        self._host.limit(1000 * self._args.idle)
        self._open(exhibit)
        return not self._host.timed_out

    def _open(self, exhibit: Exhibit, demo: bool = False) -> None:
        own = cli.parse(exhibit.program, ["--demo", *exhibit.demo_flags] if demo else [])
        shared = {k: v for k, v in vars(self._args).items() if k not in ("seed", "no_pruning")}
        args = Namespace(**{**vars(own), **shared, "seed": self._seeds.randrange(10**6)})
        machine = self._run.power_on(exhibit.program.MACHINE)
        with contextlib.suppress(Leave):
            program = exhibit.program(machine, args)
            self._run.state = program.state
            if demo:
                machine.bezel.caption = exhibit.caption
            program.main()
        memos.clear_all()
