"""Accented letters for the screens that are ours, as a French program would define them by SYMBOL.

Each is made from the font's own letter, so that it suits whichever font is in use.
"""

import unicodedata
from collections.abc import Sequence

from retro_engine.machines.art import Glyph

_CEDILLA = "\u0327"
_MARKS = {  # two rows; the low bit is on the left
    "\u0300": (0b00001100, 0b00011000),
    "\u0301": (0b00110000, 0b00011000),
    "\u0302": (0b00011000, 0b00100100),
    "\u0308": (0b01100110, 0),
}
_ROWS_OF_A, _ROWS_OF_A_CAPITAL = (1, 2, 4, 5, 6), (0, 1, 3, 5, 6)  # those kept, to make room


def accented(character: str, glyphs: Sequence[Glyph]) -> Glyph | None:
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if len(marks) != 1 or not letter.isascii():
        return None
    plain = glyphs[ord(letter)]
    if marks[0] == _CEDILLA:
        return (*plain[:7], 0b00001100)
    if marks[0] not in _MARKS:
        return None
    rows = _ROWS_OF_A if letter == "A" else _ROWS_OF_A_CAPITAL
    body = [plain[row] for row in rows] if letter.isupper() else plain[2:7]
    return (*_MARKS[marks[0]], *body, plain[7])
