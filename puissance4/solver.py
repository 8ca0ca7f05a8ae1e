"""The exact solver, after the method that Pascal Pons describes.

A score is for the side to move: zero is a draw, and a win is 22 minus the winner's discs.
"""

from collections.abc import Callable

from puissance4.rules import BOARD, BOTTOM, CENTRE_FIRST, COLUMN_BITS, LINES, Position, threats
from retro_engine.games import caches
from retro_engine.games.search import POLL_EVERY, OutOfNodes

_MOST_ENTRIES = 2_500_000  # about 250 MB at the worst moment, while the dictionary grows
_MOST_CACHED = 20_000  # threat patterns a cell
_LOWER, _UPPER = 120, 40  # a table entry is a bound plus one of these: a small, shared integer


class _NewThreats(dict[int, int]):
    """The threats through one cell, by the discs that share a line with it. Filled on demand."""

    def __init__(self, bit: int) -> None:
        self.bit = bit

    def __missing__(self, discs: int) -> int:
        if len(self) > _MOST_CACHED:
            self.clear()
        found = self[discs] = threats(discs | self.bit)
        return found


class _Choices(dict[int, list[tuple[int, int, _NewThreats, int]]]):
    """For a set of playable cells: each cell, its lines, its threats and its rank."""

    def __init__(self) -> None:
        self._cells = {}
        for bit in (1 << i for i in range(49)):
            star = 0
            for line in LINES:
                star |= line if line & bit else 0
            self._cells[bit] = (bit, star, _NewThreats(bit))
        caches.register(self.clear, *(cell[2].clear for cell in self._cells.values()))

    def __missing__(self, moves: int) -> list[tuple[int, int, _NewThreats, int]]:
        if len(self) > 5 * _MOST_CACHED:
            self.clear()
        bits = (moves & COLUMN_BITS[column] for column in CENTRE_FIRST)
        found = self[moves] = [(*self._cells[b], 7 - rank) for rank, b in enumerate(bits) if b]
        return found


_CHOICES = _Choices()


class Solver:
    """Holds what it has proved, so that later questions about the same game are cheap."""

    def __init__(self, budget: int = 1 << 62, poll: Callable[[], None] = lambda: None) -> None:
        self.budget = budget
        self.nodes = 0
        self._poll = poll
        self._table: dict[int, int] = {}

    def score(self, position: Position) -> int:
        """The exact score of a position in which nobody has four in a row."""
        left = 42 - len(position.columns)
        if threats(position.mover) & position.playable:
            return (left + 1) // 2
        low, high = -(left // 2), (left - 1) // 2
        while low < high:
            # Far-off guesses are refuted quickly, so lean towards them (Pons).
            guess = (low + high) // 2
            guess = min(guess, -(-low // 2)) if guess <= 0 else max(guess, high // 2)
            value = self._test(position, guess + 1)
            low, high = (low, value) if value <= guess else (value, high)
        return low

    def column_reaching(self, position: Position, target: int) -> int | None:
        """A column that scores `target` or more, if there is one."""
        mine, free = threats(position.mover), BOARD ^ position.filled
        columns = [column for column in CENTRE_FIRST if position.landing(column)]
        for column in columns:
            if mine & position.landing(column):
                return column
        columns.sort(
            key=lambda c: -(threats(position.mover | position.landing(c)) & free).bit_count()
        )
        for column in columns:
            child = position.after(column)
            if threats(child.mover) & child.playable:
                value = -((43 - len(child.columns)) // 2)
            else:
                value = -self._test(child, 1 - target) if child.playable else 0
            if value >= target:
                return column
        return None

    def _test(self, position: Position, target: int) -> int:
        """A bound on the score: a lower one if it reaches `target`, else an upper one.

        The side to move must have no immediate win. The inner function is the hot loop: it keeps
        everything in local variables, and hands each side's threats down instead of finding them.
        """
        table, known, choices = self._table, self._table.get, _CHOICES
        nodes = self.nodes
        check_at = min(nodes + POLL_EVERY, self.budget)

        def search(me: int, filled: int, mine: int, theirs: int, left: int, target: int) -> int:
            nonlocal nodes, check_at
            nodes += 1
            if nodes > check_at:
                self.nodes = nodes
                check_at = self._housekeeping()
            moves = filled + BOTTOM & BOARD
            if forced := moves & theirs:
                if forced & forced - 1:
                    return -(left >> 1)
                moves = forced
            free = BOARD ^ filled
            moves ^= moves & (theirs & free) >> 1  # never play under a threat
            if not moves:
                return -(left >> 1)
            if left <= 2:
                return 0
            if (bound := left - 1 >> 1) < target:
                return bound
            if (bound := 1 - (left >> 1)) >= target:
                return bound
            key = me + filled
            if entry := known(key):
                if entry > 80:
                    if entry - _LOWER >= target:
                        return entry - _LOWER
                elif entry - _UPPER < target:
                    return entry - _UPPER
            ranked = []
            for bit, star, new_threats, rank in choices[moves]:
                made = mine | new_threats[me & star]
                ranked.append(((made & free).bit_count() * 8 + rank, bit, made))
            if not forced:
                ranked.sort(reverse=True)
            best, them = -22, me ^ filled
            for _, bit, made in ranked:
                value = -search(them, filled | bit, theirs, made, left - 1, 1 - target)  # noqa: F821
                if value >= target:
                    table[key] = value + _LOWER
                    return value
                if value > best:
                    best = value
            table[key] = best + _UPPER
            return best

        try:
            mine, theirs = threats(position.mover), threats(position.other)
            left = 42 - len(position.columns)
            return search(position.mover, position.filled, mine, theirs, left, target)
        finally:
            self.nodes = nodes
            del search  # it refers to itself, and would keep the table alive until a collection

    def _housekeeping(self) -> int:
        """Returns the node count at which to come back."""
        if self.nodes > self.budget:
            raise OutOfNodes
        self._poll()
        if len(self._table) > _MOST_ENTRIES:
            self._table.clear()
        return min(self.nodes + POLL_EVERY, self.budget)
