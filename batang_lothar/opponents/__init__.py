"""The levels. None of them draws or waits."""

from functools import partial

from batang_lothar.opponents import lothar
from batang_lothar.rules import Othello, Position
from retro_engine.games import strength
from retro_engine.games.search import Opponent, SearchContext

STRENGTHS = {
    "random": strength.VERY_EASY,
    "novice": strength.EASY,
    "lothar": strength.MIDDLING,
    "club": strength.STRONG,
    "champion": strength.VERY_STRONG,
}
LEVELS = tuple(STRENGTHS)


def _at_random(position: Position, context: SearchContext) -> str:
    return context.rng.choice(Othello().legal_moves(position))


def _novice(position: Position, context: SearchContext) -> str:
    """Half the time it grabs the most discs, as a beginner does; else it plays anywhere."""
    if context.rng.random() < 0.5:
        return _at_random(position, context)
    moves = Othello().legal_moves(position)
    return max(moves, key=lambda move: Othello().play(position, move).other.bit_count())


def opponent(level: str, depth: int = lothar.DEFAULT_DEPTH) -> Opponent[Position]:
    """`depth` is PLYMAX, for the level `lothar`."""
    if level in ("club", "champion"):
        from batang_lothar.opponents import champion  # its tables take a moment to set up

        return champion.club if level == "club" else champion.choose
    if level == "lothar":
        return partial(lothar.choose, depth=depth)
    return _novice if level == "novice" else _at_random
