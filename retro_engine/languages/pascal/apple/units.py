"""TURTLEGRAPHICS, APPLESTUFF and TRANSCEND, and the system's routines for its devices.

A cost here is what was measured beyond the drawing or the sound, which the machine charges for.
"""

import math
from typing import Annotated

from retro_engine.language import Text
from retro_engine.languages.pascal.apple.open_files import NO_VOLUME
from retro_engine.languages.pascal.apple.terminal import AppleTerminal
from retro_engine.languages.pascal.checker.library import (
    Boolean,
    Bytes,
    Char,
    Integer,
    Kind,
    Real,
    String,
    builtin,
)
from retro_engine.languages.pascal.checker.types import Ordinal
from retro_engine.languages.pascal.runtime.faults import Fault, IoError, RunError
from retro_engine.languages.pascal.runtime.standard import Maths
from retro_engine.languages.pascal.runtime.state import Library, Run
from retro_engine.machines import hires

_COLOURS = (
    "NONE", "WHITE", "BLACK", "REVERSE", "RADAR", "BLACK1", "GREEN", "VIOLET", "WHITE1",
    "BLACK2", "ORANGE", "BLUE", "WHITE2",
)  # fmt: skip
SCREENCOLOR = Ordinal(0, len(_COLOURS) - 1, _COLOURS, name="SCREENCOLOR")
Colour = Annotated[int, SCREENCOLOR]

_FIRST_RANDOM_STATE = 0x93F6B25A
_CONSOLE, _SYSTERM = 1, 2
_NO_UNIT = Text(
    "L'unité {unit} n'est ni l'écran ni le clavier, et nous n'avons pas de secteurs de disque.",
    "Unit {unit} is neither the screen nor the keyboard, and we have no disc sectors.",
)
_NO_OUTPUTS = Text(
    "TTLOUT ne fait rien : aucun fil n'y est branché.",
    "TTLOUT does nothing: no wire is plugged in.",
)
_PAST_THE_SCREEN = Text(
    "La tortue sort des entiers : {x}, {y}.", "The turtle goes past the integers: {x}, {y}."
)


class AppleLibrary(Library[AppleTerminal]):
    def __init__(self, run: Run[AppleTerminal]) -> None:
        super().__init__(run)
        self.apple = self.terminal.machine


class Devices(AppleLibrary):
    @builtin("GOTOXY", 2)
    def go_to(self, column: Integer, row: Integer) -> None:
        self.apple.goto_xy(max(0, min(column, 79)), max(0, min(row, 23)))

    def _check(self, unit: int) -> None:
        if unit not in (_CONSOLE, _SYSTERM):
            raise IoError(NO_VOLUME, _NO_UNIT.format(unit=unit))

    @builtin("UNITCLEAR")
    def clear(self, unit: Integer) -> None:
        is_there = unit in (_CONSOLE, _SYSTERM, 4, 5)
        self.run.io_result = 0 if is_there else NO_VOLUME
        if unit in (_CONSOLE, _SYSTERM):
            self.terminal.forget_keys()

    @builtin("UNITWRITE", kind=Kind.IO)
    def write(
        self, unit: Integer, source: Bytes, count: Integer, block: Integer = 0, mode: Integer = 0
    ) -> None:
        self._check(unit)
        self.terminal.write(self.memory.read(source, max(0, count)))

    @builtin("UNITREAD", kind=Kind.IO)
    def read(
        self, unit: Integer, target: Bytes, count: Integer, block: Integer = 0, mode: Integer = 0
    ) -> None:
        self._check(unit)
        for offset in range(count):
            key = bytes([self.terminal.read_key()])
            self.memory.write(target + offset, key)
            if unit == _CONSOLE:
                self.terminal.write(key)

    @builtin("UNITBUSY", kind=Kind.PURE)
    def is_busy(self, unit: Integer) -> Boolean:
        """On the Apple a transfer has always ended when its call returns."""
        return False

    @builtin("UNITWAIT", kind=Kind.PURE)
    def wait(self, unit: Integer) -> None:
        """For the same reason, there is nothing to wait for."""

    @builtin("TIME", kind=Kind.PURE)
    def time(self, high: Bytes, low: Bytes) -> None:
        """The Apple has no clock."""
        self.memory.write(high, bytes(2))
        self.memory.write(low, bytes(2))


class TurtleGraphics(AppleLibrary):
    @builtin("INITTURTLE")
    def start(self) -> None:
        self.apple.init_turtle()

    @builtin("GRAFMODE")
    def show_graphics(self) -> None:
        self.apple.graf_mode()

    @builtin("TEXTMODE")
    def show_text(self) -> None:
        self.apple.text_mode()

    @builtin("PENCOLOR", 1)
    def pen(self, colour: Colour) -> None:
        self.apple.pen_color(_COLOURS[colour % len(_COLOURS)])

    @builtin("FILLSCREEN")
    def fill(self, colour: Colour) -> None:
        self.apple.fill_screen(_COLOURS[colour % len(_COLOURS)])

    @builtin("VIEWPORT", 1)
    def viewport(self, left: Integer, right: Integer, bottom: Integer, top: Integer) -> None:
        self.apple.viewport(left, right, bottom, top)

    @builtin("TURN", 2.25)
    def turn(self, degrees: Integer) -> None:
        self.apple.turn(degrees)

    @builtin("TURNTO", 2.25)
    def turn_to(self, degrees: Integer) -> None:
        self.apple.turn_to(degrees)

    @builtin("MOVE", 9.06)
    def move(self, distance: Integer) -> None:
        x, y = self.apple.place_ahead(distance)
        if max(abs(x), abs(y)) > 32767:
            raise RunError(Fault.RANGE, _PAST_THE_SCREEN.format(x=x, y=y))
        self.apple.move(distance)

    @builtin("MOVETO", 1.67)
    def move_to(self, x: Integer, y: Integer) -> None:
        self.apple.move_to(x, y)

    @builtin("TURTLEX")
    def x(self) -> Integer:
        return min(self.apple.turtle_x(), 32767)  # WSTRING moves it on without a limit

    @builtin("TURTLEY")
    def y(self) -> Integer:
        return self.apple.turtle_y()

    @builtin("TURTLEANG")
    def angle(self) -> Integer:
        return self.apple.turtle_ang()

    @builtin("SCREENBIT", 1)
    def is_lit(self, x: Integer, y: Integer) -> Boolean:
        return self.apple.screen_bit(x, y)

    @builtin("CHARTYPE")
    def character_mode(self, mode: Integer) -> None:
        self.apple.char_type(mode % 16)

    @builtin("WCHAR")
    def write_character(self, code: Char) -> None:
        self.apple.write_glyphs(bytes([code & 0xFF]))

    @builtin("WSTRING")
    def write_string(self, text: String) -> None:
        self.apple.write_glyphs(text)

    @builtin("DRAWBLOCK")
    def draw_block(
        self,
        source: Bytes,
        row_size: Integer,
        x_skip: Integer,
        y_skip: Integer,
        width: Integer,
        height: Integer,
        x: Integer,
        y: Integer,
        mode: Integer,
    ) -> None:
        """The source's first row is the bottom one. Only the part on the screen is read."""
        box = hires.Box(x, x + width - 1, y, y + height - 1).within(hires.SCREEN)
        if box.empty:
            return
        first_byte, shift = divmod(x_skip + box.left - x, 8)
        shown = box.right - box.left + 1
        rows = []
        for row in range(y_skip + box.top - y, y_skip + box.bottom - y - 1, -1):
            data = self.memory.read(source + row * row_size + first_byte, (shift + shown + 7) // 8)
            rows.append(int.from_bytes(data, "little") >> shift & (1 << shown) - 1)
        self.apple.draw_bits(rows, shown, box.left, box.bottom, mode % 16)


class AppleStuff(AppleLibrary):
    _state = _FIRST_RANDOM_STATE

    @builtin("RANDOM", 0.77, Kind.PURE)
    def random(self) -> Integer:
        state = self._state
        for _ in range(7):
            state = state << 1 & 0xFFFFFFFF
            state |= (state >> 7 ^ state >> 31) & 1
        self._state = state
        return 256 * (state >> 1 & 0x7F) + (state >> 16 & 0xFF)

    @builtin("RANDOMIZE", kind=Kind.PURE)
    def randomize(self) -> None:
        self._state = self.run.around.seed() & 0xFFFFFFFF or _FIRST_RANDOM_STATE

    @builtin("KEYPRESS", 0.69)
    def has_key(self) -> Boolean:
        return self.terminal.has_key()

    @builtin("PADDLE", 2)
    def paddle(self, number: Integer) -> Integer:
        return self.terminal.paddle(number % 4)

    @builtin("BUTTON", 0.69)
    def button(self, number: Integer) -> Boolean:
        return self.terminal.is_pressed(number % 4)

    @builtin("NOTE")
    def note(self, pitch: Integer, duration: Integer) -> None:
        self.apple.note(max(0, min(pitch, 50)), duration % 256)

    @builtin("TTLOUT")
    def set_output(self, number: Integer, is_on: Boolean) -> None:
        self.run.around.remark(_NO_OUTPUTS)


class Transcend(Maths):
    @builtin("ATAN", 35.6, Kind.PURE)
    def arc_tangent(self, value: Real) -> Real:
        return self._worked_out("ATAN", math.atan, value)

    @builtin("LOG", 35.6, Kind.PURE)
    def logarithm(self, value: Real) -> Real:
        return self._worked_out("LOG", math.log10, value, Fault.LOGARITHM)
