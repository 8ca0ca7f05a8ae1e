"""A program's text, with its caret, its stops and what can be undone."""

import re
from collections import deque
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.language import Text

LONGEST_TEXT = 200_000  # characters
_MOST_UNDOS = 300
_TOO_LONG = Text(
    "Un programme a {limit} caractères au plus.", "A program has {limit} characters at most."
)
_NOT_TEXT = re.compile("[\0\x1a\ud800-\udfff]")  # a file with these would not read back the same
_serials = count(1)


class _Version(NamedTuple):
    text: str
    anchor: int
    caret: int


class Document:
    """Lines count from 1. An offset counts characters from 0."""

    def __init__(self, text: str = "") -> None:
        self.text = _checked(text)
        self.serial = next(_serials)  # another for each change that a host has to be told of
        self.edits = 0
        self.anchor = self.caret = 0  # the selection lies between them
        self.stops: set[int] = set()  # the lines at which a run is to pause
        self._undone: list[_Version] = []
        self._earlier: deque[_Version] = deque(maxlen=_MOST_UNDOS)
        self._typed_up_to: int | None = None  # while a word is being typed

    # As a workbench's source

    def shown_lines(self) -> Sequence[str]:
        return self.text.removesuffix("\n").split("\n") if self.text else []

    def as_text(self) -> bytes:
        return self.text.encode() if self.text.strip() else b""

    # Places

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret = (max(0, min(end, len(self.text))) for end in (anchor, caret))

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def offset_of(self, line: int, column: int) -> int:
        """The nearest, if there is no such place. Columns count from 1 too."""
        lines = self.text.split("\n")[: max(1, line)]
        start = sum(len(earlier) + 1 for earlier in lines[:-1])
        return start + min(column - 1, len(lines[-1]))

    # Changes

    def replace(self, start: int, end: int, new: str) -> None:
        """The caret follows the new text. The letters of a word are undone together."""
        new = _checked(new)
        text = self.text[:start] + new + self.text[end:]
        if text != self.text:
            before = self._version()
            self._change_to(_checked(text))
            if not (new.isalnum() and len(new) == 1 and start == end == self._typed_up_to):
                self._earlier.append(before)
            self._undone.clear()
            self._typed_up_to = start + 1 if len(new) == 1 else None
        self.select(start + len(new), start + len(new))

    def take_from_host(self, text: str) -> None:
        """The serial stays, unless the text is refused: then the host must take ours again."""
        serial, self.serial = self.serial, next(_serials)
        self._change_to(_checked(text))
        self.serial = serial

    def undo(self) -> None:
        if self._earlier:
            self._undone.append(self._version())
            self._go_to(self._earlier.pop())

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self._version())
            self._go_to(self._undone.pop())

    def _version(self) -> _Version:
        return _Version(self.text, self.anchor, self.caret)

    def _go_to(self, version: _Version) -> None:
        self._change_to(version.text)
        self.select(version.anchor, version.caret)
        self._typed_up_to = None

    def _change_to(self, text: str) -> None:
        if self.stops:
            self.stops = _moved(self.stops, self.text.split("\n"), text.split("\n"))
        self.text, self.serial = text, next(_serials)
        self.edits += 1
        self.select(self.anchor, self.caret)


def _checked(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise InputError(_TOO_LONG.format(limit=LONGEST_TEXT))
    return _NOT_TEXT.sub("", re.sub("\r\n?", "\n", text))


def _moved(stops: set[int], before: list[str], after: list[str]) -> set[int]:
    """A stop follows its line. It goes if that line has gone."""
    same_above = _same_at_the_start(before, after)
    same_below = _same_at_the_start(before[same_above:][::-1], after[same_above:][::-1])
    moved = set()
    for line in stops:
        if line > len(before) - same_below:
            moved.add(line + len(after) - len(before))
        elif line <= len(after) - same_below:
            moved.add(line)
    return moved


def _same_at_the_start(first: list[str], second: list[str]) -> int:
    differences = (place for place, (a, b) in enumerate(zip(first, second)) if a != b)
    return next(differences, min(len(first), len(second)))
