"""Fonts and sprites, read from text art."""

from collections.abc import Sequence
from functools import cache, lru_cache

from retro_engine.storage.carried import read_from_top

Glyph = tuple[int, ...]  # eight rows, top first; the low bit is the leftmost pixel
Font = Sequence[Glyph]

APPLE_TEXT, APPLE_GRAPHICS, CPC = "apple-text", "apple-pascal", "cpc"

_NOT_DRAWN = (0, 0b111110, 0b100010, 0b100010, 0b100010, 0b111110, 0, 0)


@lru_cache(maxsize=512)
def row_bits(art: str) -> int:
    return sum(1 << x for x, dot in enumerate(art) if dot == "#")


def read_sheet(text: str) -> dict[str, list[str]]:
    """Named pictures. A block is a line of names, then the pictures side by side.

    Blocks are set apart by empty lines, and a line that starts with ";" is a comment.
    """
    pictures = {}
    for block in text.split("\n\n"):
        lines = [line.split() for line in block.splitlines() if not line.startswith(";")]
        for name, *rows in zip(*lines, strict=True):
            pictures[name] = rows
    return pictures


@cache
def own_font(name: str) -> Font:
    """One of the sheets in fonts/. A code that we have not drawn shows as a small box."""
    sheet = read_sheet(read_from_top(f"fonts/{name}.txt").decode())
    drawn = {int(label.partition(":")[0]): rows for label, rows in sheet.items()}
    return [
        tuple(map(row_bits, drawn[code])) if code in drawn else _NOT_DRAWN for code in range(256)
    ]
