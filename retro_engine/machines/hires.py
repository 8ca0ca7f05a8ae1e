"""The Apple II's high-resolution page: 192 rows of 40 bytes, each seven dots and a colour bit.

Coordinates here are the turtle's: y goes up from the bottom row.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 280, 192
COLOUR_BIT = 0x80
_ALL = (1 << WIDTH) - 1
_EVEN = _ALL // 3

# DRAWBLOCK modes are truth tables: bit 2 × screen + source gives the new dot.
INVERT, KEEP, COPY = 3, 12, 10


class Pen(NamedTuple):
    dots: int  # across a whole row
    mode: int = COPY
    colour_bit: int | None = None


PENS = {
    "NONE": Pen(0, KEEP),
    "RADAR": Pen(0, KEEP),
    "REVERSE": Pen(0, INVERT),
    "WHITE": Pen(_ALL),
    "BLACK": Pen(0),
    "BLACK1": Pen(0, COPY, 0),
    "GREEN": Pen(_EVEN << 1, COPY, 0),
    "VIOLET": Pen(_EVEN, COPY, 0),
    "WHITE1": Pen(_ALL, COPY, 0),
    "BLACK2": Pen(0, COPY, COLOUR_BIT),
    "ORANGE": Pen(_EVEN << 1, COPY, COLOUR_BIT),
    "BLUE": Pen(_EVEN, COPY, COLOUR_BIT),
    "WHITE2": Pen(_ALL, COPY, COLOUR_BIT),
}


class Box(NamedTuple):
    """Edges included, in the order of VIEWPORT."""

    left: int
    right: int
    bottom: int
    top: int

    def within(self, other: "Box") -> "Box":
        return Box(
            max(self.left, other.left),
            min(self.right, other.right),
            max(self.bottom, other.bottom),
            min(self.top, other.top),
        )

    @property
    def empty(self) -> bool:
        return self.left > self.right or self.bottom > self.top


SCREEN = Box(0, WIDTH - 1, 0, HEIGHT - 1)


def address(row: int, column: int) -> int:
    """Where the hardware keeps a byte; rows are interleaved by 8 and by 64 from the top."""
    return 0x2000 + row % 8 * 0x400 + row // 8 % 8 * 0x80 + row // 64 * 40 + column


def paint(memory: bytearray, box: Box, rows: Sequence[int], pen: Pen) -> None:
    """Combine `rows` of dots, bottom first and as wide as the screen, with a box of the page."""
    if box.empty:
        return
    span = (1 << box.right + 1) - (1 << box.left)
    neither, source_only, screen_only, both = (-(pen.mode >> bit & 1) for bit in range(4))
    for y, dots in zip(range(box.bottom, box.top + 1), rows):
        start = (HEIGHT - 1 - y) * 40
        for column in range(box.left // 7, box.right // 7 + 1):
            mask, source = span >> 7 * column & 0x7F, dots >> 7 * column & 0x7F
            old = memory[start + column]
            new = ~old & (~source & neither | source & source_only)
            new |= old & (~source & screen_only | source & both)
            new = old & ~mask | new & mask
            memory[start + column] = new if pen.colour_bit is None else new & 0x7F | pen.colour_bit


def nearest(value: float) -> int:
    """A half goes away from zero, as in Pascal's ROUND."""
    return int(value + math.copysign(0.5, value))


def step(distance: float, degrees: float) -> tuple[int, int]:
    """How far the turtle goes across and up. Twelve decimals make sin 30° exactly a half."""
    angle = math.radians(degrees)
    across, up = (distance * round(ratio, 12) for ratio in (math.cos(angle), math.sin(angle)))
    return nearest(across), nearest(up)


def strokes(dots: Sequence[tuple[int, int]], pen: Pen) -> Iterator[Box]:
    """What a pen paints for each dot of a line. A colour needs two dots side by side, and takes a
    third where the line steps to the right.
    """
    for (x, y), (next_x, _) in zip(dots, [*dots[1:], *dots[-1:]]):
        right = x if pen.colour_bit is None else max(x, next_x) + 1
        yield Box(x, right, y, y)


def clipped_line(x: int, y: int, end_x: int, end_y: int, box: Box) -> list[tuple[int, int]]:
    """As in Apple Pascal, the ends are first moved to the box's edges, and only then joined."""
    start = None if box.empty else _brought_in((x, y), (end_x, end_y), box)
    end = start and _brought_in((end_x, end_y), start, box)
    return list(_line(*start, *end)) if start and end else []


def _brought_in(end: tuple[int, int], other: tuple[int, int], box: Box) -> tuple[int, int] | None:
    """One end of a line, moved to each edge that it lies beyond. None if the line stays outside."""
    edges = ((1, box.top, 1), (1, box.bottom, -1), (0, box.right, 1), (0, box.left, -1))
    for axis, edge, outwards in edges:
        if (end[axis] - edge) * outwards <= 0:
            continue
        if (other[axis] - edge) * outwards > 0:
            return None
        share = (edge - other[axis]) / (end[axis] - other[axis])
        x, y = (other[i] + round(share * (end[i] - other[i])) for i in (0, 1))
        end = x, y
    return end


def _line(x: int, y: int, end_x: int, end_y: int) -> Iterator[tuple[int, int]]:
    """Bresenham's line, both ends included."""
    dx, dy = abs(end_x - x), -abs(end_y - y)
    step_x, step_y = (1 if x < end_x else -1), (1 if y < end_y else -1)
    error = dx + dy
    yield x, y
    while (x, y) != (end_x, end_y):
        twice = 2 * error
        if twice > dy:
            error += dy
            x += step_x
        if twice < dx:
            error += dx
            y += step_y
        yield x, y
