"""The panel beside the glass: the trace, the program's variables, screen memory, the search."""

from collections.abc import Sequence

from retro_engine.hosts import lettering
from retro_engine.hosts.lettering import (
    ACCENT,
    FAINT,
    KEYCAP,
    PANEL,
    PLAIN,
    TOUCHED,
    width_of,
    write,
)
from retro_engine.hosts.sdl import pygame
from retro_engine.language import Text, verbatim
from retro_engine.machines.bezel import Sheet
from retro_engine.machines.events import Click
from retro_engine.machines.machine import Machine
from retro_engine.machines.monitors import Frame
from retro_engine.machines.trace import Line

TRACE, VARIABLES, MEMORY, SEARCH = range(4)
TITLES = (
    verbatim("Trace"),
    verbatim("Variables"),
    Text("Mémoire", "Memory"),
    Text("Recherche", "Search"),
)
_ADVICE = (
    Text(
        "F8 : pause. Page suiv. : un appel. Les points touchés sont marqués en rose.",
        "F8 pauses. Page Down runs one call. The dots that it touched are marked in pink.",
    ),
    Text(
        "Les tableaux du programme, dès qu'une partie est commencée.",
        "The program's own arrays, once a game has started.",
    ),
    Text("Promenez la souris sur l'écran.", "Move the mouse over the screen."),
    Text(
        "Ctrl+P refait la même recherche, avec ou sans élagage.",
        "Ctrl+P runs the same search again, with or without pruning.",
    ),
)
_NEXT_PAGE = Text("Tab : page suivante.", "Tab turns the page.")
_LENS = (24, 12)  # dots across and down


class Panel:
    """Draws one page, from the top down."""

    def __init__(self, window: pygame.Surface, area: pygame.Rect, language: str) -> None:
        self._window, self._language = window, language
        self._size = max(14, min(area.width // 17, area.height // 27))
        self._area = area.inflate(-self._size, -self._size)
        self._y = self._area.y
        self.fitted = True
        pygame.draw.rect(window, PANEL, area, border_radius=self._size // 2)

    def heading(self, page: int) -> None:
        x = self._area.x
        for number, title in enumerate(TITLES):
            colour = ACCENT if number == page else FAINT
            x += write(self._window, title.to(self._language), (x, self._y), self._size, colour)
            x += self._size * 2 // 3
        self._y += self._size * 5 // 4
        self._note(f"{_ADVICE[page].to(self._language)} {_NEXT_PAGE.to(self._language)}")
        self._y += self._size // 2

    def trace(self, lines: Sequence[Line]) -> None:
        """The latest calls at the bottom, each run of them under its routine's name."""
        step = self._size * 9 // 10
        rows: list[tuple[bool, str]] = []
        for line in reversed(lines):
            if rows and rows[-1] == (True, line.routine):
                rows.pop()
            elif len(rows) + 2 > (self._area.bottom - self._y) // step:
                break
            rows += [(False, line.statement), (True, line.routine)]
            if (len(rows) + 1) * step > self._area.bottom - self._y:
                break
        for left, (is_routine, text) in zip(range(len(rows), 0, -1), reversed(rows)):
            x = self._area.x + (0 if is_routine else self._size)
            colour = ACCENT if is_routine else TOUCHED if left == 1 else PLAIN
            write(
                self._window,
                self._cut(text, self._area.right - x),
                (x, self._y),
                self._size,
                colour,
            )
            self._y += step

    def sheets(self, sheets: Sequence[Sheet]) -> None:
        count = sum(len(sheet.rows) + 2 for sheet in sheets)
        size = max(11, min(self._size, (self._area.bottom - self._y) * 6 // 5 // max(1, count)))
        for sheet in sheets:
            title = sheet.title.to(self._language)
            title_size = lettering.fitting(title, size, self._area.width)
            write(self._window, title, (self._area.x, self._y), title_size, ACCENT)
            self.fitted &= width_of(title, title_size) <= self._area.width
            self._y += size
            self._table([[self._cell(cell) for cell in row] for row in sheet.rows], size)
            self._y += size // 2
        self.fitted &= self._y - size <= self._area.bottom

    def memory(self, machine: Machine, frame: Frame, pointer: Click) -> None:
        byte = machine.byte_at(*pointer)
        self._lens(frame, pointer, pygame.Rect(byte.pixels))
        below = range(pointer.y, frame.height, byte.pixels.height)[1:4]
        rows: list[Sequence[Text | str | int]] = [
            (Text("Point", "Dot"), f"x = {pointer.x}, y = {pointer.y}"),
            (Text("Adresse", "Address"), f"{byte.address:04X} ({byte.address})"),
            (Text("Octet", "Byte"), f"{byte.value:02X} ({byte.value})"),
            (Text("Bits 7 à 0", "Bits 7 to 0"), " ".join(f"{byte.value:08b}")),
            (
                Text("En dessous", "Below it"),
                "  ".join(f"{machine.byte_at(pointer.x, y).address:04X}" for y in below),
            ),
        ]
        self.sheets([Sheet(verbatim(machine.MODEL), rows)])
        self._note(byte.meaning.to(self._language))

    def _lens(self, frame: Frame, pointer: Click, byte: pygame.Rect) -> None:
        zoom = self._area.width // _LENS[0]
        view = pygame.Rect((0, 0), _LENS)
        view.center = pointer
        view.clamp_ip((0, 0, frame.width, frame.height))

        def enlarged(x: int, y: int, width: int, height: int) -> pygame.Rect:
            left, top = self._area.x + (x - view.x) * zoom, self._y + (y - view.y) * zoom
            return pygame.Rect(left, top, width * zoom, height * zoom)

        self._window.fill(KEYCAP, enlarged(*view))
        for y in range(view.top, view.bottom):
            for x in range(view.left, view.right):
                colour = frame.palette[frame.pixels[y * frame.width + x]]
                self._window.fill(colour, enlarged(x, y, 1, 1).inflate(-1, -1))
        pygame.draw.rect(self._window, TOUCHED, enlarged(*byte.clip(view)).inflate(4, 4), 3)
        self._y += _LENS[1] * zoom + self._size

    def _table(self, rows: list[list[str]], size: int) -> None:
        def widths() -> list[int]:
            columns = range(max(map(len, rows), default=0))
            return [max(width_of(row[i], size) for row in rows if i < len(row)) for i in columns]

        while size > 11 and sum(widths()) + len(widths()) * size // 2 > self._area.width:
            size -= 1
        columns = widths()
        self.fitted &= sum(columns) + (len(columns) - 1) * size // 2 <= self._area.width
        for row in rows:
            x = self._area.x
            for cell, width in zip(row, columns):
                indent = width - width_of(cell, size) if len(columns) > 2 else 0
                write(self._window, cell, (x + indent, self._y), size, PLAIN)
                x += width + size // 2
            self._y += size * 5 // 6

    def _cell(self, cell: Text | str | int) -> str:
        return cell.to(self._language) if isinstance(cell, Text) else str(cell)

    def _note(self, text: str) -> None:
        size = self._size * 5 // 6
        for line in lettering.wrapped(text, size, self._area.width):
            write(self._window, line, (self._area.x, self._y), size, FAINT)
            self._y += size * 9 // 10

    def _cut(self, text: str, width: int) -> str:
        text = text[:120]
        while len(text) > 2 and width_of(text, self._size) > width:
            text = text[:-2] + "…"
        return text
