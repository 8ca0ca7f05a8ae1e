"""A program, cut into one flat list of statements. Nothing is parsed until it is to be run."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from retro_engine.languages.basic.stored import decode_line
from retro_engine.languages.basic.stored.decode_line import Token

DIRECT = 0  # the number of a line that was typed without one

_NEXT, _THEN = Token("NEXT", b"NEXT"), Token("THEN", b" THEN")


class Statement(NamedTuple):
    line: int
    tokens: Sequence[Token]  # without spaces
    text: bytes
    starts_line: bool
    next_line: int  # the place in the list of the next line's first statement

    @property
    def word(self) -> str:
        return self.tokens[0].key if self.tokens else ""


END = Statement(DIRECT, [Token("<end>", b"")], b"", False, 0)  # after a program, or a direct line


def _cut(stored: bytes) -> Iterator[list[Token]]:
    """At colons, after an IF's condition, around ELSE, and between the names of a NEXT."""
    piece: list[Token] = []
    for token in decode_line.scan(stored):
        first_word = next((each.key for each in piece if each.key != " "), "")
        if first_word == "IF" and token.key in ("THEN", "GOTO"):
            yield [*piece, _THEN]
            piece = [token] if token.key == "GOTO" else []
        elif first_word == "NEXT" and token.key == ",":
            yield piece
            piece = [_NEXT]
        elif token.key == "ELSE":
            yield piece
            yield [token]
            piece = []
        elif token.key in (":", "'"):
            yield piece
            piece = [token] if token.key == "'" else []
        else:
            piece.append(token)
    yield piece


def of_line(number: int, stored: bytes, place: int) -> list[Statement]:
    """`place` is where the first of them will stand in the list."""
    pieces = [piece for piece in _cut(stored) if any(token.key != " " for token in piece)] or [[]]
    return [
        Statement(
            number,
            [token for token in piece if token.key != " "],
            decode_line.joined(piece).strip().replace(b"  THEN", b" THEN"),
            starts_line=at == 0,
            next_line=place + len(pieces),
        )
        for at, piece in enumerate(pieces)
    ]


def closing(statements: Sequence[Statement], start: int, opener: str, closer: str) -> int | None:
    """The NEXT of a FOR, the WEND of a WHILE, or the ELSE of an IF, which is on its own line."""
    depth, first = 0, statements[start]
    one_line = closer == "ELSE" or first.line == DIRECT
    for place in range(start, first.next_line if one_line else len(statements)):
        if statements[place].line == DIRECT and first.line != DIRECT:  # past the program's end
            break
        if statements[place].word == opener:
            depth += 1
        elif statements[place].word == closer:
            depth -= 1
        if not depth:
            return place
    return None
