"""Reading a move: typed, clicked, or picked with the arrows. This part of the listing is lost."""

from batang_lothar import screen, texts
from batang_lothar.printed.declarations import square_name
from batang_lothar.rules import NOT_A_SQUARE
from retro_engine.errors import IllegalMove
from retro_engine.frontend.keys import ARROWS
from retro_engine.frontend.place import Details
from retro_engine.frontend.status import Status
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Event


class MoveInput:
    def __init__(self, status: Status) -> None:
        self._status = status
        self._column = ""
        self._row, self._file = 3, 4  # where the cursor is, or will appear

    @property
    def has_column(self) -> bool:
        return bool(self._column)

    def details(self) -> Details:
        return {"typed": self._column, "row": self._row, "file": self._file}

    def restore(self, details: Details) -> None:
        self._column, self._row, self._file = details["typed"], details["row"], details["file"]

    def forget(self) -> None:
        self._column = ""

    def take(self, event: Event) -> str | None:
        """The square that this event completes, if any. Raises IllegalMove for a stray key."""
        status, column, self._column = self._status, self._column, ""
        if column:
            status.say(None)
        if isinstance(event, Click):
            status.cursor = None
            square = screen.square_at(event)
            return square_name(square) if square else None
        if event == "ENTER" and status.cursor:
            return square_name(10 * self._row + self._file)
        if event in ARROWS or event == "ENTER":
            self._aim(*ARROWS.get(event, (0, 0)))
        elif len(event) == 1 and event != " ":
            status.cursor = None
            if column and event in "12345678":
                return column + event
            if event.lower() not in "abcdefgh":
                raise IllegalMove(NOT_A_SQUARE)
            self._column = event.lower()
            status.say(texts.COLUMN_TYPED.format(column=self._column))
        return None

    def _aim(self, right: int, down: int) -> None:
        self._file = max(1, min(8, self._file + right))
        self._row = max(1, min(8, self._row + down))
        self._status.cursor = screen.square_rect(10 * self._row + self._file)
