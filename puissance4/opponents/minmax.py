"""Min-max over open shapes, with the coefficients that the paper quotes from Patrick Sterlin.

It plays on any board. Among three or four players, it supposes that all the others are allies.
"""

from contextlib import suppress
from functools import cache

from puissance4.board import Board, bits_of
from puissance4.rules import CLASSIC_BOARD
from puissance4.variants import AnyPosition
from retro_engine.games.search import OutOfNodes, SearchContext

FOUR, THREE, TWO = 10_000, 1_000, 100

_INFINITY = 1_000_000
_EXPERT_NODES = 100_000

# A tally is one integer with a byte for each winning shape, to which a disc in the shape adds its
# side's unit. No mixture adds up to two, three or four of one unit: so a byte of 3 is an open
# yellow three, and bytes.count() does the evaluation.
_UNITS = (1, 5, 16, 28)


@cache
def _adds(board: Board) -> list[dict[int, int]]:
    """For each side, what a disc adds to the tally, by its cell."""
    shapes = {
        bit: sum(1 << 8 * number for number, shape in enumerate(board.shapes) if shape & bit)
        for bit in bits_of(board.cells)
    }
    return [{bit: unit * bytes_ for bit, bytes_ in shapes.items()} for unit in _UNITS]


def tally_of(position: AnyPosition) -> int:
    adds = _adds(position.board)
    sides = range(position.players)
    return sum(adds[side][bit] for side in sides for bit in bits_of(position.discs(side)))


def evaluate(shapes: bytes, side: int, players: int = 2) -> int:
    """One's own open threes and twos, less the mean of the others'."""
    worth = [
        THREE * shapes.count(3 * unit) + TWO * shapes.count(2 * unit) for unit in _UNITS[:players]
    ]
    return (players * worth[side] - sum(worth)) // (players - 1)


def _turns_until_won(position: AnyPosition, column: int) -> int:
    """How soon the first player who would win there is to move; a whole round if nobody would."""
    players, bit = position.players, position.landing(column)
    discs = (position.discs((position.side + turns) % players) for turns in range(players))
    return next((n for n, own in enumerate(discs) if position.board.completed(own | bit)), players)


class _Search:
    def __init__(self, position: AnyPosition, context: SearchContext) -> None:
        self._position, self._context = position, context
        self._board = board = position.board
        self._adds, self._me, self._players = _adds(board), position.side, position.players
        # No sum of open threes may pass for a win, and the variants have many more shapes.
        self._win = FOUR if board is CLASSIC_BOARD else 10 * FOUR
        self._best: dict[int, int] = {}  # by tally: the best column so far, to be tried first
        shapes = [sum(bool(shape & stack) for shape in board.shapes) for stack in board.stacks]
        self._order = sorted(range(len(shapes)), key=lambda column: -shapes[column])
        self._root_order = sorted(self._order, key=lambda c: (-shapes[c], context.rng.random()))
        if board is not CLASSIC_BOARD:  # where all moves may seem lost alike, but a block is better
            self._root_order.sort(key=lambda column: _turns_until_won(position, column))

    @property
    def decided(self) -> bool:
        return abs(self._context.value or 0) > self._win - TWO

    def run(self, depth: int) -> None:
        position, context = self._position, self._context
        value = self._search(position.filled, tally_of(position), 0, depth, -_INFINITY, _INFINITY)
        context.depth, context.value, context.line = depth, value, []
        while len(context.line) < depth and (tally := tally_of(position)) in self._best:
            context.line.append(self._board.names[self._best[tally]])
            position = position.after(self._best[tally])

    def _search(self, filled: int, tally: int, ply: int, depth: int, alpha: int, beta: int) -> int:
        """For the camp that is to move. A win is worth one less for each ply that it takes."""
        context, board, players = self._context, self._board, self._players
        context.visit(ply)
        side, playable = (self._me + ply) % players, filled + board.bottom & board.cells
        if not playable:
            return 0
        order = self._order if ply else self._root_order
        first = self._best.get(tally, order[0])
        adds, four, size, children = self._adds[side], 4 * _UNITS[side], len(board.shapes), []
        for column in (first, *(other for other in order if other != first)):
            if bit := playable & board.stacks[column]:
                after = tally + adds[bit]
                shapes = after.to_bytes(size, "little")
                if four in shapes:
                    self._best[tally] = column
                    return self._win - ply
                children.append((column, filled | bit, after, shapes))
        best, ally_follows = -_INFINITY, self._me not in (side, (side + 1) % players)
        for column, filled, after, shapes in children:
            floor = max(alpha, best)
            if depth == 1:
                context.visit(ply + 1)
                value = evaluate(shapes, self._me, players) * (1 if side == self._me else -1)
            elif ally_follows:
                value = self._search(filled, after, ply + 1, depth - 1, floor, beta)
            else:
                value = -self._search(filled, after, ply + 1, depth - 1, -beta, -floor)
            if value > best:
                best, self._best[tally] = value, column
                if best >= beta and context.pruning:
                    context.cutoffs[ply] += 1
                    break
        return best


def to_depth(position: AnyPosition, context: SearchContext, depth: int) -> str:
    _Search(position, context).run(depth)
    return context.line[0]


def novice(position: AnyPosition, context: SearchContext) -> str:
    return to_depth(position, context, 2)


def moyen(position: AnyPosition, context: SearchContext) -> str:
    """The cube has sixteen moves a ply, so it gets fewer plies."""
    return to_depth(position, context, 5 if position.board.depth == 1 else 3)


def expert(position: AnyPosition, context: SearchContext) -> str:
    """Deeper and deeper, a round at a time, until the budget is spent."""
    search = _Search(position, context)
    context.budget = _EXPERT_NODES
    holes = position.board.cells.bit_count() - len(position.columns)
    with suppress(OutOfNodes):
        for depth in range(1, holes + position.players, position.players):
            search.run(depth)
            if search.decided:
                break
    return context.line[0]
