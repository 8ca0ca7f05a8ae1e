"""The CPC's picture: the last 16 kB of its memory, read in a mode and shown in inks.

That memory is eight blocks of 2 kB. Block n holds line n of each row of characters, 80 bytes to a
row. The hardware scrolls by starting further on in each block, and wraps round at its end.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from retro_engine.machines.art import Glyph
from retro_engine.machines.cpc.modes import MODES, TRANSPARENT, Packed, Packing, packing_of
from retro_engine.machines.geometry import Rect
from retro_engine.machines.machine import STEADY, Flashing, ScreenByte

HEIGHT, ROWS = 200, 25
BASE = 0xC000
_BLOCK, _ROW_BYTES = 0x800, 80
# For each line of dots: its block, and where it starts there before any scroll.
_LINES = [(BASE + y % 8 * _BLOCK, y // 8 * _ROW_BYTES) for y in range(HEIGHT)]


class Ink(NamedTuple):
    """The two colours between which it flashes. Most inks have the same one twice."""

    first: int
    second: int


_STEADY_COLOURS_AT_START = (1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22)
_INKS_AT_START = (*(Ink(c, c) for c in _STEADY_COLOURS_AT_START), Ink(1, 24), Ink(16, 11))


@lru_cache(maxsize=1024)
def _packed_sprite(packing: Packing, rows: tuple[bytes, ...], x: int) -> list[Packed]:
    packed = {row: packing.pack(row, x) for row in set(rows)}
    return [packed[row] for row in rows]


@lru_cache(maxsize=2048)
def _glyph_rows(glyph: Glyph, pen: int, paper: int) -> tuple[bytes, ...]:
    return tuple(bytes(pen if row >> x & 1 else paper for x in range(8)) for row in glyph)


@lru_cache(maxsize=2048)
def _glyph_columns(packing: Packing, glyph: Glyph, pen: int, paper: int) -> list[bytes]:
    """Its bytes, in columns of eight."""
    rows = (packing.pack(row, 0) for row in _glyph_rows(glyph, pen, paper))
    return [bytes(column) for column in zip(*(row.added.to_bytes(row.length) for row in rows))]


class Screen:
    """Its x and y count the mode's dots from the top left."""

    def __init__(self, memory: bytearray, touch: Callable[[int, int, int, int], None]) -> None:
        self._memory, self._touch = memory, touch
        self.reset_inks()
        self.set_mode(1)

    def set_mode(self, number: int) -> None:
        self.mode = MODES[number]
        self.columns, self.width = self.mode.columns, 8 * self.mode.columns
        self.pens = 1 << len(self.mode.pen_bits)
        self.cells = [[" "] * self.columns for _ in range(ROWS)]  # the text, for the report
        self._packing = packing_of(self.mode)
        self._frame_pixels_per_dot = 2 if number == 0 else 1
        self.offset = 0  # of the top row, in each block
        self._memory[BASE:] = bytes(8 * _BLOCK)
        self.touch(0, 0, self.width, HEIGHT)

    def touch(self, x: int, y: int, width: int, height: int) -> None:
        across = self._frame_pixels_per_dot
        self._touch(across * x, y, across * width, height)

    def note_change(self) -> None:
        """Of the picture, but of none of its dots."""
        self._touch(0, 0, 0, 0)

    # Inks

    def reset_inks(self) -> None:
        self.inks = list(_INKS_AT_START)
        self.border = Ink(1, 1)
        self.flash_ms = (200, 200)  # for which each of an ink's colours shows
        self.note_change()

    def flashing(self, now: float) -> Flashing:
        if all(ink.first == ink.second for ink in (*self.inks[: self.pens], self.border)):
            return STEADY
        first, second = self.flash_ms
        at = now % (first + second)
        return Flashing(0, first - at) if at < first else Flashing(1, first + second - at)

    # Bytes

    def _address(self, byte: int, y: int) -> int:
        block, start = _LINES[y]
        return block + (self.offset + start + byte) % _BLOCK

    def _read(self, address: int, length: int) -> bytearray:
        wrapped = address % _BLOCK + length - _BLOCK
        if wrapped <= 0:
            return self._memory[address : address + length]
        block = address - address % _BLOCK
        return self._memory[address : block + _BLOCK] + self._memory[block : block + wrapped]

    def _write(self, address: int, data: bytes | bytearray) -> None:
        wrapped = address % _BLOCK + len(data) - _BLOCK
        if wrapped <= 0:
            self._memory[address : address + len(data)] = data
            return
        block = address - address % _BLOCK
        self._memory[address : block + _BLOCK] = data[:-wrapped]
        self._memory[block : block + wrapped] = data[-wrapped:]

    def _cover(self, x: int, top: int, rows: Sequence[Packed]) -> None:
        """Every sprite and fill comes through here, so a row that does not wrap makes no call."""
        memory, first = self._memory, self.offset + x // self.mode.dots_per_byte
        for (block, start), (length, kept, added) in zip(_LINES[top:], rows):
            within = (first + start) % _BLOCK
            at, wraps = block + within, within + length > _BLOCK
            if kept:
                behind = self._read(at, length) if wraps else memory[at : at + length]
                added |= int.from_bytes(behind) & kept
            if wraps:
                self._write(at, added.to_bytes(length))
            else:
                memory[at : at + length] = added.to_bytes(length)

    def note_poke(self, address: int) -> None:
        line, at = divmod(address - BASE, _BLOCK)
        row, byte = divmod((at - self.offset) % _BLOCK, _ROW_BYTES)
        if address >= BASE and row < ROWS:
            dots = self.mode.dots_per_byte
            self.touch(byte * dots, 8 * row + line, dots, 1)

    def byte_at(self, x: int, y: int) -> ScreenByte:
        """By a pixel of the frame."""
        width = self.mode.dots_per_byte * self._frame_pixels_per_dot
        address = self._address(x // width, y)
        pixels = Rect(x - x % width, y, width, 1)
        return ScreenByte(address, self._memory[address], pixels, self.mode.meaning)

    # Dots

    def pens_of_line(self, y: int) -> bytearray:
        return self._packing.unpack(self._read(self._address(0, y), _ROW_BYTES))

    def pixels(self) -> bytearray:
        """The pen of every dot, top line first."""
        blocks = [self._read(self._address(0, line), ROWS * _ROW_BYTES) for line in range(8)]
        rows = range(0, ROWS * _ROW_BYTES, _ROW_BYTES)
        lines = [block[start : start + _ROW_BYTES] for start in rows for block in blocks]
        return self._packing.unpack(b"".join(lines))

    def pen_at(self, x: int, y: int) -> int:
        byte, place = divmod(x, self.mode.dots_per_byte)
        return self._packing.pen_of_byte[place][self._memory[self._address(byte, y)]]

    def plot(self, x: int, y: int, pen: int, combine: Callable[[int, int], int]) -> None:
        """`combine` takes the bits that are there and those of the pen, and gives the new ones."""
        packing = self._packing
        byte, place = divmod(x, packing.dots_per_byte)
        address, mask = self._address(byte, y), packing.masks[place]
        old = self._memory[address]
        self._memory[address] = old & ~mask | combine(old, packing.bits_of_pen[place][pen]) & mask
        across = self._frame_pixels_per_dot
        self._touch(across * x, y, across, 1)

    def fill(self, x: int, y: int, width: int, height: int, pen: int) -> None:
        """A rectangle that is within the screen."""
        (row,) = _packed_sprite(self._packing, (bytes([pen]) * width,), x % 8)
        if (width, height) == (self.width, HEIGHT):
            self._memory[BASE:] = bytes([row.added & 0xFF]) * (8 * _BLOCK)
        else:
            self._cover(x, y, [row] * height)
        self.forget_text(x, y, width, height)
        self.touch(x, y, width, height)

    def copy(self, rows: Sequence[bytes], x: int, y: int) -> None:
        """Rows of pens, clipped to the screen."""
        left, top = max(0, x), max(0, y)
        shown = tuple(rows[top - y : max(0, HEIGHT - y)])
        width = max(map(len, shown), default=0)
        if x < 0 or x + width > self.width:
            shown = tuple(row[left - x : max(0, self.width - x)] for row in shown)
            width = max(map(len, shown), default=0)
        self._cover(left, top, _packed_sprite(self._packing, shown, left % 8))
        self.touch(left, top, width, len(shown))

    # Characters

    def put_glyph(self, column: int, row: int, glyph: Glyph, pen: int, paper: int) -> None:
        if paper == TRANSPARENT:
            self.copy(_glyph_rows(glyph, pen, paper), 8 * column, 8 * row)
            return
        columns = _glyph_columns(self._packing, glyph, pen, paper)
        first = self._address(column * len(columns), 8 * row)
        for address, eight_bytes in enumerate(columns, start=first):
            self._memory[address::_BLOCK] = eight_bytes
        self.touch(8 * column, 8 * row, 8, 8)

    def forget_text(self, x: int, y: int, width: int, height: int) -> None:
        """A character counts as gone when its middle is covered."""
        left, right = max(0, (x + 3) // 8), min(self.columns, (x + width + 3) // 8)
        for row in range(max(0, (y + 3) // 8), min(ROWS, (y + height + 3) // 8)):
            self.cells[row][left : max(left, right)] = [" "] * (right - left)

    def roll(self, columns: range, rows: range, step: int, paper: int) -> None:
        """Move a block of characters a row up (step 1) or down (step -1)."""
        *moved, emptied = rows[::step]
        left, right = columns.start, columns.stop
        for row in moved:
            self.cells[row][left:right] = self.cells[row + step][left:right]
        if (len(columns), len(rows)) == (self.columns, ROWS):
            self.offset = (self.offset + step * _ROW_BYTES) % _BLOCK
        else:
            cell_bytes = _ROW_BYTES // self.columns
            first, length = left * cell_bytes, len(columns) * cell_bytes
            for y in (8 * row + line for row in moved for line in range(8)):
                data = self._read(self._address(first, y + 8 * step), length)
                self._write(self._address(first, y), data)
        self.fill(8 * left, 8 * emptied, 8 * len(columns), 8, paper)
        self.touch(8 * left, 8 * rows.start, 8 * len(columns), 8 * len(rows))
