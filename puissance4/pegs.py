"""The cube: sixteen pegs on a slanting base, none hiding another, and a map of each floor."""

from collections.abc import Sequence
from functools import cache

from puissance4 import sprites, texts
from puissance4.board import Board, bits_of
from puissance4.board_view import MESSAGE, BoardView, owner
from puissance4.sprites import BEAD_HEIGHT, BEAD_WIDTH, BLACK, BLUE, PENS, Sprite
from puissance4.variants import AnyPosition
from retro_engine.frontend.console import Console
from retro_engine.frontend.keys import ARROWS
from retro_engine.frontend.status import CloseUp
from retro_engine.games.gamefile import Player
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.machine import Event

_FILES, _RANKS = "abcd", "1234"
_ACROSS, _SLANT, _BACK = 42, 21, 36  # from a peg to the next, and to the one behind
_REACH = 4 * BEAD_HEIGHT + 13  # from a peg's foot to the top of the bead that waits over it
_MAP_LEFT, _MAP_FOOT, _MAP_CELL, _MAP_STEP = 276, 186, 9, 43
_FLOORS = Text("Étages", "Floors")


def _foot(stack: int) -> tuple[int, int]:
    rank, file = divmod(stack, 4)
    return 28 + _ACROSS * file + _SLANT * rank, 176 - _BACK * rank


def _around(stack: int) -> Rect:
    x, y = _foot(stack)
    return Rect(x - BEAD_WIDTH // 2, y - _REACH, BEAD_WIDTH, _REACH)


def _on_map(stack: int, level: int) -> Rect:
    rank, file = divmod(stack, 4)
    y = _MAP_FOOT - _MAP_STEP * level - _MAP_CELL * (rank + 1)
    return Rect(_MAP_LEFT + _MAP_CELL * file, y, _MAP_CELL + 1, _MAP_CELL + 1)


@cache
def _scenery() -> Sprite:
    """The base's dotted lines and the bare pegs."""
    dots = [["0"] * 240 for _ in range(182)]
    for stack in range(16):
        x, y = _foot(stack)
        for step in range(0, _ACROSS * (stack % 4 < 3), 2):
            dots[y + 1][x + step] = "2"
        for step in range(0, _BACK * (stack < 12), 3):
            dots[y + 1 - step][x + step * _SLANT // _BACK] = "2"
        for row in range(y - 4 * BEAD_HEIGHT - 2, y):
            dots[row][x - 1 : x + 1] = "22"
        for row, half in enumerate((8, 9, 7), start=y):
            dots[row][x - half : x + half] = "2" * 2 * half
    return tuple(map("".join, dots))


class Pegs(BoardView):
    def __init__(self, console: Console[Cpc], board: Board, aim: int) -> None:
        super().__init__(console, board, aim)
        self._beads: dict[int, int] = {}  # the side of each, by its cell
        self._held_over: int | None = None

    @property
    def close_up(self) -> CloseUp:
        return CloseUp(Rect(10, 0, 228, MESSAGE.y), _ACROSS, [MESSAGE])

    def cell_rect(self, bit: int) -> Rect:
        stack, level = self.board.place(bit)
        x, y = _foot(stack)
        return Rect(x - BEAD_WIDTH // 2, y - BEAD_HEIGHT * (level + 1), BEAD_WIDTH, BEAD_HEIGHT)

    def draw(self, position: AnyPosition) -> None:
        cpc = self.cpc
        cpc.blit(_scenery(), 0, 0)
        for i in range(4):
            cpc.tag(_foot(i)[0] - 4, 181, _FILES[i], BLUE)
            cpc.tag(_foot(4 * i + 3)[0] + 14, _foot(4 * i)[1] - 3, _RANKS[i], BLUE)
            x, y, _, _ = _on_map(12, i)
            cpc.box(x, y, 4 * _MAP_CELL + 1, 4 * _MAP_CELL + 1, BLUE)
            cpc.tag(x - 12, y + 15, _RANKS[i], BLUE)
        cpc.write_at(35, 2, self.console.words(_FLOORS), BLUE)
        for bit in bits_of(self.board.cells):
            self._draw_disc(owner(position, bit), bit, starred=False)

    def draw_players(self, position: AnyPosition, players: Sequence[Player], fresh: bool) -> None:
        for side, player in enumerate(players if fresh else ()):
            name = self.console.words(texts.player_name(player.level))
            self.cpc.blit(sprites.bead(side), 4 + 128 * side, 0)
            self.cpc.write_at(4 + 16 * side, 1, self.console.words(texts.SIDES[side]), PENS[side])
            self.cpc.write_at(4 + 16 * side, 2, name, BLUE)

    def _draw_disc(self, side: int | None, bit: int, starred: bool) -> None:
        x, y, _, _ = _on_map(*self.board.place(bit))
        self.cpc.box(x + 1, y + 1, _MAP_CELL - 1, _MAP_CELL - 1, BLACK)
        if side is not None:
            self._beads[bit] = side
            self.cpc.blit(sprites.bead(side, starred), *self.cell_rect(bit)[:2])
            self.cpc.blit(sprites.counter(side, starred), x + 1, y + 1)

    def _draw_peg(self, stack: int, side: int | None = None, y: int = 0) -> None:
        """With one more bead at that height, if a side is given."""
        left, top, width, height = _around(stack)
        self.cpc.blit(
            [row[left : left + width] for row in _scenery()[top : top + height]], left, top
        )
        for bit, owned_by in self._beads.items():
            if bit & self.board.stacks[stack]:
                self.cpc.blit(sprites.bead(owned_by), *self.cell_rect(bit)[:2])
        if side is not None:
            self.cpc.blit(sprites.bead(side), left, y)

    def hold(self, side: int | None) -> None:
        with self.cpc.at_once():
            if self._held_over is not None:
                self._draw_peg(self._held_over)
            if side is not None:
                self._draw_peg(self.aim, side, _around(self.aim).y)
        self._held_over = None if side is None else self.aim
        self.console.status.cursor = None if side is None else _around(self.aim)

    def _start_fall(self, side: int, stack: int) -> int:
        self.hold(None)
        return _around(stack).y

    def _show_falling(self, side: int, bit: int, y: int) -> None:
        self._draw_peg(self.board.place(bit)[0], side, y)

    def drop(self, side: int, bit: int) -> None:
        super().drop(side, bit)
        self._draw_disc(side, bit, starred=False)

    def move_in(self, event: Event, side: int) -> str | None:
        rank, file = divmod(self.aim, 4)
        if isinstance(event, Click):
            return self._peg_at(event)
        if event == "ENTER":
            return self.board.names[self.aim]
        if len(event) == 1 and event.isdecimal():
            return _FILES[file] + event
        if event in ARROWS:
            right, down = ARROWS[event]
            file, rank = max(0, min(3, file + right)), max(0, min(3, rank - down))
        elif event.lower() in tuple(_FILES):
            file = _FILES.index(event.lower())
        self.aim = 4 * rank + file
        self.hold(side)
        return None

    def _peg_at(self, click: Click) -> str | None:
        for stack, name in enumerate(self.board.names):
            x, y, width, height = _around(stack)
            places = [Rect(x - 1, y + 4, width + 2, height + 2)]
            if any(p.holds(*click) for p in (*places, *(_on_map(stack, n) for n in range(4)))):
                return name
        return None
