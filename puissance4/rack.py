"""The upright rack of the classic game, of `ell` and of `party`."""

from collections.abc import Sequence
from typing import NamedTuple

from puissance4 import sprites, texts
from puissance4.board import Board, bits_of
from puissance4.board_view import MESSAGE, BoardView, owner
from puissance4.rules import CLASSIC_BOARD
from puissance4.screen import logo
from puissance4.sprites import BLACK, BLUE, PENS, YELLOW_PEN, Sprite
from puissance4.variants import AnyPosition
from retro_engine.frontend.console import Console
from retro_engine.frontend.keys import ARROWS
from retro_engine.frontend.status import CloseUp
from retro_engine.games.gamefile import Player
from retro_engine.language import ByHand, Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.machine import Event

_MOVES = Text("Coups joués {count:2}", "Moves made  {count:2}")
_OTHER_VIEWS: Sequence[Text | ByHand] = (
    ByHand(Text("V : les maths", "V: the maths"), Text("Voir les maths", "See the maths")),
    Text("de l'exposé", "of the paper"),
)
_ELL_WINS = (Text("Seul un L", "Only an L"), Text("gagne", "wins"))


class Layout(NamedTuple):
    """In mode 1's pixels. `wide` of them make one of the screen's."""

    left: int
    top: int
    cell: int
    wide: int = 1


LARGE = Layout(8, 32, 24)
SMALL = Layout(4, 56, 20)  # leaves 21 columns for the paper's tables
PARTY = Layout(4, 24, 22, wide=2)  # mode 0, which has the pens for four players


class Rack(BoardView):
    def __init__(self, console: Console[Cpc], board: Board, aim: int, layout: Layout) -> None:
        super().__init__(console, board, aim)
        self._layout = layout
        self._waiting_y = layout.top - layout.cell

    def _x(self, column: int) -> int:
        return self._layout.left + self._layout.cell * column

    @property
    def close_up(self) -> CloseUp:
        left, _, size, _ = self._layout
        top = self._waiting_y
        board = Rect(left - 4, top, size * self.board.width + 8, MESSAGE.y - top)
        return CloseUp(board, size, [MESSAGE])

    def cell_rect(self, bit: int) -> Rect:
        (column, level), size = self.board.place(bit), self._layout.cell
        y = self._layout.top + size * (self.board.height - 1 - level)
        return Rect(self._x(column), y, size, size)

    def label_rect(self, column: int) -> Rect:
        return Rect(self._x(column), max(0, self._waiting_y - 9), self._layout.cell, 10)

    def _box(self, x: int, y: int, width: int, height: int, pen: int) -> None:
        wide = self._layout.wide
        self.cpc.box(x // wide, y, width // wide, height, pen)

    def _blit(self, sprite: Sprite, x: int, y: int) -> None:
        self.cpc.blit(sprite, x // self._layout.wide, y)

    def _disc(self, side: int) -> Sprite:
        _, _, size, wide = self._layout
        return sprites.disc(side, size) if wide == 1 else sprites.piece(side, size, wide)

    def draw(self, position: AnyPosition) -> None:
        (left, top, size, wide), board = self._layout, self.board
        rim, foot = 2 + wide, top + size * board.height
        self._box(left - rim, top, size * board.width + 2 * rim, foot - top + 11, BLUE)
        for bit in bits_of(board.cells):
            self._draw_disc(owner(position, bit), bit, starred=False)
        for column, name in enumerate(board.names):
            self.cpc.tag((self._x(column) + size // 2) // wide - 4, foot + 2, name, BLACK)

    def _draw_disc(self, side: int | None, bit: int, starred: bool) -> None:
        x, y, size, _ = place = self.cell_rect(bit)
        self._box(*place, BLACK)
        if side is not None:
            self._blit(self._disc(side), x, y)
        self._blit(sprites.rack(size, self._layout.wide), x, y)
        if starred:
            self._blit(sprites.star(size, self._layout.wide), x, y)

    def draw_players(self, position: AnyPosition, players: Sequence[Player], fresh: bool) -> None:
        cpc, words = self.cpc, self.console.words
        if self._layout.wide > 1:
            for side, player in enumerate(players if fresh else ()):
                row = 3 + 5 * side
                self._blit(self._disc(side), 222, 8 * row - 16)
                cpc.write_at(15, row + 2, words(texts.SIDES[side]), PENS[side])
                cpc.write_at(15, row + 3, words(texts.player_name(player.level)), BLUE)
            return
        if fresh:
            logo(cpc, "PUISSANCE", 184, 12, 1, 2)
            logo(cpc, "4" if self.board is CLASSIC_BOARD else "L", 268, 4, 4, 4)
            for side, player in enumerate(players):
                cpc.blit(sprites.disc(side, 24), 188, 60 + 40 * side)
                cpc.write_at(28, 9 + 5 * side, words(texts.SIDES[side]), PENS[side])
                cpc.write_at(28, 10 + 5 * side, words(texts.player_name(player.level)), BLUE)
            self._draw_note()
        cpc.write_at(25, 19, words(_MOVES.format(count=len(position.columns))), YELLOW_PEN)

    def _draw_note(self) -> None:
        column, lines = (25, _OTHER_VIEWS) if self.board is CLASSIC_BOARD else (29, _ELL_WINS)
        for row, line in enumerate(lines, start=22):
            self.cpc.write_at(column, row, self.console.words(line), BLUE)
        if lines is _ELL_WINS:
            for across, down in ((0, 0), (0, 1), (0, 2), (1, 2)):
                self.cpc.blit(sprites.disc(0, 12), 192 + 10 * across, 156 + 10 * down)

    def hold(self, side: int | None) -> None:
        left, _, size, _ = self._layout
        with self.cpc.at_once():
            self._box(left, self._waiting_y, size * self.board.width, size, BLACK)
            if side is not None:
                self._blit(self._disc(side), self._x(self.aim), self._waiting_y)

    def _start_fall(self, side: int, stack: int) -> int:
        aim, self.aim = self.aim, stack
        self.hold(side)
        self.aim = aim
        return self._waiting_y

    def _show_falling(self, side: int, bit: int, y: int) -> None:
        """Behind the rack."""
        x, floor, size, _ = self.cell_rect(bit)
        self._box(x, self._waiting_y, size, floor + size - self._waiting_y, BLACK)
        self._blit(self._disc(side), x, y)
        for top in range(self._layout.top, floor + 1, size):
            self._blit(sprites.rack(size, self._layout.wide), x, top)

    def move_in(self, event: Event, side: int) -> str | None:
        (left, _, size, _), board = self._layout, self.board
        if isinstance(event, Click):
            area = Rect(left, self._waiting_y, size * board.width, size * (board.height + 1) + 11)
            return board.names[(event.x - left) // size] if area.holds(*event) else None
        if event in ("LEFT", "RIGHT"):
            self.aim = max(0, min(board.width - 1, self.aim + ARROWS[event][0]))
            self.hold(side)
        if event in ("ENTER", "DOWN"):
            return board.names[self.aim]
        return event if event.isdecimal() else None
