"""The final tree of section V.a: a first player who wins against every defence.

The tree stores a winning column only where the solver cannot prove a win within PROOF_NODES.
Where the tree ends, that proof takes over, and the solver's table then holds every later move.
`tools/four_tree.py` builds the tree, and `tools/four_proof.py` proves it.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from puissance4.opponents import minmax
from puissance4.rules import NAMES, Position, mirrored, unchecked
from puissance4.solver import Solver
from retro_engine.games.search import OutOfNodes, SearchContext
from retro_engine.tables import read_table

TREE_FILE = "tree.txt"
PROOF_NODES = 30_000
_SOLVING_NODES = 130_000


def folded(columns: str) -> tuple[int, bool]:
    """A key that a position shares with its mirror image, and whether it is the mirror's."""
    keys = [p.mover + p.filled for p in map(unchecked, (columns, mirrored(columns)))]
    return min(keys), keys[1] < keys[0]


@cache
def tree() -> dict[int, str]:
    """A line of the file is a game; its last digit is the stored move, for the folded position."""
    lines = read_table("puissance4.opponents", TREE_FILE).decode().split()
    return {(p := unchecked(line[:-1])).mover + p.filled: line[-1] for line in lines}


def stored_move(columns: str) -> str | None:
    key, flip = folded(columns)
    move = tree().get(key)
    return mirrored(move) if move and flip else move


class Proof:
    """The win from one leaf of the tree. A mirrored leaf is proved as its folded twin."""

    def __init__(self, leaf: str, poll: Callable[[], None] = lambda: None) -> None:
        self._turn: Callable[[str], str] = mirrored if folded(leaf)[1] else str
        self.solver = Solver(PROOF_NODES, poll)

    def move(self, columns: str) -> str | None:
        """The winning move at the leaf or, once that is known, later in its proof."""
        try:
            column = self.solver.column_reaching(unchecked(self._turn(columns)), 1)
        except OutOfNodes:
            return None
        self.solver.budget = self.solver.nodes + PROOF_NODES
        return None if column is None else self._turn(NAMES[column])


def planned_move(columns: str, context: SearchContext) -> str | None:
    """The move of the winning plan, if the game has followed it."""
    turns = range(len(columns), -1, -2) if len(columns) % 2 == 0 else ()
    last = next((n for n in turns if stored_move(columns[:n])), None)
    if last is None:
        return None
    move = stored_move(columns[:last])
    proof = Proof(columns[: last + 2], context.poll)
    for n in range(last, len(columns), 2):
        if move != columns[n]:
            return None
        move = proof.move(columns[: n + 2])
        context.solver_nodes = proof.solver.nodes
    return move


def perfect_move(position: Position, context: SearchContext) -> str | None:
    """The best move; or, if the budget ends first, one that is known to keep a win or a draw."""
    solver, column = Solver(_SOLVING_NODES, context.poll), None
    with suppress(OutOfNodes):
        column = solver.column_reaching(position, 1)
        if column is None:
            column = solver.column_reaching(position, 0)
        context.value = score = solver.score(position)
        context.depth = 42 - len(position.columns)
        column = solver.column_reaching(position, score)
    context.solver_nodes += solver.nodes
    return None if column is None else NAMES[column]


def choose(position: Position, context: SearchContext) -> str:
    move = planned_move(position.columns, context) or perfect_move(position, context)
    if not move:
        return minmax.expert(position, context)
    context.line = [move]
    return move
