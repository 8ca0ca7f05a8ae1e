"""The exact endgame solver. A score is the mover's final lead, empty squares to the winner.

Every search has a null window. Far from the end, moves are ordered by the pattern evaluation and
by how few replies they leave; nearer, by the replies alone; in the last plies, by parity.
"""

from collections.abc import Callable

from batang_lothar import patterns
from batang_lothar.rules import (
    CORNERS,
    FLIPPERS,
    FULL,
    LANE,
    MASKS,
    NEIGHBOURHOODS,
    Position,
    final_score,
    flips,
    moves_of,
    squares_of,
)
from retro_engine.games import caches
from retro_engine.games.search import POLL_EVERY, OutOfNodes

_LAST_PLIES = 5  # with this many empty squares or fewer, ordering costs more than it saves
_WITH_PATTERNS = 10
_MOST_ENTRIES = 1_300_000  # about 300 MB
_QUADRANTS = (0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F << 32, 0xF0F0F0F0 << 32)
_UNKNOWN = (-64, 64, 0)

_Square = tuple[int, int, int, dict[int, int], int, int, int, int]


class _ByParity(dict[int, list[_Square]]):
    """The empty squares, each with all that a move there needs: odd quadrants and corners first."""

    def __missing__(self, empty: int) -> list[_Square]:
        if len(self) > 1 << 16:
            self.clear()
        odd = sum(quadrant for quadrant in _QUADRANTS if (empty & quadrant).bit_count() & 1)
        bits = [1 << square for square in squares_of(empty)]
        bits.sort(key=lambda bit: (not bit & odd, not bit & CORNERS))
        found = self[empty] = [(bit, empty ^ bit, *_AROUND_AND_LINES[bit]) for bit in bits]
        return found


_AROUND_AND_LINES = {bit: (NEIGHBOURHOODS[bit], *lines) for bit, lines in FLIPPERS.items()}
_BY_PARITY = _ByParity()
caches.register(_BY_PARITY.clear)


class Solver:
    """Holds what it has proved, so that later questions about the same game are cheap."""

    def __init__(self, budget: int = 1 << 62, poll: Callable[[], None] = lambda: None) -> None:
        self.nodes = 0
        self._budget = budget
        self._poll = poll
        self._check_at = 0
        self._table: dict[int, tuple[int, int, int]] = {}  # lower bound, upper bound, best move

    def reaches(self, position: Position, target: int) -> bool:
        return self._bound(position, target) >= target

    def score(self, position: Position) -> int:
        """MTD(f): close in on the score, from the evaluation's guess."""
        low, high = -64, 64
        guess = 0
        if position.empties >= _WITH_PATTERNS:
            guess = 2 * round(patterns.evaluate(position) / patterns.DISC / 2)
        while low < high:
            target = max(low + 2, min(guess, high))
            guess = self._bound(position, target)
            low, high = (guess, high) if guess >= target else (low, guess)
        return low

    def move_reaching(self, position: Position, target: int) -> int | None:
        """A square that scores `target` or more; None if there is none, or no move at all."""
        if not self.reaches(position, target):
            return None
        known = self._table.get(position.mover << 64 | position.other, _UNKNOWN)[2]
        squares = list(squares_of(moves_of(position.mover, position.other)))
        squares.sort(key=lambda square: 1 << square != known)
        return next((s for s in squares if not self.reaches(position.after(s), 1 - target)), None)

    def solve(self, position: Position) -> tuple[int, int | None]:
        score = self.score(position)
        return score, self.move_reaching(position, score)

    def _bound(self, position: Position, target: int) -> int:
        me, them, _ = position
        if position.empties <= _LAST_PLIES:
            return self._finish(me, them, FULL ^ me ^ them, target)
        return self._search(me, them, moves_of(me, them), position.empties, target)

    def _search(self, me: int, them: int, moves: int, empties: int, target: int) -> int:
        """A lower bound on the score if that reaches `target`, else an upper bound.

        Flips are looked up in line, and the children's moves are found all at once, for both the
        ordering and the search: calls are what is dear in Python.
        """
        self.nodes += 1
        if self.nodes > self._check_at:
            self._housekeeping()
        if not moves:
            if replies := moves_of(them, me):
                return -self._search(them, me, replies, empties, 1 - target)
            return final_score(me, them)
        both = me << 64 | them
        low, high, first = self._table.get(both, _UNKNOWN)
        if low >= target:
            return low
        if high < target:
            return high
        best = -65
        if first:  # it was best before, and may well spare us the ordering of the others
            moves ^= first
            best = -self._bound(Position(me, them).after(first.bit_length() - 1), 1 - target)
            if best >= target:
                self._table[both] = (best, high, first)
                return best
        played, all_mine, all_theirs = [], 0, 0
        while moves:
            bit = moves & -moves
            moves ^= bit
            table, a, b, c, d = FLIPPERS[bit]
            turned = table[both & a] | table[both & b] | table[both & c] | table[both & d]
            mine, theirs = me | turned | bit, them ^ turned
            played.append((bit, theirs, mine))
            all_mine, all_theirs = all_mine << LANE | mine, all_theirs << LANE | theirs
        children, all_replies = [], moves_of(all_theirs, all_mine, *MASKS[len(played)])
        for bit, theirs, mine in reversed(played):
            replies = all_replies & FULL
            all_replies >>= LANE
            cost = 2 * (replies.bit_count() + (replies & CORNERS).bit_count()) - (bit & CORNERS > 0)
            children.append((cost, bit, theirs, mine, replies))
        if empties >= _WITH_PATTERNS and len(children) > 1:
            children = self._with_patterns(me, them, children, empties)
        children.sort()
        for _, bit, theirs, mine, replies in children:
            if empties > _LAST_PLIES + 1:
                value = -self._search(theirs, mine, replies, empties - 1, 1 - target)
            else:
                value = -self._finish(theirs, mine, FULL ^ mine ^ theirs, 1 - target)
            if value >= target:
                self._table[both] = (value, high, bit)
                return value
            if value > best:
                best = value
        self._table[both] = (low, best, first)
        return best

    @staticmethod
    def _with_patterns(
        me: int, them: int, children: list[tuple[int, int, int, int, int]], empties: int
    ) -> list[tuple[int, int, int, int, int]]:
        view, weights = patterns.views(me, them)[1], patterns.weights(empties - 1)
        ordered = []
        for cost, bit, theirs, mine, replies in children:
            child = view + patterns.UNITS[bit] - patterns.UNIT_SUMS[them ^ theirs]
            ordered.append((12 * cost + patterns.value(child, weights), bit, theirs, mine, replies))
        return ordered

    def _finish(self, me: int, them: int, empty: int, target: int, passed: bool = False) -> int:
        """The last plies: try each empty square in turn, with no table and no move generator."""
        self.nodes += 1
        both, best = me << 64 | them, -65
        for bit, rest, around, table, a, b, c, d in _BY_PARITY[empty]:
            if them & around and (
                turned := table[both & a] | table[both & b] | table[both & c] | table[both & d]
            ):
                mine, theirs = me | turned | bit, them ^ turned
                if rest not in FLIPPERS:
                    value = -self._finish(theirs, mine, rest, 1 - target)
                else:  # one square is left: for them if they can, or else for me
                    self.nodes += 1
                    table, a, b, c, d = FLIPPERS[rest]
                    key = theirs << 64 | mine
                    if turned := table[key & a] | table[key & b] | table[key & c] | table[key & d]:
                        value = 2 * (mine ^ turned).bit_count() - 64
                    elif turned := flips(mine, theirs, rest.bit_length() - 1):
                        value = 2 * (mine | turned).bit_count() - 62
                    else:
                        value = final_score(mine, theirs)
                if value >= target:
                    return value
                if value > best:
                    best = value
        if best > -65:
            return best
        return final_score(me, them) if passed else -self._finish(them, me, empty, 1 - target, True)

    def _housekeeping(self) -> None:
        if self.nodes > self._budget:
            raise OutOfNodes
        self._poll()
        if len(self._table) > _MOST_ENTRIES:
            # Keep what was dearest to prove: the positions furthest from the end.
            fullest = sorted(key.bit_count() for key in self._table)[_MOST_ENTRIES // 4]
            self._table = {k: entry for k, entry in self._table.items() if k.bit_count() < fullest}
        self._check_at = self.nodes + POLL_EVERY
