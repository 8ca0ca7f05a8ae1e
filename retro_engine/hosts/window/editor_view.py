"""The editor, painted: its buttons, its line numbers, and as much of its text as fits."""

import re
from bisect import bisect_right
from itertools import accumulate

from retro_engine.frontend import keys
from retro_engine.frontend.scene import Editing, Source
from retro_engine.hosts.window import buttons, code_font, lettering
from retro_engine.hosts.window.buttons import Targets
from retro_engine.hosts.window.lettering import ACCENT, BUTTON, FAINT, HINT, PANEL, PLAIN, TOUCHED
from retro_engine.hosts.window.pages import paint_scroll_bar
from retro_engine.hosts.window.sdl import pygame

_COLOURS = (PLAIN, (150, 160, 145), (160, 220, 140), HINT, ACCENT)
_ROLES = {"comment": 1, "string": 2, "number": 3, "keyword": 4}
_SELECTED, _RUNNING, _MISTAKE, _STOP = (45, 80, 110), (85, 35, 58), (130, 40, 35), (225, 70, 60)
_SMALLEST = 21  # size of type, however small the window
_TAB = 4  # cells
_NOTCH = 3  # lines, or cells, for a notch of the wheel
_MARGIN = 2  # so many lines, or cells, stay in sight around the one that matters


class _Text:
    """A source, cut into lines and coloured."""

    def __init__(self, source: Source) -> None:
        self.source, self.lines = source, source["text"].split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]
        self.colours = bytearray(len(source["text"]))  # for each character, a place in _COLOURS
        language = source["language"]
        pattern = "|".join(f"(?P<{role}>{pattern})" for role, pattern in language["colours"])
        flags = re.IGNORECASE if language["ignores_case"] else 0
        for found in re.finditer(pattern, source["text"], flags):
            colour = bytes([_ROLES[found.lastgroup or ""]])
            self.colours[found.start() : found.end()] = colour * len(found[0])

    def row_of(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def cell_of(self, row: int, offset: int) -> int:
        """The nearest of that row."""
        return len(self.lines[row][: max(0, offset - self.starts[row])].expandtabs(_TAB))

    def offset_of(self, row: int, cell: int) -> int:
        offsets = range(self.starts[row], self.starts[row] + len(self.lines[row]) + 1)
        return offsets[max(0, bisect_right(offsets, cell, key=lambda o: self.cell_of(row, o)) - 1)]


class EditorView:
    _text: _Text
    _cells: code_font.Cells

    def __init__(self) -> None:
        self.area = self.text_area = self.track = pygame.Rect(0, 0, 0, 0)
        self.is_dragged = False  # by its scroll bar
        self.selected = ""  # the text that Ctrl+C would copy
        self._top = self._left = 0  # the first row and the first cell in sight
        self._rows = 0  # how many rows are in sight
        self._before: Editing | None = None

    # The pointer

    def scroll(self, right: int, down: int) -> None:
        self._left, self._top = self._left + _NOTCH * right, self._top + _NOTCH * down

    def scroll_to(self, y: int) -> None:
        share = (y - self.track.y) / max(1, self.track.height)
        self._top = round(share * len(self._text.lines)) - self._rows // 2

    def offset_at(self, position: tuple[int, int]) -> int:
        row = self._top + (position[1] - self.text_area.y) // self._cells.height
        cell = self._left + round((position[0] - self.text_area.x) / self._cells.width)
        return self._text.offset_of(max(0, min(row, len(self._text.lines) - 1)), cell)

    # Painting

    def paint(
        self, window: pygame.Surface, area: pygame.Rect, source: Source, state: Editing, size: int
    ) -> tuple[Targets, bool]:
        """Returns the buttons, and whether they all fitted."""
        if not self._before or self._text.source != source:
            self._text = _Text(source)
        self.area, self._cells = area, code_font.cells(max(size, _SMALLEST))
        self.selected = source["text"][slice(*sorted(state["selection"]))]
        window.set_clip(area)
        window.fill(lettering.CASE, area)
        pygame.draw.rect(window, PANEL, area, border_radius=size // 2)
        targets, top = _paint_buttons(window, area.inflate(-size // 2, -size), state, size * 4 // 5)
        foot = _paint_search(window, area, state, size)
        rows_before = self._rows
        self._lay_out(top, foot, size)
        self._follow(state, has_shrunk=self._rows < rows_before)
        targets += self._paint_rows(window, state)
        if (length := len(self._text.lines) * self._cells.height) > self.track.height:
            paint_scroll_bar(window, self.track, self._top * self._cells.height, length, size)
        if state["has_focus"]:
            pygame.draw.rect(window, HINT, area, 1, border_radius=size // 2)
        window.set_clip(None)
        return targets, all(area.contains(rect) for rect, _ in targets)

    def _lay_out(self, top: int, foot: int, size: int) -> None:
        cells, area = self._cells, self.area
        left = area.x + (max(2, len(str(len(self._text.lines)))) + 2) * cells.width
        self._rows = max(1, (foot - top) // cells.height)
        height, bar = self._rows * cells.height, size * 2 // 3
        self.text_area = pygame.Rect(left, top, max(cells.width, area.right - left - bar), height)
        self.track = pygame.Rect(self.text_area.right, top, bar, height)

    def _follow(self, state: Editing, has_shrunk: bool) -> None:
        """Scroll to the caret and to the running line when they move, or the editor shrinks."""
        before, self._before, text = self._before, state, self._text
        _, caret = state["selection"]
        row = text.row_of(caret)
        if not before or before["jumps"] != state["jumps"]:
            self._left = 0
            self._show(row, text.cell_of(row, caret))
        elif has_shrunk or any(before[key] != state[key] for key in ("selection", "search")):
            self._show(row, text.cell_of(row, caret))
        runs_another_line = not before or before["running"] != state["running"]
        if state["running"] and (runs_another_line or has_shrunk):
            self._show(state["running"] - 1, 0)
        self._top = max(0, min(self._top, len(text.lines) - self._rows))
        self._left = max(0, min(self._left, _TAB * max(map(len, text.lines))))

    def _show(self, row: int, cell: int) -> None:
        across = self.text_area.width // self._cells.width
        if not self._top - _MARGIN <= row < self._top + self._rows + _MARGIN:
            self._top = row - self._rows // 4
        self._top = max(min(self._top, row - _MARGIN), row + _MARGIN + 1 - self._rows)
        if not self._left <= cell < self._left + across:
            self._left = max(0, cell + _MARGIN + 1 - across)

    def _paint_rows(self, window: pygame.Surface, state: Editing) -> Targets:
        targets = []
        for row in range(self._top, min(self._top + self._rows, len(self._text.lines))):
            y = self.text_area.y + (row - self._top) * self._cells.height
            margin = pygame.Rect(self.area.x, y, self.text_area.x - self.area.x, self._cells.height)
            self._paint_number(window, margin, row + 1, state)
            if state["stops"] is not None:
                targets.append((margin, f"{keys.LINE}{row + 1}"))
            window.set_clip(self.text_area.inflate(2, 0))
            self._paint_row(window, row, y, state)
            window.set_clip(self.area)
        return targets

    def _paint_number(
        self, window: pygame.Surface, margin: pygame.Rect, line: int, state: Editing
    ) -> None:
        colour = TOUCHED if line == state["running"] else FAINT
        if line in (state["stops"] or ()):
            pygame.draw.rect(window, _STOP, margin.inflate(-8, -1), border_radius=margin.height)
            colour = (0, 0, 0)
        x = margin.right - (len(str(line)) + 1) * self._cells.width
        self._cells.write(window, str(line), x, margin.y, colour)

    def _paint_row(self, window: pygame.Surface, row: int, y: int, state: Editing) -> None:
        text, cells = self._text, self._cells
        start, end = text.starts[row], text.starts[row] + len(text.lines[row])

        def x_of(offset: int) -> int:
            return self.text_area.x + (text.cell_of(row, offset) - self._left) * cells.width

        if row + 1 == state["running"]:
            window.fill(_RUNNING, (self.text_area.x, y, self.text_area.width, cells.height))
        for colour, run in ((_MISTAKE, state["mistake"]), (_SELECTED, state["selection"])):
            first, last = sorted(run or (0, 0))
            if first < last and first <= end and last > start:
                width = x_of(last) - x_of(first) + (cells.width // 2 if last > end else 0)
                pygame.draw.rect(window, colour, (x_of(first), y, width, cells.height))
        last_cell = self._left + self.text_area.width // cells.width
        for at in range(text.offset_of(row, self._left), text.offset_of(row, last_cell + 1)):
            character = text.lines[row][at - start]
            cells.write(window, character, x_of(at), y, _COLOURS[text.colours[at]])
        _, caret = state["selection"]
        if state["has_focus"] and start <= caret <= end:
            window.fill(PLAIN, (x_of(caret) - 1, y, 2, cells.height))


def _paint_buttons(
    window: pygame.Surface, area: pygame.Rect, state: Editing, size: int
) -> tuple[Targets, int]:
    """Returns them, and where the text may start."""
    targets, y = [], area.y
    for line in buttons.in_lines(state["actions"], size, area.width):
        targets += buttons.paint_line(window, line, area.x, y, size)
        y += size * 13 // 10
    return targets, y


def _paint_search(window: pygame.Surface, area: pygame.Rect, state: Editing, size: int) -> int:
    """Returns where the text must end."""
    if state["search"] is None:
        return area.bottom - size // 4
    plate = pygame.Rect(area.x + 4, area.bottom - size - 8, area.width - 8, size + 4)
    pygame.draw.rect(window, BUTTON, plate, border_radius=size // 3)
    lettering.write(window, state["search"], (plate.x + 8, plate.y + size // 4), size, ACCENT)
    return plate.y
