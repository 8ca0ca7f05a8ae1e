"""Section V.a: the two kinds of fork."""

from typing import NamedTuple

from puissance4.rules import BOARD, BOTTOM, COLUMN_BITS, Position, place, threats

DOUBLE, STACKED = "double", "stacked"


class Fork(NamedTuple):
    """DOUBLE: winning cells that can all be played now, so that one move cannot stop them.
    STACKED: one winning cell on another, so that blocking the first opens the second.
    """

    kind: str
    cells: tuple[tuple[int, int], ...]  # row and column, as in a Grid
    ready: bool  # False for a stacked pair that the column has yet to reach


def winning_cells(discs: int, filled: int) -> int:
    return threats(discs) & ~filled


def find_forks(discs: int, filled: int) -> list[Fork]:
    """The forks that the owner of `discs` holds."""
    wins, playable = winning_cells(discs, filled), filled + BOTTOM & BOARD
    now = [bit for column in COLUMN_BITS if (bit := wins & playable & column)]
    forks = [Fork(DOUBLE, tuple(map(place, now)), True)] if len(now) > 1 else []
    for lower in (1 << i for i in range(49) if wins >> i & 0b11 == 0b11):
        forks.append(Fork(STACKED, (place(lower), place(lower << 1)), bool(lower & playable)))
    return forks


def holds_fork(position: Position) -> bool:
    """Whether the side that has just played has one."""
    return bool(find_forks(position.other, position.filled))
