"""The program in memory, and the forms that it has in a file."""

import re
from collections.abc import Iterator, Mapping

from retro_engine.errors import InputError, quoted
from retro_engine.language import Text
from retro_engine.languages.basic.stored import decode_line, keywords
from retro_engine.languages.basic.stored.encode_line import tokenise
from retro_engine.machines.cpc import characters
from retro_engine.storage.files import decode

START, LAST_LINE = 0x170, 65535  # where a program stands in memory; the greatest line number
ALL = range(1, LAST_LINE + 1)
LARGEST = 0xA67B - START  # bytes, with a disc drive

NUMBERED = re.compile(rb"[ \t]*(\d{1,9})(?!\d) ?(.*)", re.DOTALL)

_AFTER_THE_LAST_LINE = re.compile(rb"\W*(?:run|ready)?\W*|\s*(?:'|rem\b).*", re.IGNORECASE)
_SPOILT_NUMBER = re.compile(rb".{0,8}\d (MODE|PRINT|CLS|REM|DIM|INK|BORDER|GOSUB|DEFINT)\b")
# As typesetters print them. The CPC itself shows its ^ as an arrow.
_SIGNS = {"↑": "^", "×": "*", "−": "-", "≠": "<>", "≤": "<=", "≥": ">="}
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
_TOO_LARGE = Text(
    "le programme ne tient pas dans les 41 Ko du CPC", "the program does not fit in the CPC's 41 kB"
)


class Listing:
    def __init__(self, lines: Mapping[int, bytes] | None = None) -> None:
        self.lines = dict(sorted((lines or {}).items()))
        self.edits = 0

    @property
    def size(self) -> int:
        return sum(map(len, self.lines.values())) + 5 * len(self.lines)

    def replace(self, lines: Mapping[int, bytes]) -> None:
        self.lines = dict(sorted(lines.items()))
        self.edits += 1

    def delete(self, numbers: range) -> None:
        self.replace({n: line for n, line in self.lines.items() if n not in numbers})

    def renumber(self, new: Mapping[int, int]) -> list[tuple[int, int]]:
        """Returns each line that is named but does not exist, and the line that names it."""
        undefined, lines = [], {}
        for number, line in self.lines.items():
            pieces = []
            for token in decode_line.scan(line):
                target = int(token.value) if token.key == decode_line.LINE else 0
                if target and target not in self.lines:
                    undefined.append((target, new.get(number, number)))
                pieces.append(
                    decode_line.line_token(new[target]) if target in new else token.stored
                )
            lines[new.get(number, number)] = b"".join(pieces)
        self.replace(lines)
        return undefined

    def listed(self, numbers: range = ALL, exact: bool = False) -> Iterator[bytes]:
        for number, line in self.lines.items():
            if number in numbers:
                yield b"%d %s" % (number, decode_line.joined(decode_line.scan(line), exact))

    def as_text(self) -> bytes:
        """For a text editor, and without loss."""
        lines = (f"{characters.decode(line)}\n" for line in self.listed(exact=True))
        text = "".join(lines)
        return text.encode("utf-8" if text.isascii() else "utf-8-sig")

    def as_tokens(self) -> bytes:
        stored = (
            (len(line) + 5).to_bytes(2, "little") + number.to_bytes(2, "little") + line + b"\0"
            for number, line in self.lines.items()
        )
        return b"".join(stored) + bytes(2)


def _fitting(lines: Mapping[int, bytes]) -> Listing:
    if (listing := Listing(lines)).size > LARGEST:
        raise InputError(_TOO_LARGE)
    return listing


def _outside_a_string(found: re.Match[str]) -> str:
    """A sign that the CPC lacks becomes its grey block here, since a "?" would be read as PRINT."""
    sign = _SIGNS.get(found[0], found[0])
    return characters.decode(b"\x7f") if characters.encode(sign) == b"?" else sign


def from_typing(text: str) -> Listing:
    """Text as people save it. A word processor pads French quotes, and may curl any."""
    lines = re.sub("« ?| ?»", '"', text.replace("\r\n", "\n").replace("\r", "\n")).split("\n")
    plain = (re.sub(r'"[^"]*"?|[^\0-~]', _outside_a_string, line) for line in lines)
    return from_codes(b"\n".join(characters.encode(line).replace(b"\n", b" ") for line in plain))


def from_codes(text: bytes) -> Listing:
    """Lines in the CPC's own codes. What stands above the first numbered one is a title."""
    lines: dict[int, bytes] = {}
    if len(text) > 8 * LARGEST:
        raise InputError(_TOO_LARGE)
    for at, line in enumerate(re.split(rb"\r\n|\r|\n", text), start=1):
        if not (
            found := NUMBERED.fullmatch(line.rstrip(b" ") if line.count(b'"') % 2 == 0 else line)
        ):
            if not _AFTER_THE_LAST_LINE.fullmatch(line) and (lines or _SPOILT_NUMBER.match(line)):
                shown = quoted(characters.decode(line.strip()))
                raise InputError(_UNNUMBERED.format(at=at, text=shown))
        elif int(found[1]) not in ALL:
            raise InputError(_BAD_NUMBER.format(at=at))
        elif found[2].strip():
            lines[int(found[1])] = tokenise(found[2])
        else:
            lines.pop(int(found[1]), None)
    if not lines and text.strip():
        raise InputError(_NO_LINES)
    return _fitting(lines)


def from_tokens(data: bytes) -> Listing:
    """Each line is its length, its number, its tokens and a zero; a length of zero ends them."""
    lines: dict[int, bytes] = {}
    numbers, at = {}, 0
    while length := int.from_bytes(data[at : at + 2], "little"):
        number = int.from_bytes(data[at + 2 : at + 4], "little")
        if length < 5 or data[at + length - 1 : at + length] != b"\0":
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


def from_file(data: bytes, on_a_disc: bool = False) -> Listing:
    """A file without a header: tokens, or text. On a disc, text is in the CPC's own codes."""
    length = int.from_bytes(data[:2], "little")
    is_utf_16 = data[1:16:2].strip(b"\0") == b"" and data[:16:2].isascii() and 0 not in data[:16:2]
    if 5 <= length < 512 and not is_utf_16 and b"\0" in data:
        return from_tokens(data)
    if on_a_disc or data.endswith(b"\x1a" * 2):
        return from_codes(data.partition(b"\x1a")[0])
    return from_typing(decode(data))
