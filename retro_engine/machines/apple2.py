"""An Apple II+ under Apple Pascal: TURTLEGRAPHICS, the text page, NOTE and the bell."""

import base64
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from retro_engine.errors import ImproperArgument, Leave
from retro_engine.language import Text, fold, verbatim
from retro_engine.machines import hires
from retro_engine.machines.apple_text import ROWS, SHOWN_COLUMNS, SYSTEM_COLUMNS, TextPage
from retro_engine.machines.art import APPLE_GRAPHICS, APPLE_TEXT, row_bits
from retro_engine.machines.geometry import Rect
from retro_engine.machines.hires import HEIGHT, PENS, SCREEN, WIDTH, Box, Pen, nearest
from retro_engine.machines.machine import Machine, ScreenByte, call, check
from retro_engine.machines.monitors import APPLE_COLOURS, Frame, artefact_colours, glow
from retro_engine.machines.sound import Tone

# Measured under Apple Pascal 1.2, in milliseconds.
_INIT_MS, _PAGE_MS, _BLOCK_MS, _WCHAR_MS, _TEXT_MS, _NOTE_MS = 700, 170, 17, 14, 0.75, 5.8
_LINE_DOT_MS = 10 / 113
# Fitted to two measured fills (the whole screen, and one square of FLASH).
_FILL_ROW_MS, _FILL_DOT_MS = 1.912, 0.00675
_MEASURED_HZ = {24: 338, 28: 426, 32: 533, 36: 671, 40: 834, 44: 1052, 48: 1337}
_BELL_HZ, _BELL_MS = 935, 103

_BELL, _CLEAR = 7, 12  # control codes; the text page obeys the others itself

_DOTS = [bytes(byte >> bit & 1 for bit in range(7)) for byte in range(256)]
_HIRES_BYTE = Text(
    "Bits 0 à 6 : sept points, le bit 0 à gauche. Bit 7 : le bit de couleur.",
    "Bits 0 to 6: seven dots, bit 0 on the left. Bit 7: the colour bit.",
)
_TEXT_BYTE = Text(
    "Page de texte : le code du caractère, plus 128 s'il n'est pas en inverse.",
    "Text page: the character's code, plus 128 unless it is in inverse.",
)


def _quote(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def _pen(colour: str) -> Pen:
    if str(colour).upper() not in PENS:
        raise ImproperArgument(
            Text(
                "{colour!r} n'est pas une couleur ; au choix : {names}",
                "{colour!r} is not a colour; choose from {names}",
            ).format(colour=colour, names=", ".join(PENS))
        )
    return PENS[colour.upper()]


class Apple2(Machine):
    MODEL = "Apple II"
    FONTS = (APPLE_GRAPHICS, APPLE_TEXT)
    USUAL_MONITOR = "white"

    def _power_on(self) -> None:
        self.text_page = TextPage(SHOWN_COLUMNS)
        self._reset_turtle()
        self.shows_graphics = False

    def restart_for_pascal(self) -> None:
        """Clear both pages, in no time, and give the text page the system's 80 columns."""
        self._power_on()
        self.text_page = TextPage(SYSTEM_COLUMNS)
        self._pressed = None
        self.changes += 1

    def _reset_turtle(self) -> None:
        self.memory = bytearray(40 * HEIGHT)
        self._x, self._y, self._angle = 139, 95, 0.0
        self._pen = PENS["NONE"]
        self._viewport = SCREEN
        self._char_mode = hires.COPY
        self._letters: dict[tuple[int, int], str] = {}  # by (y, x), for text()

    def snapshot(self) -> dict[str, Any]:
        """Both pages, as JSON."""
        return {
            "text": self.text_page.snapshot(),
            "graphics": base64.b64encode(zlib.compress(self.memory)).decode(),
            "letters": [[y, x, letter] for (y, x), letter in self._letters.items()],
            "shows graphics": self.shows_graphics,
        }

    def restore(self, fields: Mapping[str, Any]) -> None:
        self.text_page.restore(fields["text"])
        self.memory = bytearray(zlib.decompress(base64.b64decode(fields["graphics"])))
        self._letters = {(y, x): letter for y, x, letter in fields["letters"]}
        self.shows_graphics = fields["shows graphics"]
        self.changes += 1

    # TURTLEGRAPHICS

    @call(lambda: "INITTURTLE")
    def init_turtle(self) -> None:
        """Clear and show the graphics page; the turtle is in the middle, facing right, pen up."""
        self._reset_turtle()
        self.shows_graphics = True
        self._touch(0, 0, WIDTH, HEIGHT)
        self._spend(_INIT_MS)

    @call(lambda: "GRAFMODE")
    def graf_mode(self) -> None:
        self.shows_graphics = True
        self.changes += 1

    @call(lambda: "TEXTMODE")
    def text_mode(self) -> None:
        self.shows_graphics = False
        self.changes += 1

    @call(lambda colour: f"PENCOLOR({str(colour).upper()})")
    def pen_color(self, colour: str) -> None:
        self._pen = _pen(colour)

    @call(lambda degrees: f"TURN({degrees})")
    def turn(self, degrees: float) -> None:
        self._angle = (self._angle + degrees) % 360

    @call(lambda degrees: f"TURNTO({degrees})")
    def turn_to(self, degrees: float) -> None:
        self._angle = float(degrees) % 360

    @call(lambda distance: f"MOVE({distance})")
    def move(self, distance: float) -> None:
        self.move_to(*self.place_ahead(distance))

    def place_ahead(self, distance: float) -> tuple[int, int]:
        across, up = hires.step(distance, self._angle)
        return self._x + across, self._y + up

    @call(lambda x, y: f"MOVETO({x},{y})")
    def move_to(self, x: float, y: float) -> None:
        x, y = nearest(x), nearest(y)
        check("x", x, -32768, 32767)
        check("y", y, -32768, 32767)
        start, self._x, self._y = (self._x, self._y), x, y
        if self._pen.mode != hires.KEEP:
            dots = hires.clipped_line(*start, x, y, self._viewport)
            for box in hires.strokes(dots, self._pen):
                self._paint(box, [self._pen.dots], self._pen)
            self._spend(len(dots) * _LINE_DOT_MS)

    @call(lambda: "TURTLEX")
    def turtle_x(self) -> int:
        return self._x

    @call(lambda: "TURTLEY")
    def turtle_y(self) -> int:
        return self._y

    @call(lambda: "TURTLEANG")
    def turtle_ang(self) -> int:
        return round(self._angle) % 360

    @call(lambda x, y: f"SCREENBIT({x},{y})")
    def screen_bit(self, x: float, y: float) -> bool:
        x, y = nearest(x), nearest(y)
        on_screen = 0 <= x < WIDTH and 0 <= y < HEIGHT
        return on_screen and bool(self.memory[40 * (HEIGHT - 1 - y) + x // 7] >> x % 7 & 1)

    @call(lambda left, right, bottom, top: f"VIEWPORT({left},{right},{bottom},{top})")
    def viewport(self, left: float, right: float, bottom: float, top: float) -> None:
        self._viewport = Box(*map(nearest, (left, right, bottom, top))).within(SCREEN)

    @call(lambda colour: f"FILLSCREEN({str(colour).upper()})")
    def fill_screen(self, colour: str) -> None:
        pen, box = _pen(colour), self._viewport
        if pen.mode == hires.COPY:
            self._forget_letters(box)
        self._paint(box, [pen.dots] * HEIGHT, pen)
        if not box.empty:
            row_ms = _FILL_ROW_MS + (box.right - box.left + 1) * _FILL_DOT_MS
            self._spend((box.top - box.bottom + 1) * row_ms)

    @call(lambda block, x, y, mode=hires.COPY: f"DRAWBLOCK(…,{x},{y},{mode})")
    def draw_block(self, block: Sequence[str], x: float, y: float, mode: int = hires.COPY) -> None:
        """Blit rows of text art ("#" is lit, top row first) with their bottom left at x, y."""
        check("mode", mode, 0, 15)
        if isinstance(block, str) or not block:
            raise ImproperArgument(
                Text(
                    'un bloc est une liste de rangées, comme [".#.", "###"]',
                    'a block is a list of rows, such as [".#.", "###"]',
                )
            )
        width = max(map(len, block))
        self.draw_bits([row_bits(row) for row in block], width, nearest(x), nearest(y), mode)

    def draw_bits(self, rows: Sequence[int], width: int, x: int, y: int, mode: int) -> None:
        """DRAWBLOCK itself. The top row is first, and each has its leftmost dot in its low bit."""
        self._blit(rows, width, x, y, mode)
        self._spend(_BLOCK_MS * width * len(rows) / 13**2)

    @call(lambda mode: f"CHARTYPE({mode})")
    def char_type(self, mode: int) -> None:
        check("mode", mode, 0, 15)
        self._char_mode = mode

    @call(lambda character: f"WCHAR({_quote(character)})")
    def wchar(self, character: str) -> None:
        self.wstring(character[:1])

    @call(lambda text: f"WSTRING({_quote(text)})")
    def wstring(self, text: str) -> None:
        """Write on the graphics page, from the turtle, which moves seven dots a character."""
        self.write_glyphs(fold(str(text)).encode())

    def write_glyphs(self, codes: bytes) -> None:
        """WSTRING itself, which has a glyph for the control codes too."""
        for code in codes:
            x, y = self._x, self._y
            self._blit(self._fonts[APPLE_GRAPHICS][code % 128], 7, x, y, self._char_mode)
            if not Box(x, x + 6, y, y + 7).within(self._viewport).empty:
                self._letters[y, x] = fold(chr(code % 128)) or " "
            self._x += 7
            self._spend(_WCHAR_MS)

    def _blit(self, rows: Sequence[int], width: int, x: int, y: int, mode: int) -> None:
        box = Box(x, x + width - 1, y, y + len(rows) - 1).within(self._viewport)
        if box.empty:
            return
        if mode in (0, 5, hires.COPY, 15):  # the modes that ignore what was there
            self._forget_letters(box)
        placed = [row << x if x >= 0 else row >> -x for row in reversed(rows)]
        self._paint(box, placed[box.bottom - y :], Pen(0, mode))

    def _paint(self, box: Box, rows: Sequence[int], pen: Pen) -> None:
        left, right, bottom, top = box = box.within(self._viewport)
        hires.paint(self.memory, box, rows, pen)
        self._touch(left, HEIGHT - 1 - top, right - left + 1, top - bottom + 1)

    def _forget_letters(self, box: Box) -> None:
        """A letter counts as gone when its middle is covered."""
        left, right, bottom, top = box
        for y, x in [
            (y, x) for y, x in self._letters if bottom <= y + 4 <= top and left <= x + 3 <= right
        ]:
            del self._letters[y, x]

    # APPLESTUFF

    @call(lambda: "KEYPRESS")
    def key_press(self) -> bool:
        """Whether a key is waiting. It stays there for `wait_key`."""
        if self._pressed is None:
            event = self.host.input.poll_event() or (
                "ESC" if self.host.input.escape_pressed() else None
            )
            self._pressed = event if isinstance(event, str) else None
        return self._pressed is not None

    @call(lambda pitch, duration: f"NOTE({pitch},{duration})")
    def note(self, pitch: int, duration: int) -> None:
        """A semitone from 1 to 50 (0 is a rest). The program waits until it ends."""
        check("pitch", pitch, 0, 50)
        check("duration", duration, 0, 255)
        ms = round(duration * _NOTE_MS, 1)
        if pitch:
            hz = _MEASURED_HZ.get(pitch) or round(84.5 * 2 ** (pitch / 12))
            self.host.play(Tone(hz, ms, self.host.clock.now))
        self._spend(ms)

    @call(lambda: "WRITE(CHR(7))")
    def bell(self) -> None:
        self.host.play(Tone(_BELL_HZ, _BELL_MS, self.host.clock.now))
        self._spend(_BELL_MS)

    # The text page

    @call(lambda: "PAGE(OUTPUT)")
    def page(self) -> None:
        self.text_page.clear()
        self._touch(0, 0, WIDTH, HEIGHT)
        self._spend(_PAGE_MS)

    @call(lambda column, row: f"GOTOXY({column},{row})")
    def goto_xy(self, column: int, row: int) -> None:
        check("column", column, 0, self.text_page.columns - 1)
        check("row", row, 0, ROWS - 1)
        self.text_page.go_to(column, row)
        self.changes += 1

    @call(lambda text: f"WRITE({_quote(text)})")
    def write(self, text: str) -> None:
        """The II+ has capitals only."""
        for number, line in enumerate(str(text).split("\n")):
            if number:
                self._new_line()
            for character in fold(line).upper():
                self._write_character(character if character <= "_" else "?")

    def _write_character(self, character: str) -> None:
        self._put(character)
        self.text_page.step_forward()
        self._spend(_TEXT_MS)

    def send_to_screen(self, codes: bytes) -> None:
        """As a Pascal program does: control codes are obeyed, and small letters become capitals."""
        for code in codes:
            code %= 128
            if code < 32:
                self._obey(code)
            else:
                self._write_character(chr(code if code < 96 else code - 32))

    def _obey(self, code: int) -> None:
        if code == _BELL:
            self.bell()
        elif code == _CLEAR:
            self.page()
        else:
            self.text_page.obey(code)
        self.changes += 1
        self._spend(_TEXT_MS)

    def show_other_half(self) -> None:
        self.text_page.show_other_half()
        self.changes += 1

    @call(lambda text="": f"WRITELN({_quote(text)})" if text else "WRITELN")
    def writeln(self, text: str = "") -> None:
        self.write(text)
        self._new_line()

    def _new_line(self) -> None:
        self.text_page.new_line()
        self.changes += 1

    @call(lambda: "READLN(…)")
    def readln(self) -> str:
        """A line, in capitals without accents. Esc leaves the program."""
        line = self._edit_line(lambda key: fold(key).upper(), limit=80)
        if line is None:
            raise Leave
        self.writeln()
        return line

    def ask(self, question: str) -> str:
        self.text_mode()
        self.write(question)
        return self.readln()

    def _echo(self, typed: str) -> None:
        if typed == "\b":
            self.text_page.step_back()
            self._put(" ")
        else:
            self.write(typed)

    def _put(self, character: str) -> None:
        self.text_page.put(character)
        column, row = self.text_page.shown_cursor
        is_in_sight = 0 <= column < SHOWN_COLUMNS
        self._touch(7 * column, 8 * row, 7 if is_in_sight else 0, 8)

    # What the host sees

    def frame(self, monitor: str | None = None) -> Frame:
        memory = self.memory if self.shows_graphics else self._text_dots()
        # On the text page the II+ switches its colour signal off.
        if monitor == "colour" and self.shows_graphics:
            return Frame(WIDTH, HEIGHT, artefact_colours(memory), APPLE_COLOURS)
        lit = glow("white" if monitor in (None, "colour") else str(monitor), 1)
        return Frame(WIDTH, HEIGHT, b"".join(map(_DOTS.__getitem__, memory)), ((0, 0, 0), lit))

    def _text_dots(self) -> bytearray:
        dots = bytearray(40 * HEIGHT)
        font, cursor = self._fonts[APPLE_TEXT], self.text_page.shown_cursor
        for row, characters in enumerate(self.text_page.shown_rows()):
            for column, character in enumerate(characters):
                glyph = font[ord(character)]
                if (column, row) == cursor:
                    glyph = tuple(bits ^ 0x7F for bits in glyph)
                start = row * 8 * 40 + column
                dots[start : start + 8 * 40 : 40] = glyph
        return dots

    def text(self) -> list[str]:
        if not self.shows_graphics:
            return [row.rstrip() for row in self.text_page.shown_rows()]
        strings: list[str] = []
        for y, x in sorted(self._letters, key=lambda place: (-place[0], place[1])):
            if (y, x - 7) not in self._letters:
                strings.append("")
            strings[-1] += self._letters[y, x]
        return [string.rstrip() for string in strings if string.strip()]

    def own_coordinates(self, x: int, y: int) -> Text:
        if not self.shows_graphics:
            return verbatim(f"GOTOXY({self.text_page.first_shown + x // 7},{y // 8})")
        return Text("MOVETO({x},{y}) : y monte", "MOVETO({x},{y}): y goes up").format(
            x=x, y=HEIGHT - 1 - y
        )

    def byte_at(self, x: int, y: int) -> ScreenByte:
        column = x // 7
        if self.shows_graphics:
            value = self.memory[40 * y + column]
            return ScreenByte(
                hires.address(y, column), value, Rect(7 * column, y, 7, 1), _HIRES_BYTE
            )
        row = y // 8
        code = ord(self.text_page.shown_rows()[row][column])
        value = code & 0x3F if (column, row) == self.text_page.shown_cursor else code + 128
        address = 0x400 + row % 8 * 0x80 + row // 8 * 40 + column
        return ScreenByte(address, value, Rect(7 * column, 8 * row, 7, 8), _TEXT_BYTE)
