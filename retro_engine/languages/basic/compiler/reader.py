"""Going through one statement's tokens."""

from collections.abc import Iterator, Sequence

from retro_engine.languages.basic.errors import BasicError, Error
from retro_engine.languages.basic.stored import decode_line
from retro_engine.languages.basic.stored.decode_line import Token


class Reader:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens, self._at = tokens, 0

    @property
    def key(self) -> str:
        """Of the next token; empty at the end."""
        return self._tokens[self._at].key if self._at < len(self._tokens) else ""

    def take(self) -> Token:
        self._at += 1
        return self._tokens[self._at - 1]

    def accept(self, *keys: str) -> str:
        """Take the next token if it is one of these, and return its key."""
        return self.take().key if self.key in keys else ""

    def expect(self, *keys: str) -> Token:
        if self.key not in keys:
            raise BasicError(Error.SYNTAX)
        return self.take()

    def each(self) -> Iterator[None]:
        """Once for each item of a list with commas."""
        yield
        while self.accept(","):
            yield

    def line(self) -> int:
        return int(self.expect(decode_line.LINE, decode_line.NUMBER).value)

    def line_if_any(self) -> int | None:
        return self.line() if self.key else None
