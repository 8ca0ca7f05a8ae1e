"""More rules for the weights, as the paper's conclusion proposes. These four are ours.

Like the authors' three, each looks at the cell and the board around it, and searches nothing.
"""

from collections.abc import Callable

from puissance4.paper import weights
from puissance4.paper.forks import find_forks, winning_cells
from puissance4.rules import LINES, ODD_ROWS, Position


def no_gift(position: Position, bit: int) -> float:
    """Fourth rule: never play under a cell where the opponent wins, nor under one's own."""
    if winning_cells(position.other, position.filled) & bit << 1:
        return -weights.BLOCK / 2
    return -30 if winning_cells(position.mover | bit, position.filled) & bit << 1 else 0


def attack(position: Position, bit: int) -> float:
    """Fifth rule: each line that is still open to oneself counts, the more the fuller it is."""
    lines = (line for line in LINES if line & bit and not line & position.other)
    return sum((1, 3, 6, 0)[(line & position.mover).bit_count()] for line in lines)


def fork(position: Position, bit: int) -> float:
    """Sixth rule: make a fork, or take the cell where the opponent would make one."""

    def made_by(discs: int) -> bool:
        return len(find_forks(discs | bit, position.filled | bit)) > len(
            find_forks(discs, position.filled)
        )

    return 200 * made_by(position.mover) + 100 * made_by(position.other)


def parity(position: Position, bit: int) -> float:
    """Seventh rule: when the board fills up, the odd rows go to Yellow and the even ones to Red.
    So a winning cell that waits on one's own row is worth making, and the opponent's spoiling.
    """
    waiting = ~(position.filled | position.playable | bit << 1)

    def gains(side: int) -> bool:
        discs = position.discs(side)
        new = winning_cells(discs | bit, 0) & ~winning_cells(discs, 0)
        return bool(new & waiting & ODD_ROWS << side)

    return 20 * gains(position.side) + 15 * gains(1 - position.side)


RULES: tuple[Callable[[Position, int], float], ...] = (no_gift, attack, fork, parity)


def by_more_rules(position: Position, count: int = len(RULES)) -> dict[int, float]:
    return {
        column: worth + sum(rule(position, position.landing(column)) for rule in RULES[:count])
        for column, worth in weights.by_weight(position).items()
    }
