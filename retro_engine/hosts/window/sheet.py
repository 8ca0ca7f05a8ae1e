"""The blocks of a page, laid out from the top down. Text wraps; a wide table takes smaller type."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from retro_engine.frontend.scene import Block, Column, Drawing, Grid, Lens, Offer, Page, Row
from retro_engine.hosts.window import buttons, code_font, lettering, pictures
from retro_engine.hosts.window.buttons import Targets
from retro_engine.hosts.window.lettering import (
    ACCENT,
    BUTTON,
    FAINT,
    HINT,
    PLAIN,
    TOUCHED,
    width_of,
    write,
)
from retro_engine.hosts.window.sdl import pygame
from retro_engine.machines.png import Rgb

_SMALLEST = 11


class Sheet:
    def __init__(self, window: pygame.Surface, area: pygame.Rect, size: int) -> None:
        self.targets: Targets = []
        self.fitted = True
        self.y = area.y
        self.in_sight: tuple[int, int] | None = None  # the top and foot of what must be seen
        self._window, self._area, self._size = window, area, size

    def top(self, page: Page) -> None:
        if page["tabs"]:
            self._tabs(page["tabs"], self._size * 9 // 10)
        else:
            self._paragraph(page["title"], self._size * 5 // 4, ACCENT)

    def blocks(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            self.y += self._size // 2
            self._block(block)

    def _block(self, block: Block) -> None:
        size = self._size
        if block["kind"] == "table":
            self._paragraph(block["title"], size, ACCENT)
            if block["is_code"]:
                self._code_table(block)
            else:
                self._table(block)
        elif block["kind"] == "actions":
            self._actions(block["actions"])
        elif block["kind"] == "list":
            self._list(block["rows"])
        elif block["kind"] == "trace":
            self._trace(block["calls"])
        elif block["kind"] == "listing":
            self._listing(block["lines"], block["current"])
        elif block["kind"] == "columns":
            self._side_by_side(block["columns"])
        elif block["kind"] == "lens":
            self._lens(block)
        elif block["kind"] == "drawing":
            self._paragraph(block["title"], size, ACCENT)
            self._drawing(block)
        elif block["kind"] == "logo":
            self._logo(block["file"])
        elif block["kind"] == "heading":
            self._paragraph(block["text"], size, ACCENT)
            self.y -= size // 2
        elif block["kind"] == "note":
            self._paragraph(block["text"], size * 7 // 8, FAINT)
        else:
            self._paragraph(block["text"], size, PLAIN)

    def _write(self, text: str, x: int, size: int, colour: Rgb) -> None:
        clip = self._window.get_clip()
        if clip.height and clip.top - size < self.y < clip.bottom:
            write(self._window, text, (x, self.y), size, colour)

    def _paragraph(self, text: str, size: int, colour: Rgb, indent: int = 0) -> None:
        for line in lettering.wrapped(text, size, self._area.width - indent):
            self._write(line, self._area.x + indent, size, colour)
            self.y += size * 9 // 10

    def _write_code(self, cells: code_font.Cells, text: str, x: int, colour: Rgb) -> None:
        clip = self._window.get_clip()
        if clip.height and clip.top - cells.height < self.y < clip.bottom:
            cells.write(self._window, text, x, self.y, colour)

    def _code(self, text: str, colour: Rgb, indent: int = 0) -> None:
        """In the fixed-width font. `indent` counts its cells."""
        cells = code_font.cells(self._size)
        room = max(8, self._area.width // cells.width - indent)
        hanging = " " * min(len(text) - len(text.lstrip()) + 2, room // 2)
        for line in textwrap.wrap(text, room, subsequent_indent=hanging) or [""]:
            self._write_code(cells, line, self._area.x + indent * cells.width, colour)
            self.y += cells.height

    def _tabs(self, tabs: Sequence[Row], size: int) -> None:
        """The last one closes the page, and stands in the corner."""
        area, pad, x = self._area, size // 4, self._area.x
        right = area.right - width_of(tabs[-1]["cells"][0], size) - 2 * pad
        for tab in (tabs[-1], *tabs[:-1]):
            width = width_of(tab["cells"][0], size) + 2 * pad
            if tab is not tabs[-1] and x > area.x and x + width > right - 2:
                x, self.y = area.x, self.y + size * 6 // 5
            plate = pygame.Rect(
                right if tab is tabs[-1] else x, self.y - pad, width, size * 11 // 10
            )
            pygame.draw.rect(self._window, BUTTON, plate, border_radius=pad)
            if tab["chosen"]:
                pygame.draw.rect(self._window, ACCENT, plate, 2, border_radius=pad)
            self._write(tab["cells"][0], plate.x + pad, size, ACCENT if tab["chosen"] else PLAIN)
            self.targets.append((plate, tab["command"]))
            x += (width + 3) * (tab is not tabs[-1])
        self.y += size

    def _actions(self, offers: Sequence[Offer]) -> None:
        area = self._area
        sizes = range(self._size, _SMALLEST - 1, -1)
        size = next((s for s in sizes if all(buttons.width(o, s) <= area.width for o in offers)), 0)
        self.fitted &= bool(size)
        size = size or _SMALLEST
        self.y += size // 5
        for line in buttons.in_lines(offers, size, area.width):
            self.targets += buttons.paint_line(self._window, line, area.x, self.y, size)
            self.y += size * 13 // 10
        self.y -= size * 3 // 10

    def _columns(self, rows: Sequence[Sequence[str]], size: int) -> list[int]:
        columns = range(max(map(len, rows), default=0))
        return [max(width_of(r[i], size) for r in rows if i < len(r)) + size // 2 for i in columns]

    def _table(self, table: Grid) -> None:
        """Numbers in a grid stand to the right. In a table of pairs, the second may wrap."""
        rows, room, size = table["rows"], self._area.width, self._size
        if len(widths := self._columns(rows, size)) == 2 and widths[0] < room * 0.6:
            for first, *second in rows:
                self._write(first, self._area.x, size, FAINT if table["headed"] else PLAIN)
                self._paragraph("".join(second), size, PLAIN, indent=widths[0])
            return
        while sum(widths) - size // 2 > room and size > _SMALLEST:
            size -= 1
            widths = self._columns(rows, size)
        self.fitted &= sum(widths) - size // 2 <= room
        for y, row in enumerate(rows):
            left = self._area.x
            for x, (cell, width) in enumerate(zip(row, widths)):
                indent = width - size // 2 - width_of(cell, size) if len(widths) > 2 else 0
                self._write(
                    cell, left + indent, size, HINT if table["headed"] and not x * y else PLAIN
                )
                left += width
            self.y += size * 5 // 6

    def _code_table(self, table: Grid) -> None:
        """A table in the fixed-width font. A grid takes the largest type that fits."""
        rows, room = table["rows"], self._area.width
        widths = [max(map(len, column)) + 1 for column in zip_longest(*rows, fillvalue="")]
        if len(widths) <= 2 and not table["headed"]:
            for first, *second in rows:
                self._code(" ".join([first.ljust(widths[0] - 1), *second]), PLAIN)
            return
        fitting = (s for s in range(self._size, 0, -1) if code_font.width(s) * sum(widths) <= room)
        size = next(fitting, 0)
        self.fitted &= bool(size)
        cells = code_font.cells(size)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                left = self._area.x + (sum(widths[: x + 1]) - 1 - len(cell)) * cells.width
                colour = HINT if table["headed"] and not x * y else PLAIN
                self._write_code(cells, cell, left, colour)
            self.y += cells.height

    def _list(self, rows: Sequence[Row]) -> None:
        """The cells stand in columns, or else run on and wrap."""
        area, size, pad = self._area, self._size, self._size // 3
        widths = [width + size for width in self._columns([row["cells"] for row in rows], size)]
        in_columns = sum(widths) - size <= area.width
        for row in rows:
            text = "" if in_columns else " – ".join(filter(None, row["cells"]))
            lines = len(lettering.wrapped(text, size, area.width - 4 * pad))
            plate = pygame.Rect(area.x, self.y, area.width, lines * (size * 9 // 10) + 2 * pad - 3)
            pygame.draw.rect(self._window, BUTTON, plate, border_radius=size // 4)
            if row["chosen"]:
                pygame.draw.rect(self._window, ACCENT, plate, 2, border_radius=size // 4)
                self.in_sight = plate.top - size // 2, plate.bottom
            self.targets.append((plate, row["command"]))
            self.y += pad
            for number, cell in enumerate(row["cells"] if in_columns else ()):
                self._write(cell, area.x + 2 * pad + sum(widths[:number]), size, PLAIN)
            for line in lettering.wrapped(text, size, area.width - 4 * pad):
                self._write(line, area.x + 2 * pad, size, PLAIN)
                self.y += size * 9 // 10
            self.y = plate.bottom + 4

    def _trace(self, calls: Sequence[Sequence[str]]) -> None:
        """Each run of calls stands under its routine's name."""
        size, before = self._size, None
        for number, (routine, statement) in enumerate(calls, start=1):
            if routine != before:
                self._code(before := routine, ACCENT)
            colour = TOUCHED if number == len(calls) else PLAIN
            self._code(statement, colour, indent=1)
        self.in_sight = self.y - size, self.y

    def _listing(self, lines: Sequence[str], current: int | None) -> None:
        size = self._size
        for number, line in enumerate(lines):
            top = self.y
            self._code(line, TOUCHED if number == current else PLAIN)
            if number == current:
                self.in_sight = top - 2 * size, self.y + 2 * size

    def _side_by_side(self, columns: Sequence[Column]) -> None:
        gap, top = self._size * 3 // 2, self.y
        width = (self._area.width + gap) // len(columns) - gap
        size = self._size * 4 // 5
        for number, column in enumerate(columns):
            left = self._area.x + number * (width + gap)
            sheet = Sheet(self._window, pygame.Rect(left, top, width, self._area.height), size)
            sheet.blocks([{"kind": "heading", "text": column["title"]}])
            sheet.blocks([{"kind": "listing", "lines": column["lines"], "current": None}])
            self.y = max(self.y, sheet.y)

    def _lens(self, lens: Lens) -> None:
        rows = lens["colours"]
        zoom = min(self._area.width // len(rows[0]), self._size)
        if self._area.height < self._area.width:
            # In a low panel, the lens takes a third of the height, so the byte's value shows too.
            zoom = min(zoom, max(4, self._area.height // 3 // len(rows)))

        def enlarged(x: int, y: int, width: int = 1, height: int = 1) -> pygame.Rect:
            left, top = self._area.x + x * zoom, self.y + y * zoom
            return pygame.Rect(left, top, width * zoom, height * zoom)

        pygame.draw.rect(self._window, BUTTON, enlarged(0, 0, len(rows[0]), len(rows)))
        for y, row in enumerate(rows):
            for x, colour in enumerate(row):
                pygame.draw.rect(self._window, colour, enlarged(x, y).inflate(-1, -1))
        pygame.draw.rect(self._window, TOUCHED, enlarged(*lens["outlined"]).inflate(4, 4), 3)
        self.y += len(rows) * zoom

    def _logo(self, file: str) -> None:
        plate = pictures.on_a_plate(file, self._area.width, 3 * self._size)
        self._window.blit(plate, (self._area.x, self.y))
        self.y += plate.get_height()

    def _drawing(self, drawing: Drawing) -> None:
        window, zoom = self._window, self._area.width / drawing["size"][0]
        corner = pygame.Vector2(self._area.x, self.y)
        for stroke in drawing["strokes"] if window.get_clip().height else ():
            colour, (x, y, *rest) = stroke["colour"], [zoom * n for n in stroke["at"]]
            start = corner + pygame.Vector2(x, y)
            if stroke["shape"] == "line":
                pygame.draw.aaline(window, colour, start, corner + pygame.Vector2(rest))
            elif stroke["shape"] == "box":
                pygame.draw.rect(window, colour, [round(n) for n in (start.x, start.y, *rest)])
            else:
                label = lettering.rendered(stroke["text"], round(1.4 * rest[0]), (*colour,))
                window.blit(label, label.get_rect(center=start))
        self.y += round(zoom * drawing["size"][1])
