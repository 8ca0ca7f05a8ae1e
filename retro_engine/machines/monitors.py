"""A frame of pixels, and what a monitor makes of it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from retro_engine.language import Text
from retro_engine.machines import png
from retro_engine.machines.png import Rgb

MONITORS = {
    "colour": Text("couleur", "colour"),
    "green": Text("vert", "green"),
    "amber": Text("ambre", "amber"),
    "white": Text("blanc", "white"),
}
_PHOSPHORS = {"green": (70, 255, 90), "amber": (255, 184, 30), "white": (255, 255, 255)}

_CPC_SPARES = {27: 13, 28: 7, 29: 25, 30: 1, 31: 19}  # the chip's other five codes repeat colours

# Places in APPLE_COLOURS.
BLACK, WHITE, VIOLET, GREEN, BLUE, ORANGE = 0, 1, 2, 3, 4, 5
APPLE_COLOURS = (
    (0, 0, 0), (255, 255, 255), (255, 68, 253), (20, 245, 60), (20, 160, 255), (255, 106, 60)
)  # fmt: skip


class Frame(NamedTuple):
    width: int
    height: int
    pixels: bytes  # one palette index a pixel, top row first
    palette: Sequence[Rgb]
    border: Rgb = (0, 0, 0)

    def png(self) -> bytes:
        return png.encode(self.width, self.height, self.pixels, self.palette)


def glow(monitor: str, brightness: float) -> Rgb:
    """The colour of a monochrome tube at a brightness from 0 to 1."""
    red, green, blue = (round(gun * brightness**0.65) for gun in _PHOSPHORS[monitor])
    return red, green, blue


def cpc_colour(colour: int, monitor: str | None = None) -> Rgb:
    """Colour n is 9 × green + 3 × red + blue; on a monochrome tube, step n of 27."""
    colour = _CPC_SPARES.get(colour, colour)
    if monitor and monitor != "colour":
        return glow(monitor, colour / 26)
    levels = (0, 128, 255)
    return levels[colour // 3 % 3], levels[colour // 9], levels[colour % 3]


def artefact_colours(memory: bytes | bytearray) -> bytes:
    """The Apple's rows of 40 bytes as a colour monitor decodes them."""
    rows = (bytes(memory[start : start + 40]) for start in range(0, len(memory), 40))
    return b"".join(map(_row_colours, rows))


@lru_cache(maxsize=1024)
def _row_colours(row: bytes) -> bytes:
    """Few rows change from one frame to the next."""
    before, after, parities = b"\0" + row, row[1:] + b"\0", (0, 1) * 20
    return b"".join(map(_byte_colours, before, row, after, parities))


def _byte_colours(before: int, byte: int, after: int, odd: int) -> bytes:
    return _dot_colours(before & 0xE0, byte, after & 0x83, odd)


@cache
def _dot_colours(before: int, byte: int, after: int, odd: int) -> bytes:
    """Seven dots. Two lit neighbours make white; a lone dot takes the colour of its column,
    shifted by its byte's colour bit; a gap between two lone dots is filled with their colour.
    """
    bits = [before >> 5 & 1, before >> 6 & 1, *(byte >> i & 1 for i in range(7))]
    bits += [after & 1, after >> 1 & 1]
    hues = (BLUE, ORANGE) if byte & 0x80 else (VIOLET, GREEN)
    dots = []
    for i in range(7):
        far_left, left, lit, right, far_right = bits[i : i + 5]
        if lit:
            dots.append(WHITE if left or right else hues[(i + odd) % 2])
        elif left and right and not (far_left and far_right):
            dots.append(hues[(i + odd + 1) % 2])
        else:
            dots.append(BLACK)
    return bytes(dots)
