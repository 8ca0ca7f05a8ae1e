"""The CPC's picture: its mode, its inks, its pixels, and the bytes that hold them at &C000."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from retro_engine.language import Text
from retro_engine.machines.geometry import Rect
from retro_engine.machines.machine import ScreenByte

HEIGHT, ROWS = 200, 25
BASE = 0xC000
BORDER = 16  # its place among the inks

_INKS = [
    *zip(*[(1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22)] * 2),
    (1, 24),
    (16, 11),
    (1, 1),
]
# For each mode, the bits of a byte that make the pen of its first pixel, lowest first.
_BITS = ((7, 3, 5, 1), (7, 3), (7,))
_MEANINGS = (
    Text(
        "Mode 0 : deux points. Les bits 7, 3, 5 et 1 donnent le stylo du premier.",
        "Mode 0: two dots. Bits 7, 3, 5 and 1 give the pen of the first.",
    ),
    Text(
        "Mode 1 : quatre points. Les bits 7 et 3 donnent le stylo du premier, 6 et 2 du suivant.",
        "Mode 1: four dots. Bits 7 and 3 give the pen of the first, 6 and 2 of the next.",
    ),
    Text("Mode 2 : huit points, le bit 7 à gauche.", "Mode 2: eight dots, bit 7 on the left."),
)


@lru_cache(maxsize=2048)
def _masked(row: bytes) -> tuple[int, int]:
    """A sprite's row as machine code would hold it: what to keep of the screen, and what to add."""
    holes = int.from_bytes(bytes(255 * (pen == ord(".")) for pen in row))
    return holes, int.from_bytes(row) & ~holes


class Screen:
    def __init__(self, touch: Callable[[int, int, int, int], None]) -> None:
        self._touch = touch
        self.reset_inks()
        self.set_mode(1)

    def reset_inks(self) -> None:
        self.inks = list(_INKS)  # each has two colours, between which it flashes
        self.flash_ms = (200, 200)

    def set_mode(self, mode: int) -> None:
        self.mode, self.width, self.columns = mode, 160 << mode, 20 << mode
        self.pens = (16, 4, 2)[mode]
        self.pixels = bytearray(self.width * HEIGHT)  # one pen a pixel
        self.cells = [[" "] * self.columns for _ in range(ROWS)]  # the text, for the report
        self._offset = 0  # the hardware scrolls by starting further on in the memory
        self.touch(0, 0, self.width, HEIGHT)

    def touch(self, x: int, y: int, width: int, height: int) -> None:
        """Mode 0's pixels are two of the frame's."""
        across = 1 if self.mode else 2
        self._touch(across * x, y, across * width, height)

    def ms_to_next_flash(self, now: float) -> tuple[int, float] | None:
        """Which colour the flashing inks have, and for how long; None if none is on show."""
        if all(a == b for a, b in (*self.inks[: self.pens], self.inks[BORDER])):
            return None
        first, second = self.flash_ms
        at = now % (first + second)
        return (0, first - at) if at < first else (1, first + second - at)

    def fill(self, x: int, y: int, width: int, height: int, pen: int) -> None:
        """A rectangle that is within the screen."""
        row = bytes([pen]) * width
        for start in range(y * self.width + x, (y + height) * self.width, self.width):
            self.pixels[start : start + width] = row
        self.forget_text(x, y, width, height)
        self.touch(x, y, width, height)

    def forget_text(self, x: int, y: int, width: int, height: int) -> None:
        """A character counts as gone when its middle is covered."""
        left, right = max(0, (x + 3) // 8), min(self.columns, (x + width + 3) // 8)
        for row in range(max(0, (y + 3) // 8), min(ROWS, (y + height + 3) // 8)):
            self.cells[row][left : max(left, right)] = [" "] * (right - left)

    def copy(self, rows: Sequence[bytes], x: int, y: int) -> None:
        """Rows of pens, clipped to the screen. A "." lets the screen show."""
        left, top = max(0, x), max(0, y)
        widest = 0
        for line, row in zip(range(top, HEIGHT), rows[top - y :]):
            row = row[left - x : max(0, self.width - x)]
            start = line * self.width + left
            if b"." in row:
                (holes, pens), behind = _masked(row), self.pixels[start : start + len(row)]
                row = (int.from_bytes(behind) & holes | pens).to_bytes(len(row))
            self.pixels[start : start + len(row)] = row
            widest = max(widest, len(row))
        self.touch(left, top, widest, min(HEIGHT, y + len(rows)) - top)

    def roll(self, columns: range, rows: range, step: int, paper: int) -> None:
        """Move a block of characters a row up (step 1) or down (step -1)."""
        left, right, line = 8 * columns.start, 8 * columns.stop, self.width
        for row in rows[::step][:-1]:
            for start in range(8 * row * line, 8 * (row + 1) * line, line):
                source = start + 8 * step * line
                self.pixels[start + left : start + right] = self.pixels[
                    source + left : source + right
                ]
            self.cells[row][columns.start : columns.stop] = self.cells[row + step][
                columns.start : columns.stop
            ]
        self.fill(left, 8 * rows[::step][-1], right - left, 8, paper)
        self.touch(left, 8 * rows.start, right - left, 8 * len(rows))
        if (len(columns), len(rows)) == (self.columns, ROWS):
            self._offset = (self._offset + 80 * step) % 0x800

    def place_of(self, address: int) -> tuple[int, int] | None:
        """The first pixel of a byte; None for one that is not on show."""
        line, at = divmod(address - BASE, 0x800)
        row, byte = divmod((at - self._offset) % 0x800, 80)
        return (byte * (2 << self.mode), 8 * row + line) if line >= 0 and row < ROWS else None

    def read_byte(self, x: int, y: int) -> int:
        pens = self.pixels[y * self.width + x :][: 2 << self.mode]
        bits = _BITS[self.mode]
        return sum(
            (p >> n & 1) << bit - i for i, p in enumerate(pens) for n, bit in enumerate(bits)
        )

    def write_byte(self, x: int, y: int, value: int) -> None:
        bits, count = _BITS[self.mode], 2 << self.mode
        pens = (
            sum((value >> bit - i & 1) << n for n, bit in enumerate(bits)) for i in range(count)
        )
        self.copy([bytes(pens)], x, y)

    def byte_at(self, x: int, y: int) -> ScreenByte:
        """By a pixel of the frame."""
        count = 8 if self.mode == 2 else 4
        address = BASE + y % 8 * 0x800 + (self._offset + y // 8 * 80 + x // count) % 0x800
        value = self.read_byte(x // count * (2 << self.mode), y)
        return ScreenByte(address, value, Rect(x - x % count, y, count, 1), _MEANINGS[self.mode])
