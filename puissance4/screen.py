"""The rack on the CPC's screen: falling discs, the winning line, and their sounds."""

from typing import NamedTuple

from puissance4 import sprites
from puissance4.rules import COLUMNS, NAMES, ROWS, Position, cell, place
from puissance4.sprites import BLACK, BLUE, PENS, RED_PEN, YELLOW_PEN
from retro_engine.frontend.console import Console
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect

_FRAME_MS = 20
_GRAVITY = 0.9  # pixels a frame, each frame
_FANFARE = ((239, 12), (190, 12), (159, 12), (119, 36))  # period and hundredths
_SHRUG = ((284, 20), (319, 20), (379, 40))


class Layout(NamedTuple):
    left: int
    top: int
    cell: int

    def x(self, column: int) -> int:
        return self.left + self.cell * column

    def y(self, row: int) -> int:
        """Row -1 is where a disc waits."""
        return self.top + self.cell * row


LARGE = Layout(8, 32, 24)
SMALL = Layout(4, 56, 20)  # leaves 21 columns for the paper's tables


def write_centred(console: Console[Cpc], row: int, text: Text | str, pen: int) -> None:
    cpc = console.machine
    cpc.write_at(21 - (len(console.words(text)) + 1) // 2, row, console.words(text), pen)


class Rack:
    def __init__(self, cpc: Cpc, layout: Layout) -> None:
        self._cpc = cpc
        self._layout = layout

    def draw(self, position: Position) -> None:
        cpc, layout = self._cpc, self._layout
        grid = position.grid()
        cpc.box(layout.left - 3, layout.top, 7 * layout.cell + 6, 6 * layout.cell + 11, BLUE)
        for row in range(ROWS):
            for column in range(COLUMNS):
                self._draw_cell(row, column, {1: 0, -1: 1}.get(grid[row][column]))
        for column, name in enumerate(NAMES):
            x = layout.x(column) + layout.cell // 2 - 4
            cpc.tag(x, layout.y(ROWS) + 2, name, BLACK)

    def _draw_cell(self, row: int, column: int, side: int | None) -> None:
        cpc, layout = self._cpc, self._layout
        x, y = layout.x(column), layout.y(row)
        cpc.box(x, y, layout.cell, layout.cell, BLACK)
        if side is not None:
            cpc.blit(sprites.disc(side, layout.cell), x, y)
        cpc.blit(sprites.rack(layout.cell), x, y)

    def hold(self, side: int | None, column: int) -> None:
        """Show the next disc above a column, or no disc."""
        cpc, layout = self._cpc, self._layout
        with cpc.at_once():
            cpc.box(layout.left, layout.y(-1), 7 * layout.cell, layout.cell, BLACK)
            if side is not None:
                cpc.blit(sprites.disc(side, layout.cell), layout.x(column), layout.y(-1))

    def drop(self, side: int, bit: int) -> None:
        """The disc falls behind the rack, lands with a thud, and bounces once."""
        row, column = place(bit)
        self.hold(side, column)
        y, floor, speed = float(self._layout.y(-1)), self._layout.y(row), 0.0
        while y < floor:
            speed += _GRAVITY
            y = min(y + speed, floor)
            self._cpc.sound(1, 70 + round(y), 2, 10)
            self._show_falling(side, column, row, round(y))
        self._cpc.sound(2, 900 - 60 * (ROWS - row), 6, 14)
        for lift in (2, 3, 3, 2, 0):
            self._show_falling(side, column, row, floor - lift)

    def _show_falling(self, side: int, column: int, last_row: int, y: int) -> None:
        cpc, layout = self._cpc, self._layout
        x = layout.x(column)
        with cpc.at_once():  # within one frame flyback, so that nothing flickers
            cpc.box(x, layout.y(-1), layout.cell, layout.cell * (last_row + 2), BLACK)
            cpc.blit(sprites.disc(side, layout.cell), x, y)
            for row in range(last_row + 1):
                cpc.blit(sprites.rack(layout.cell), x, layout.y(row))
        cpc.wait(_FRAME_MS)

    def mark_line(self, side: int, cells: int, celebrate: bool) -> None:
        """Flash the winning discs, and leave a star on each."""
        cpc, layout = self._cpc, self._layout
        places = [(r, c) for r in range(ROWS) for c in range(COLUMNS) if cells & cell(r, c)]
        marked = False

        def toggle() -> None:
            nonlocal marked
            marked = not marked
            with cpc.at_once():
                for row, column in places:
                    self._draw_cell(row, column, side)
                    if marked:
                        cpc.blit(sprites.star(layout.cell), layout.x(column), layout.y(row))

        if not celebrate:
            toggle()
            return
        for period, length in _FANFARE:
            cpc.sound(1, period, length, 13)
        cpc.flash(toggle, times=7, ms=220)

    def sound_draw(self) -> None:
        for period, length in _SHRUG:
            self._cpc.sound(1, period, length)

    def column_at(self, click: Click) -> int | None:
        layout = self._layout
        area = Rect(layout.left, layout.y(-1), 7 * layout.cell, 7 * layout.cell + 11)
        return (click.x - layout.left) // layout.cell if area.holds(*click) else None

    def cell_rect(self, bit: int) -> Rect:
        row, column = place(bit)
        return Rect(self._layout.x(column), self._layout.y(row), *[self._layout.cell] * 2)


def show_message(console: Console[Cpc], text: Text | str, side: int | None) -> None:
    cpc = console.machine
    cpc.box(0, 192, 320, 8, BLACK)
    cpc.write_at(2, 25, console.words(text), BLUE if side is None else PENS[side])


def logo(cpc: Cpc, text: str, x: int, y: int, x_scale: int, y_scale: int) -> None:
    """Large letters, yellow above and red below, over a blue shadow."""
    shadow = max(1, x_scale - 1)
    cpc.blit(cpc.lettering(text, x_scale, y_scale, str(BLUE) * 8), x + shadow, y + shadow)
    cpc.blit(cpc.lettering(text, x_scale, y_scale, f"{YELLOW_PEN}" * 4 + f"{RED_PEN}" * 4), x, y)
