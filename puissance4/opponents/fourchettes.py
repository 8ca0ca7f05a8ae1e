"""The player that section V.a aims at, reached by other means: the book and the solver.

It always keeps the verdict, whatever that costs. With the nodes that are left, it hastens a win or
puts off a loss.
"""

from contextlib import suppress

from puissance4 import book
from puissance4.book import LOSS, WIN
from puissance4.rules import NAMES, Position, threats
from puissance4.solver import Solver, promising_first
from retro_engine.games.search import OutOfNodes, SearchContext

_SPARE_NODES = 60_000


def choose(position: Position, context: SearchContext) -> str:
    return choose_with(Solver(poll=context.poll), position, context)


def choose_with(solver: Solver, position: Position, context: SearchContext) -> str:
    columns = promising_first(position)
    if winning := [c for c in columns if threats(position.mover) & position.landing(c)]:
        verdict, column = WIN, winning[0]
    else:
        if len(position.columns) < book.MOST_DISCS - 1:
            columns.sort(key=lambda c: _good_replies(position.after(c), solver))
        verdict = solver.verdict(position)
        if verdict == LOSS:
            column = _slowest_loss(position, columns, solver)
        else:
            column = next((c for c in columns if solver.reaches(position, c, verdict)), columns[0])
        if verdict == WIN:
            column = _quickest_win(position, [column, *columns], solver)
    context.depth, context.value = 42 - len(position.columns), verdict
    context.solver_nodes, context.line = solver.nodes, [NAMES[column]]
    return NAMES[column]


def _good_replies(position: Position, solver: Solver) -> int:
    """How many columns keep the opponent's verdict: the fewer, the likelier a mistake."""
    verdicts = [solver.column_verdict(position, column) for column in position.open_columns()]
    return verdicts.count(max(verdicts))


def _quickest_win(position: Position, columns: list[int], solver: Solver) -> int:
    """The first of `columns` is known to win."""
    with suppress(OutOfNodes), solver.within(_SPARE_NODES):
        for score in range((41 - len(position.columns)) // 2, 1, -1):
            for column in columns:
                if solver.reaches(position, column, score):
                    return column
    return columns[0]


def _slowest_loss(position: Position, columns: list[int], solver: Solver) -> int:
    with suppress(OutOfNodes), solver.within(_SPARE_NODES):
        for score in range(1 - (42 - len(position.columns)) // 2, 0):
            holding = [c for c in columns if solver.reaches(position, c, score)]
            columns = holding or columns
            if len(holding) < 2:
                break
    return columns[0]
