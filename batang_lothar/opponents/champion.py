"""The modern levels: iterative deepening over the pattern evaluation, then exact endgames."""

from contextlib import suppress
from operator import itemgetter

from batang_lothar import patterns
from batang_lothar.opponents import book
from batang_lothar.patterns import DISC, PACKED_BYTES, UNIT_SUMS, UNITS, unpack
from batang_lothar.rules import FLIPPERS, NAMES, Position, final_score, moves_of, squares_of
from batang_lothar.solver import Solver
from retro_engine.games.rules import PASS
from retro_engine.games.search import POLL_EVERY, OutOfNodes, SearchContext

_INFINITY = 1 << 20
_WIN = 64 * DISC  # on top of a finished game's score, so that no estimate outbids a sure win
# ProbCut (Buro): trust a search four plies shallower when it is this far outside the window.
_PROBCUT_DEPTH, _PROBCUT_MARGIN = 3, 5 * DISC

_DEEPEST, _NODES = 30, 170_000
_EXACT_FROM, _SOLVER_NODES = 16, 400_000  # from so many empty squares, within this budget
_CLUB_DEPTH, _CLUB_BLUR = 2, 5.2  # the blur, in discs, is set to match GRhino at level 1


class Search:
    """Principal variation search. It counts in eighths of a disc."""

    def __init__(self, position: Position, context: SearchContext, budget: int = 1 << 62) -> None:
        self._position = position
        self._context = context
        self._budget = budget
        self._count = self._check_at = 0
        self._table: dict[int, tuple[int, int, int, int]] = {}  # depth, lower, upper, best move
        self.moves = list(squares_of(moves_of(position.mover, position.other)))  # best first
        context.rng.shuffle(self.moves)

    def deepen(self, deepest: int) -> None:
        with suppress(OutOfNodes):
            for depth in range(1, min(deepest, self._position.empties) + 1):
                self._root(depth)
                if self._count > self._budget * 0.7:  # the next depth would get nowhere
                    break

    def discs_after(self, square: int, depth: int) -> float:
        return _in_discs(
            -self._value(self._position.after(square), depth - 1, -_INFINITY, _INFINITY)
        )

    def _value(self, position: Position, depth: int, alpha: int, beta: int) -> int:
        me, them, _ = position
        self._context.nodes[1] += 1
        if not depth:
            finished = not moves_of(me, them) and not moves_of(them, me)
            return _finished(me, them) if finished else patterns.evaluate(position)
        view, reverse = patterns.views(me, them)
        return self._search(me, them, view, reverse, position.empties, 1, depth, alpha, beta)

    def _root(self, depth: int) -> None:
        """A better move counts as soon as it is found, even if the budget ends this depth."""
        context, alpha = self._context, -_INFINITY
        context.nodes[0] += 1
        for square in list(self.moves):
            child = self._position.after(square)
            if alpha > -_INFINITY and -self._value(child, depth - 1, -alpha - 1, -alpha) <= alpha:
                continue
            value = -self._value(child, depth - 1, -_INFINITY, -alpha)
            if value > alpha:
                alpha = value
                self.moves.insert(0, self.moves.pop(self.moves.index(square)))
                context.depth, context.line = depth, self.line(square, depth)
                context.value = round(_in_discs(value), 1)

    def line(self, square: int, depth: int) -> list[str]:
        line, position = [NAMES[square]], self._position.after(square)
        while len(line) < depth and (entry := self._table.get(position[0] << 64 | position[1])):
            line.append(NAMES[entry[3].bit_length() - 1])
            position = position.after(entry[3].bit_length() - 1)
        return line

    def _search(
        self,
        me: int,
        them: int,
        view: int,
        reverse: int,
        empties: int,
        ply: int,
        depth: int,
        alpha: int,
        beta: int,
    ) -> int:
        """`view` and `reverse` are the packed pattern indexes from both sides.

        One long function, with flips and evaluation in line: a call costs as much as either.
        Evaluating the children both orders them and, at the last ply, is the answer.
        """
        context = self._context
        nodes, pruning = context.nodes, context.pruning
        if self._count > self._check_at:
            self._housekeeping()
        both = me << 64 | them
        first = 0
        if entry := self._table.get(both):
            known_depth, low, high, first = entry
            if known_depth >= depth and pruning:
                if low >= beta or low == high:
                    return low
                if high <= alpha:
                    return high
        moves = moves_of(me, them)
        if not moves:
            if not moves_of(them, me):
                return _finished(me, them)
            return -self._search(them, me, reverse, view, empties, ply + 1, depth, -beta, -alpha)
        if depth >= _PROBCUT_DEPTH and beta - alpha == 1 and pruning and abs(beta) < _WIN:
            shallow, margin = max(depth - 4, 2 - depth % 2), _PROBCUT_MARGIN
            static = patterns.value(view, patterns.weights(empties))
            bound = beta + margin if static >= beta else alpha - margin + 1
            probe = self._search(me, them, view, reverse, empties, ply, shallow, bound - 1, bound)
            if (probe >= bound) == (static >= beta):
                context.cutoffs[ply] += 1
                return beta if static >= beta else alpha

        weights = patterns.weights(empties - 1)
        children = []
        bit = first or moves & -moves
        while bit:
            moves ^= bit
            table, a, b, c, d = FLIPPERS[bit]
            turned = table[both & a] | table[both & b] | table[both & c] | table[both & d]
            child = reverse + UNITS[bit] - UNIT_SUMS[turned]
            value = sum(itemgetter(*unpack(child.to_bytes(PACKED_BYTES, "little")))(weights))
            children.append((value, bit, turned, child))
            if depth == 1 and -value >= beta and pruning:
                context.cutoffs[ply] += 1
                break
            bit = moves & -moves
        nodes[ply + 1] += len(children)
        self._count += len(children) + 1

        if depth == 1:
            value, best_bit, _, _ = min(children)
            best: int = -value
        else:
            if first:
                children[1:] = sorted(children[1:])
            else:
                children.sort()
            best, best_bit = -_INFINITY, 0
            for _, bit, turned, child in children:
                floor = max(alpha, best)
                child_reverse = view + 2 * UNITS[bit] + UNIT_SUMS[turned]
                after = (
                    them ^ turned,
                    me | turned | bit,
                    child,
                    child_reverse,
                    empties - 1,
                    ply + 1,
                )
                ceiling = floor + 1 if best_bit and pruning else beta
                value = -self._search(*after, depth - 1, -ceiling, -floor)
                if ceiling <= value < beta:
                    value = -self._search(*after, depth - 1, -beta, -floor)
                if value > best:
                    best, best_bit = value, bit
                    if best >= beta and pruning:
                        context.cutoffs[ply] += 1
                        break
        if not entry or entry[0] <= depth:
            low, high = (best if best > alpha else -_INFINITY), (best if best < beta else _INFINITY)
            self._table[both] = (depth, low, high, best_bit)
        return best

    def _housekeeping(self) -> None:
        if self._count > self._budget:
            raise OutOfNodes
        self._context.poll()
        self._check_at = self._count + POLL_EVERY


def _in_discs(value: int) -> float:
    return (value - (_WIN if value > _WIN else -_WIN if value < -_WIN else 0)) / DISC


def _finished(me: int, them: int) -> int:
    score = final_score(me, them)
    return DISC * score + (_WIN if score > 0 else -_WIN if score < 0 else 0)


def _solved_move(position: Position, context: SearchContext) -> int | None:
    """The best move; or, if the budget ends first, any that is known not to lose."""
    solver, square = Solver(_SOLVER_NODES, context.poll), None
    try:
        for target in (1, 0):
            if (square := solver.move_reaching(position, target)) is not None:
                break
        context.value, square = solver.solve(position)
        context.depth = position.empties
    except OutOfNodes:
        pass
    context.solver_nodes += solver.nodes
    return square


def choose(position: Position, context: SearchContext) -> str:
    search = Search(position, context, _NODES)
    if not search.moves:
        return PASS
    square = search.moves[0] if len(search.moves) == 1 else None
    if square is None:
        square = book.choose(position, context.rng)
    if square is None and position.empties <= _EXACT_FROM:
        square = _solved_move(position, context)
    if square is None:
        search.deepen(_DEEPEST)
        return NAMES[search.moves[0]]
    context.line = [NAMES[square]]
    return NAMES[square]


def club(position: Position, context: SearchContext) -> str:
    """The champion's eye, but two plies only, and every judgement a little blurred."""
    search = Search(position, context)
    if not search.moves:
        return PASS
    values = {square: search.discs_after(square, _CLUB_DEPTH) for square in search.moves}
    best = max(values, key=lambda square: context.rng.gauss(values[square], _CLUB_BLUR))
    context.depth, context.value, context.line = _CLUB_DEPTH, values[best], [NAMES[best]]
    return NAMES[best]
