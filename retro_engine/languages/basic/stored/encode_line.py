"""A typed line, turned into the bytes that the CPC would store."""

import re

from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.errors import BasicError
from retro_engine.languages.basic.stored import keywords
from retro_engine.languages.basic.stored.keywords import CODES

_PIECE = re.compile(
    rb"""(?P<string>"[^"]*"?)
    | (?P<word>(?:go[ ]*(?:to|sub)|on[ ]+(?:break|sq|error[ ]+go[ ]*to[ ]+0))(?![a-z\d.$])
        | fn | [a-z][a-z\d.]*[$%%!]?)
    | &x(?P<binary>[01]+) | &h?(?P<hexadecimal>[\da-f]+) | (?P<decimal>%s)
    | \|(?P<extension>[a-z\d.]+)
    | (?P<comparison>>[ ]*=|=[ ]*>|<[ ]*=|=[ ]*<|<[ ]*>) | ."""
    % numbers.DECIMAL,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_UP_TO_A_COLON = re.compile(rb'(?:"[^"]*"?|[^:"])*')
_SPELLINGS = {word.replace(" ", ""): word for word in CODES} | {
    "?": "PRINT",
    "=>": ">=",
    "=<": "<=",
}
_BEFORE_LINES = {
    *("GOTO", "GOSUB", "THEN", "ELSE", "RESTORE", "RESUME", "RUN", "ERL"),
    *("LIST", "DELETE", "EDIT", "AUTO", "RENUM"),
}
_AS_TYPED = ("DATA", "DEFINT", "DEFREAL", "DEFSTR")
_NAME_CODES = {b"%": keywords.INTEGER_NAME, b"$": keywords.STRING_NAME, b"!": keywords.REAL_NAME}


def tokenise(text: bytes) -> bytes:
    stored, at, before_line = bytearray(), 0, False
    while piece := _PIECE.match(text, at):
        at = piece.end()
        word = _SPELLINGS.get(piece[0].replace(b" ", b"").upper().decode("latin-1"))
        if word:
            if word in ("ELSE", "'"):  # each starts a statement of its own
                stored.append(keywords.COLON)
            stored += CODES[word]
            if word in ("REM", "'"):
                return bytes(stored + text[at:])
            if word in _AS_TYPED and (rest := _UP_TO_A_COLON.match(text, at)):
                stored, at = stored + rest[0].replace(b"\1", b" "), rest.end()
            before_line = word in _BEFORE_LINES or (before_line and word in ("-", "="))
        else:
            stored += _not_a_keyword(piece, before_line)
            if not (piece[0] in (b" ", b",") or piece["decimal"]):
                before_line = False
    return bytes(stored)


def _ended(name: bytes) -> bytes:
    return name[:-1] + bytes([name[-1] | 0x80])


def _not_a_keyword(piece: re.Match[bytes], before_line: bool) -> bytes:
    text = piece[0]
    if piece["word"]:
        code = _NAME_CODES.get(text[-1:], keywords.PLAIN_NAME)
        return bytes([code, 0, 0]) + _ended(text.rstrip(b"$%!"))
    if piece["extension"]:
        return b"|\0" + _ended(piece["extension"].upper())
    if piece["binary"] or piece["hexadecimal"]:
        value = int(piece["binary"], 2) if piece["binary"] else int(piece["hexadecimal"], 16)
        code = keywords.BINARY if piece["binary"] else keywords.HEXADECIMAL
        return bytes([code]) + value.to_bytes(2, "little") if value <= 0xFFFF else text
    if piece["decimal"]:
        return _number(text, before_line)
    if text == b":":
        return bytes([keywords.COLON])
    is_plain_sign = b" " <= text <= b"~" and text != b"|"
    return text if piece["string"] or is_plain_sign else _stray(text)


def _stray(text: bytes) -> bytes:
    """A byte that would pass for a token. Like any stray sign, "~" is a syntax error when run."""
    return b" " if text < b" " else b"~"


def _number(text: bytes, is_a_line: bool) -> bytes:
    if text.isdigit() and len(text) < 10:
        value = int(text)
        if is_a_line and value <= 0xFFFF:
            return bytes([keywords.LINE_NUMBER]) + value.to_bytes(2, "little")
        if value < 10:
            return bytes([keywords.ZERO + value])
        if value <= 0xFF:
            return bytes([keywords.BYTE, value])
        if value <= 0x7FFF:
            return bytes([keywords.WORD]) + value.to_bytes(2, "little")
    try:
        return bytes([keywords.REAL]) + numbers.packed(numbers.real(float(text)))
    except BasicError:  # too large: it stays as it was typed
        return text
