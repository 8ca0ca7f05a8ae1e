"""How a program's own flags may stand in a link. Any that it does not name here takes a value."""

from collections.abc import Sequence
from typing import NamedTuple


class LinkParameters(NamedTuple):
    source: str | None = None  # the parameter that carries the `source` of a place
    source_implies_it: bool = True  # a link with that parameter need not name the program
    rooms: tuple[str, ...] = ()  # those that a link may lead to
    switches: tuple[str, ...] = ()  # in a link, these take no value
    files: tuple[str, ...] = ()  # these name a file, so a link cannot carry them
    only_at_first: tuple[str, ...] = ()  # these say where to start, so they are no part of a place


# The flags that several programs have.
COMMON = LinkParameters(
    switches=(
        *("fullscreen", "scanlines", "mute", "no-flash", "trace", "paused", "kiosk"),
        *("as-printed", "no-pruning", "demo", "replay"),
    ),
    files=("save", "load", "screenshot", "report", "gif", "wav", "charset", "exhibition"),
    only_at_first=("keys", "paused", "load", "replay", "charset"),
)


def flags_in(words: Sequence[str]) -> dict[str, str]:
    """Each one's value, by its name without the dashes. A switch's value is empty."""
    flags = {}
    for word, following in zip(words, [*words[1:], "--"]):
        if word.startswith("--"):
            name, equals, value = word[2:].partition("=")
            flags[name] = value if equals or following.startswith("--") else following
    return flags
