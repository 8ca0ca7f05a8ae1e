"""An Amstrad CPC under BASIC 1.1: modes 1 and 2, inks, text, sprites and the sound queue."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from retro_engine.errors import ImproperArgument
from retro_engine.language import Text, fold
from retro_engine.machines import cpc_text
from retro_engine.machines.art import CPC, Glyph
from retro_engine.machines.geometry import Rect
from retro_engine.machines.machine import Machine, ScreenByte, call, check
from retro_engine.machines.monitors import Frame, cpc_colour
from retro_engine.machines.sound import Tone

HEIGHT, ROWS = 200, 25
USUAL_INKS = (1, 24, 20, 6)

# Measured on a CPC 6128, in milliseconds.
_MODE_MS, _CLS_MS, _CHARACTER_MS = 130, 123, 3.4
# Our estimates: a machine-code blit moves a byte in about 8 µs; a scroll takes a frame.
_BLIT_BYTE_MS, _SCROLL_MS = 0.008, 20
_PENDING_SOUNDS = 5  # one playing and four in the queue
_INKEY_CODES = {
    "UP": 240, "DOWN": 241, "LEFT": 242, "RIGHT": 243, "ENTER": 13, "BACKSPACE": 127, "ESC": 252
}  # fmt: skip
_BYTE_MEANINGS = {
    1: Text(
        "Mode 1 : quatre points. Les bits 7 et 3 donnent le stylo du premier, 6 et 2 du suivant.",
        "Mode 1: four dots. Bits 7 and 3 give the pen of the first, 6 and 2 of the next.",
    ),
    2: Text("Mode 2 : huit points, le bit 7 à gauche.", "Mode 2: eight dots, bit 7 on the left."),
}


@lru_cache(maxsize=2048)
def _glyph_rows(glyph: Glyph, pen: int, paper: int) -> list[bytes]:
    return [bytes(pen if row >> x & 1 else paper for x in range(8)) for row in glyph]


class Cpc(Machine):
    MODEL = "Amstrad CPC"
    FONTS = (CPC,)
    USUAL_MONITOR = "colour"

    def _power_on(self) -> None:
        self._glyphs = list(self._fonts[CPC])
        self._inks = list(USUAL_INKS)
        self._border = 1
        self._sound_ends: list[deque[float]] = [deque() for _ in range(3)]
        self._set_mode(1)

    def _set_mode(self, mode: int) -> None:
        self._mode, self._pen, self._paper = mode, 1, 0
        self.width, self._columns = 320 * mode, 40 * mode
        self._pens = 4 // mode
        self._clear()

    def _clear(self) -> None:
        self.pixels = bytearray([self._paper]) * (self.width * HEIGHT)  # one pen a pixel
        self._cells = [[" "] * self._columns for _ in range(ROWS)]
        self._column = self._row = 0
        self._cursor_shown = False
        self._touch(0, 0, self.width, HEIGHT)

    @call(lambda mode: f"MODE {mode}")
    def mode(self, mode: int) -> None:
        """1 is 40 columns in four pens; 2 is 80 columns in two."""
        check("mode", mode, 1, 2)
        self._set_mode(mode)
        self._spend(_MODE_MS)

    @call(lambda: "CLS")
    def cls(self) -> None:
        self._clear()
        self._spend(_CLS_MS)

    @call(lambda colour: f"BORDER {colour}")
    def border(self, colour: int) -> None:
        check("colour", colour, 0, 26)
        self._border = colour
        self.changes += 1

    @call(lambda pen, colour: f"INK {pen},{colour}")
    def ink(self, pen: int, colour: int) -> None:
        check("pen", pen, 0, 3)
        check("colour", colour, 0, 26)
        self._inks[pen] = colour
        self.changes += 1

    @call(lambda pen: f"PEN {pen}")
    def pen(self, pen: int) -> None:
        check("pen", pen, 0, 15)
        self._pen = pen % self._pens

    @call(lambda pen: f"PAPER {pen}")
    def paper(self, pen: int) -> None:
        check("pen", pen, 0, 15)
        self._paper = pen % self._pens

    @call(lambda column, row: f"LOCATE {column},{row}")
    def locate(self, column: int, row: int) -> None:
        check("column", column, 1, self._columns)
        check("row", row, 1, ROWS)
        self._column, self._row = column - 1, row - 1

    @call(cpc_text.print_statement)
    def print(self, *items: str | float, end: str = "\n") -> None:
        """PRINT a;b;c. With end="" the cursor stays on the line, as after a semicolon."""
        for item in (*items, end):
            self.print_codes(cpc_text.encode(cpc_text.printed(item)))

    def print_codes(self, codes: bytes) -> None:
        """One item of a PRINT. BASIC starts a new line rather than split one that would fit."""
        if 10 not in codes and self._columns - self._column < len(codes) <= self._columns:
            self._column, self._row = 0, self._row + 1
        for code in codes:
            if code == 10:
                self._column, self._row = 0, self._row + 1
            else:
                self._put(code)
            self._spend(_CHARACTER_MS)

    def write_at(self, column: int, row: int, text: str, pen: int, paper: int = 0) -> None:
        """PEN, PAPER, LOCATE and PRINT in one, for the screens that are ours."""
        self.pen(pen)
        if paper != self._paper:
            self.paper(paper)
        self.locate(column, row)
        self.print(text, end="")

    @call(
        lambda x, y, text, pen: (
            f"TAG:MOVE {2 * x},{399 - 2 * y},{pen}:{cpc_text.print_statement(text, end='')}"
        )
    )
    def tag(self, x: int, y: int, text: str, pen: int) -> None:
        """Text at any pixel, over what is there. The report has it in the nearest cells."""
        self.blit(self.lettering(text, 1, 1, str(pen) * 8), x, y)
        cells = self._cells[min(ROWS - 1, (y + 4) // 8)]
        for column, code in zip(range((x + 4) // 8, self._columns), cpc_text.encode(text)):
            cells[column] = cpc_text.shown(code)

    def fresh_screen(self, inks: Sequence[int]) -> None:
        """MODE 1 in these four colours, with a border like the paper."""
        self.mode(1)
        self.border(inks[0])
        for pen, colour in enumerate(inks):
            self.ink(pen, colour)

    @staticmethod
    def chr(code: int) -> str:
        """CHR$(code), to be printed as an item of its own."""
        check("code", code, 32, 255)
        return cpc_text.Chr(chr(code))

    @call(lambda code, *rows: f"SYMBOL {','.join(map(str, (code, *rows)))}")
    def symbol(self, code: int, *rows: int) -> None:
        """Redefine a character: up to eight bytes, top row first, high bit leftmost."""
        check("code", code, 32, 255)
        check("the number of rows", len(rows), 1, 8)
        for row in rows:
            check("a row", row, 0, 255)
        self._glyphs[code] = tuple(int(f"{row:08b}"[::-1], 2) for row in (*rows, *[0] * 8)[:8])

    def _put(self, code: int) -> None:
        self._settle_cursor()
        rows = _glyph_rows(self._glyphs[code], self._pen, self._paper)
        self._copy(rows, 8 * self._column, 8 * self._row)
        self._cells[self._row][self._column] = cpc_text.shown(code)
        self._column += 1

    def _settle_cursor(self) -> None:
        """Like the firmware, wrap and scroll only when the next character needs the room."""
        if self._column >= self._columns:
            self._column, self._row = 0, self._row + 1
        while self._row >= ROWS:
            self._row -= 1
            self.pixels = self.pixels[8 * self.width :] + bytes([self._paper]) * (8 * self.width)
            self._cells = [*self._cells[1:], [" "] * self._columns]
            self._touch(0, 0, self.width, HEIGHT)
            self._spend(_SCROLL_MS)

    @call(lambda sprite, x, y: f"|SPRITE,…,{x},{y}")
    def blit(self, sprite: Sequence[str], x: float, y: float) -> None:
        """Copy rows of pen digits to x, y (pixels from the top left); "." lets the screen show."""
        if isinstance(sprite, str) or not sprite or "".join(sprite).strip("0123."):
            raise ImproperArgument('a sprite is a list of rows of 0 to 3 and ".", like [".1."]')
        pens = bytes.maketrans(b"0123", bytes(pen % self._pens for pen in range(4)))
        self._cover([row.encode().translate(pens) for row in sprite], round(x), round(y))

    @call(lambda x, y, width, height, pen: f"|BOX,{x},{y},{width},{height},{pen}")
    def box(self, x: float, y: float, width: int, height: int, pen: int) -> None:
        """Fill a rectangle, in pixels from the top left."""
        check("pen", pen, 0, 3)
        check("width", width, 1, 640)
        check("height", height, 1, HEIGHT)
        self._cover([bytes([pen % self._pens]) * width] * height, round(x), round(y))

    def lettering(self, text: str, x_scale: int, y_scale: int, pens: str) -> list[str]:
        """A sprite of enlarged text; `pens` gives the pen of each of the glyphs' eight rows."""
        glyphs = [self._glyphs[code] for code in cpc_text.encode(text)]
        return [
            "".join((pens[y] if g[y] >> x & 1 else ".") * x_scale for g in glyphs for x in range(8))
            for y in range(8)
            for _ in range(y_scale)
        ]

    def _cover(self, rows: Sequence[bytes], x: int, y: int) -> None:
        width = max(map(len, rows))
        self._copy(rows, x, y)
        # A character counts as gone when its middle is covered.
        for row in range(max(0, (y + 3) // 8), min(ROWS, (y + len(rows) + 3) // 8)):
            for column in range(max(0, (x + 3) // 8), min(self._columns, (x + width + 3) // 8)):
                self._cells[row][column] = " "
        self._spend(width * len(rows) / (4 * self._mode) * _BLIT_BYTE_MS)

    def _copy(self, rows: Sequence[bytes], x: int, y: int) -> None:
        left, top = max(0, x), max(0, y)
        widest = 0
        for line, row in zip(range(top, HEIGHT), rows[top - y :]):
            row = row[left - x : max(0, self.width - x)]
            start = line * self.width + left
            if b"." in row:
                behind = self.pixels[start : start + len(row)]
                row = bytes(old if new == ord(".") else new for new, old in zip(row, behind))
            self.pixels[start : start + len(row)] = row
            widest = max(widest, len(row))
        self._touch(left, top, widest, min(HEIGHT, y + len(rows)) - top)

    @call(cpc_text.sound_statement)
    def sound(self, channel: int, period: int, duration: int = 20, volume: int = 12) -> None:
        """Queue 62,500 / period Hz for `duration` hundredths on channels A, B, C (1, 2, 4)."""
        check("channel", channel, 1, 7)
        check("period", period, 0, 4095)
        check("duration", duration, 1, 32767)
        check("volume", volume, 0, 15)
        for number, ends in enumerate(self._sound_ends):
            if not channel >> number & 1:
                continue
            while ends and (ends[0] <= self.host.now or len(ends) >= _PENDING_SOUNDS):
                self.host.advance(max(0, ends.popleft() - self.host.now))
            start = ends[-1] if ends else self.host.now
            ends.append(start + 10 * duration)
            loudness = 2 ** ((volume - 15) / 2) if volume else 0  # 3 dB a step
            self.host.play(Tone(period and 62500 / period, 10 * duration, start, loudness, number))

    @call(lambda: "a$=INKEY$")
    def inkey(self) -> str:
        """The next key as the CPC codes it (arrows are 240 to 243), or "" within a frame."""
        event = self.host.read_event(timeout=20)
        if not isinstance(event, str):
            self.host.found_no_key()
            return ""
        return chr(_INKEY_CODES[event]) if event in _INKEY_CODES else event

    @call(lambda dial=(): "LINE INPUT a$")
    def line_input(self, dial: Sequence[str] = ()) -> str | None:
        """A line typed at the solid cursor; None if the player pressed Esc.

        Up and Down turn through the answers in `dial`, so that a gamepad can give one.
        """
        self._settle_cursor()
        self._cursor_shown = True
        self.changes += 1
        line = self._edit_line(fold, limit=255, dial=dial)
        if line is not None:
            self._cursor_shown = False
            self.changes += 1
            self.print()
        return line

    def _echo(self, typed: str) -> None:
        if typed != "\b":
            self.print_codes(typed.encode("ascii"))
            self._settle_cursor()
            return
        cell = max(0, self._row * self._columns + self._column - 1)
        self._row, self._column = divmod(cell, self._columns)
        self._put(ord(" "))
        self._column -= 1

    # What the host sees

    def frame(self, monitor: str | None = None) -> Frame:
        pixels = bytearray(self.pixels)
        if self._cursor_visible():
            for y in range(8 * self._row, 8 * self._row + 8):
                start = y * self.width + 8 * self._column
                for at in range(start, start + 8):
                    pixels[at] ^= self._pen ^ self._paper
        palette = [cpc_colour(colour, monitor) for colour in self._inks]
        return Frame(self.width, HEIGHT, bytes(pixels), palette, cpc_colour(self._border, monitor))

    def _cursor_visible(self) -> bool:
        return self._cursor_shown and self._row < ROWS and self._column < self._columns

    def text(self) -> list[str]:
        cells = [list(row) for row in self._cells]
        if self._cursor_visible():
            cells[self._row][self._column] = "█"
        return ["".join(row).rstrip() for row in cells]

    def byte_at(self, x: int, y: int) -> ScreenByte:
        count = 4 * self._mode
        left = x - x % count
        value = 0
        for i, pen in enumerate(self.pixels[y * self.width + left :][:count]):
            value |= ((pen & 1) << 7 | (pen & 2) << 2) >> i
        address = 0xC000 + y % 8 * 0x800 + y // 8 * 80 + x // count
        return ScreenByte(address, value, Rect(left, y, count, 1), _BYTE_MEANINGS[self._mode])
