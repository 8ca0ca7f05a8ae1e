"""Cutting a source into tokens. It also obeys the options, such as (*$R-*) and (*$I FILE*)."""

import re
from array import array
from collections.abc import Callable, Collection
from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.language import fold
from retro_engine.languages.pascal.mistakes import CompileError, Mistake
from retro_engine.languages.pascal.syntax import mistakes
from retro_engine.languages.pascal.syntax.tokens import (
    END_OF_TEXT,
    NAME,
    NUMBER,
    QUOTED,
    Options,
    Position,
    Span,
    Token,
)

LONGEST_SOURCE = 200_000  # characters
LONGEST_TEXT, MOST_DIGITS = 255, 36
_LARGEST_REAL = 3.402823e38

# A word processor curls the quotes and lengthens the dashes. A printed listing has ↑ for ^.
_QUOTES = "'‘’‚′´`"
_PLAIN_SIGNS = {"–": "-", "—": "-", "−": "-", "↑": "^", "…": "..", "≤": "<=", "≥": ">=", "≠": "<>"}
_PIECE = re.compile(
    rf"""
      (?P<space>[\s\u200b\ufeff\x00\x1a]+)
    | (?P<word>[A-Za-z][A-Za-z0-9_]*)
    | (?P<comment>\(\*.*?\*\)|\{{.*?\}})
    | (?P<open_comment>\(\*|\{{)
    | (?P<real>[0-9]+(?:\.[0-9]+(?:[Ee][-+]?[0-9]+)?|[Ee][-+]?[0-9]+))
    | (?P<open_real>[0-9]+\.(?!\.))
    | (?P<integer>[0-9]+)
    | (?P<straight>'(?:[^'\n]|'')*'(?!'))
    | (?P<curled>[{_QUOTES}](?:[^{_QUOTES}\n]|[{_QUOTES}]{{2}})*[{_QUOTES}])
    | (?P<open_text>[{_QUOTES}][^\n]*)
    | (?P<sign>:=|<=|>=|<>|\.\.|[-+*/=<>()\[\].,;:^{"".join(_PLAIN_SIGNS)}])
    | (?P<double_quote>["“”«»„])
    | (?P<other>.)
    """,
    re.VERBOSE | re.DOTALL,
)
_FAULTY_PIECES = {
    "open_comment": mistakes.UNCLOSED_COMMENT,
    "open_real": mistakes.BAD_REAL,
    "open_text": mistakes.UNCLOSED_TEXT,
    "double_quote": mistakes.DOUBLE_QUOTE,
    "other": mistakes.BAD_CHARACTER,
}
_SWITCHES = {
    "I": "checks_io",
    "R": "checks_ranges",
    "V": "checks_string_lengths",
    "G": "allows_goto",
}
_INCLUDE = re.compile(r"I\s*([^-+\s].*)", re.IGNORECASE | re.DOTALL)

Includer = Callable[[str], str]  # gives the text of a file, or raises InputError


class Spelling(NamedTuple):
    """A dialect's rules for words."""

    letters_that_count: int
    reserved: Collection[str]

    def key(self, word: str) -> str:
        return word.replace("_", "").upper()[: self.letters_that_count]


class Scanned(NamedTuple):
    """The last token is the end of the text, or the place of the fault that stopped the scanner."""

    tokens: list[Token]
    fault: CompileError | None


def scan(text: str, spelling: Spelling, include: Includer) -> Scanned:
    scanner = _Scanner(spelling, include)
    try:
        scanner.scan(text)
    except CompileError as fault:
        return Scanned(scanner.tokens, fault)
    last = scanner.tokens[-1].position if scanner.tokens else Position(1, 1, 1)
    return Scanned([*scanner.tokens, Token(END_OF_TEXT, "", "", last, Options())], None)


class _Scanner:
    def __init__(self, spelling: Spelling, include: Includer) -> None:
        self.tokens: list[Token] = []
        self._spelling, self._include = spelling, include
        self._reserved = {spelling.key(word): word for word in spelling.reserved}
        self._options = Options()
        self._characters = 0
        self._position = Position(1, 1, 1)
        self._included: tuple[str, int] | None = None

    def scan(self, text: str, file: str | None = None) -> None:
        self._characters += len(text)
        if self._characters > LONGEST_SOURCE:
            raise self._fault(mistakes.TOO_LONG, "", limit=LONGEST_SOURCE)
        line, line_start = 1, 0
        for piece in _PIECE.finditer(text):
            kind, typed = piece.lastgroup or "", piece[0]
            if kind != "space":
                if file is None:
                    self._position = Position(line, piece.start() - line_start + 1, len(typed))
                self._included = None if file is None else (file, line)
                self._take(kind, typed)
            if "\n" in typed:
                line += typed.count("\n")
                line_start = piece.start() + typed.rindex("\n") + 1

    def _take(self, kind: str, typed: str) -> None:
        if kind == "word":
            key = self._spelling.key(typed)
            self._add(self._reserved.get(key, NAME), typed, key)
        elif kind == "sign":
            self._add(_PLAIN_SIGNS.get(typed, typed), typed, typed)
        elif kind == "integer":
            if len(typed) > MOST_DIGITS:
                raise self._fault(mistakes.LONG_NUMBER, typed)
            self._add(NUMBER, typed, int(typed))
        elif kind == "real":
            if float(typed) > _LARGEST_REAL:
                raise self._fault(mistakes.BAD_REAL, typed)
            self._add(NUMBER, typed, array("f", [float(typed)])[0])  # to the machine's 24 bits
        elif kind == "straight":
            self._add_text(typed, typed[1:-1].replace("''", "'"))
        elif kind == "curled":
            self._add_text(typed, re.sub(f"[{_QUOTES}]{{2}}", "'", typed[1:-1]))
        elif kind == "comment":
            self._obey(typed[1:-1] if typed[0] == "{" else typed[2:-2])
        else:
            raise self._fault(_FAULTY_PIECES[kind], typed)

    def _add(self, kind: str, typed: str, value: str | int | float | bytes) -> None:
        self.tokens.append(Token(kind, typed, value, self._position, self._options, self._included))

    def _add_text(self, typed: str, text: str) -> None:
        """The machine has no accents. Control codes stay, since old programs have some."""
        plain = "".join(c if c.isascii() else fold(c) or "?" for c in text)
        if len(plain) > LONGEST_TEXT:
            raise self._fault(mistakes.LONG_TEXT, typed)
        self._add(QUOTED, typed, plain.encode())

    def _fault(self, mistake: Mistake, typed: str, **values: object) -> CompileError:
        self._add(END_OF_TEXT, typed if typed.isprintable() else ascii(typed), "")
        return mistake.at(Span(self.tokens, len(self.tokens) - 1, len(self.tokens)), **values)

    def _obey(self, comment: str) -> None:
        """The options that concern only the compiler's own memory or printout change nothing."""
        if not comment.startswith("$"):
            return
        for option in comment[1:].split(","):
            option = option.strip()
            if include := _INCLUDE.fullmatch(option):
                self._scan_file(include[1])
            elif option[:1].upper() in _SWITCHES and option[1:2] in ("+", "-"):
                switch = _SWITCHES[option[0].upper()]
                self._options = self._options._replace(**{switch: option[1] == "+"})

    def _scan_file(self, name: str) -> None:
        if self._included:
            raise self._fault(mistakes.NESTED_INCLUDE, name)
        try:
            text = self._include(name)
        except InputError as error:
            raise self._fault(mistakes.BAD_INCLUDE, name, reason=error.reason) from None
        self._characters += 1000  # so that a source cannot ask for thousands of files
        self.scan(text, name)
