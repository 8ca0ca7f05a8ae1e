"""What a program is given: its machine, the status bar around it, its language, and the player."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from retro_engine.frontend import keys
from retro_engine.frontend.actions import Action, action
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.parts import Cell
from retro_engine.frontend.status import Choice, Reading, Status
from retro_engine.language import Text
from retro_engine.machines.machine import Event, Machine

M = TypeVar("M", bound=Machine, covariant=True)

_ROWS_A_PAGE, _LONGEST_SEARCH = 12, 40
_PAGED = Text("{title} ({page} / {pages})", "{title} ({page} of {pages})")
_CLOSE = action(Text("fermer", "close"), "ESC")
_CHOOSING = (
    action(Text("choisir", "choose"), "UP", "DOWN"),
    action(Text("ouvrir", "open"), "ENTER"),
    _CLOSE,
)
_TURNING = action(Text("autres pages", "other pages"), "LEFT", "RIGHT")


class Rows(NamedTuple):
    total: int
    row: Callable[[int], Sequence[Cell]]  # only those on show are made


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
        event = self.front_end.input.read_event()
        assert event is not None
        return event

    def mark_place(self, trail: Sequence[Event] = ()) -> None:
        """The program's place is enough to draw this screen, or it is after these keys."""
        self.front_end.whereabouts.mark(trail)

    def choose(
        self, title: Text, count: int, row: Callable[[int], Sequence[Cell]], first: int = 0
    ) -> int | None:
        """Let the player pick one of `count` rows, or none."""
        return self._with_a_list(title, lambda typed: Rows(count, row), first, None)

    def pick(self, title: Text, rows: Sequence[Sequence[Cell]], first: int = 0) -> int | None:
        return self.choose(title, len(rows), rows.__getitem__, first)

    def pick_again(
        self, title: Text, rows: Sequence[Sequence[Cell]], first: int, way_here: Sequence[Event]
    ) -> int | None:
        """From a list that stays open while its rows act. A reload must not act on them again."""
        self.mark_place([*way_here, *["DOWN"] * first])
        return self.pick(title, rows, first)

    def search(self, title: Text, rows: Callable[[str], Rows]) -> int | None:
        """The same, among the rows that there are for what the player types."""
        return self._with_a_list(title, rows, 0, "")

    def _with_a_list(
        self, title: Text, rows: Callable[[str], Rows], chosen: int, typed: str | None
    ) -> int | None:
        status, front_end, found = self.status, self.front_end, rows("")
        offered = [*_CHOOSING, _TURNING] if found.total > _ROWS_A_PAGE else _CHOOSING
        with self._over_the_screen(offered):
            while True:
                first = chosen - chosen % _ROWS_A_PAGE
                status.choice = _choice(title, found, first, chosen, typed)
                key = front_end.input.read_event(as_text=typed is not None)
                if not isinstance(key, str):
                    continue
                if key == "ESC":
                    return None
                if key == "ENTER" and found.total:
                    return chosen
                if key.startswith(keys.ROW) and found.total:
                    return min(first + int(key.removeprefix(keys.ROW)), found.total - 1)
                if key in keys.ARROWS:
                    across, down = keys.ARROWS[key]
                    chosen = max(0, min(found.total - 1, chosen + down + _ROWS_A_PAGE * across))
                elif typed is not None and (len(key) == 1 or key == "BACKSPACE"):
                    typed = (typed + key)[:_LONGEST_SEARCH] if len(key) == 1 else typed[:-1]
                    found, chosen = rows(typed), 0

    def read(self, reading: Reading) -> None:
        """Show a page until the player closes it."""
        with self._over_the_screen([_CLOSE]):
            self.status.reading = reading
            while self.next_event() not in ("ESC", "ENTER"):
                pass

    @contextmanager
    def _over_the_screen(self, offered: Sequence[Action]) -> Iterator[None]:
        status, queue = self.status, self.front_end.input
        before = status.actions, status.pad, status.has_own_help, status.standing_actions
        status.standing_actions = [a for a in status.standing_actions if keys.SOURCE not in a.keys]
        status.offer(offered)
        status.has_own_help = False
        handlers = queue.handlers._replace(command=lambda command: None, key_table=None)
        try:
            with queue.handled_by(handlers):
                yield
        finally:
            status.actions, status.pad, status.has_own_help, status.standing_actions = before
            status.choice = status.reading = None


def _choice(title: Text, rows: Rows, first: int, chosen: int, typed: str | None) -> Choice:
    if (pages := math.ceil(rows.total / _ROWS_A_PAGE)) > 1:
        title = _PAGED.format(title=title, page=first // _ROWS_A_PAGE + 1, pages=pages)
    shown = range(rows.total)[first : first + _ROWS_A_PAGE]
    return Choice(title, [rows.row(number) for number in shown], chosen - first, typed)
