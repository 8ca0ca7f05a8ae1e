"""Every pattern of fork: the list that section V.a says that the authors could not complete.

They give two examples and no definition, so this one is ours. A fork is two lines that each lack
one disc. In a double fork they share a disc, the one that made both, and their holes are in
different columns. In a stacked fork one hole is on top of the other. No disc is above a hole, and
no four are in a line. A pattern is a fork, wherever it stands and whichever way it faces.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from puissance4.board import bits_of
from puissance4.paper.forks import DOUBLE, STACKED
from puissance4.rules import COLUMN_BITS, LINES, has_four, place

_DIRECTIONS = {7: "-", 1: "|", 8: "/", 6: "\\"}  # by the step between a line's bits
_MIRROR = str.maketrans("/\\", "\\/")


class Family(NamedTuple):
    """The forks of one kind whose two lines go the same two ways."""

    kind: str
    lines: str
    patterns: list[tuple[str, ...]]  # drawn in rows: O is a disc, x a hole
    placements: int


def _direction(line: int) -> str:
    first, second = bits_of(line)[:2]
    return _DIRECTIONS[second.bit_length() - first.bit_length()]


def _above(bit: int) -> int:
    return COLUMN_BITS[place(bit)[1]] & -(bit << 1)


def _placements() -> Iterator[tuple[str, str, int, int]]:
    """The kind, the two directions, the discs and the holes."""
    threes = [(line ^ hole, hole, _direction(line)) for line in LINES for hole in bits_of(line)]
    for (a, a_hole, a_way), (b, b_hole, b_way) in combinations(threes, 2):
        discs, (low, high) = a | b, sorted((a_hole, b_hole))
        if high == low << 1:
            kind = STACKED
        elif a & b and place(low)[1] != place(high)[1]:
            kind = DOUBLE
        else:
            continue
        if not (discs & (low | high | _above(low) | _above(high)) or has_four(discs)):
            ways = min(sorted(ways) for ways in (a_way + b_way, (a_way + b_way).translate(_MIRROR)))
            yield kind, " ".join(ways), discs, low | high


def _pattern(discs: int, holes: int) -> tuple[str, ...]:
    marks = {place(bit): "O" if bit & discs else "x" for bit in bits_of(discs | holes)}
    rows, columns = (range(min(along), max(along) + 1) for along in zip(*marks))
    drawn = tuple("".join(marks.get((row, column), ".") for column in columns) for row in rows)
    return min(drawn, tuple(row[::-1] for row in drawn))


def families() -> list[Family]:
    found: dict[tuple[str, str], set[tuple[int, int]]] = defaultdict(set)
    for kind, lines, discs, holes in _placements():
        found[kind, lines].add((discs, holes))
    return [
        Family(*name, sorted({_pattern(*fork) for fork in placed}), len(placed))
        for name, placed in sorted(found.items())
    ]
