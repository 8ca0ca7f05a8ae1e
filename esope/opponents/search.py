"""Alpha-beta over outlines, looking no further than the visible tiles."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from esope.opponents.outline import Outline, after, outline_of, reach
from esope.rules import Seen
from esope.zones import NAMES
from retro_engine.games.search import OutOfNodes, SearchContext

_INFINITY = 1e9


class Style(NamedTuple):
    evaluate: Callable[[Outline], float]
    depths: Sequence[int]  # searched in turn, while the budget lasts
    widths: Sequence[int] = (100,) * 8  # how many of the best-looking moves each ply follows up
    budget: int = 110_000


def choose(seen: Seen, context: SearchContext, style: Style) -> str:
    side = seen.side
    turns = zip(seen.visible[side], (*seen.visible[1 - side], 0))
    tiles = [arms for turn in turns for arms in turn if arms]
    root = outline_of(seen.board)
    squares = [square for square in range(100) if square not in seen.board]
    context.rng.shuffle(squares)  # so that equal moves are chosen by lot
    evaluate = style.evaluate

    def search(
        outline: Outline, ply: int, depth: int, alpha: float, beta: float
    ) -> tuple[float, list[int]]:
        mover, arms = side ^ ply & 1, tiles[ply]
        sign, last = 1 - 2 * mover, ply + 1 == depth
        children = []
        for square in _candidates(outline, squares, arms, ply):
            context.visit(ply + 1)
            child = after(outline, mover, arms, square)
            value = sign * evaluate(child)
            if last and value >= beta and context.pruning:
                context.cutoffs[ply] += 1
                return value, [square]
            children.append((value, square, child))
        children.sort(key=lambda entry: -entry[0])
        if last:
            return children[0][0], [children[0][1]]
        best, line = -_INFINITY, []
        for _, square, child in children[: style.widths[ply]]:
            value, rest = search(child, ply + 1, depth, -beta, -max(alpha, best))
            if -value > best:
                best, line = -value, [square, *rest]
                if best >= beta and context.pruning:
                    context.cutoffs[ply] += 1
                    break
        return best, line

    context.visit(0)
    context.budget = style.budget
    with suppress(OutOfNodes):
        for depth in sorted({min(depth, len(tiles)) for depth in style.depths}):
            value, line = search(root, 0, depth, -_INFINITY, _INFINITY)
            context.depth, context.value = depth, round(value, 1)
            context.line = [NAMES[square] for square in line]
    return context.line[0]


def _candidates(outline: Outline, order: Sequence[int], arms: int, ply: int) -> list[int]:
    """Squares that link come first. Below the root, only a few of those far from any zone."""
    ports = 0
    for zone in outline.zones:
        ports |= zone[3]
    linking, near, empty = reach(ports, arms), reach(ports, 15), outline.squares
    groups = (linking, near ^ linking, empty ^ near)
    first, second, far = ([s for s in order if group >> s & 1] for group in groups)
    return first + second + (far[:4] if ply else far)
