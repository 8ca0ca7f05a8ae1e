"""The parser's hold on the tokens.

At the first mistake the reader stops, and from then on gives only the end of the text. The parser
so unwinds with the tree of all that came before, where the checker may find an earlier mistake.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.mistakes import CompileError, Mistake
from retro_engine.languages.pascal.syntax import mistakes
from retro_engine.languages.pascal.syntax.scanner import Scanned, Spelling
from retro_engine.languages.pascal.syntax.tokens import END_OF_TEXT, NAME, Span, Token
from retro_engine.languages.pascal.syntax.tree import Name

T = TypeVar("T")

DEEPEST = 50  # routines, statements, types and brackets within each other, all counted together


class Reader:
    def __init__(self, scanned: Scanned, spelling: Spelling) -> None:
        self._extras = spelling.extras
        self._tokens, self._scanner_fault = scanned
        self.place = 0
        self.kind = self._tokens[0].kind  # of the next token
        self.fault: CompileError | None = None
        self._depth = 0

    @property
    def next(self) -> Token:
        return self._tokens[self.place]

    @property
    def previous(self) -> Token:
        return self._tokens[max(0, self.place - 1)]

    @property
    def kind_after_next(self) -> str:
        return END_OF_TEXT if self.kind == END_OF_TEXT else self._tokens[self.place + 1].kind

    def allows(self, extra: Extra) -> bool:
        return extra in self._extras

    def since(self, start: int) -> Span:
        return Span(self._tokens, start, max(self.place, start + 1))

    def advance(self) -> Token:
        token = self.next
        if self.kind != END_OF_TEXT:
            self.place += 1
            self.kind = self.next.kind
        return token

    def take(self, kind: str) -> bool:
        if self.kind != kind:
            return False
        self.advance()
        return True

    def expect(self, kind: str) -> None:
        if not self.take(kind):
            self.fail(mistakes.EXPECTED[kind])

    def name(self) -> Name:
        start = self.place
        if self.kind != NAME:
            self.fail(mistakes.RESERVED if self.kind.isalpha() else mistakes.NO_NAME)
            return Name(self.since(start), "")
        key = str(self.advance().value)
        return Name(self.since(start), key)

    def list_of(self, item: Callable[[], T]) -> list[T]:
        """One or more, with commas between."""
        items = [item()]
        while self.take(","):
            items.append(item())
        return items

    def fail(self, mistake: Mistake, **values: object) -> None:
        """At the next token."""
        if self.fault:
            return
        here = self.since(self.place)
        if self.kind == END_OF_TEXT:
            self.fault = self._scanner_fault or mistakes.ENDS_TOO_SOON.at(here)
        else:
            self.fault = mistake.at(here, **values)
        self.kind = END_OF_TEXT

    @contextmanager
    def deeper(self, levels: int = 1) -> Iterator[None]:
        self._depth += levels
        if self._depth > DEEPEST:
            self.fail(mistakes.TOO_DEEP, limit=DEEPEST)
        yield
        self._depth -= levels
