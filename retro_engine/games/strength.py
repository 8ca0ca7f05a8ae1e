"""How strong each level is, in words, and the order in which levels are offered."""

from collections.abc import Mapping, Sequence

from retro_engine.language import Text

# These follow the matches of docs/measurements.md. None has been measured against people.
VERY_EASY = Text("très facile", "very easy")
EASY = Text("facile", "easy")
MIDDLING = Text("de force moyenne", "middling")
STRONG = Text("fort", "strong")
VERY_STRONG = Text("très fort", "very strong")
PERFECT = Text("parfait", "perfect")

_LEVEL = Text("Niveau : {level} ({strength}).", "Level: {level} ({strength}).")

Strengths = Mapping[str, Text]  # by level, the easiest first


def about_level(level: str, strengths: Strengths) -> Text:
    return _LEVEL.format(level=level, strength=strengths[level])


def in_order(levels: Sequence[str], strengths: Strengths, is_scripted: bool) -> Sequence[str]:
    """The easiest first. A script counts its way along them, so it keeps the order of `levels`."""
    return levels if is_scripted else [level for level in strengths if level in levels]
