"""Marchal's board, as printed: 10 by 10 with a border, neighbour counts, lists of empty squares.

A square is 10 × row + column, so a1 is 11 and h8 is 88. Square 0 stands for a pass.
"""

from collections.abc import Iterable, Iterator

from batang_lothar.rules import BLACK, WHITE, Position
from retro_engine.games.rules import PASS

EMPTY, BORDER = 2, 3  # beside BLACK and WHITE
DIRECTIONS = (1, 11, 10, 9, -1, -11, -10, -9)
PLAYABLE = [10 * row + column for row in range(1, 9) for column in range(1, 9)]

Rays = list[range]  # the discs that a move turns, direction by direction (NADVAL)


def square_name(square: int) -> str:
    return f"{'abcdefgh'[square % 10 - 1]}{square // 10}" if square else PASS


def square_number(name: str) -> int:
    return 0 if name == PASS else 10 * int(name[1]) + "abcdefgh".index(name[0]) + 1


class EmptyList:
    """The empty squares, doubly linked through square 0 (one ply's LISTE)."""

    def __init__(self, squares: Iterable[int]) -> None:
        self.before, self.after = [0] * 100, [0] * 100  # PREC and SUIV
        for square in reversed(list(squares)):
            self._push(square)

    def __iter__(self) -> Iterator[int]:
        square = self.after[0]
        while square:
            yield square
            square = self.after[square]

    def remove(self, square: int) -> None:
        before, after = self.before[square], self.after[square]
        self.after[before], self.before[after] = after, before

    def promote(self, square: int) -> None:
        self.remove(square)
        self._push(square)

    def _push(self, square: int) -> None:
        first = self.after[0]
        self.before[square], self.after[square] = 0, first
        self.before[first] = self.after[0] = square


class Board:
    """The listing's POSITION record."""

    __slots__ = ("cells", "counts", "neighbours", "side")

    def __init__(self, position: Position) -> None:
        """INITJEU, for any position."""
        self.cells = [BORDER] * 100  # CCASE
        self.neighbours = [[0] * 100, [0] * 100]  # NVOISINS
        self.counts = list(position.counts)  # NPIONS
        self.side = position.side  # TRAIT
        for square, disc in zip(PLAYABLE, position.board):
            colour = self.cells[square] = {"X": BLACK, "O": WHITE, "-": EMPTY}[disc]
            if colour != EMPTY:
                for step in DIRECTIONS:
                    self.neighbours[colour][square + step] += 1

    def empty_squares(self) -> list[int]:
        return [square for square in PLAYABLE if self.cells[square] == EMPTY]

    def rays(self, square: int) -> Rays:
        """TEST. The border ends every scan, so no scan checks that it is on the board."""
        cells, side, opponent = self.cells, self.side, 1 - self.side
        rays = []
        if cells[square] == EMPTY and self.neighbours[opponent][square]:
            for step in DIRECTIONS:
                end = square + step
                if cells[end] == opponent:
                    while cells[end] == opponent:
                        end += step
                    if cells[end] == side:
                        rays.append(range(square + step, end, step))
        return rays

    def moves(self, empties: EmptyList) -> Iterator[tuple[int, Rays]]:
        """GENERE: the legal moves in the list's order, or else a single pass."""
        found = False
        for square in empties:
            if rays := self.rays(square):
                found = True
                yield square, rays
        if not found:
            yield 0, []

    def after(self, square: int, rays: Rays) -> "Board":
        """EXEC, on a copy."""
        board = Board.__new__(Board)
        side, opponent = self.side, 1 - self.side
        cells = board.cells = self.cells.copy()
        board.neighbours = [self.neighbours[0].copy(), self.neighbours[1].copy()]
        board.counts, board.side = self.counts.copy(), opponent
        if square:
            gained, lost = board.neighbours[side], board.neighbours[opponent]
            turned = [disc for ray in rays for disc in ray]
            cells[square] = side
            for step in DIRECTIONS:
                gained[square + step] += 1
            for disc in turned:
                cells[disc] = side
                for step in DIRECTIONS:
                    gained[disc + step] += 1
                    lost[disc + step] -= 1
            board.counts[side] += len(turned) + 1
            board.counts[opponent] -= len(turned)
        return board
