"""Cutting a source into tokens. It also obeys the options, such as (*$R-*) and (*$I FILE*)."""

import math
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.mistakes import CompileError, Mistake
from retro_engine.languages.pascal.reals import RealFormat, TooLarge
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
_LARGEST_INTEGER = 32767

# A word processor curls the quotes and lengthens the dashes. A printed listing has ↑ for ^.
_QUOTES = "'‘’‚′´`"
_PLAIN_SIGNS = {"–": "-", "—": "-", "−": "-", "↑": "^", "…": "..", "≤": "<=", "≥": ">=", "≠": "<>"}
_PIECES = rf"""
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
"""
_FURTHER_PIECES = {
    Extra.UNDERSCORES: r"(?P<underscored>_[A-Za-z0-9_]*)",
    Extra.CODES: r"""
          (?P<hex>\$[0-9A-Fa-f]+)
        | (?P<code>\#(?:[0-9]+|\$[0-9A-Fa-f]+))
        | (?P<bracket>\(\.|\.\))
        | (?P<before_a_bracket>[0-9]+(?=\.\)))
    """,
}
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
    """What the scanner and the parser know of a dialect."""

    letters_that_count: int
    reserved: Collection[str]
    refused: Mapping[str, Mistake]  # the reserved words that we do not carry out
    extras: frozenset[Extra]
    options: Options  # until a comment changes them
    reals: RealFormat
    codes_of: Callable[[str], bytes]  # a text, in the machine's characters

    def key(self, word: str) -> str:
        if Extra.UNDERSCORES not in self.extras:
            word = word.replace("_", "")
        return word.upper()[: self.letters_that_count]


@cache
def _any_piece(extras: frozenset[Extra]) -> re.Pattern[str]:
    further = [pieces for extra, pieces in _FURTHER_PIECES.items() if extra in extras]
    return re.compile("|".join([*further, _PIECES]), re.VERBOSE | re.DOTALL)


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
        self._options = spelling.options
        self._characters = 0
        self._position = Position(1, 1, 1)
        self._included: tuple[str, int] | None = None

    def scan(self, text: str, file: str | None = None) -> None:
        self._characters += len(text)
        if self._characters > LONGEST_SOURCE:
            raise self._fault(mistakes.TOO_LONG, "", limit=LONGEST_SOURCE)
        line, line_start = 1, 0
        for piece in _any_piece(self._spelling.extras).finditer(text):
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
        if kind in ("word", "underscored"):
            self._add_word(typed)
        elif kind == "sign":
            self._add(_PLAIN_SIGNS.get(typed, typed), typed, typed)
        elif kind == "bracket":
            self._add("[" if typed == "(." else "]", typed, typed)
        elif kind in ("integer", "before_a_bracket", "hex"):
            self._add(NUMBER, typed, self._integer(typed))
        elif kind == "real":
            self._add(NUMBER, typed, self._real(typed))
        elif kind == "code":
            self._add_code(typed)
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

    def _add_word(self, typed: str) -> None:
        key = self._spelling.key(typed)
        if key in self._spelling.refused:
            raise self._fault(self._spelling.refused[key], typed)
        self._add(self._reserved.get(key, NAME), typed, key)

    def _integer(self, typed: str) -> int:
        """From $8000 on, one in hexadecimal is below zero."""
        has_long_ones = Extra.LONG_INTEGERS in self._spelling.extras
        if len(typed) > MOST_DIGITS:
            raise self._fault(mistakes.LONG_NUMBER if has_long_ones else mistakes.LARGE, typed)
        if typed[0] == "$":
            value = int(typed[1:], 16)
            if _LARGEST_INTEGER < value <= 0xFFFF:
                return value - 0x10000
        else:
            value = int(typed)
        if value > _LARGEST_INTEGER and not has_long_ones:
            raise self._fault(mistakes.LARGE, typed)
        return value

    def _real(self, typed: str) -> float:
        reals, value = self._spelling.reals, float(typed)
        if math.isfinite(value):
            with suppress(TooLarge):
                return reals.rounded(value)
        raise self._fault(mistakes.LARGE_REAL, typed, largest=reals.largest)

    def _add_code(self, typed: str) -> None:
        code = self._integer(typed.removeprefix("#"))
        if not 0 <= code <= 255:
            raise self._fault(mistakes.BAD_CODE, typed)
        self._add(QUOTED, typed, bytes([code]))

    def _add_text(self, typed: str, text: str) -> None:
        codes = self._spelling.codes_of(text)
        if len(codes) > LONGEST_TEXT:
            raise self._fault(mistakes.LONG_TEXT, typed)
        self._add(QUOTED, typed, codes)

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
