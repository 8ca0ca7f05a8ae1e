"""The firmware's text: eight windows, each with its cursor and pens, and the control codes."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from retro_engine.machines.art import Font, Glyph
from retro_engine.machines.cpc.characters import shown
from retro_engine.machines.cpc.graphics import Graphics
from retro_engine.machines.cpc.screen import BORDER, HEIGHT, ROWS, Screen

# Measured on a CPC 6128, in milliseconds; a scroll by the hardware is taken to last one frame.
_MODE_MS, _CLEAR_BYTE_MS, _SCROLL_MS = 130, 123 / 16_000, 20
_TRANSPARENT = ord(".")
# The control codes that are followed by values, and by how many.
_VALUES = {1: 1, 4: 1, 5: 1, 14: 1, 15: 1, 22: 1, 23: 1, 25: 9, 26: 4, 28: 3, 29: 2, 31: 2}
_STEPS = {8: (-1, 0), 9: (1, 0), 10: (0, 1), 11: (0, -1)}


@lru_cache(maxsize=2048)
def glyph_rows(glyph: Glyph, pen: int, paper: int) -> list[bytes]:
    return [bytes(pen if row >> x & 1 else paper for x in range(8)) for row in glyph]


class Window:
    """The cursor counts from the screen's corner, and may be outside until it is next needed."""

    def __init__(self, columns: int, pen: int = 1, paper: int = 0) -> None:
        self.columns, self.rows = range(columns), range(ROWS)
        self.column = self.row = 0
        self.pen, self.paper = pen, paper
        self.transparent = self.tagged = self.disabled = False

    def locate(self, column: int, row: int) -> None:
        self.column, self.row = self.columns.start + column - 1, self.rows.start + row - 1

    def settled(self) -> tuple[int, int, int]:
        """Where the next character would go, and which way the window would scroll first."""
        column, row = self.column, self.row
        if column >= self.columns.stop:
            column, row = self.columns.start, row + 1
        elif column < self.columns.start:
            column, row = self.columns[-1], row - 1
        scroll = (row >= self.rows.stop) - (row < self.rows.start)
        return column, max(self.rows.start, min(row, self.rows[-1])), scroll

    @property
    def position(self) -> tuple[int, int]:
        """POS and VPOS."""
        column, row, _ = self.settled()
        return column - self.columns.start + 1, row - self.rows.start + 1


class TextScreen:
    def __init__(
        self,
        screen: Screen,
        graphics: Graphics,
        font: Font,
        spend: Callable[[float], None],
        bell: Callable[[], None],
    ) -> None:
        self._screen, self._graphics, self._spend, self._bell = screen, graphics, spend, bell
        self._font = font
        self.glyphs = list(font)
        self.reset()

    def reset(self) -> None:
        self.windows = [Window(self._screen.columns) for _ in range(8)]
        self.cursor: Window | None = None  # the window whose cursor is on show
        self.copy_cursor: tuple[int, int] | None = None
        self._control = bytearray()  # a control code, and those of its values that have come

    def set_mode(self, mode: int) -> None:
        screen = self._screen
        screen.set_mode(mode)
        self._graphics.reset()
        for window in self.windows:
            window.pen, window.paper = window.pen % screen.pens, window.paper % screen.pens
            window.tagged = False
            self.set_window(window, 1, screen.columns, 1, ROWS)
        self.cursor = None
        self._spend(_MODE_MS)

    def set_window(self, window: Window, left: int, right: int, top: int, bottom: int) -> None:
        left, right = sorted(min(x, self._screen.columns) for x in (left, right))
        top, bottom = sorted(min(y, ROWS) for y in (top, bottom))
        window.columns, window.rows = range(left - 1, right), range(top - 1, bottom)
        window.locate(1, 1)

    def define(self, code: int, rows: Sequence[int]) -> None:
        self.glyphs[code] = tuple(int(f"{row:08b}"[::-1], 2) for row in (*rows, *[0] * 8)[:8])

    def forget_symbols(self) -> None:
        self.glyphs = list(self._font)

    def show_cursor(self, window: Window | None) -> None:
        if window:
            self.settle(window)
        self.cursor = window
        self._screen.touch(0, 0, 0, 0)

    def clear(self, window: Window) -> None:
        window.locate(1, 1)
        self._blank(window, window.columns, window.rows)

    def _blank(self, window: Window, columns: range, rows: range) -> None:
        if columns and rows:
            x, y, width, height = (8 * n for n in (columns[0], rows[0], len(columns), len(rows)))
            self._screen.fill(x, y, width, height, window.paper)
            self._spend(round(width * height / (2 << self._screen.mode) * _CLEAR_BYTE_MS, 6))

    def settle(self, window: Window) -> int:
        """Wrap and scroll, now that the room is needed. Returns the rows scrolled up."""
        window.column, window.row, scroll = window.settled()
        if scroll:
            self._screen.roll(window.columns, window.rows, scroll, window.paper)
            share = len(window.columns) * len(window.rows) / (self._screen.columns * ROWS)
            self._spend(_SCROLL_MS if share == 1 else 16_000 * share * _CLEAR_BYTE_MS)
        return scroll

    def put(self, window: Window, code: int) -> None:
        """Show a character, even one of the control codes'."""
        self.settle(window)
        paper = _TRANSPARENT if window.transparent else window.paper
        rows = glyph_rows(self.glyphs[code], window.pen, paper)
        self._screen.copy(rows, 8 * window.column, 8 * window.row)
        self._screen.cells[window.row][window.column] = shown(code)
        window.column += 1

    def read(self, window: Window, column: int, row: int) -> int | None:
        """The character that a cell's pixels make, against the paper or else in the pen."""
        screen = self._screen
        starts = range(
            8 * (row * screen.width + column), 8 * (row + 1) * screen.width, screen.width
        )
        cell = [screen.pixels[start : start + 8] for start in starts]
        for ink, wanted in ((window.paper, False), (window.pen, True)):
            glyph = tuple(sum(((p == ink) == wanted) << x for x, p in enumerate(r)) for r in cell)
            if glyph in self.glyphs:
                return 32 if glyph == self.glyphs[32] else self.glyphs.index(glyph)
        return None

    def output(self, window: Window, code: int) -> None:
        """Show a character, or obey a control code."""
        if window.tagged:
            self._write_at_graphics_cursor(code)
        elif code >= 32 and not self._control:
            if not window.disabled:
                self.put(window, code)
        else:
            self._control.append(code)
            if len(self._control) > _VALUES.get(self._control[0], 0):
                (code, *values), self._control = self._control, bytearray()
                if code == 6 or not window.disabled:
                    self._obey(window, code, values)

    def _write_at_graphics_cursor(self, code: int) -> None:
        x, y = self._graphics.write(self.glyphs[code])
        column, row = (x + 4) // 8, (HEIGHT - y + 3) // 8
        if 0 <= column < self._screen.columns and 0 <= row < ROWS:
            self._screen.cells[row][column] = shown(code)

    def _obey(self, window: Window, code: int, values: list[int]) -> None:
        screen = self._screen
        if code in _STEPS or code == 13 or 16 <= code <= 20:
            self.settle(window)
        match code, *values:
            case 1, character:
                self.put(window, character)
            case 4, mode if mode % 4 < 3:
                self.set_mode(mode % 4)
            case 5, character:
                self._write_at_graphics_cursor(character)
            case (6 | 21,):
                window.disabled = code == 21
            case (7,):
                self._bell()
            case (8 | 9 | 10 | 11,):
                window.column += _STEPS[code][0]
                window.row += _STEPS[code][1]
            case (12,):
                self.clear(window)
            case (13,):
                window.column = window.columns.start
            case 14, pen:
                window.paper = pen % screen.pens
            case 15, pen:
                window.pen = pen % screen.pens
            case (16 | 17 | 18 | 19 | 20,):
                self._erase(window, code)
            case 22, on:
                window.transparent = bool(on % 2)
            case 23, mode:
                self._graphics.ink_mode = mode % 4
            case (24,):
                window.pen, window.paper = window.paper, window.pen
            case 25, character, *rows:
                self.define(character, rows)
            case 26, *sides:
                self.set_window(window, *(max(1, side) for side in sides))
            case 28 | 29, *pen, first, second:
                screen.inks[pen[0] % 16 if pen else BORDER] = (first % 32, second % 32)
                screen.touch(0, 0, 0, 0)
            case (30,):
                window.locate(1, 1)
            case 31, column, row:
                window.locate(column, row)

    def _erase(self, window: Window, code: int) -> None:
        """The cursor's cell; the line up to it, or from it; the window up to it, or from it."""
        columns, rows, column, row = window.columns, window.rows, window.column, window.row
        left = columns.start if code in (17, 19) else column
        right = columns.stop if code in (18, 20) else column + 1
        self._blank(window, range(left, right), range(row, row + 1))
        if code >= 19:
            self._blank(
                window, columns, range(rows.start, row) if code == 19 else range(row + 1, rows.stop)
            )
