"""Section III: each row as a number in base 3, with 0 for a hole and 1 or 2 for a player.

As in the paper, columns are counted from the right: c = 1 weighs 1, and c = 7 weighs 729.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

ROW_COUNT = 3**7


def weight(c: int) -> int:
    return int(3 ** (c - 1))


def number(digits: Iterable[int]) -> int:
    total = 0
    for value in digits:
        total = 3 * total + value
    return total


def row_numbers(board: Sequence[Sequence[int]]) -> list[int]:
    return [number(entry % 3 for entry in row) for row in board]  # -1 becomes 2


def digit(n: int, c: int) -> int:
    """f_c, mended: take away the higher columns once, which is to keep the remainder by 3."""
    return n // weight(c) % 3


def digits(n: int) -> str:
    return "".join(str(digit(n, c)) for c in range(7, 0, -1))


def first_attempt(n: int, c: int) -> int:
    """f, which the authors reject themselves: the higher columns stay in."""
    return n // weight(c)


def printed_formula(n: int, c: int) -> int:
    """f_c as printed. Its sum starts at c, so it takes away the very digit that it seeks."""
    return _less_the_columns_from(c, n) // weight(c)


def worked_formula(n: int, c: int) -> int:
    """f_c as their example works it, from c + 1. It takes a high digit away more than once."""
    return _less_the_columns_from(c + 1, n) // weight(c)


def _less_the_columns_from(c: int, n: int) -> int:
    return n - sum(n // weight(i) * weight(i) for i in range(c, 8))


@cache
def winning_rows() -> dict[int, int]:
    """The 162 numbers with four equal discs side by side, and the player whom each makes win."""
    return {n: p for n in range(ROW_COUNT) for p in (1, 2) if str(p) * 4 in digits(n)}


def printed_winning_rows() -> list[int]:
    """Annex 3 adds one to its counter before it writes a winner, so each is one too high."""
    return [n + 1 for n in winning_rows()]


def column(rows: Sequence[int], c: int) -> int:
    """A column read from the top, as a number."""
    return number(digit(n, c) for n in rows)


def diagonal(rows: Sequence[int], c: int, step: int) -> int:
    """The diagonal that crosses the top row at c; beside the board it reads zeros."""
    crossings = ((n, c + step * i) for i, n in enumerate(rows))
    return number(digit(n, at) if 1 <= at <= 7 else 0 for n, at in crossings)


def _lines(rows: Sequence[int]) -> Iterator[int]:
    yield from rows
    yield from (column(rows, c) for c in range(1, 8))
    yield from (diagonal(rows, c, 1) for c in range(-1, 5))
    yield from (diagonal(rows, c, -1) for c in range(4, 10))


def winner(rows: Sequence[int]) -> int:
    """1 or 2, or 0 for nobody: one table serves rows, columns and diagonals."""
    return next((winning_rows()[n] for n in _lines(rows) if n in winning_rows()), 0)
