"""Reading a program from a file: text or tokens, with or without the disc system's header."""

import re
from collections.abc import Mapping, Sequence

from retro_engine.errors import InputError, quoted
from retro_engine.language import Text
from retro_engine.languages.basic.stored import decode_line, keywords
from retro_engine.languages.basic.stored.encode_line import tokenise
from retro_engine.languages.basic.stored.program import (
    ALL,
    LARGEST,
    LINE_FRAME,
    START,
    StoredProgram,
)
from retro_engine.machines.cpc import amsdos, characters
from retro_engine.storage.files import decode
from retro_engine.workbench.source import SourceFormat

NUMBERED = re.compile(rb"[ \t]*(?P<number>\d{1,9})(?!\d) ?(?P<text>.*)", re.DOTALL)
END_MARK = b"\x1a"  # of a text file

_AFTER_THE_LAST_LINE = re.compile(rb"\W*(?:run|ready)?\W*|\s*(?:'|rem\b).*", re.IGNORECASE)
_SPOILT_NUMBER = re.compile(rb".{0,8}\d (MODE|PRINT|CLS|REM|DIM|INK|BORDER|GOSUB|DEFINT)\b")
# As typesetters print them. The CPC itself shows its ^ as an arrow.
_SIGNS = {"↑": "^", "×": "*", "−": "-", "≠": "<>", "≤": "<=", "≥": ">="}
_GREY_BLOCK = characters.decode(b"\x7f")
_NO_LINES = Text(
    "ce n'est pas un listing BASIC : aucune ligne n'a de numéro",
    "this is not a BASIC listing: no line has a number",
)
_UNNUMBERED = Text(
    "la ligne {at} du fichier, {text}, n'a pas de numéro : recollez-la à la précédente, ou ôtez-la",
    "line {at} of the file, {text}, has no number: join it to the one above, or remove it",
)
_BAD_NUMBER = Text(
    "ligne {at} du fichier : un numéro de ligne va de 1 à 65535",
    "line {at} of the file: a line's number goes from 1 to 65535",
)
_DAMAGED = Text(
    "le programme est abîmé ou tronqué, après la ligne {line}",
    "the program is damaged or cut off, after line {line}",
)
_NOT_BASIC = Text(
    "c'est un fichier binaire, pas un programme BASIC", "this is a binary file, not a BASIC program"
)
_TOO_LARGE = Text(
    "le programme ne tient pas dans les 41 Ko du CPC", "the program does not fit in the CPC's 41 kB"
)


def _fitting(lines: Mapping[int, bytes]) -> StoredProgram:
    if (program := StoredProgram(lines)).size > LARGEST:
        raise InputError(_TOO_LARGE)
    return program


def _outside_a_string(found: re.Match[str]) -> str:
    """A sign that the CPC lacks becomes its grey block here, since a "?" would be read as PRINT."""
    if found[0].startswith('"'):
        return found[0]
    signs = (_SIGNS.get(sign, sign) for sign in characters.with_powers(found[0]))
    return "".join(_GREY_BLOCK if characters.encode(sign) == b"?" else sign for sign in signs)


def from_typing(text: str) -> StoredProgram:
    """Text as people save it. A word processor pads French quotes, and may curl any."""
    lines = re.sub("« ?| ?»", '"', text.replace("\r\n", "\n").replace("\r", "\n")).split("\n")
    plain = (re.sub(r'"[^"]*"?|[^\0-~]+', _outside_a_string, line) for line in lines)
    return _from_rows([characters.encode(line) for line in plain])


def from_codes(text: bytes) -> StoredProgram:
    """Text as the CPC writes it. Zeros only fill it out."""
    return _from_rows(re.split(rb"\r\n|\r|\n", text.replace(b"\0", b" ")))


def _from_rows(rows: Sequence[bytes]) -> StoredProgram:
    """In the CPC's own codes. What stands above the first numbered one is a title."""
    lines: dict[int, bytes] = {}
    if len(rows) + sum(map(len, rows)) > 8 * LARGEST:
        raise InputError(_TOO_LARGE)
    for at, line in enumerate(rows, start=1):
        ends_in_a_string = line.count(b'"') % 2 == 1
        found = NUMBERED.fullmatch(line if ends_in_a_string else line.rstrip(b" "))
        if not found:
            is_title = not lines and not _SPOILT_NUMBER.match(line)
            if not (is_title or _AFTER_THE_LAST_LINE.fullmatch(line)):
                shown = quoted(characters.decode(line.strip()))
                raise InputError(_UNNUMBERED.format(at=at, text=shown))
        elif (number := int(found["number"])) not in ALL:
            raise InputError(_BAD_NUMBER.format(at=at))
        elif found["text"].strip():
            lines[number] = tokenise(found["text"])
        else:
            lines.pop(number, None)
    if not lines and any(row.strip() for row in rows):
        raise InputError(_NO_LINES)
    return _fitting(lines)


def from_tokens(data: bytes) -> StoredProgram:
    """Each line is its length, its number, its tokens and a zero; a length of zero ends them."""
    lines: dict[int, bytes] = {}
    numbers, at = {}, 0
    while length := int.from_bytes(data[at : at + 2], "little"):
        number = int.from_bytes(data[at + 2 : at + 4], "little")
        if length < LINE_FRAME or data[at + length - 1 : at + length] != b"\0":
            raise InputError(_DAMAGED.format(line=max(lines, default=0)))
        lines[number], numbers[START + at - 1] = data[at + 4 : at + length - 1], number
        at += length
    if at + 2 > len(data):
        raise InputError(_DAMAGED.format(line=max(lines, default=0)))

    def with_numbers(token: decode_line.Token) -> bytes:
        """A program that has run holds addresses in place of the lines that it has jumped to."""
        is_address = token.key == decode_line.LINE and token.stored[0] == keywords.LINE_ADDRESS
        return (
            decode_line.line_token(numbers.get(int(token.value), 0)) if is_address else token.stored
        )

    return _fitting({n: b"".join(map(with_numbers, decode_line.scan(t))) for n, t in lines.items()})


def _looks_like_tokens(data: bytes) -> bool:
    first_length = int.from_bytes(data[:2], "little")
    low_bytes, high_bytes = data[:16:2], data[1:16:2]
    is_utf_16 = not any(high_bytes) and low_bytes.isascii() and all(low_bytes)
    return LINE_FRAME <= first_length < 512 and not is_utf_16 and b"\0" in data


def _without_header(data: bytes, in_own_codes: bool) -> StoredProgram:
    if _looks_like_tokens(data):
        return from_tokens(data)
    if in_own_codes or data.endswith(END_MARK * 2):
        return from_codes(data.partition(END_MARK)[0])
    return from_typing(decode(data))


def from_file(data: bytes, on_a_disc: bool = False) -> StoredProgram:
    """In any of the forms. On a disc, or under a header, text is in the CPC's own codes."""
    file = amsdos.unwrapped(data)
    if not file:
        return _without_header(data, in_own_codes=on_a_disc)
    if file.kind == amsdos.BINARY:
        raise InputError(_NOT_BASIC)
    if file.kind == amsdos.BASIC:
        return from_tokens(file.data)
    return _without_header(file.data, in_own_codes=True)


FORMAT = SourceFormat(folder="cpc_basic", suffix=".bas", read=from_file)
