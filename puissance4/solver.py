"""The exact solver: the search that Pascal Pons describes, the book, and Victor Allis's parity.

A score is for the side to move: zero is a draw, and a win is 22 minus the winner's discs.
A verdict is a score's sign.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from puissance4 import book
from puissance4.book import DRAW, LOSS, WIN
from puissance4.rules import (
    BOARD,
    BOTTOM,
    CENTRE_FIRST,
    COLUMN_BITS,
    LINES,
    ODD_ROWS,
    Position,
    has_four,
    threats,
)
from retro_engine.games import caches
from retro_engine.games.search import POLL_EVERY, OutOfNodes

_MOST_ENTRIES = 2_500_000  # about 250 MB at the worst moment, while the dictionary grows
_ENDLESS = 1 << 62
_MOST_CACHED = 20_000  # threat patterns a cell
_LOWER, _UPPER = 120, 40  # a table entry is a bound plus one of these: a small, shared integer
_EVEN_ROWS, _ABOVE = ODD_ROWS << 1, BOTTOM << 6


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


def _ceiling(me: int, free: int, playable: int, waiting: int, left: int) -> int:
    """The most that the side to move can score if the other just plays on top of its every disc.

    Columns with an odd number of holes are paired, foot with foot. So the mover gets the odd rows
    and, at best, those feet; but nothing above a threat of the follower's (`waiting`) on an even
    row. Yellow can follow too, if a threat on an odd row lets it keep that column's odd rows.
    """
    rows, stops = ODD_ROWS, waiting & _EVEN_ROWS
    if left & 1:
        threat = waiting & ODD_ROWS
        threat &= -threat
        column = COLUMN_BITS[(threat.bit_length() - 1) // 7]
        rows, stops = rows ^ column, stops & ~column | threat
    walls = stops | _ABOVE
    got = me | (free & rows | playable) & walls - BOTTOM & ~walls
    if (
        (pairs := got & got >> 7) & pairs >> 14
        or (pairs := got & got >> 6) & pairs >> 12
        or (pairs := got & got >> 8) & pairs >> 16
        or (pairs := got & got >> 1) & pairs >> 2
    ):
        return 22
    return -1 if stops or has_four(BOARD ^ got) else 0


class Solver:
    """Holds what it has proved, so that later questions about the same game are cheap.

    In no position that it is given may anybody have four in a row.
    """

    def __init__(self, poll: Callable[[], None] = lambda: None) -> None:
        self.budget = _ENDLESS
        self.nodes = 0
        self._poll = poll
        self._table: dict[int, int] = {}

    @contextmanager
    def within(self, nodes: int | None) -> Iterator[None]:
        """Raises OutOfNodes after so many more. What has been proved by then is kept."""
        self.budget = self.nodes + (nodes or _ENDLESS)
        try:
            yield
        finally:
            self.budget = _ENDLESS

    def verdict(self, position: Position) -> int:
        if len(position.columns) <= book.MOST_DISCS:
            return book.verdict(position)
        return self.search_verdict(position)

    def search_verdict(self, position: Position) -> int:
        """The same, without the book."""
        return (
            WIN if self._test(position, 1) > 0 else DRAW if self._test(position, 0) >= 0 else LOSS
        )

    def column_verdict(self, position: Position, column: int) -> int:
        """For the side that plays there."""
        if threats(position.mover) & position.landing(column):
            return WIN
        return -self.verdict(position.after(column))

    def score(self, position: Position) -> int:
        *_, (score, _) = self.narrowing(position)
        return score

    def narrowing(self, position: Position) -> Iterator[tuple[int, int]]:
        """The least and the most that the score can be, closer each time, until they meet."""
        left = 42 - len(position.columns)
        low, high = -(left // 2), (left - 1) // 2 if left else 0
        early = len(position.columns) <= book.MOST_DISCS
        if threats(position.mover) & position.playable:
            low = high = (left + 1) // 2
        elif early:
            low, high = {WIN: (1, high), DRAW: (0, 0), LOSS: (low, -1)}[book.verdict(position)]
        yield low, high
        while low < high:
            # Outwards from a draw is the least work; but on a nearly empty board, a quick win is
            # found far sooner from the other end.
            guess = (low + high) // 2 if early else max(low, min(0, high - 1))
            value = self._bound(position, guess + 1)
            low, high = (low, value) if value <= guess else (value, high)
            yield low, high

    def reaches(self, position: Position, column: int, target: int) -> bool:
        """Whether playing a column scores `target` or more."""
        if threats(position.mover) & position.landing(column):
            return (43 - len(position.columns)) // 2 >= target
        return -self._bound(position.after(column), 1 - target) >= target

    def _bound(self, position: Position, target: int) -> int:
        """As `_test`, but the book spares it every move that changes the verdict."""
        if len(position.columns) > book.MOST_DISCS or threats(position.mover) & position.playable:
            return self._test(position, target)
        verdict = book.verdict(position)
        if verdict == DRAW or (verdict >= target if verdict == WIN else verdict < target):
            return verdict
        if len(position.columns) == book.MOST_DISCS:
            return self._test(position, target)
        left, key = 42 - len(position.columns), position.mover + position.filled
        if (most := (left - 1) // 2) < target or (most := -(left // 2)) >= target:
            return most
        entry = self._table.get(key, _UPPER + 22)
        if entry - _LOWER >= target or entry - _UPPER < target:
            return entry - (_LOWER if entry > 80 else _UPPER)
        best = -22
        for column in promising_first(position):
            best = max(best, -self._bound(position.after(column), 1 - target))
            if best >= target:
                break
        self._table[key] = best + (_LOWER if best >= target else _UPPER)
        return best

    def _test(self, position: Position, target: int) -> int:
        """A bound on the score: a lower one if it reaches `target`, else an upper one.

        The inner function is the hot loop: it keeps everything in local variables, hands each
        side's threats down instead of finding them, and plays forced moves without a call.
        """
        table, known, choices = self._table, self._table.get, _CHOICES
        nodes = self.nodes
        check_at = min(nodes + POLL_EVERY, self.budget)
        horizon = max(2, 1 + 2 * target, 3 - 2 * target)  # with more holes, any score may yet come

        def search(me: int, filled: int, mine: int, theirs: int, left: int, target: int) -> int:
            nonlocal nodes, check_at
            nodes += 1
            if nodes > check_at:
                self.nodes = nodes
                check_at = self._housekeeping()
            playable = filled + BOTTOM & BOARD
            free = BOARD ^ filled
            theirs &= free
            if forced := playable & theirs:
                if forced & forced - 1 or forced << 1 & theirs:
                    return -(left >> 1)
                if left > horizon:
                    _, star, new_threats, _ = choices[forced][0]
                    made = mine | new_threats[me & star]
                    return -search(me ^ filled, filled | forced, theirs, made, left - 1, 1 - target)  # noqa: F821
                moves = forced
            elif not (moves := playable ^ playable & theirs >> 1):  # never play under a threat
                return -(left >> 1)
            if left <= horizon:
                if left <= 2:
                    return 0
                if (bound := left - 1 >> 1) < target or (bound := 1 - (left >> 1)) >= target:
                    return bound
            key = me + filled
            if entry := known(key):
                if entry > 80:
                    if entry - _LOWER >= target:
                        return entry - _LOWER
                elif entry - _UPPER < target:
                    return entry - _UPPER
            if (
                target >= 0
                and (not left & 1 or theirs & ODD_ROWS)
                and not forced
                and (bound := _ceiling(me, free, playable, theirs, left)) < target
            ):
                return bound
            ranked = []
            for bit, star, new_threats, rank in choices[moves]:
                made = (mine | new_threats[me & star]) & free
                ranked.append((made.bit_count() * 8 + rank, bit, made))
            ranked.sort(reverse=True)
            best, them, left, reply = -22, me ^ filled, left - 1, 1 - target
            for _, bit, made in ranked:
                value = -search(them, filled | bit, theirs, made, left, reply)  # noqa: F821
                if value >= target:
                    table[key] = value + _LOWER
                    return value
                if value > best:
                    best = value
            table[key] = best + _UPPER
            return best

        mine, theirs = threats(position.mover), threats(position.other)
        left = 42 - len(position.columns)
        try:
            if mine & position.playable or not left:
                return (left + 1) // 2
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


def promising_first(position: Position) -> list[int]:
    """The open columns: those that make the most threats, then from the middle outwards."""
    free = BOARD ^ position.filled
    columns = (column for column in CENTRE_FIRST if position.landing(column))
    return sorted(
        columns, key=lambda c: -(threats(position.mover | position.landing(c)) & free).bit_count()
    )
