"""A small opening book: moves that tournament players often chose, and did well with.

`tools/othello_book.py` draws it from the games of the WTHOR database.
"""

import lzma
from functools import cache
from random import Random

from batang_lothar.rules import SQUARES, SYMMETRIES, Position, squares_of
from retro_engine.storage.carried import read_table

BOOK_FILE = "book.xz"

Key = tuple[int, int]


def folded(position: Position) -> tuple[Key, list[int]]:
    """The least of a position's eight symmetric forms, and the symmetry that gives it."""
    mover, other = list(squares_of(position.mover)), list(squares_of(position.other))
    return min(
        ((sum(1 << turn[s] for s in mover), sum(1 << turn[s] for s in other)), turn)
        for turn in SYMMETRIES
    )


@cache
def entries() -> dict[Key, list[int]]:
    """A line of the file is a folded position's two bitboards in hexadecimal, then its moves."""
    data = lzma.decompress(read_table("batang_lothar.opponents", BOOK_FILE))
    lines = (line.split() for line in data.decode("ascii").splitlines())
    return {(int(a, 16), int(b, 16)): [SQUARES[m] for m in moves] for a, b, *moves in lines}


def choose(position: Position, rng: Random) -> int | None:
    key, turn = folded(position)
    return turn.index(rng.choice(entries()[key])) if key in entries() else None
