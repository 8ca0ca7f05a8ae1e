"""The levels. Each is handed `Seen`, never the position, so none can see a hidden tile."""

from esope.opponents.search import Style, choose, judgement, tile_count
from esope.rules import Position
from esope.zones import NAMES
from retro_engine.games.search import Opponent, Thought


def _at_random(position: Position, thought: Thought) -> str:
    return thought.rng.choice([n for square, n in enumerate(NAMES) if square not in position.board])


def playing(style: Style) -> Opponent[Position]:
    return lambda position, thought: choose(position.seen(), thought, style)


OPPONENTS: dict[str, Opponent[Position]] = {
    "random": _at_random,
    "1": playing(Style(tile_count, depths=[1])),
    "2": playing(Style(tile_count, depths=[2])),
    "3": playing(Style(judgement, depths=[2])),
    "ete94": playing(Style(judgement, depths=[2, 4], widths=(12, 8, 6, 5, 4, 4))),
}
LEVELS = tuple(OPPONENTS)
