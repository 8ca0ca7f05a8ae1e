"""The CPC's character codes as Unicode, and its statements as the trace writes them."""

import re

from retro_engine.language import fold

SYMBOLS = {
    **dict(enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", start=128)),
    **dict(enumerate("·╵╶╰╷│╭├╴╯─┴╮┤┬┼", start=144)),
    **dict(enumerate("☺☹♣♦♥♠○●□■♂♀♩♪☼", start=224)),
    **dict(enumerate("↑↓←→▲▼▶◀", start=240)),
    164: "©",
    169: "½",
}
_CODES = {symbol: code for code, symbol in SYMBOLS.items() if symbol != " "}


def encode(text: str) -> bytes:
    """The one step from Unicode to character codes. The CPC has no accented letters."""
    if isinstance(text, Chr):
        return text.encode("latin-1")
    codes = bytearray()
    for character in text:
        if character in _CODES or character == "\n":
            codes.append(_CODES.get(character, 10))
        else:
            codes += fold(character).encode("ascii")
    return bytes(codes)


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


def sound_statement(channel: int, period: int, duration: int = 20, volume: int = 12) -> str:
    given = 4 if volume != 12 else 3 if duration != 20 else 2
    return "SOUND " + ",".join(map(str, (channel, period, duration, volume)[:given]))
