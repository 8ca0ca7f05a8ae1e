"""What a search is lent, and what it lets others see while it runs."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

P_contra = TypeVar("P_contra", contravariant=True)

RESIGN = "resign"  # an outside engine may answer this, in place of a move
POLL_EVERY = 1024  # nodes: a few milliseconds
_MOST_PLIES = 128


class OutOfNodes(Exception):
    """The search has spent its budget. Searches count nodes, not seconds, to be repeatable."""


class Branch(NamedTuple):
    """A first move of a search, for drawing its tree."""

    move: str
    value: int
    exact: bool  # else the search only showed that it is no better than this
    replies: int
    examined: int  # of those; a cutoff spared the rest


class SearchContext:
    """One search: its chance, its link to the host, and its counts so far."""

    def __init__(
        self,
        rng: Random | None = None,
        poll: Callable[[], None] = lambda: None,
        pruning: bool = True,
        history: Sequence[str] = (),
    ) -> None:
        self.rng = rng or Random(0)
        self.poll = poll
        self.pruning = pruning
        self.history = history  # for an outside engine, which must be told the moves
        self.depth = 0
        self.value: float | None = None
        self.line: list[str] = []
        self.nodes = [0] * _MOST_PLIES
        self.cutoffs = [0] * _MOST_PLIES
        self.branches: list[Branch] = []
        self.solver_nodes = 0  # exact solvers keep no count by ply
        self.visited = 0
        self.budget = 1 << 62

    def visit(self, ply: int) -> None:
        """Count a node, poll the host now and then, and enforce the budget."""
        self.nodes[ply] += 1
        self.visited += 1
        if not self.visited % POLL_EVERY:
            self.poll()
        if self.visited > self.budget:
            raise OutOfNodes

    def plies(self) -> list[tuple[int, int, int]]:
        """Ply, nodes and cutoffs, for each ply that was reached."""
        counts = enumerate(zip(self.nodes, self.cutoffs))
        return [(ply, nodes, cutoffs) for ply, (nodes, cutoffs) in counts if nodes]

    @property
    def total(self) -> int:
        return sum(self.nodes) + self.solver_nodes


class Opponent(Protocol[P_contra]):
    def __call__(self, position: P_contra, context: SearchContext, /) -> str:
        """The move to play."""
