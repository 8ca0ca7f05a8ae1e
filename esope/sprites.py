"""Tiles, icons, lamps and the pie, in four inks."""

import math
from functools import cache

from esope.zones import NEIGHBOURS, RED, Board, Tile, links
from retro_engine.machines.art import read_sheet
from retro_engine.storage.carried import read_carried

# Black, grey, red and pastel green: on a green monitor, steps 0, 13, 6 and 22 of 27.
INKS = (0, 13, 6, 22)
BLACK, GREY, RED_PEN, GREEN_PEN = range(4)
PENS = (RED_PEN, GREEN_PEN)
TILE = 16

Sprite = tuple[str, ...]

# How far an arm goes from the tile's middle, and half its width.
_DEAD_END, _OPEN, _LINKED = (6, 1), (7, 1), (8, 2)


def _sprite(size: int, pens: dict[tuple[int, int], int]) -> Sprite:
    return tuple("".join(str(pens.get((x, y), BLACK)) for x in range(size)) for y in range(size))


@cache
def tile(piece: Tile, linked: int = 0, dead: int = 0, pen: int | None = None) -> Sprite:
    """Red's hub is a solid square, and green's a ring.

    Linked arms are thick and meet, so that a zone is one figure; a dead end stops short.
    """
    arms = {
        arm: _LINKED if linked & arm else _DEAD_END if dead & arm else _OPEN
        for arm in (1, 2, 4, 8)
        if piece.arms & arm
    }

    def is_lit(dx: float, dy: float) -> bool:
        if piece.side == RED and max(abs(dx), abs(dy)) < 3:
            return True
        if piece.side != RED and (distance := math.hypot(dx, dy)) < 3.9:
            return distance > 1.7
        along = {1: (-dy, dx), 2: (dx, dy), 4: (dy, dx), 8: (-dx, dy)}
        return any(
            0 < along[arm][0] < far and abs(along[arm][1]) < half_width
            for arm, (far, half_width) in arms.items()
        )

    dots = ((x, y) for x in range(TILE) for y in range(TILE) if is_lit(x - 7.5, y - 7.5))
    return _sprite(TILE, dict.fromkeys(dots, PENS[piece.side] if pen is None else pen))


@cache
def empty_square() -> Sprite:
    return _sprite(TILE, {(x, y): GREY for x in range(3, 13, 3) for y in range(3, 13, 3)})


def on_board(board: Board, square: int, pen: int | None = None) -> Sprite:
    if square not in board:
        return empty_square()
    linked = sum(arm for arm, _ in links(board, square))
    free = sum(arm for arm, neighbour in NEIGHBOURS[square].items() if neighbour not in board)
    return tile(board[square], linked, 15 ^ linked ^ free, pen)


@cache
def icon(level: str | None, pen: int) -> Sprite:
    sheet = read_sheet(read_carried("esope", "icons.txt").decode())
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
