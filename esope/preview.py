"""What the next tile would join, win or lose on a square: in words, and as marks on the board."""

from esope import screen, zones
from esope.rules import Position
from retro_engine.frontend.status import Spot
from retro_engine.language import Text, joined, within

_ALONE = Text("pion seul, longueur {length}", "a lone tile, length {length}")
_JOINS = Text(
    "pions rejoints : {count}, longueur {length}", "tiles joined: {count}, length {length}"
)
_WINS = Text("pions gagnés : {count}", "tiles won: {count}")
_LOSES = Text("pions perdus : {count}", "tiles lost: {count}")
_CUTS = Text("liens coupés : {count}", "links cut: {count}")


def of(position: Position, square: int) -> tuple[Text, list[Spot]]:
    """Dots mark the zone that is joined; +1 and -1, the tiles that change sides; =, a tie."""
    tile = position.next_tile
    laid, outcome = {**position.board, square: tile}, zones.lay(position.board, square, tile)
    zone, turned = zones.zone_of(laid, square), [s for wave in outcome.waves for s in wave]
    lost = outcome.board[square].side != tile.side
    words = [
        (_JOINS if len(zone) > 1 else _ALONE).format(
            count=len(zone) - 1, length=zones.length(laid, square)
        )
    ]
    words += [(_LOSES if lost else _WINS).format(count=len(turned))] * bool(turned)
    words += [_CUTS.format(count=len(outcome.cut))] * bool(outcome.cut)
    marks = [Spot(screen.square_rect(s), strong=s == square) for s in zone if s not in turned]
    marks += [Spot(screen.square_rect(s), "-1" if lost else "+1", not lost) for s in turned]
    marks += [Spot(screen.square_rect(s), "=") for s in outcome.cut]
    return within(zones.NAMES[square], joined(", ", words)), marks
