"""A page of the Scene, laid out from the top down in the largest type that fits."""

from collections.abc import Sequence

from retro_engine.frontend.scene import Block, Drawing, Lens, Offer, Page, Row
from retro_engine.hosts.window import buttons, lettering
from retro_engine.hosts.window.buttons import Targets
from retro_engine.hosts.window.lettering import (
    ACCENT,
    BUTTON,
    FAINT,
    PANEL,
    PLAIN,
    TOUCHED,
    width_of,
    write,
)
from retro_engine.hosts.window.sdl import pygame
from retro_engine.png import Rgb

_SMALLEST = 11


def paint_page(
    window: pygame.Surface, area: pygame.Rect, page: Page, largest: int
) -> tuple[Targets, bool]:
    """Returns the buttons, and whether everything fitted."""
    largest = max(14, min(largest, area.height // 22))
    window.set_clip((0, 0, 0, 0))  # to measure, paint nowhere
    sizes = range(largest, _SMALLEST, -1)
    size = next((s for s in sizes if _Sheet(window, area, page, s, largest).fitted), _SMALLEST)
    window.set_clip(area)
    pygame.draw.rect(window, PANEL, area, border_radius=largest // 2)
    sheet = _Sheet(window, area, page, size, largest)
    window.set_clip(None)
    return sheet.targets, sheet.fitted


class _Sheet:
    def __init__(
        self, window: pygame.Surface, area: pygame.Rect, page: Page, size: int, tab_size: int
    ) -> None:
        self.targets: Targets = []
        self.fitted = True
        self._window, self._size = window, size
        self._area = area.inflate(-tab_size, -tab_size)
        self._y = self._area.y
        if page["tabs"]:
            self._tabs(page["tabs"], tab_size * 9 // 10)
        else:
            self._paragraph(page["title"], size * 5 // 4, ACCENT)
        for block in page["blocks"]:
            self._y += size // 2
            self._block(block)
        self.fitted &= self._y <= self._area.bottom + size // 3

    def _block(self, block: Block) -> None:
        size = self._size
        if block["kind"] == "table":
            self._paragraph(block["title"], size, ACCENT)
            self._table(block["rows"], size * 5 // 6)
        elif block["kind"] == "actions":
            self._actions(block["actions"])
        elif block["kind"] == "list":
            self._list(block["rows"])
        elif block["kind"] == "trace":
            self._trace(block["calls"])
        elif block["kind"] == "listing":
            self._listing(block["lines"], block["current"])
        elif block["kind"] == "lens":
            self._lens(block)
        elif block["kind"] == "drawing":
            self._paragraph(block["title"], size, ACCENT)
            self._drawing(block)
        elif block["kind"] == "note":
            self._paragraph(block["text"], size * 5 // 6, FAINT)
        else:
            self._paragraph(block["text"], size, ACCENT if block["kind"] == "heading" else PLAIN)

    def _tabs(self, tabs: Sequence[Row], size: int) -> None:
        x = self._area.x
        for tab in tabs:
            colour = ACCENT if tab["chosen"] else FAINT
            width = write(self._window, tab["cells"][0], (x, self._y), size, colour)
            place = pygame.Rect(x, self._y, width, size * 3 // 4).inflate(size // 2, size // 2)
            self.targets.append((place, tab["command"]))
            x += width + size * 3 // 5
        self._y += size

    def _paragraph(self, text: str, size: int, colour: Rgb) -> None:
        for line in lettering.wrapped(text, size, self._area.width):
            write(self._window, line, (self._area.x, self._y), size, colour)
            self._y += size * 9 // 10

    def _actions(self, offers: Sequence[Offer]) -> None:
        size, area = self._size, self._area
        x = area.x
        self._y += size // 5
        for offer in offers:
            width = buttons.width(offer, size)
            if x > area.x and x + width > area.right:
                x, self._y = area.x, self._y + size * 13 // 10
            self.targets += buttons.paint(self._window, offer, x, self._y, size)
            self.fitted &= width <= area.width
            x += width + size // 2
        self._y += size

    def _table(self, rows: Sequence[Sequence[str]], step: int, gap: int = 0) -> None:
        """Numbers in a grid stand to the right; a list has a `gap` of its own."""
        size, columns = self._size, range(max(map(len, rows), default=0))
        widths = [max(width_of(row[i], size) for row in rows if i < len(row)) for i in columns]
        between = gap or size // 2
        self.fitted &= sum(widths) + (len(widths) - 1) * between + gap <= self._area.width
        for row in rows:
            x = self._area.x + gap // 2
            for cell, width in zip(row, widths):
                indent = width - width_of(cell, size) if len(widths) > 2 and not gap else 0
                write(self._window, cell, (x + indent, self._y), size, PLAIN)
                x += width + between
            self._y += step

    def _list(self, rows: Sequence[Row]) -> None:
        size, step = self._size, self._size * 8 // 5
        for number, row in enumerate(rows):
            plate = pygame.Rect(self._area.x, self._y + number * step, self._area.width, step - 4)
            pygame.draw.rect(self._window, BUTTON, plate, border_radius=size // 4)
            if row["chosen"]:
                pygame.draw.rect(self._window, ACCENT, plate, 2, border_radius=size // 4)
            self.targets.append((plate, row["command"]))
        self._y += size * 2 // 5
        self._table([row["cells"] for row in rows], step, gap=size)

    def _trace(self, calls: Sequence[Sequence[str]]) -> None:
        """The latest calls that fit, each run of them under its routine's name."""
        size, step = self._size, self._size * 9 // 10
        rows: list[tuple[bool, str]] = []
        for routine, statement in reversed(calls):
            same = bool(rows) and rows[-1] == (True, routine)
            if (len(rows) + 2 - same) * step > self._area.bottom - self._y:
                break
            rows[len(rows) - same :] = [(False, statement), (True, routine)]
        for left, (is_routine, text) in zip(range(len(rows), 0, -1), reversed(rows)):
            x = self._area.x + (0 if is_routine else size)
            colour = ACCENT if is_routine else TOUCHED if left == 1 else PLAIN
            line = lettering.cut(text, size, self._area.right - x)
            write(self._window, line, (x, self._y), size, colour)
            self._y += step

    def _listing(self, lines: Sequence[str], current: int | None) -> None:
        """From a little above the line that runs, as far as there is room."""
        size, step = self._size, self._size * 9 // 10
        for number in range(max(0, (current or 0) - 3), len(lines)):
            for i, piece in enumerate(
                lettering.wrapped(lines[number], size, self._area.width - size)
            ):
                if self._y + step > self._area.bottom:
                    return
                at = (self._area.x + (size if i else 0), self._y)
                write(self._window, piece, at, size, TOUCHED if number == current else PLAIN)
                self._y += step

    def _lens(self, lens: Lens) -> None:
        rows = lens["colours"]
        zoom = min(self._area.width // len(rows[0]), self._size)

        def enlarged(x: int, y: int, width: int = 1, height: int = 1) -> pygame.Rect:
            left, top = self._area.x + x * zoom, self._y + y * zoom
            return pygame.Rect(left, top, width * zoom, height * zoom)

        self._window.fill(BUTTON, enlarged(0, 0, len(rows[0]), len(rows)))
        for y, row in enumerate(rows):
            for x, colour in enumerate(row):
                self._window.fill(colour, enlarged(x, y).inflate(-1, -1))
        pygame.draw.rect(self._window, TOUCHED, enlarged(*lens["outlined"]).inflate(4, 4), 3)
        self._y += len(rows) * zoom

    def _drawing(self, drawing: Drawing) -> None:
        window, zoom = self._window, self._area.width / drawing["size"][0]
        corner = pygame.Vector2(self._area.x, self._y)
        for stroke in drawing["strokes"]:
            colour, (x, y, *rest) = stroke["colour"], [zoom * n for n in stroke["at"]]
            start = corner + pygame.Vector2(x, y)
            if stroke["shape"] == "line":
                pygame.draw.aaline(window, colour, start, corner + pygame.Vector2(rest))
            elif stroke["shape"] == "box":
                pygame.draw.rect(window, colour, [round(n) for n in (*start, *rest)])
            else:
                label = lettering.rendered(stroke["text"], round(1.3 * rest[0]), (*colour,))
                window.blit(label, label.get_rect(center=start))
        self._y += round(zoom * drawing["size"][1])
