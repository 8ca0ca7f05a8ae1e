"""An Amstrad CPC, as a Python program sees it. BASIC uses the same parts, one level down."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain

from retro_engine.errors import ImproperArgument
from retro_engine.language import Text, fold
from retro_engine.machines.art import CPC, Glyph
from retro_engine.machines.cpc import characters, keyboard
from retro_engine.machines.cpc.accents import accented
from retro_engine.machines.cpc.graphics import Graphics
from retro_engine.machines.cpc.screen import BORDER, HEIGHT, ROWS, Screen
from retro_engine.machines.cpc.sound_queues import Section, Sound, SoundQueues
from retro_engine.machines.cpc.text import TextScreen, Window, glyph_rows
from retro_engine.machines.machine import Machine, ScreenByte, call, check
from retro_engine.machines.monitors import Frame, cpc_colour

USUAL_INKS = (1, 24, 20, 6)

_CHARACTER_MS, _PLOT_MS = 3.4, 1.36  # measured on a CPC 6128
_BLIT_BYTE_MS = 0.008  # our estimate of machine code
_BELL = Sound(135, 90, 20, 11)
_DIGITS = b"0123456789abcdef"


def _statement(word: str, *values: object) -> str:
    return f"{word} {','.join(str(value) for value in values if value is not None)}".rstrip()


class Cpc(Machine):
    MODEL = "Amstrad CPC"
    FONTS = (CPC,)
    USUAL_MONITOR = "colour"

    def _power_on(self) -> None:
        self.memory = bytearray(0x10000)  # but what is on show is in the screen's pixels
        self.screen = Screen(self._touch)
        self.graphics = Graphics(self.screen, self._spend)
        self.sounds = SoundQueues(self.host)
        self.text_screen = TextScreen(
            self.screen,
            self.graphics,
            self._fonts[CPC],
            self._spend,
            lambda: self.sounds.add(_BELL),
        )
        self._window = self.text_screen.windows[0]

    def reset(self) -> None:
        self.sounds.flush()
        self._power_on()

    # The screen

    @call(lambda mode: f"MODE {mode}")
    def mode(self, mode: int) -> None:
        """0 is 20 columns in 16 pens; 1 is 40 in four; 2 is 80 in two."""
        check("mode", mode, 0, 2)
        self.text_screen.reset()
        self._window = self.text_screen.windows[0]
        self.text_screen.set_mode(mode)

    @call(lambda: "CLS")
    def cls(self) -> None:
        self.text_screen.cursor = None
        self.text_screen.clear(self._window)

    @call(lambda *colours, **named: _statement("BORDER", *colours, *named.values()))
    def border(self, colour: int, other: int | None = None) -> None:
        self._set_ink(BORDER, colour, other)

    @call(lambda *values, **named: _statement("INK", *values, *named.values()))
    def ink(self, pen: int, colour: int, other: int | None = None) -> None:
        """With two colours, the pen flashes between them."""
        check("pen", pen, 0, 15)
        self._set_ink(pen, colour, other)

    def _set_ink(self, pen: int, colour: int, other: int | None) -> None:
        colours = (colour, colour if other is None else other)
        for value in colours:
            check("colour", value, 0, 26)
        self.screen.inks[pen] = colours
        self.changes += 1

    def fresh_screen(self, inks: Sequence[int], mode: int = 1) -> None:
        """MODE in these colours, with a border like the paper."""
        self.mode(mode)
        self.border(inks[0])
        for pen, colour in enumerate(inks):
            self.ink(pen, colour)

    def _checked(self, pen: int) -> int:
        check("pen", pen, 0, 15)
        return pen % self.screen.pens

    @call(lambda address: f"a=PEEK(&{address:X})")
    def peek(self, address: int) -> int:
        check("address", address, 0, 0xFFFF)
        place = self.screen.place_of(address)
        return self.screen.read_byte(*place) if place else self.memory[address]

    @call(lambda address, value: f"POKE &{address:X},{value}")
    def poke(self, address: int, value: int) -> None:
        check("address", address, 0, 0xFFFF)
        check("value", value, 0, 255)
        self.memory[address] = value
        if place := self.screen.place_of(address):
            self.screen.write_byte(*place, value)

    # Text

    @call(lambda pen: f"PEN {pen}")
    def pen(self, pen: int) -> None:
        self._window.pen = self._checked(pen)

    @call(lambda pen: f"PAPER {pen}")
    def paper(self, pen: int) -> None:
        self._window.paper = self._checked(pen)

    @call(lambda left, right, top, bottom: f"WINDOW {left},{right},{top},{bottom}")
    def window(self, left: int, right: int, top: int, bottom: int) -> None:
        for side in (left, right, top, bottom):
            check("left, right, top, bottom", side, 1, 255)
        self.text_screen.set_window(self._window, left, right, top, bottom)

    @call(lambda column, row: f"LOCATE {column},{row}")
    def locate(self, column: int, row: int) -> None:
        check("column", column, 1, self.screen.columns)
        check("row", row, 1, ROWS)
        self._window.locate(column, row)

    @call(characters.print_statement)
    def print(self, *items: str | float, end: str = "\n") -> None:
        """PRINT a;b;c. With end="" the cursor stays on the line, as after a semicolon."""
        for item in (*items, end):
            self._print_codes(characters.encode(characters.printed(item)))

    def _print_codes(self, codes: bytes) -> None:
        """One item. It starts a new line rather than be split, if it would fit on one."""
        window = self._window
        if 10 not in codes and window.columns.stop - window.column < len(codes) <= len(
            window.columns
        ):
            self._new_line(window)
        for code in codes:
            if code == 10:
                self._new_line(window)
            else:
                self.text_screen.output(window, code)
            self._spend(_CHARACTER_MS)

    def _new_line(self, window: Window) -> None:
        """Unlike BASIC's, it leaves no empty line after a full one."""
        window.column = window.columns.start
        self.text_screen.settle(window)
        window.row += 1

    def write_at(self, column: int, row: int, text: str, pen: int, paper: int = 0) -> None:
        """PEN, PAPER, LOCATE and PRINT in one, for the screens that are ours. It keeps accents."""
        self.pen(pen)
        if paper != self._window.paper:
            self.paper(paper)
        self.locate(column, row)
        self.print(text, end="")
        window, glyphs = self._window, self.text_screen.glyphs
        for x, letter in enumerate(text, start=window.column - len(text)):
            if x >= 0 and (glyph := accented(letter, glyphs)):
                self.screen.copy(glyph_rows(glyph, window.pen, window.paper), 8 * x, 8 * window.row)
                self.screen.cells[window.row][x] = letter

    @staticmethod
    def chr(code: int) -> str:
        """CHR$(code), to be printed as an item of its own."""
        check("code", code, 0, 255)
        return characters.Chr(chr(code))

    @call(lambda code, *rows: _statement("SYMBOL", code, *rows))
    def symbol(self, code: int, *rows: int) -> None:
        """Redefine a character: up to eight bytes, top row first, high bit leftmost."""
        check("code", code, 32, 255)
        check("len(rows)", len(rows), 1, 8)
        for row in rows:
            check("row", row, 0, 255)
        self.text_screen.define(code, rows)

    # Graphics, in BASIC's 640 by 400

    def _point(self, x: float, y: float, pen: int | None = None) -> tuple[int, int]:
        if pen is not None:
            self.graphics.pen = self._checked(pen)
        check("x", round(x), -32768, 32767)
        check("y", round(y), -32768, 32767)
        return round(x), round(y)

    @call(lambda x, y: f"ORIGIN {x},{y}")
    def origin(self, x: float, y: float) -> None:
        self.graphics.set_origin(*self._point(x, y))

    @call(lambda x, y: f"MOVE {x},{y}")
    def move(self, x: float, y: float) -> None:
        self.graphics.move(*self._point(x, y))

    @call(lambda x, y, pen=None: _statement("PLOT", x, y, pen))
    def plot(self, x: float, y: float, pen: int | None = None) -> None:
        self.graphics.plot(*self._point(x, y, pen))
        self._spend(_PLOT_MS)

    @call(lambda x, y, pen=None: _statement("DRAW", x, y, pen))
    def draw(self, x: float, y: float, pen: int | None = None) -> None:
        self.graphics.draw(*self._point(x, y, pen))

    @call(lambda x, y: f"a=TEST({x},{y})")
    def test(self, x: float, y: float) -> int:
        return self.graphics.test(*self._point(x, y))

    @call(lambda pen: f"FILL {pen}")
    def fill(self, pen: int) -> None:
        self.graphics.fill(self._checked(pen))

    @call(lambda pen=0: f"CLG {pen}")
    def clg(self, pen: int = 0) -> None:
        self.graphics.paper = self._checked(pen)
        self.graphics.clear()

    @call(lambda pattern: f"MASK {pattern}")
    def mask(self, pattern: int) -> None:
        check("pattern", pattern, 0, 255)
        self.graphics.mask = pattern

    # Sprites, in pixels from the top left

    @call(lambda sprite, x, y: f"|SPRITE,…,{x},{y}")
    def blit(self, sprite: Sequence[str], x: float, y: float) -> None:
        """Copy rows of pen digits; "." lets the screen show."""
        if isinstance(sprite, str) or not sprite or "".join(sprite).strip(f"{_DIGITS.decode()}."):
            raise ImproperArgument(
                Text(
                    'un sprite est une liste de rangées de 0 à f et de ".", comme [".1."]',
                    'a sprite is a list of rows of 0 to f and ".", like [".1."]',
                )
            )
        pens = bytes.maketrans(_DIGITS, bytes(pen % self.screen.pens for pen in range(16)))
        self._cover([row.encode().translate(pens) for row in sprite], round(x), round(y))

    @call(lambda x, y, width, height, pen: f"|BOX,{x},{y},{width},{height},{pen}")
    def box(self, x: float, y: float, width: int, height: int, pen: int) -> None:
        check("width", width, 1, 640)
        check("height", height, 1, HEIGHT)
        self._cover([bytes([self._checked(pen)]) * width] * height, round(x), round(y))

    @call(
        lambda x, y, text, pen: (
            f"TAG:MOVE {2 * x},{399 - 2 * y},{pen}:{characters.print_statement(text, end='')}"
        )
    )
    def tag(self, x: int, y: int, text: str, pen: int) -> None:
        """Text at any pixel, over what is there. The report has it in the nearest cells."""
        self.blit(self.lettering(text, 1, 1, f"{pen:x}" * 8), x, y)
        cells = self.screen.cells[max(0, min(ROWS - 1, (y + 4) // 8))]
        for column, (letter, _) in zip(range((x + 4) // 8, len(cells)), self._letters(text)):
            if column >= 0:
                cells[column] = letter

    def _letters(self, text: str) -> Iterator[tuple[str, Glyph]]:
        glyphs = self.text_screen.glyphs
        for letter in text:
            if glyph := accented(letter, glyphs):
                yield letter, glyph
            else:
                yield from ((characters.shown(c), glyphs[c]) for c in characters.encode(letter))

    def lettering(self, text: str, x_scale: int, y_scale: int, pens: str) -> list[str]:
        """A sprite of enlarged text; `pens` gives the pen of each of the glyphs' eight rows."""
        glyphs = [glyph for _, glyph in self._letters(text)]
        return [
            "".join((pens[y] if g[y] >> x & 1 else ".") * x_scale for g in glyphs for x in range(8))
            for y in range(8)
            for _ in range(y_scale)
        ]

    def _cover(self, rows: Sequence[bytes], x: int, y: int) -> None:
        width = max(map(len, rows))
        self.screen.copy(rows, x, y)
        self.screen.forget_text(x, y, width, len(rows))
        self._spend(width * len(rows) / (2 << self.screen.mode) * _BLIT_BYTE_MS)

    # Sound

    @call(characters.sound_statement)
    def sound(
        self,
        channel: int,
        period: int,
        duration: int = 20,
        volume: int = 12,
        volume_envelope: int = 0,
        tone_envelope: int = 0,
        noise: int = 0,
    ) -> None:
        """Queue 62,500 / period Hz for `duration` hundredths on channels A, B, C (1, 2, 4)."""
        sound = Sound(channel, period, duration, volume, volume_envelope, tone_envelope, noise)
        check("channel", channel, 1, 255)
        for name, value, (low, high) in zip(
            Sound._fields[1:], sound[1:], characters.SOUND_RANGES[1:]
        ):
            check(name, value, low, high)
        while ms := self.sounds.ms_until_room(channel):
            self.host.advance(ms)
        if ms is None:
            raise ImproperArgument(
                Text(
                    "ce canal est retenu, et sa file est pleine",
                    "that channel is held, and its queue is full",
                )
            )
        self.sounds.add(sound)

    @call(lambda number, *sections: _statement("ENV", number, *chain(*sections)))
    def env(self, number: int, *sections: Section) -> None:
        """A volume envelope. Each section is (steps, their size, hundredths for each)."""
        self.sounds.volume_envelopes[number] = self._sections(number, sections)

    @call(lambda number, *sections: _statement("ENT", number, *chain(*sections)))
    def ent(self, number: int, *sections: Section) -> None:
        """A tone envelope, likewise. A negative number makes it repeat."""
        self.sounds.tone_envelopes[abs(number)] = self._sections(abs(number), sections), number < 0

    def _sections(self, number: int, sections: Sequence[Section]) -> Sequence[Section]:
        check("number", number, 1, 15)
        for steps, size, pause in sections:
            check("steps", steps, 0, 239)
            check("size", size, -128, 127)
            check("pause", pause, 0, 255)
        return sections

    # Keys

    @call(lambda: "a$=INKEY$")
    def inkey(self) -> str:
        """The next key as the CPC codes it (arrows are 240 to 243), or "" within a frame."""
        event = self.host.read_event(timeout=20)
        if not isinstance(event, str):
            self.host.found_no_key()
            return ""
        return chr(keyboard.CODES[event]) if event in keyboard.CODES else event

    @call(lambda number: f"a=INKEY({number})")
    def key_down(self, number: int) -> bool:
        check("number", number, 0, 79)
        return keyboard.key_state(number, self.host.held_keys()) >= 0

    @call(lambda number=0: f"a=JOY({number})")
    def joy(self, number: int = 0) -> int:
        check("number", number, 0, 1)
        return keyboard.joystick_state(number, self.host.held_keys())

    @call(lambda dial=(): "LINE INPUT a$")
    def line_input(self, dial: Sequence[str] = ()) -> str | None:
        """A line typed at the solid cursor; None if the player pressed Esc.

        Up and Down turn through the answers in `dial`, so that a gamepad can give one.
        """
        self.text_screen.show_cursor(self._window)
        line = self._edit_line(fold, limit=255, dial=dial)
        if line is not None:
            self.text_screen.show_cursor(None)
            self.print()
        return line

    def _echo(self, typed: str) -> None:
        window, text = self._window, self.text_screen
        if typed == "\b":
            window.column -= 1
            text.put(window, ord(" "))
            window.column -= 1
        else:
            self._print_codes(typed.encode("ascii"))
        text.settle(window)

    # What the host sees

    def flashing(self) -> tuple[int, float]:
        flash = None if self.host.no_flash else self.screen.ms_to_next_flash(self.host.now)
        return flash or (0, math.inf)

    def _cursors(self) -> list[tuple[int, int]]:
        window, copy = self.text_screen.cursor, self.text_screen.copy_cursor
        return list({window.settled()[:2], copy or window.settled()[:2]}) if window else []

    def frame(self, monitor: str | None = None) -> Frame:
        screen, window = self.screen, self.text_screen.cursor or self._window
        pixels = bytearray(screen.pixels)
        for column, row in self._cursors():
            for y in range(8 * row, 8 * row + 8):
                start = y * screen.width + 8 * column
                for at in range(start, start + 8):
                    pixels[at] ^= window.pen ^ window.paper
        if not screen.mode:
            narrow, pixels = pixels, bytearray(2 * len(pixels))
            pixels[::2] = pixels[1::2] = narrow
        phase = self.flashing()[0]
        inks = (*screen.inks[: max(4, screen.pens)], screen.inks[BORDER])
        *palette, border = (cpc_colour(colours[phase], monitor) for colours in inks)
        return Frame(len(pixels) // HEIGHT, HEIGHT, bytes(pixels), palette, border)

    def text(self) -> list[str]:
        cells = [list(row) for row in self.screen.cells]
        for column, row in self._cursors():
            cells[row][column] = "█"
        return ["".join(row).rstrip() for row in cells]

    def own_coordinates(self, x: int, y: int) -> Text:
        x *= 1 if self.screen.mode == 2 else 2
        return Text(
            "LOCATE {column},{row} ; PLOT {x},{y} : y monte",
            "LOCATE {column},{row}; PLOT {x},{y}: y goes up",
        ).format(column=x * self.screen.columns // 640 + 1, row=y // 8 + 1, x=x, y=398 - 2 * y)

    def byte_at(self, x: int, y: int) -> ScreenByte:
        return self.screen.byte_at(x, y)
