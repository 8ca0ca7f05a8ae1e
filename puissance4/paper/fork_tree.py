"""The backward search of section V.a: from a fork to the first move, in the middle.

It takes back each disc that could have been the last. Positions that several orders reach are one
node. By the authors' third rule nobody misses a simple line, so no node has a win in one move.
Branches that do not end at the first move are removed.
"""

from typing import NamedTuple

from puissance4.rules import COLUMN_BITS, Position, threats
from retro_engine.errors import InputError
from retro_engine.language import Text

MOST_NODES = 5_000

_TOO_LARGE = Text("l'arbre dépasse {n} nœuds", "the tree has more than {n} nodes")
_FIRST_MOVE = Position().after(3)

Node = tuple[int, int]  # the discs of the side to move, and all the discs


class ForkTree(NamedTuple):
    """A level has the nodes of one number of discs, each with those that it leads to."""

    levels: list[dict[Node, list[Node]]]  # from the first move to the fork; none if no way leads
    dead_ends: int

    @property
    def nodes(self) -> int:
        return sum(map(len, self.levels))

    @property
    def route_count(self) -> int:
        """How many orders of moves lead to the fork."""
        onward: dict[Node, int] = {}
        for level in reversed(self.levels):
            onward = {node: sum(onward[n] for n in after) or 1 for node, after in level.items()}
        return sum(onward.values())


def _earlier(mover: int, filled: int) -> list[Node]:
    last = mover ^ filled
    tops = (last & column & ~(filled >> 1) for column in COLUMN_BITS)
    before = (Position(last ^ top, filled ^ top) for top in tops if top)
    return [(p.mover, p.filled) for p in before if not threats(p.mover) & p.playable]


def search_back(fork: Position) -> ForkTree:
    levels: list[dict[Node, list[Node]]] = [{(fork.mover, fork.filled): []}]
    for _ in fork.columns[1:]:
        level: dict[Node, list[Node]] = {}
        for node in levels[-1]:
            for parent in _earlier(*node):
                level.setdefault(parent, []).append(node)
        levels.append(level)
        if sum(map(len, levels)) > MOST_NODES:
            raise InputError(_TOO_LARGE.format(n=MOST_NODES))
    kept, alive = [], {(_FIRST_MOVE.mover, _FIRST_MOVE.filled)}
    for level in reversed(levels):
        kept.append({node: following for node, following in level.items() if node in alive})
        alive = {child for following in kept[-1].values() for child in following}
    return ForkTree(kept if kept[0] else [], sum(map(len, levels)) - sum(map(len, kept)))
