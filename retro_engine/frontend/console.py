"""What a program is given: its machine, the status bar around it, its language, and the player."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from retro_engine.frontend import keys
from retro_engine.frontend.actions import action
from retro_engine.frontend.base import FrontEnd
from retro_engine.frontend.status import Cell, Choice, Status
from retro_engine.language import Text
from retro_engine.machines.machine import Event, Machine

M = TypeVar("M", bound=Machine, covariant=True)

_ROWS_A_PAGE = 10
_PAGED = Text("{title} ({page} / {pages})", "{title} ({page} of {pages})")
_CHOOSING = (
    action(Text("choisir", "choose"), "UP", "DOWN"),
    action(Text("ouvrir", "open"), "ENTER"),
    action(Text("fermer", "close"), "ESC"),
)
_TURNING = action(Text("autres pages", "other pages"), "LEFT", "RIGHT")


class Console(Generic[M]):
    def __init__(self, front_end: FrontEnd, machine: M, language: str) -> None:
        """`language` is that of the machine's screen. The status bar has the user's."""
        self.front_end = front_end
        self.machine = machine
        self.status = Status()
        self.language = language
        front_end.attach(machine, self.status)

    def words(self, text: Text | str) -> str:
        return text.to(self.language) if isinstance(text, Text) else str(text)

    def next_event(self) -> Event:
        event = self.front_end.read_event()
        assert event is not None
        return event

    def choose(self, title: Text, count: int, row: Callable[[int], Sequence[Cell]]) -> int | None:
        """Let the player pick one of `count` rows, or none. Only the rows on show are made."""
        status, front_end = self.status, self.front_end
        before = status.actions, status.pad, status.has_own_help, front_end.on_command
        status.offer([*_CHOOSING, _TURNING] if count > _ROWS_A_PAGE else _CHOOSING)
        status.has_own_help, front_end.on_command = False, lambda command: None
        try:
            return self._choose(title, count, row)
        finally:
            status.actions, status.pad, status.has_own_help, front_end.on_command = before
            status.choice = None

    def _choose(self, title: Text, count: int, row: Callable[[int], Sequence[Cell]]) -> int | None:
        chosen, pages = 0, -(-count // _ROWS_A_PAGE)
        while True:
            page, line = divmod(chosen, _ROWS_A_PAGE)
            shown = range(count)[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]
            heading = _PAGED.format(title=title, page=page + 1, pages=pages) if pages > 1 else title
            self.status.choice = Choice(heading, [row(number) for number in shown], line)
            event = self.next_event()
            if event in ("ENTER", "ESC"):
                return chosen if event == "ENTER" else None
            if isinstance(event, str) and event.startswith(keys.ROW):
                return min(shown[0] + int(event.removeprefix(keys.ROW)), count - 1)
            if event in keys.ARROWS:
                across, down = keys.ARROWS[str(event)]
                chosen = max(0, min(count - 1, chosen + down + _ROWS_A_PAGE * across))
