"""The Apple II's text page: 24 rows, of which 40 columns are in sight."""

from collections.abc import Mapping
from typing import Any

ROWS, SHOWN_COLUMNS = 24, 40
SYSTEM_COLUMNS = 80  # Apple Pascal keeps these, and Ctrl+A shows one half or the other

# Apple Pascal's control codes.
_BACK, _LINE_FEED, _ERASE_DOWN, _RETURN = 8, 10, 11, 13
_HOME, _FORWARD, _ERASE_RIGHT, _UP = 25, 28, 29, 31


class TextPage:
    def __init__(self, columns: int) -> None:
        self.columns = columns
        self.first_shown = 0  # a column
        self.clear()

    def clear(self) -> None:
        self._rows = [self._empty_row() for _ in range(ROWS)]
        self.column = self.row = 0

    def snapshot(self) -> dict[str, Any]:
        rows = ["".join(row).rstrip() for row in self._rows]
        return {"rows": rows, "cursor": [self.column, self.row], "first shown": self.first_shown}

    def restore(self, fields: Mapping[str, Any]) -> None:
        self._rows = [list(row.ljust(self.columns)) for row in fields["rows"]]
        (self.column, self.row), self.first_shown = fields["cursor"], fields["first shown"]

    def _empty_row(self) -> list[str]:
        return [" "] * self.columns

    def put(self, character: str) -> None:
        """At the cursor, which stays where it is."""
        self._rows[self.row][self.column] = character

    def obey(self, code: int) -> None:
        """A control code that moves the cursor or erases. Any other does nothing."""
        if code == _RETURN:
            self.new_line()
        elif code == _LINE_FEED:
            self.line_feed()
        elif code == _BACK:
            self.step_back()
        elif code == _FORWARD:
            self.step_forward()
        elif code == _UP:
            self.go_to(self.column, self.row - 1)
        elif code == _HOME:
            self.go_to(0, 0)
        elif code == _ERASE_RIGHT:
            self.erase_rest_of_row()
        elif code == _ERASE_DOWN:
            self.erase_rest_of_page()

    def go_to(self, column: int, row: int) -> None:
        """Or to the nearest place on the page."""
        self.column = max(0, min(column, self.columns - 1))
        self.row = max(0, min(row, ROWS - 1))

    def step_forward(self) -> None:
        """A page of 40 columns wraps. On the system's 80, the cursor stays in the last."""
        if self.column < self.columns - 1:
            self.column += 1
        elif self.columns == SHOWN_COLUMNS:
            self.new_line()

    def step_back(self) -> None:
        if self.column:
            self.column -= 1
        elif self.row and self.columns == SHOWN_COLUMNS:
            self.go_to(self.columns - 1, self.row - 1)

    def new_line(self) -> None:
        self.column = 0
        self.line_feed()

    def line_feed(self) -> None:
        if self.row < ROWS - 1:
            self.row += 1
        else:
            self._rows = [*self._rows[1:], self._empty_row()]

    def erase_rest_of_row(self) -> None:
        self._rows[self.row][self.column :] = " " * (self.columns - self.column)

    def erase_rest_of_page(self) -> None:
        self.erase_rest_of_row()
        for row in range(self.row + 1, ROWS):
            self._rows[row] = self._empty_row()

    # What is in sight

    def show_other_half(self) -> None:
        self.first_shown = (self.first_shown + SHOWN_COLUMNS) % self.columns

    def shown_rows(self) -> list[str]:
        return self._half_from(self.first_shown)

    def has_hidden_text(self) -> bool:
        hidden = self._half_from(SHOWN_COLUMNS - self.first_shown)
        return any(row.strip() for row in hidden)

    def _half_from(self, first: int) -> list[str]:
        return ["".join(row[first : first + SHOWN_COLUMNS]) for row in self._rows]

    @property
    def shown_cursor(self) -> tuple[int, int]:
        """Its column counts from the left of the screen, and may lie beyond either side."""
        return self.column - self.first_shown, self.row
