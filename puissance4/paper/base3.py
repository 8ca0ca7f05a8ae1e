"""Section III: each row as a number in base 3, with 0 for a hole and 1 or 2 for a player.

As in the paper, columns are counted from the right: c = 1 weighs 1, and c = 7 weighs 729.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from puissance4.rules import Position

ROW_COUNT = 3**7
FOUR = 40  # 1111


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


def window(n: int, k: int) -> int:
    """The four digits that start k places from the right."""
    return int(n // 3**k % 81)


@cache
def winning_rows() -> dict[int, int]:
    """The 162 numbers with four equal discs side by side, and the player whom each makes win.

    This is the logic that the authors looked for. 1111 is 40, so n wins for player p when one of
    its windows is 40p. Each k gives runs of 3^k winners, from 40p × 3^k, every 81 × 3^k.
    """
    rows = range(ROW_COUNT)
    return {n: p for n in rows for p in (1, 2) if any(window(n, k) == FOUR * p for k in range(4))}


def printed_winning_rows() -> list[int]:
    """Annex 3 adds one to its counter before it writes a winner, so each is one too high."""
    return [n + 1 for n in winning_rows()]


def diagonal(rows: Sequence[int], c: int, step: int) -> int:
    """The diagonal that crosses the top row at c, or with no step the column, as a number.

    Beside the board it reads zeros.
    """
    crossings = ((n, c + step * i) for i, n in enumerate(rows))
    return number(digit(n, at) if 1 <= at <= 7 else 0 for n, at in crossings)


def windows(rows: Sequence[int]) -> Iterator[int]:
    """The 69 lines of four, each as a number below 81."""
    yield from (window(n, k) for n in rows for k in range(4))
    for step in (0, 1, -1):
        for c in range(-1, 10):
            n = diagonal(rows, c, step)
            ends = ((k, c + step * (2 - k), c + step * (5 - k)) for k in range(3))
            yield from (window(n, k) for k, top, foot in ends if 1 <= top <= 7 and 1 <= foot <= 7)


def winner(rows: Sequence[int]) -> int:
    """1 or 2, or 0 for nobody."""
    return next((n // FOUR for n in windows(rows) if n and not n % FOUR), 0)


# The third opponent. A disc of player p adds p times a power of 3. So a window can still become
# 40p only if what it lacks is p times a sum of different powers: one for each disc to come.
_WORTH = (100_000, 30, 6, 1, 0)  # by the number of those


@cache
def _worth(n: int, player: int) -> int:
    lacking, rest = divmod(FOUR * player - n, player)
    if rest or lacking < 0 or "2" in digits(lacking):
        return 0
    return _WORTH[digits(lacking).count("1")]


def _nearness(position: Position, player: int) -> int:
    found = windows(row_numbers(position.grid()))
    return sum(_worth(n, player) - _worth(n, 3 - player) for n in found)


def by_nearness(position: Position) -> dict[int, float]:
    """How near each column brings one's windows to the winning numbers, after the best reply."""
    player, worth = position.side + 1, {}
    for column in position.open_columns():
        after = position.after(column)
        now = _nearness(after, player)
        replies = () if now > _WORTH[0] / 2 else map(after.after, after.open_columns())
        worth[column] = float(min((_nearness(reply, player) for reply in replies), default=now))
    return worth
