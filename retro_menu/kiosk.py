"""The kiosk: the menu, the attract loop, and programs lent to visitors."""

from contextlib import suppress
from functools import partial

from retro_engine.command_line.terminal import warn
from retro_engine.errors import InputError, Leave
from retro_engine.frontend.status import Status
from retro_engine.games.settings import GameSettings
from retro_engine.language import ByHand, Text, within
from retro_engine.runner import Run
from retro_menu.exhibition import Exhibition, Shown
from retro_menu.kiosk_menu import KioskMenu
from retro_menu.opener import Opener

DEMO_MS = 45_000
MENU_MS = 20_000
_AFTER_AN_EARLY_END_MS = 1000

_INVITATION = ByHand(
    Text("Une touche ou un clic, et c'est à vous.", "Press a key or click, and it is your turn."),
    Text("Touchez l'écran, et c'est à vous.", "Touch the screen, and it is your turn."),
)


class Kiosk(Opener):
    """Only the staff's chord, or the end of a headless script, ends this."""

    def __init__(self, run: Run, exhibition: Exhibition) -> None:
        super().__init__(run)
        self._exhibition, self._policy = exhibition, run.front_end.policy
        self._index = 0

    def serve(self) -> None:
        while True:
            if not self._choose():
                self._attract()
            while not self._lend():
                self._attract()

    def _settings(self, usual: GameSettings) -> GameSettings:
        return usual._replace(keeps_games=False, skip_title=True)

    def _limit(self, ms: float, any_key_leaves: bool = False) -> None:
        self._policy.limit(self._front_end.clock.now, ms, any_key_leaves)

    def _choose(self) -> bool:
        """False if nobody did."""
        self._limit(MENU_MS)
        with suppress(Leave):
            menu = KioskMenu(self._menu_console(), self._exhibition)
            self._index = menu.next_exhibit(self._index)
        return not self._policy.timed_out

    def _lend(self) -> bool:
        """A fresh program for a visitor. False if it was taken back for idleness."""
        self._limit(1000 * self._exhibition.idle)
        self._show(as_a_demo=False)
        return not self._policy.timed_out

    def _attract(self) -> None:
        """Show the demos in turn, until a visitor touches something."""
        while True:
            self._front_end.reset_controls()
            self._limit(DEMO_MS, any_key_leaves=True)
            self._show(as_a_demo=True)
            if not (self._policy.timed_out or self._policy.was_taken_over):
                with suppress(Leave):
                    self._front_end.input.read_event(timeout=_AFTER_AN_EARLY_END_MS)
            if self._policy.was_taken_over:
                return
            self._index = (self._index + 1) % len(self._exhibition.exhibits)

    def _show(self, as_a_demo: bool) -> None:
        """An exhibit that cannot run is named in the terminal, and the show goes on."""
        exhibit, queue = self._exhibition.exhibits[self._index], self._front_end.input
        keys = [*exhibit.first_keys, *(exhibit.demo_keys if as_a_demo else ())]
        try:
            with exhibit.fresh_drive() as drive, queue.script.with_first(keys, is_a_demo=True):
                self._front_end.storage.drive = drive
                label = partial(self._label, exhibit, as_a_demo)
                self._open(exhibit.opening(drive, as_a_demo), prepare=label)
        except InputError as error:
            warn(within(exhibit.name, error.reason))
        queue.forget_keys()

    def _label(self, exhibit: Shown, as_a_demo: bool, status: Status) -> None:
        status.card = self._exhibition.card_of(exhibit)
        status.caption = status.worded(_INVITATION) if as_a_demo else None
        status.is_lent = not as_a_demo
