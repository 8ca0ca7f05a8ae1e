"""The line editor. It inserts at the cursor; Shift and the arrows move the copy cursor."""

import unicodedata

from retro_engine.frontend.keys import ARROWS
from retro_engine.language import Text
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.machines.cpc import characters
from retro_engine.machines.cpc.firmware import MAIN, Stream
from retro_engine.machines.cpc.text import Cell, Control
from retro_engine.machines.machine import CLEAR_LINE

_LONGEST = 255
_DEAD_KEYS = {"\u0302": "^", "\u0308": '"'}  # by the accent that each makes
_SWALLOWED = Text(
    "Le CPC n'a pas de {letter}. Pour le signe {sign}, tapez-le puis une espace.",
    "The CPC has no {letter}. For the sign {sign}, type it and then a space.",
)


def read_line(run: Runtime, stream: Stream, line: bytes = b"", cursor: int = 0) -> bytes | None:
    """None after Esc. Either way, the screen's cursor is left after the line."""
    editor = _Editor(run, stream)
    run.meter.catch_up()
    editor.insert(line)
    editor.go_to(cursor)
    try:
        with run.buttons.for_a_line():
            return editor.read()
    finally:
        run.firmware.text.copy_cursor = None


class _Editor:
    def __init__(self, run: Runtime, stream: Stream) -> None:
        self._run, self._text, self._window = run, run.firmware.text, run.firmware.window(stream)
        self._line = run.half_typed = bytearray()
        self._at = 0

    def read(self) -> bytes | None:
        while True:
            self._settle()
            self._text.show_cursor(self._window)
            key = self._run.cpc.wait_key(as_text=True)
            if key in ("ENTER", "ESC"):
                self.go_to(len(self._line))
                self._text.show_cursor(None)
                self._run.half_typed = bytearray()
                return bytes(self._line) if key == "ENTER" else None
            self._serve(key)

    def _serve(self, key: str) -> None:
        if len(key) == 1:
            self._type(key)
        elif key == CLEAR_LINE:
            while self._line:
                self._remove(len(self._line) - 1)
        elif key == "COPY":
            self._copy()
        elif key.startswith("SHIFT+"):
            self._move_copy_cursor(*ARROWS[key.removeprefix("SHIFT+")])
        elif key in ARROWS:
            self._move_cursor(*ARROWS[key])
        elif key == "BACKSPACE":
            self._remove(self._at - 1)
        elif key == "DELETE":
            self._remove(self._at)

    def _type(self, character: str) -> None:
        """Outside a string, an accent is most likely a dead key that was meant as a sign."""
        accent = unicodedata.normalize("NFD", character)[1:]
        if accent in _DEAD_KEYS and self._line.count(b'"', 0, self._at) % 2 == 0:
            self._run.status.say(_SWALLOWED.format(letter=character, sign=_DEAD_KEYS[accent]))
        self.insert(characters.encode(characters.with_powers(character)))

    def _move_cursor(self, across: int, down: int) -> None:
        """On an empty line, it roams the window."""
        if self._line:
            to = self._at + across + down * len(self._window.columns)
            self.go_to(max(0, min(to, len(self._line))))
        else:
            self._window.column += across
            self._window.row += down

    def insert(self, codes: bytes) -> None:
        if self._line and len(self._line) + len(codes) > _LONGEST:
            self._run.write(MAIN, bytes([Control.BELL]))
            return
        self._line[self._at : self._at] = codes
        self._show_from_cursor(b"", then=self._at + len(codes))

    def _remove(self, at: int) -> None:
        if 0 <= at < len(self._line):
            self.go_to(at)
            del self._line[at]
            self._show_from_cursor(b" ", then=at)

    def _show_from_cursor(self, blank: bytes, then: int) -> None:
        for code in self._line[self._at :] + blank:
            self._settle()
            self._text.put(self._window, code)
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
        scrolled, copy = self._text.settle(self._window), self._text.copy_cursor
        if scrolled and copy:
            row = max(self._window.rows.start, copy.row - scrolled)
            self._text.copy_cursor = Cell(copy.column, row)

    def _copied_cell(self) -> Cell:
        return self._text.copy_cursor or self._window.next_cell()

    def _move_copy_cursor(self, across: int, down: int) -> None:
        columns, rows = self._window.columns, self._window.rows
        column, row = self._copied_cell()
        at = (row - rows.start + down) * len(columns) + column - columns.start + across
        if 0 <= at < len(columns) * len(rows):
            self._text.copy_cursor = Cell(columns[at % len(columns)], rows[at // len(columns)])

    def _copy(self) -> None:
        if (code := self._text.read(self._window, self._copied_cell())) is not None:
            self._move_copy_cursor(1, 0)
            self.insert(bytes([code]))
