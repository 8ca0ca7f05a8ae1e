"""The CPC's character codes as Unicode, and its statements as the trace writes them."""

import re

from retro_engine.language import fold

SYMBOLS = {
    **dict(enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", start=128)),
    **dict(enumerate("·╵╶╰╷│╭├╴╯─┴╮┤┬┼", start=144)),
    **dict(enumerate("☺☹♣♦♥♠○●□■♂♀♩♪☼", start=224)),
    **dict(enumerate("↑↓←→▲▼▶◀", start=240)),
    **dict(enumerate("£©¶§", start=163)),
    **dict(enumerate("¼½¾±÷¬¿¡αβγδεθλμπσφψχωΣΩ", start=168)),
}
_CODES = {symbol: code for code, symbol in SYMBOLS.items() if symbol != " "}
_PRIVATE = 0xE000  # in a file, a code that Unicode has no letter for is this much higher

# The least and the greatest of each value of SOUND.
SOUND_RANGES = ((1, 255), (0, 4095), (-32768, 32767), (0, 15), (0, 15), (0, 15), (0, 31))


def encode(text: str) -> bytes:
    """The one step from Unicode to character codes. The CPC has no accented letters."""
    if isinstance(text, Chr):
        return text.encode("latin-1")
    codes = bytearray()
    for character in text:
        if character in _CODES or character == "\n":
            codes.append(_CODES.get(character, 10))
        elif 0 <= ord(character) - _PRIVATE < 256:
            codes.append(ord(character) - _PRIVATE)
        else:
            codes += fold(character).encode("ascii")
    return bytes(codes)


def decode(codes: bytes) -> str:
    """Text that `encode` turns back into the same codes."""
    letters = (chr(c) if 32 <= c < 127 else SYMBOLS.get(c, " ").strip() for c in codes)
    return "".join(letter or chr(_PRIVATE + code) for letter, code in zip(letters, codes))


class Chr(str):
    """CHR$(n): a character by its code, where Python would see a letter with an accent."""


def shown(code: int) -> str:
    return chr(code) if 32 <= code < 127 else SYMBOLS.get(code, "▒")


def literal(text: str) -> str:
    """A string expression in BASIC: `"  "+CHR$(149)`."""
    parts = []
    for run in re.finditer(r"[ !#-~]+|(.)\1*", "".join(map(chr, encode(text))), re.DOTALL):
        if not run[1]:
            parts.append(f'"{run[0]}"')
        elif len(run[0]) > 1:
            parts.append(f"STRING$({len(run[0])},{ord(run[1])})")
        else:
            parts.append(f"CHR$({ord(run[1])})")
    return "+".join(parts)


def printed(item: str | float) -> str:
    """A number has a space, or its sign, before it and a space after it."""
    if isinstance(item, str):
        return item
    return f"{item: .9g} " if isinstance(item, int | float) else str(item)


def print_statement(*items: str | float, end: str = "\n") -> str:
    written = (literal(i) if isinstance(i, str) else str(i) for i in items)
    return f"PRINT {';'.join(written)}{'' if end else ';'}".rstrip()


def sound_statement(channel: int, period: int, *rest: int, **named: int) -> str:
    """Values at the end are left out if they are the usual ones."""
    usual = {"duration": 20, "volume": 12, "volume_envelope": 0, "tone_envelope": 0, "noise": 0}
    values = list({**usual, **dict(zip(usual, rest)), **named}.values())
    while values and values[-1] == list(usual.values())[len(values) - 1]:
        values.pop()
    return "SOUND " + ",".join(map(str, (channel, period, *values)))
