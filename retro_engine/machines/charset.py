"""The machines' real character sets, from files that the user owns."""

from pathlib import Path

from retro_engine import png
from retro_engine.errors import InputError
from retro_engine.files import read_bytes
from retro_engine.machines.art import APPLE_GRAPHICS, APPLE_TEXT, CPC, Font, Glyph, own_font

_ROM_SIZES = (0x4000, 0x8000, 0xC000)  # the firmware alone, with BASIC, with AMSDOS too
_ROM_FONT = 0x3800
_AMSDOS_HEADER = 128


def load_charset(path: Path) -> tuple[str, Font]:
    """Which of the three fonts the file holds, and its 256 glyphs."""
    data = read_bytes(path, megabytes=4)
    try:
        name, glyphs = _from_specimen(data) if data.startswith(png.SIGNATURE) else _from_dump(data)
        if any(glyphs[32]) or len({glyphs[code] for code in range(65, 91)}) < 26:
            raise ValueError("its space and letters are not where they should be")
    except ValueError as error:
        raise InputError(f"{path} is not a character set: {error}") from None
    return name, [*glyphs, *own_font(name)[len(glyphs) :]]


def _from_dump(data: bytes) -> tuple[str, list[Glyph]]:
    if len(data) == 1024:  # SYSTEM.CHARSET: bottom row first, low bit leftmost
        rows = [byte & 0x7F for byte in data]
        return APPLE_GRAPHICS, [tuple(rows[at : at + 8][::-1]) for at in range(0, 1024, 8)]
    if len(data) - _AMSDOS_HEADER in _ROM_SIZES:
        data = data[_AMSDOS_HEADER:]
    if len(data) in _ROM_SIZES:
        rows = [int(f"{byte:08b}"[::-1], 2) for byte in data[_ROM_FONT : _ROM_FONT + 2048]]
        return CPC, [tuple(rows[at : at + 8]) for at in range(0, 2048, 8)]
    raise ValueError("expected a PNG specimen, a CPC firmware ROM or SYSTEM.CHARSET")


def _from_specimen(data: bytes) -> tuple[str, list[Glyph]]:
    picture = png.brightness(data)
    size = (len(picture[0]) if picture else 0, len(picture))
    if size in ((320, 200), (128, 128)):
        return CPC, _cells(picture, width=8, count=256, space=32)
    if size not in ((280, 192), (112, 64)):
        raise ValueError(f"a specimen is 280x192 or 320x200, not {size[0]}x{size[1]}")
    if len({dot for row in picture[32:64] for dot in row}) > 1:
        return APPLE_GRAPHICS, _cells(picture, width=7, count=128, space=32)
    # The text page's specimen has only four rows: codes 32 to 95.
    return APPLE_TEXT, [*own_font(APPLE_TEXT)[:32], *_cells(picture, width=7, count=64, space=0)]


def _cells(picture: list[list[int]], width: int, count: int, space: int) -> list[Glyph]:
    paper = picture[space // 16 * 8][0]
    contrast = max(abs(dot - paper) for row in picture for dot in row[: 16 * width])

    def bits(left: int, y: int) -> int:
        dots = picture[y][left : left + width]
        return sum(1 << x for x, dot in enumerate(dots) if 2 * abs(dot - paper) > contrast)

    return [
        tuple(bits(cell % 16 * width, cell // 16 * 8 + y) for y in range(8))
        for cell in range(count)
    ]
