"""Section IV: a weight for each cell, raised by three rules as the opponent's discs arrive."""

from collections.abc import Iterator
from functools import cache

from puissance4.rules import BOARD, COLUMNS, ROWS, Position, cell, place, threats

TABLE = (
    (2, 3, 4, 5, 4, 3, 2),
    (3, 4, 5, 6, 5, 4, 3),
    (4, 5, 6, 7, 6, 5, 4),
    (4, 5, 6, 7, 6, 5, 4),
    (3, 4, 5, 6, 5, 4, 3),
    (2, 3, 4, 5, 4, 3, 2),
)
# The third rule's "absolute priority". We put one's own line before the opponent's.
WIN, BLOCK = 10_000, 1_000

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
_CELLS = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]


def _ring(row: int, column: int, distance: int) -> int:
    return sum(cell(r, c) for r, c in _CELLS if max(abs(r - row), abs(c - column)) == distance)


def _line(row: int, column: int, down: int, right: int) -> int:
    return sum(cell(r, c) for r, c in _CELLS if (r - row) * right == (c - column) * down)


@cache
def _rings(row: int, column: int) -> tuple[int, int]:
    return _ring(row, column, 1), _ring(row, column, 2)


@cache
def _lines(row: int, column: int) -> list[tuple[int, int]]:
    """Those through a cell, each with the distance in bits from one of its cells to the next."""
    return [(_line(row, column, down, right), abs(7 * right - down)) for down, right in _DIRECTIONS]


def neighbour_bonus(opponent: int, row: int, column: int) -> float:
    """First rule: 1 for each opposing disc next to the cell, and a half for each a step further."""
    near, far = _rings(row, column)
    return (opponent & near).bit_count() + (opponent & far).bit_count() / 2


def pair_bonus(opponent: int, row: int, column: int) -> int:
    """Second rule: 3 for each line through the cell with two opposing discs at most two apart."""
    on_lines = ((opponent & line, step) for line, step in _lines(row, column))
    return 3 * sum(bool(discs & (discs >> step | discs >> 2 * step)) for discs, step in on_lines)


def priority(position: Position, bit: int) -> int:
    """Third rule: the cell that completes three discs within four places comes before all."""
    if threats(position.mover) & bit:
        return WIN
    return BLOCK if threats(position.other) & bit else 0


def weight(position: Position, bit: int) -> float:
    """What a free cell is worth to the side to move."""
    row, column = place(bit & BOARD)
    bonuses = neighbour_bonus(position.other, row, column) + pair_bonus(position.other, row, column)
    return TABLE[row][column] + bonuses + priority(position, bit)


def _choices(position: Position) -> Iterator[tuple[int, float]]:
    return ((c, weight(position, position.landing(c))) for c in position.open_columns())


def by_weight(position: Position) -> dict[int, float]:
    """Each open column's worth."""
    return dict(_choices(position))


def by_first_rule(position: Position) -> dict[int, float]:
    """Annex 5's player: the table, and 1 for each opposing disc next to the cell. No halves."""
    places = {column: place(position.landing(column)) for column in position.open_columns()}
    return {
        column: TABLE[row][column] + (position.other & _rings(row, column)[0]).bit_count()
        for column, (row, _) in places.items()
    }


def by_mean(position: Position, moves: int) -> dict[int, float]:
    """The best mean weight of one's next `moves` moves, if the opponent takes the heaviest cell.

    A line that the opponent can end by winning is worth nothing.
    """
    worth = {}
    for column, value in _choices(position):
        after = position.after(column)
        replies = by_weight(after)
        if moves > 1 and value < WIN and replies:
            reply = max(replies, key=replies.__getitem__)
            later = by_mean(after.after(reply), moves - 1).values()
            value = (value + (moves - 1) * max(later, default=value)) / moves
            value = 0 if replies[reply] >= WIN else value
        worth[column] = value
    return worth


def by_difference(position: Position, plies: int) -> dict[int, float]:
    """One's own weights less the opponent's over `plies` plies, each side doing its best.

    Having to block is no gain, so a block counts for its plain weight; failing to loses anyway.
    """
    worth = {}
    for column, value in _choices(position):
        if value < WIN:
            value %= BLOCK
            if plies > 1:
                value -= max(by_difference(position.after(column), plies - 1).values(), default=0)
        worth[column] = value
    return worth
