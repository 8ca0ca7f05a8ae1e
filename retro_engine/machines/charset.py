"""The machines' real character sets, from files that the user owns."""

from collections.abc import Callable
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.machines import png
from retro_engine.machines.art import APPLE_GRAPHICS, APPLE_TEXT, CPC, Font, Glyph, own_font
from retro_engine.storage.files import read_bytes

DAMAGED = Text("il est abîmé ou tronqué", "it is damaged or cut off")

_ROM_SIZES = (0x4000, 0x8000, 0xC000)  # the firmware alone, with BASIC, with AMSDOS too
_ROM_FONT = 0x3800
_AMSDOS_HEADER = 128
_CPC_SIZES, _APPLE_SIZES = ((320, 200), (128, 128)), ((280, 192), (112, 64))

# A host's way from a PNG file to four bytes a pixel. It raises InputError(DAMAGED).
PixelReader = Callable[[bytes], bytes]
_Colour = tuple[int, int, int, int]


def load_charset(path: Path, read_pixels: PixelReader) -> tuple[str, Font]:
    """Which of the three fonts the file holds, and its 256 glyphs."""
    data = read_bytes(path, megabytes=4)
    try:
        is_picture = data.startswith(png.SIGNATURE)
        name, glyphs = _from_specimen(data, read_pixels) if is_picture else _from_dump(data)
        if any(glyphs[32]) or len({glyphs[code] for code in range(65, 91)}) < 26:
            raise InputError(
                Text(
                    "l'espace et les lettres n'y sont pas à leur place",
                    "its space and letters are not where they should be",
                )
            )
    except InputError as error:
        raise InputError(
            Text(
                "{path} n'est pas une police : {reason}", "{path} is not a character set: {reason}"
            ).format(path=path, reason=error.reason)
        ) from None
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
    raise InputError(
        Text(
            "il faut un spécimen PNG, une ROM de CPC ou SYSTEM.CHARSET",
            "expected a PNG specimen, a CPC firmware ROM or SYSTEM.CHARSET",
        )
    )


def _from_specimen(data: bytes, read_pixels: PixelReader) -> tuple[str, list[Glyph]]:
    size = width, height = png.size(data)
    if size not in (*_CPC_SIZES, *_APPLE_SIZES):  # before decoding what may be a huge picture
        raise InputError(
            Text(
                "un spécimen fait 280x192 ou 320x200, et non {size}",
                "a specimen is 280x192 or 320x200, not {size}",
            ).format(size=f"{width}x{height}")
        )
    rgba = read_pixels(data)
    dots = [_seen(*rgba[at : at + 4]) for at in range(0, len(rgba), 4)]
    picture = [dots[at : at + width] for at in range(0, len(dots), width)]
    if size in _CPC_SIZES:
        return CPC, _cells(picture, width=8, count=256, space=32)
    if len({dot for row in picture[32:64] for dot in row}) > 1:
        return APPLE_GRAPHICS, _cells(picture, width=7, count=128, space=32)
    # The text page's specimen has only four rows: codes 32 to 95.
    return APPLE_TEXT, [*own_font(APPLE_TEXT)[:32], *_cells(picture, width=7, count=64, space=0)]


def _seen(red: int, green: int, blue: int, opacity: int) -> _Colour:
    """All transparent pixels are alike, whatever colour they hide."""
    return red * opacity // 255, green * opacity // 255, blue * opacity // 255, opacity


def _cells(picture: list[list[_Colour]], width: int, count: int, space: int) -> list[Glyph]:
    """The paper is the colour of the space, and the ink is whatever is furthest from it."""
    paper = picture[space // 16 * 8][0]
    colours = {dot for row in picture for dot in row[: 16 * width]}
    distance = {colour: sum(abs(a - b) for a, b in zip(colour, paper)) for colour in colours}
    contrast = max(distance.values())

    def bits(left: int, y: int) -> int:
        dots = picture[y][left : left + width]
        return sum(1 << x for x, dot in enumerate(dots) if 2 * distance[dot] > contrast)

    return [
        tuple(bits(cell % 16 * width, cell // 16 * 8 + y) for y in range(8))
        for cell in range(count)
    ]
