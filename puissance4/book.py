"""The verdict of every position of twelve discs or fewer. `tools/four_book.py` builds the table.

It runs by the number of discs, then by the columns' heights, then by the order of the colours,
read column after column from the bottom. A mirror image is stored once. A byte holds five
verdicts as its digits in base 3, the first one lowest.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import comb

from puissance4.rules import COLUMNS, ROWS, Position, threats
from retro_engine.games import caches
from retro_engine.storage.carried import read_table

TABLE_FILE = "book.xz"
MOST_DISCS = 12
PER_BYTE = 5
WIN, DRAW, LOSS = 1, 0, -1

Heights = tuple[int, ...]


def _heights(discs: int, columns: int) -> Iterator[Heights]:
    if not columns:
        yield ()
        return
    for first in range(max(0, discs - ROWS * (columns - 1)), min(discs, ROWS) + 1):
        yield from ((first, *rest) for rest in _heights(discs - first, columns - 1))


@cache
def outlines(discs: int) -> dict[Heights, int]:
    """The rank of each set of heights that is stored."""
    kept = (heights for heights in _heights(discs, COLUMNS) if heights <= heights[::-1])
    return {heights: rank for rank, heights in enumerate(kept)}


@cache
def orders(discs: int) -> dict[int, int]:
    """The rank of each order of the colours; a set bit is a disc of the side to move."""
    found = (sum(1 << i for i in places) for places in combinations(range(discs), discs // 2))
    return {order: rank for rank, order in enumerate(sorted(found))}


@cache
def _start(discs: int) -> int:
    return sum(len(outlines(n)) * comb(n, n // 2) for n in range(discs))


@cache
def table() -> bytes:
    import lzma

    return lzma.decompress(read_table("puissance4", TABLE_FILE))


caches.register(table.cache_clear, outlines.cache_clear)


def verdict(position: Position) -> int:
    """For the side to move, in a game that goes on. A win in one move is not stored."""
    if threats(position.mover) & position.playable:
        return WIN
    shifts = range(0, 7 * COLUMNS, 7)
    heights = tuple((position.filled >> shift & 63).bit_length() for shift in shifts)
    if heights > heights[::-1]:
        heights, shifts = heights[::-1], shifts[::-1]
    order = discs = 0
    for height, shift in zip(heights, shifts):
        order |= (position.mover >> shift & 63) << discs
        discs += height
    index = _start(discs) + outlines(discs)[heights] * len(orders(discs)) + orders(discs)[order]
    byte, digit = divmod(index, PER_BYTE)
    return int(table()[byte] // 3**digit % 3) - 1
