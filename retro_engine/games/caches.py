"""The tables that searches fill as they go.

Each is bounded, but together they would take days to fill. The menu empties them after every game,
so that its memory stays flat.
"""

from collections.abc import Callable

_CLEARERS: list[Callable[[], None]] = []


def register(*clearers: Callable[[], None]) -> None:
    _CLEARERS.extend(clearers)


def clear_all() -> None:
    for clear in _CLEARERS:
        clear()
