"""The pattern evaluation, after Michael Buro's Logistello.

Each pattern (an edge, a corner, a line) is read as a base-3 number, which indexes a table of
weights for the stage of the game. The sum is the final lead expected for the side to move.
`tools/othello_fit.py` fits the weights to the games of the WTHOR database.

All 46 indexes live in one large integer, 32 bits each, so a move updates them in one addition.
"""

import lzma
import struct
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from operator import itemgetter

from batang_lothar.rules import SQUARES, SYMMETRIES, Position, squares_of
from retro_engine.games import caches
from retro_engine.storage.carried import read_table

WEIGHTS_FILE = "weights.xz"
DISC = 8  # weights are in eighths of a disc
STAGES = 13

SHAPES = [
    [SQUARES[name] for name in shape.split()]
    for shape in (
        "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
        "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
        "a1 b1 c1 a2 b2 c2 a3 b3 c3",
        "a2 b2 c2 d2 e2 f2 g2 h2",
        "a3 b3 c3 d3 e3 f3 g3 h3",
        "a4 b4 c4 d4 e4 f4 g4 h4",
        "a1 b2 c3 d4 e5 f6 g7 h8",
        "b1 c2 d3 e4 f5 g6 h7",
        "c1 d2 e3 f4 g5 h6",
        "d1 e2 f3 g4 h5",
        "e1 f2 g3 h4",
    )
]
*OFFSETS, TABLE_SIZE = accumulate((3 ** len(shape) for shape in SHAPES), initial=0)


def _placements(shape: Sequence[int]) -> list[list[int]]:
    images = ([symmetry[square] for square in shape] for symmetry in SYMMETRIES)
    return list({frozenset(image): image for image in images}.values())


# Each place where a shape stands on the board: its table's offset, and its squares.
PATTERNS = [(offset, squares) for offset, s in zip(OFFSETS, SHAPES) for squares in _placements(s)]

_FIELDS = struct.Struct(f"<{len(PATTERNS)}I")
unpack, PACKED_BYTES = _FIELDS.unpack, _FIELDS.size
_BASE = sum(offset << 32 * field for field, (offset, _) in enumerate(PATTERNS))
# A digit is 0 for an empty square, 1 for the opponent and 2 for the side to move.
UNITS = {
    1 << square: sum(
        3 ** squares.index(square) << 32 * field
        for field, (_, squares) in enumerate(PATTERNS)
        if square in squares
    )
    for square in range(64)
}


class _UnitSums(dict[int, int]):
    """The sum of UNITS over a set of turned discs. The same sets come up again and again."""

    def __missing__(self, discs: int) -> int:
        if len(self) > 50_000:
            self.clear()
        total = self[discs] = units_of(discs)
        return total


UNIT_SUMS = _UnitSums()
_ROWS = [0xFF << 8 * row for row in range(8)]


def units_of(discs: int) -> int:
    return sum(UNITS[1 << square] for square in squares_of(discs))


def _by_rows(discs: int) -> int:
    """The same sum, from eight that are known."""
    return sum([UNIT_SUMS[discs & row] for row in _ROWS])


def views(mover: int, other: int) -> tuple[int, int]:
    """The packed indexes as the side to move sees them, and as the opponent would."""
    own, others = _by_rows(mover), _by_rows(other)
    return _BASE + 2 * own + others, _BASE + own + 2 * others


def stage(empties: int) -> int:
    return max(0, min(STAGES - 1, (56 - empties) // 4))


@cache
def _stored() -> bytes:
    return lzma.decompress(read_table("batang_lothar", WEIGHTS_FILE))


@cache
def _stage_weights(number: int) -> list[int]:
    shared = list(array("b", bytes(range(256))))  # one object for each value, to spare the cache
    return [shared[byte] for byte in _stored()[number * TABLE_SIZE : (number + 1) * TABLE_SIZE]]


caches.register(UNIT_SUMS.clear, _stage_weights.cache_clear)


def weights(empties: int) -> list[int]:
    return _stage_weights(stage(empties))


def value(view: int, stage_weights: Sequence[int]) -> int:
    total: int = sum(itemgetter(*unpack(view.to_bytes(PACKED_BYTES, "little")))(stage_weights))
    return total


def evaluate(position: Position) -> int:
    return value(views(position.mover, position.other)[0], weights(position.empties))
