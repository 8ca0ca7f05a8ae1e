"""Reading a move: typed, clicked, or picked with the arrows. This part of the listing is lost."""

from batang_lothar import screen, texts
from batang_lothar.marchal import square_name
from batang_lothar.rules import NOT_A_SQUARE
from retro_engine.errors import IllegalMove
from retro_engine.machines.bezel import Bezel
from retro_engine.machines.events import ARROWS, Click, Event


class MoveEntry:
    def __init__(self, bezel: Bezel) -> None:
        self._bezel = bezel
        self._column = ""
        self._row, self._file = 3, 4  # where the cursor is, or will appear

    def take(self, event: Event) -> str | None:
        """The square that this event completes, if any. Raises IllegalMove for a stray key."""
        bezel, column, self._column = self._bezel, self._column, ""
        if column:
            bezel.say(None)
        if isinstance(event, Click):
            bezel.cursor = None
            square = screen.square_at(event)
            return square_name(square) if square else None
        if event == "ENTER" and bezel.cursor:
            return square_name(10 * self._row + self._file)
        if event in ARROWS or event == "ENTER":
            self._aim(*ARROWS.get(event, (0, 0)))
        elif len(event) == 1 and event != " ":
            bezel.cursor = None
            if column and event in "12345678":
                return column + event
            if event.lower() not in "abcdefgh":
                raise IllegalMove(NOT_A_SQUARE)
            self._column = event.lower()
            bezel.say(texts.COLUMN_TYPED.format(column=self._column))
        return None

    def _aim(self, right: int, down: int) -> None:
        self._file = max(1, min(8, self._file + right))
        self._row = max(1, min(8, self._row + down))
        self._bezel.cursor = screen.square_rect(10 * self._row + self._file)
