"""Tiles, icons, lamps and the pie, in four inks."""

import math
from functools import cache
from importlib import resources

from esope.zones import NEIGHBOURS, RED, Board, Tile, links
from retro_engine.machines.art import read_sheet

# Black, grey, red and pastel green: on a green monitor, steps 0, 13, 6 and 22 of 27.
INKS = (0, 13, 6, 22)
BLACK, GREY, RED_PEN, GREEN_PEN = range(4)
PENS = (RED_PEN, GREEN_PEN)
TILE = 16

Sprite = tuple[str, ...]
Dots = set[tuple[int, int]]

_DEAD_END, _OPEN, _LINKED = 6, 7, 10  # how far an arm goes from the tile's middle


def _sprite(size: int, pens: dict[tuple[int, int], int], paper: str = "0") -> Sprite:
    return tuple("".join(str(pens.get((x, y), paper)) for x in range(size)) for y in range(size))


def _outline_of(reaches: dict[int, int], side: int) -> Dots:
    """A hub and its arms; the dots run a little beyond the tile where an arm is linked."""
    dots = set()
    for x in range(-2, TILE + 2):
        for y in range(-2, TILE + 2):
            dx, dy = x - 7.5, y - 7.5
            hub = max(abs(dx), abs(dy)) < 3 if side == RED else math.hypot(dx, dy) < 3.6
            along = {1: (-dy, dx), 2: (dx, dy), 4: (dy, dx), 8: (-dx, dy)}
            half_width = 2 if side == RED else 3
            if hub or any(
                0 < along[arm][0] < far and abs(along[arm][1]) < half_width
                for arm, far in reaches.items()
            ):
                dots.add((x, y))
    return dots


@cache
def tile(piece: Tile, linked: int = 0, dead: int = 0, pen: int | None = None) -> Sprite:
    """Red is a solid line with square knots; green is a hollow pipe with round bends.

    Linked arms run into each other, so that a zone is one figure; a dead end stops short.
    """
    reaches = {
        arm: _LINKED if linked & arm else _DEAD_END if dead & arm else _OPEN
        for arm in (1, 2, 4, 8)
        if piece.arms & arm
    }
    dots = _outline_of(reaches, piece.side)
    if piece.side != RED:
        for_two_dots = [
            (dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if dx * dx + dy * dy <= 4
        ]
        dots -= {
            (x, y) for x, y in dots if all((x + dx, y + dy) in dots for dx, dy in for_two_dots)
        }
    return _sprite(TILE, dict.fromkeys(dots, PENS[piece.side] if pen is None else pen))


@cache
def empty_square() -> Sprite:
    dots = ((x, y) for x in range(2, 14) for y in range(2, 14))
    return _sprite(TILE, {(x, y): GREY for x, y in dots if x % 2 and y % 2})


def on_board(board: Board, square: int, pen: int | None = None) -> Sprite:
    if square not in board:
        return empty_square()
    linked = sum(arm for arm, _ in links(board, square))
    free = sum(arm for arm, neighbour in NEIGHBOURS[square].items() if neighbour not in board)
    return tile(board[square], linked, 15 ^ linked ^ free, pen)


@cache
def icon(level: str | None, pen: int) -> Sprite:
    sheet = read_sheet((resources.files("esope") / "icons.txt").read_text("utf-8"))
    pens = str.maketrans("#+.", f"{pen}{GREY}{BLACK}")
    return tuple(row.translate(pens) for row in sheet[level or "person"])


def _round(size: int) -> list[tuple[int, int, float, float]]:
    """The dots of a disc, each with its distance from the middle and its turn from the top."""
    middle = (size - 1) / 2
    return [
        (x, y, distance, math.atan2(middle - x, middle - y) / math.tau % 1)
        for x in range(size)
        for y in range(size)
        if (distance := math.hypot(x - middle, y - middle)) < size / 2
    ]


@cache
def lamp(side: int, lit: bool) -> Sprite:
    inside = PENS[side] if lit else BLACK
    return _sprite(
        14, {(x, y): GREY if d > 5.9 else inside if d < 5 else BLACK for x, y, d, _ in _round(14)}
    )


def pie(red: int, green: int) -> Sprite:
    """Red's share goes down the left from the top; with no tile on the board it is grey."""

    def pen(distance: float, turn: float) -> int:
        if distance > 18.9 or not red + green:
            return GREY
        return BLACK if distance > 17.8 else PENS[turn * (red + green) >= red]

    return _sprite(40, {(x, y): pen(distance, turn) for x, y, distance, turn in _round(40)})


def thumbnail(board: Board) -> Sprite:
    """A starting board, four dots to a square."""
    pens = {(4 * x + 2, 4 * y + 2): GREY for x in range(10) for y in range(10)}
    steps = {0: (0, 0), 1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}
    for square, piece in board.items():
        x, y = 4 * (square % 10) + 1, 4 * (square // 10) + 1
        for arm, (dx, dy) in steps.items():
            if not arm or piece.arms & arm:
                corners = ((x + 2 * dx + i, y + 2 * dy + j) for i in (0, 1) for j in (0, 1))
                pens.update(dict.fromkeys(corners, PENS[piece.side]))
    return _sprite(41, pens)
