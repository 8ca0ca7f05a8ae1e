"""Exact verdicts, from a table of the positions that can still be won.

`tools/solitaire_table.py` builds the table by exhaustive search. A game played backwards with
pegs and holes exchanged is a game too, so a reachable position wins exactly when its complement
does, and the table holds only those with 16 pegs or fewer, one of each eight symmetric forms.
"""

import lzma
import sys
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from dames_chinois.rules import BIT, FULL, HOLES, JUMPS, Place, Position, Solitaire
from retro_engine.games.search import SearchContext
from retro_engine.storage.carried import read_table

TABLE_FILE = "winning.xz"
MOST_PEGS = 16
PLANES = 4


def _images(place: Place) -> list[Place]:
    li, co = place
    flips = [(li, co), (8 - li, co), (li, 8 - co), (8 - li, 8 - co)]
    return flips + [(co, li) for li, co in flips]


# For each symmetry, where each hole's bit goes.
SYMMETRIES = list(zip(*([BIT[image] for image in _images(place)] for place in HOLES)))


def canonical(pegs: int) -> int:
    holes = [number for number in range(len(HOLES)) if pegs >> number & 1]
    return min(sum(bits[number] for number in holes) for bits in SYMMETRIES)


@cache
def table() -> Sequence[int]:
    """The file holds the gaps between sorted positions: all low bytes, then all second bytes..."""
    data = lzma.decompress(read_table("dames_chinois", TABLE_FILE))
    count = len(data) // PLANES
    gaps = bytearray(len(data))
    for plane in range(PLANES):
        place = plane if sys.byteorder == "little" else PLANES - 1 - plane
        gaps[place::PLANES] = data[plane * count : (plane + 1) * count]
    return array("Q", accumulate(array("I", gaps)))


def winnable(pegs: int) -> bool:
    """Whether a position, reached by legal jumps, can come down to one peg."""
    if pegs.bit_count() == 1:  # the last jump may also be made away from the centre
        return True
    key = canonical(pegs if pegs.bit_count() <= MOST_PEGS else FULL ^ pegs)
    at = bisect_left(table(), key)
    return at < len(table()) and table()[at] == key


def good_jumps(pegs: int) -> list[str]:
    jumps = Solitaire().legal_moves(Position(pegs))
    return sorted(jump for jump in jumps if winnable(pegs ^ JUMPS[jump].bits))


def losing_jump(positions: Sequence[Position]) -> int | None:
    """The number of the jump that lost the game, if one did."""
    return next((n for n, position in enumerate(positions) if not winnable(position.pegs)), None)


def choose(position: Position, context: SearchContext) -> str:
    """Any jump that keeps the win, the last one into the centre."""
    jumps = good_jumps(position.pegs) or Solitaire(True).legal_moves(position)
    home = [jump for jump in jumps if position.pegs ^ JUMPS[jump].bits == BIT[4, 4]]
    return context.rng.choice(home or jumps)
