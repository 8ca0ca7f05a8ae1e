"""The levels. None of them draws or waits."""

from collections.abc import Callable
from functools import partial

from puissance4.opponents import fourchettes, minmax
from puissance4.paper import weights
from puissance4.rules import NAMES, Position
from retro_engine.games.search import Opponent, SearchContext


def _best_by(worth_of: Callable[[Position], dict[int, float]]) -> Opponent[Position]:
    """The column of greatest worth; equals are drawn by lot."""

    def choose(position: Position, context: SearchContext) -> str:
        worth = worth_of(position)
        context.value = max(worth.values())
        context.line = [NAMES[context.rng.choice([c for c in worth if worth[c] == context.value])]]
        return context.line[0]

    return choose


OPPONENTS: dict[str, Opponent[Position]] = {
    "random": _best_by(lambda position: dict.fromkeys(position.open_columns(), 0)),
    "poids": _best_by(weights.by_weight),
    "poids-moy": _best_by(partial(weights.by_mean, moves=3)),
    "poids-diff": _best_by(partial(weights.by_difference, plies=4)),
    "novice": partial(minmax.to_depth, depth=2),
    "moyen": partial(minmax.to_depth, depth=5),
    "expert": minmax.expert,
    "fourchettes": fourchettes.choose,
}
LEVELS = tuple(OPPONENTS)
