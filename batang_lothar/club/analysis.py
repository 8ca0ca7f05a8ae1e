"""A position judged square by square, and a game judged move by move."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from batang_lothar.opponents.champion import Search
from batang_lothar.rules import NAMES, SQUARES, Othello, Position
from batang_lothar.solver import Solver
from retro_engine.games.rules import PASS
from retro_engine.games.search import OutOfNodes, SearchContext

_NODES, _SOLVED_FROM, _BEFORE_SOLVING = 600_000, 18, 4  # empty squares; plies
_REVIEW_DEPTH, _REVIEW_EXACT_FROM = 5, 13


class Value(NamedTuple):
    move: str
    value: float  # discs, for the side to move
    exact: bool


class Analysis(NamedTuple):
    depth: int
    values: list[Value]  # best first
    line: list[str]


class Verdict(NamedTuple):
    number: int  # as on the screen, where a pass counts
    side: int
    move: str
    best: str
    loss: float  # discs given away
    black_lead: float  # expected after the move
    exact: bool  # the values are solved, and not estimated


def analyse(position: Position, poll: Callable[[], None], deepest: int = 64) -> Iterator[Analysis]:
    """Ever better judgements of every legal move; none if the game is over."""
    legal = Othello().legal_moves(position)
    if legal == [PASS]:
        for depth, (best, *_), line in analyse(position.passed(), poll, deepest):
            yield Analysis(depth, [Value(PASS, -best.value or 0, best.exact)], [PASS, *line])
    elif legal:
        solvable = position.empties <= min(_SOLVED_FROM, 2 * deepest)
        for found in _estimates(position, poll, _BEFORE_SOLVING if solvable else deepest):
            yield found
        if solvable:
            yield from _solutions(position, poll, found)


def _ranked(values: list[Value]) -> list[Value]:
    return sorted(values, key=lambda value: -value.value)


def _estimates(position: Position, poll: Callable[[], None], deepest: int) -> Iterator[Analysis]:
    search = Search(position, SearchContext(poll=poll), _NODES)
    with suppress(OutOfNodes):
        for depth in range(1, min(deepest, position.empties) + 1):
            values = _ranked(
                [
                    Value(NAMES[s], round(search.discs_after(s, depth), 1) or 0, False)
                    for s in sorted(search.moves)
                ]
            )
            yield Analysis(depth, values, search.line(SQUARES[values[0].move], depth))


def _solutions(position: Position, poll: Callable[[], None], last: Analysis) -> Iterator[Analysis]:
    """Each estimate in turn gives way to the exact score."""
    solver, values = Solver(poll=poll), list(last.values)
    for at, (move, _, _) in enumerate(values):
        values[at] = Value(move, -solver.score(position.after(SQUARES[move])), True)
        best = _ranked(values)[0]
        line = _best_line(solver, position, best.move) if best.exact else [best.move]
        yield Analysis(last.depth, _ranked(values), line)


def _best_line(solver: Solver, position: Position, move: str) -> list[str]:
    rules, line = Othello(), [move]
    while rules.legal_moves(position := rules.play(position, line[-1])):
        square = solver.solve(position)[1]
        line.append(PASS if square is None else NAMES[square])
    return line


def review(start: Position, moves: Sequence[str], poll: Callable[[int], None]) -> list[Verdict]:
    """`poll` is called now and then, with the number of the move under study."""
    verdicts, position, number = list[Verdict](), start, 0

    def poll_here() -> None:
        poll(number)

    for move in moves:
        number += 1
        if move != PASS:
            best, best_value, value = _judge(position, SQUARES[move], poll_here)
            loss, lead = max(0, best_value - value), -value if position.side else value
            exact = position.empties <= _REVIEW_EXACT_FROM
            verdicts.append(Verdict(number, position.side, move, best, loss, lead, exact))
        position = Othello().play(position, move)
    return verdicts


def _judge(position: Position, played: int, poll: Callable[[], None]) -> tuple[str, float, float]:
    """The best move and its value, then the played move's value by the same measure."""
    poll()
    if position.empties <= _REVIEW_EXACT_FROM:
        solver = Solver(poll=poll)
        score, best = solver.solve(position)
        return NAMES[played if best is None else best], score, -solver.score(position.after(played))
    search, depth = Search(position, SearchContext(poll=poll)), _REVIEW_DEPTH
    search.deepen(depth)
    best = search.moves[0]
    return NAMES[best], search.discs_after(best, depth), search.discs_after(played, depth)


def worst(verdicts: Sequence[Verdict], side: int) -> Verdict | None:
    mistakes = [verdict for verdict in verdicts if verdict.side == side and verdict.loss >= 0.5]
    return max(mistakes, key=lambda verdict: verdict.loss, default=None)
