"""Three ways to value an outline, in tiles, for Red. The constants were settled by matches."""

from esope.opponents.outline import Outline

_LENGTH, _RISK, _POWER = 0.1, 0.5, 1.0
_HALF_MARGIN = 4  # a zone this much longer or shorter than its rival has half the full effect
_CALM_BELOW = 30  # empty squares

# How much a zone is still in play, by its free arms: 0 when closed, and never quite 2.
_EXPOSURE = [2 * ports / (ports + 3) for ports in range(401)]


def tile_count(outline: Outline) -> float:
    return outline.lead


def ambition(outline: Outline) -> float:
    """The count, and a liking for long zones with room to grow."""
    total = 0.0  # not sum(), which rounds floats differently from one Python to the next
    for side, length, _, ports in outline.zones:
        total += (1 - 2 * side) * length * _EXPOSURE[ports.bit_count()]
    return outline.lead + _LENGTH * total


def judgement(outline: Outline) -> float:
    """Ambition, less what a zone stands to lose to a longer one, plus the threat of the longest.
    All but the count fade as the board fills.
    """
    zones, empty, lead = outline
    longest = [0, 0]
    for side, length, _, _ in zones:
        if length > longest[side]:
            longest[side] = length
    promise = [0.0, 0.0]
    for side, length, tiles, ports in zones:
        margin = length - longest[1 - side]
        stake = _RISK * tiles if margin < 0 else _POWER
        worth = stake * margin / (_HALF_MARGIN + abs(margin)) + _LENGTH * length
        promise[side] += _EXPOSURE[ports.bit_count()] * worth
    return lead + (promise[0] - promise[1]) * min(1, empty.bit_count() / 4 / _CALM_BELOW)
