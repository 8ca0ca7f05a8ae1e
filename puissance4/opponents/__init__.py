"""The levels. None of them draws or waits."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from puissance4.opponents import fourchettes, minmax
from puissance4.paper import base3, more_weights, weights
from puissance4.variants import AnyPosition
from retro_engine.games import strength
from retro_engine.games.search import Opponent, SearchContext

P = TypeVar("P", bound=AnyPosition)


def best_by(worth_of: Callable[[P], dict[int, float]], by_lot: bool = True) -> Opponent[P]:
    """The column of greatest worth. Among equals: one drawn by lot, or else the leftmost."""

    def choose(position: P, context: SearchContext) -> str:
        worth = worth_of(position)
        context.value = max(worth.values())
        best = [column for column in worth if worth[column] == context.value]
        context.line = [position.board.names[context.rng.choice(best) if by_lot else best[0]]]
        return context.line[0]

    return choose


def _all_alike(position: AnyPosition) -> dict[int, float]:
    return dict.fromkeys(position.open_columns(), 0)


OPPONENTS: dict[str, Opponent[Any]] = {
    "random": best_by(_all_alike),
    "poids": best_by(weights.by_weight),
    "annexe5": best_by(weights.by_first_rule, by_lot=False),
    "base3": best_by(base3.by_nearness),
    "poids-plus": best_by(more_weights.by_more_rules),
    "poids-moy": best_by(partial(weights.by_mean, moves=3)),
    "poids-diff": best_by(partial(weights.by_difference, plies=4)),
    "novice": minmax.novice,
    "moyen": minmax.moyen,
    "expert": minmax.expert,
    "fourchettes": fourchettes.choose,
}
LEVELS = tuple(OPPONENTS)
STRENGTHS = {  # in the order of the `tournament` command's results
    "random": strength.VERY_EASY,
    "annexe5": strength.VERY_EASY,
    "poids": strength.EASY,
    "poids-moy": strength.EASY,
    "poids-diff": strength.EASY,
    "novice": strength.EASY,
    "base3": strength.MIDDLING,
    "poids-plus": strength.MIDDLING,
    "moyen": strength.MIDDLING,
    "expert": strength.STRONG,
    "fourchettes": strength.PERFECT,
}
USUAL_LEVEL = "moyen"
VARIANT_LEVELS = ("random", "novice", "moyen", "expert")  # the others know only the classic game
