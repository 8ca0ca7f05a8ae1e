"""What the rack and the cube's pegs have in common: aiming, falling, the win, and their sounds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from puissance4.board import Board, bits_of
from puissance4.variants import AnyPosition
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import CloseUp
from retro_engine.games.gamefile import Player
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Rect
from retro_engine.machines.machine import Event

MESSAGE = Rect(0, 191, 320, 9)  # the screen's last row
_FRAME_MS = 20
_GRAVITY = 0.9  # pixels a frame, each frame
_FANFARE = ((239, 12), (190, 12), (159, 12), (119, 36))  # period and hundredths
_SHRUG = ((284, 20), (319, 20), (379, 40))


def owner(position: AnyPosition, bit: int) -> int | None:
    return next((side for side in range(position.players) if position.discs(side) & bit), None)


class BoardView(ABC):
    def __init__(self, console: Console[Cpc], board: Board, aim: int) -> None:
        self.console, self.cpc, self.board = console, console.machine, board
        self.aim = aim  # the stack over which the next disc waits

    @property
    @abstractmethod
    def close_up(self) -> CloseUp: ...

    @abstractmethod
    def draw(self, position: AnyPosition) -> None: ...

    @abstractmethod
    def draw_players(self, position: AnyPosition, players: Sequence[Player], fresh: bool) -> None:
        """Beside the board. Unless the screen is `fresh`, only what a move changes."""

    @abstractmethod
    def hold(self, side: int | None) -> None:
        """Show the next disc above the stack that is aimed at, or no disc."""

    @abstractmethod
    def move_in(self, event: Event, side: int) -> str | None:
        """The move that a key or a click makes, if any. Some only change the aim."""

    @abstractmethod
    def cell_rect(self, bit: int) -> Rect: ...

    @abstractmethod
    def _start_fall(self, side: int, stack: int) -> int:
        """Returns the height from which the disc falls."""

    @abstractmethod
    def _show_falling(self, side: int, bit: int, y: int) -> None: ...

    @abstractmethod
    def _draw_disc(self, side: int, bit: int, starred: bool) -> None: ...

    def drop(self, side: int, bit: int) -> None:
        """The disc falls, lands with a thud, and bounces once."""
        stack, level = self.board.place(bit)
        y, floor, speed = float(self._start_fall(side, stack)), self.cell_rect(bit).y, 0.0
        while y < floor:
            speed += _GRAVITY
            y = min(y + speed, floor)
            self.cpc.sound(1, 70 + round(y), 2, 10)
            self._frame(side, bit, round(y))
        self.cpc.sound(2, 840 - 60 * level, 6, 14)
        for lift in (2, 3, 3, 2, 0):
            self._frame(side, bit, floor - lift)

    def _frame(self, side: int, bit: int, y: int) -> None:
        with self.cpc.at_once():  # within one frame flyback, so that nothing flickers
            self._show_falling(side, bit, y)
        self.cpc.wait(_FRAME_MS)

    def mark_win(self, side: int, cells: int, celebrate: bool) -> None:
        """Flash the winning discs, and leave a star on each."""
        marked = False

        def toggle() -> None:
            nonlocal marked
            marked = not marked
            with self.cpc.at_once():
                for bit in bits_of(cells):
                    self._draw_disc(side, bit, marked)

        if not celebrate:
            toggle()
            return
        for period, length in _FANFARE:
            self.cpc.sound(1, period, length, 13)
        self.cpc.flash(toggle, times=7, ms=220)

    def sound_draw(self) -> None:
        for period, length in _SHRUG:
            self.cpc.sound(1, period, length)
