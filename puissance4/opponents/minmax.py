"""Min-max over open lines, with the coefficients that the paper quotes from Patrick Sterlin."""

from contextlib import suppress

from puissance4.rules import BOARD, BOTTOM, CENTRE_FIRST, COLUMN_BITS, LINES, NAMES, Position
from retro_engine.games.search import OutOfNodes, SearchContext

FOUR, THREE, TWO = 10_000, 1_000, 100

_INFINITY = 100_000
_EXPERT_NODES = 100_000

# A tally is one integer with a byte for each of the 69 lines: a yellow disc in the line adds 1,
# a red one 5. So a byte of 3 is an open yellow three, and bytes.count() does the evaluation.
_UNITS = (1, 5)
_IN_LINES = {
    1 << i: sum(1 << 8 * number for number, line in enumerate(LINES) if line >> i & 1)
    for i in range(49)
}
_ADDS = [{bit: unit * lines for bit, lines in _IN_LINES.items()} for unit in _UNITS]


def tally_of(position: Position) -> int:
    return sum(
        add for side in (0, 1) for bit, add in _ADDS[side].items() if position.discs(side) & bit
    )


def evaluate(lines: bytes, side: int) -> int:
    """Open threes and twos, less the opponent's."""
    yellow = THREE * (lines.count(3) - lines.count(15)) + TWO * (lines.count(2) - lines.count(10))
    return -yellow if side else yellow


class _Search:
    def __init__(self, position: Position, context: SearchContext) -> None:
        self._position, self._context = position, context
        self._best: dict[int, int] = {}  # the best column so far, tried first when seen again
        self._root_order = sorted(CENTRE_FIRST, key=lambda c: (abs(c - 3), context.rng.random()))

    def run(self, depth: int) -> None:
        position, context = self._position, self._context
        value = self._search(
            position.mover, position.filled, tally_of(position), 0, depth, -_INFINITY, _INFINITY
        )
        context.depth, context.value, context.line = depth, value, []
        while len(context.line) < depth and position.mover + position.filled in self._best:
            column = self._best[position.mover + position.filled]
            context.line.append(NAMES[column])
            position = position.after(column)

    def _search(
        self, me: int, filled: int, tally: int, ply: int, depth: int, alpha: int, beta: int
    ) -> int:
        """A win is worth FOUR, less one for each ply that it takes."""
        context = self._context
        context.visit(ply)
        side, playable = filled.bit_count() & 1, filled + BOTTOM & BOARD
        if not playable:
            return 0
        order = CENTRE_FIRST if ply else self._root_order
        first = self._best.get(me + filled, order[0])
        children = []
        for column in (first, *(other for other in order if other != first)):
            if bit := playable & COLUMN_BITS[column]:
                after = tally + _ADDS[side][bit]
                lines = after.to_bytes(len(LINES), "little")
                if 4 * _UNITS[side] in lines:
                    self._best[me + filled] = column
                    return FOUR - ply
                children.append((column, bit, after, lines))
        best = -_INFINITY
        for column, bit, after, lines in children:
            if depth == 1:
                context.visit(ply + 1)
                value = evaluate(lines, side)
            else:
                floor = max(alpha, best)
                value = -self._search(
                    me ^ filled, filled | bit, after, ply + 1, depth - 1, -beta, -floor
                )
            if value > best:
                best, self._best[me + filled] = value, column
                if best >= beta and context.pruning:
                    context.cutoffs[ply] += 1
                    break
        return best


def to_depth(position: Position, context: SearchContext, depth: int) -> str:
    _Search(position, context).run(depth)
    return context.line[0]


def expert(position: Position, context: SearchContext) -> str:
    """Deeper and deeper, two plies at a time, until the budget is spent."""
    search = _Search(position, context)
    context.budget = _EXPERT_NODES
    with suppress(OutOfNodes):
        for depth in range(1, 44 - len(position.columns), 2):
            search.run(depth)
            if abs(context.value or 0) > FOUR - TWO:
                break
    return context.line[0]
