"""The levels. None of them draws or waits."""

from functools import partial

from batang_lothar.opponents import lothar
from batang_lothar.rules import Othello, Position
from retro_engine.games.search import Opponent, Thought

LEVELS = ("random", "lothar")


def _at_random(position: Position, thought: Thought) -> str:
    return thought.rng.choice(Othello().legal_moves(position))


def opponent(level: str, depth: int = lothar.DEFAULT_DEPTH) -> Opponent[Position]:
    """`depth` is PLYMAX, for the level `lothar`."""
    if level == "random":
        return _at_random
    return partial(lothar.choose, depth=depth)
