"""The line editor. It inserts at the cursor; Shift and the arrows move the copy cursor."""

from retro_engine.frontend.keys import ARROWS
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.machines.cpc import characters

_LONGEST = 255


def read_line(run: Runtime, stream: int, line: bytes = b"", cursor: int = 0) -> bytes | None:
    """None after Esc. Either way, the screen's cursor is left after the line."""
    editor = _Editor(run, stream)
    run.catch_up()
    editor.insert(line)
    editor.go_to(cursor)
    try:
        return editor.read()
    finally:
        run.cpc.text_screen.copy_cursor = None


class _Editor:
    def __init__(self, run: Runtime, stream: int) -> None:
        self._run, self._screen, self._window = run, run.cpc.text_screen, run.window(stream)
        self._line = run.half_typed = bytearray()
        self._at = 0

    def read(self) -> bytes | None:
        while True:
            self._screen.show_cursor(self._window)
            key = self._run.cpc.wait_key(as_text=True)
            if key in ("ENTER", "ESC"):
                self.go_to(len(self._line))
                self._screen.show_cursor(None)
                self._run.half_typed = bytearray()
                return bytes(self._line) if key == "ENTER" else None
            self._serve(key)

    def _serve(self, key: str) -> None:
        if len(key) == 1:
            self.insert(characters.encode(key))
        elif key == "COPY":
            self._copy()
        elif key.startswith("SHIFT+"):
            self._move_copy_cursor(*ARROWS[key.removeprefix("SHIFT+")])
        elif key in ARROWS and not self._line:  # on an empty line, the cursor roams the window
            self._window.column += ARROWS[key][0]
            self._window.row += ARROWS[key][1]
        elif key in ARROWS:
            to = self._at + ARROWS[key][0] + ARROWS[key][1] * len(self._window.columns)
            self.go_to(max(0, min(to, len(self._line))))
        elif key in ("BACKSPACE", "DELETE"):
            at = self._at - (key == "BACKSPACE")
            if 0 <= at < len(self._line):
                self.go_to(at)
                del self._line[at]
                self._show_from_cursor(b" ", then=at)

    def insert(self, codes: bytes) -> None:
        if self._line and len(self._line) + len(codes) > _LONGEST:
            self._run.write(0, b"\a")
            return
        self._line[self._at : self._at] = codes
        self._show_from_cursor(b"", then=self._at + len(codes))

    def _show_from_cursor(self, blank: bytes, then: int) -> None:
        for code in self._line[self._at :] + blank:
            self._settle()
            self._screen.put(self._window, code)
            self._at += 1
        self.go_to(then)

    def go_to(self, at: int) -> None:
        while self._at != at:
            step = 1 if at > self._at else -1
            self._settle()
            self._window.column += step
            self._at += step

    def _settle(self) -> None:
        """If the window scrolls, the copy cursor goes with its text."""
        if (scroll := self._screen.settle(self._window)) and (copy := self._screen.copy_cursor):
            self._screen.copy_cursor = copy[0], max(self._window.rows.start, copy[1] - scroll)

    def _move_copy_cursor(self, across: int, down: int) -> None:
        columns, rows = self._window.columns, self._window.rows
        column, row = self._screen.copy_cursor or self._window.settled()[:2]
        at = (row - rows.start + down) * len(columns) + column - columns.start + across
        if 0 <= at < len(columns) * len(rows):
            self._screen.copy_cursor = columns[at % len(columns)], rows[at // len(columns)]

    def _copy(self) -> None:
        place = self._screen.copy_cursor or self._window.settled()[:2]
        if (code := self._screen.read(self._window, *place)) is not None:
            self._move_copy_cursor(1, 0)
            self.insert(bytes([code]))
