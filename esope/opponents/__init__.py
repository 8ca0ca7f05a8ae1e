"""The levels. Each is handed `Seen`, never the position, so none can see a hidden tile."""

from esope.opponents.judgement import ambition, judgement, tile_count
from esope.opponents.search import Style, choose
from esope.rules import Position
from esope.zones import NAMES
from retro_engine.games import strength
from retro_engine.games.search import Opponent, SearchContext


def _at_random(position: Position, context: SearchContext) -> str:
    return context.rng.choice([n for square, n in enumerate(NAMES) if square not in position.board])


def _playing(style: Style) -> Opponent[Position]:
    return lambda position, context: choose(position.seen(), context, style)


OPPONENTS: dict[str, Opponent[Position]] = {
    "random": _at_random,
    "1": _playing(Style(tile_count, depths=[1])),
    "2": _playing(Style(ambition, depths=[1])),
    "3": _playing(Style(judgement, depths=[2])),
    "ete94": _playing(Style(judgement, depths=[2, 4, 6], widths=(20, 10, 6, 5, 4))),
}
LEVELS = tuple(OPPONENTS)
STRENGTHS = {
    "random": strength.VERY_EASY,
    "1": strength.EASY,
    "2": strength.MIDDLING,
    "3": strength.STRONG,
    "ete94": strength.VERY_STRONG,
}
