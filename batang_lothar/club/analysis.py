"""A game, judged move by move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from batang_lothar.opponents.champion import Search
from batang_lothar.rules import NAMES, SQUARES, Othello, Position
from batang_lothar.solver import Solver
from retro_engine.games.rules import PASS, replay
from retro_engine.games.search import SearchContext

_DEPTH = 5
_EXACT_FROM = 13  # empty squares


class Verdict(NamedTuple):
    number: int  # as players count: without the passes
    side: int
    move: str
    best: str
    loss: float  # discs given away
    black_lead: float  # expected after the move


def review(moves: Sequence[str], poll: Callable[[int], None]) -> list[Verdict]:
    """`poll` is called now and then, with the number of the move under study."""
    verdicts: list[Verdict] = []
    for position, move in zip(replay(Othello(), moves), moves):
        if move != PASS:
            number = len(verdicts) + 1
            best, best_value, value = _judge(
                position, SQUARES[move], lambda: poll(len(verdicts) + 1)
            )
            lead = -value if position.side else value
            verdicts.append(
                Verdict(number, position.side, move, best, max(0, best_value - value), lead)
            )
    return verdicts


def _judge(position: Position, played: int, poll: Callable[[], None]) -> tuple[str, float, float]:
    """The best move and its value, then the played move's value by the same measure."""
    poll()
    if position.empties <= _EXACT_FROM:
        solver = Solver(poll=poll)
        score, best = solver.solve(position)
        return NAMES[played if best is None else best], score, -solver.score(position.after(played))
    search = Search(position, SearchContext(poll=poll))
    search.deepen(_DEPTH)
    best = search.moves[0]
    return NAMES[best], search.discs_after(best, _DEPTH), search.discs_after(played, _DEPTH)


def worst(verdicts: Sequence[Verdict], side: int) -> Verdict | None:
    mistakes = [verdict for verdict in verdicts if verdict.side == side and verdict.loss >= 0.5]
    return max(mistakes, key=lambda verdict: verdict.loss, default=None)
