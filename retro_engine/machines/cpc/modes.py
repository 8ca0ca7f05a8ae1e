"""The three screen modes, and how each packs its dots into bytes."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from retro_engine.language import Text

TRANSPARENT = ord(".")  # in a row of pens: the screen shows through


class Mode(NamedTuple):
    number: int
    columns: int
    dots_per_byte: int
    pen_bits: tuple[int, ...]  # the bits of a byte that make the pen of its first dot, lowest first
    character_ms: float  # fitted to the timings of the captures
    meaning: Text


MODES = (
    Mode(
        number=0,
        columns=20,
        dots_per_byte=2,
        pen_bits=(7, 3, 5, 1),
        character_ms=4.4,
        meaning=Text(
            "Mode 0 : deux points. Les bits 7, 3, 5 et 1 donnent le stylo du premier.",
            "Mode 0: two dots. Bits 7, 3, 5 and 1 give the pen of the first.",
        ),
    ),
    Mode(
        number=1,
        columns=40,
        dots_per_byte=4,
        pen_bits=(7, 3),
        character_ms=2.85,
        meaning=Text(
            "Mode 1 : quatre points. Les bits 7 et 3 donnent le stylo du premier, "
            "6 et 2 du suivant.",
            "Mode 1: four dots. Bits 7 and 3 give the pen of the first, 6 and 2 of the next.",
        ),
    ),
    Mode(
        number=2,
        columns=80,
        dots_per_byte=8,
        pen_bits=(7,),
        character_ms=1.7,
        meaning=Text(
            "Mode 2 : huit points, le bit 7 à gauche.", "Mode 2: eight dots, bit 7 on the left."
        ),
    ),
)


class Packed(NamedTuple):
    """Some bytes of a row, as machine code would hold a sprite: each as one long number."""

    length: int
    kept: int  # the bits of the screen that stay
    added: int


class Packing:
    """One mode's tables for `bytes.translate`. There is one of each for each dot of a byte."""

    def __init__(self, mode: Mode) -> None:
        self.dots_per_byte = mode.dots_per_byte
        self.masks: list[int] = []  # all the bits of the dot
        self.bits_of_pen: list[bytes] = []
        self.pen_of_byte: list[bytes] = []
        self._kept_by_pen: list[bytes] = []
        for place in range(mode.dots_per_byte):
            self._add_dot([bit - place for bit in mode.pen_bits])

    def _add_dot(self, pen_bits: Sequence[int]) -> None:
        patterns = [0]  # by pen
        for bit in pen_bits:
            patterns += [pattern | 1 << bit for pattern in patterns]
        mask = patterns[-1]
        pens = {pattern: pen for pen, pattern in enumerate(patterns)}
        kept = bytearray(256)
        kept[TRANSPARENT] = mask
        self.masks.append(mask)
        self.bits_of_pen.append(bytes(patterns).ljust(256, b"\0"))
        self.pen_of_byte.append(bytes(pens[byte & mask] for byte in range(256)))
        self._kept_by_pen.append(bytes(kept))

    def pack(self, pens: bytes, x: int) -> Packed:
        """A row of pens that starts at the dot x. The other dots of its end bytes are kept."""
        step, clear = self.dots_per_byte, bytes([TRANSPARENT])
        pens = clear * (x % step) + pens
        pens += clear * (-len(pens) % step)
        kept = added = 0
        for place in range(step):
            kept |= int.from_bytes(pens[place::step].translate(self._kept_by_pen[place]))
            added |= int.from_bytes(pens[place::step].translate(self.bits_of_pen[place]))
        return Packed(len(pens) // step, kept, added)

    def unpack(self, data: bytes | bytearray) -> bytearray:
        """One pen for each dot."""
        pens = bytearray(len(data) * self.dots_per_byte)
        for place, table in enumerate(self.pen_of_byte):
            pens[place :: self.dots_per_byte] = data.translate(table)
        return pens


@cache
def packing_of(mode: Mode) -> Packing:
    return Packing(mode)
