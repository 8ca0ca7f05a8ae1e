"""The words and signs of a source, and where each stands."""

from collections.abc import Sequence
from typing import NamedTuple

# The kinds of token that are not a reserved word or a sign. Those are their own kind.
NAME, NUMBER, QUOTED, END_OF_TEXT = "a name", "a number", "quoted text", "the end of the text"


class Options(NamedTuple):
    """What comments such as (*$R-*) have set, at some place in the source."""

    checks_io: bool = True
    checks_ranges: bool = True
    checks_string_lengths: bool = True
    allows_goto: bool = False


class Position(NamedTuple):
    """Lines and columns count from 1."""

    line: int
    column: int
    length: int


class Token(NamedTuple):
    kind: str
    text: str  # as it was typed
    value: str | int | float | bytes  # of a name, the letters that count
    position: Position  # in an included file, that of the comment which includes it
    options: Options
    included: tuple[str, int] | None = None  # the file and its line


class Span(NamedTuple):
    """A run of tokens."""

    tokens: Sequence[Token]
    start: int
    end: int

    @property
    def first(self) -> Token:
        return self.tokens[self.start]

    @property
    def position(self) -> Position:
        """Of as much as is on its first line."""
        line, column, _ = self.first.position
        run = self.tokens[self.start : self.end]
        last = [token.position for token in run if token.position.line == line][-1]
        return Position(line, column, last.column + last.length - column)

    @property
    def text(self) -> str:
        """On one line, without comments, and shortened if it is long."""
        text = ""
        for token in self.tokens[self.start : self.end]:
            needs_a_space = text[-1:].isalnum() and token.text[:1].isalnum()
            text += " " * needs_a_space + token.text
            if len(text) > 60:
                return text[:60] + "…"
        return text
