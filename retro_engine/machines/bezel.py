"""What a program shows around and over the glass. None of it is in the machine's memory."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from retro_engine.language import Text, verbatim


class Rect(NamedTuple):
    """Screen pixels, from the top left."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Arrow(NamedTuple):
    x: int
    y: int
    end_x: int
    end_y: int


class Sheet(NamedTuple):
    """A small table for the panel beside the glass."""

    title: Text
    rows: Sequence[Sequence[Text | str | int]]


class Bezel:
    def __init__(self) -> None:
        self.name = "listing"  # the stem of screenshots' names
        self.title = verbatim("retro-listings")
        self.rules: Sequence[Text] = ()
        self.has_own_help = False  # F1 goes to the program, not to the overlay
        self.keys: Mapping[str, Text] = {}
        self.pad: Mapping[str, Sequence[str]] = {}  # a button's usual key -> its keys here
        self.message: Text | None = None
        self.notice: Text | None = None  # stands while there is no message
        self.caption: Text | None = None  # an attract loop's label, in place of all the rest
        self.cursor: Rect | None = None
        self.hints: Sequence[Rect | Arrow] = ()
        self.variables: Callable[[], Sequence[Sheet]] = tuple
        self.search: Callable[[], Sequence[Sheet]] = tuple

    def offer(
        self, keys: Mapping[str, Text], pad: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        """Name the keys that matter now."""
        self.keys = keys
        self.pad = pad or {}

    def say(self, message: Text | None) -> None:
        self.message = message

    def clear(self) -> None:
        self.message = None
        self.hints = ()
