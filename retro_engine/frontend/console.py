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
from retro_engine.language import ByHand, Text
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


class Search:
    """What was last looked for in a list, and the row that was reached."""

    def __init__(self, typed: str = "", row: int = 0) -> None:
        self.typed, self.row = typed, row


class Console(Generic[M]):
    def __init__(self, front_end: FrontEnd, machine: M, language: str) -> None:
        """`language` is that of the machine's screen. The status bar has the user's."""
        self.front_end = front_end
        self.machine = machine
        self.status = Status(front_end.is_touched)
        self.language = language
        front_end.attach(machine, self.status)

    def words(self, text: Text | ByHand | str) -> str:
        if isinstance(text, Text | ByHand):
            return self.status.worded(text).to(self.language)
        return str(text)

    def translate(self, text: Text | ByHand) -> None:
        """The screen says this. Whoever reads the other language gets it in the bar."""
        french, english = map(_with_a_full_stop, self.status.worded(text))
        self.status.legend = Text("", english) if self.language == "fr" else Text(french, "")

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

    def pick_beside(self, title: Text, rows: Sequence[Sequence[Cell]]) -> int | None:
        """From a list that leaves the screen in sight."""
        found = Rows(len(rows), rows.__getitem__)
        return self._with_a_list(title, lambda typed: found, 0, None, is_beside=True)

    def search(self, title: Text, rows: Callable[[str], Rows], last: Search) -> int | None:
        """Among the rows that there are for what the player types. It opens on the last search,
        which a first letter replaces.
        """
        chosen = self._with_a_list(title, rows, last.row if last.typed else 0, last)
        last.row = chosen or 0
        return chosen

    def _with_a_list(
        self,
        title: Text,
        rows: Callable[[str], Rows],
        chosen: int,
        search: Search | None,
        is_beside: bool = False,
    ) -> int | None:
        found, has_typed = rows(search.typed if search else ""), False
        is_long = found.total > _ROWS_A_PAGE or (search and search.typed)  # or it may become so
        with self._over_the_screen([*_CHOOSING, _TURNING] if is_long else _CHOOSING):
            while True:
                first = chosen - chosen % _ROWS_A_PAGE
                self.status.choice = _choice(title, found, first, chosen)._replace(
                    typed=search.typed if search else None, is_beside=is_beside
                )
                key = self.front_end.input.read_event(as_text=bool(search))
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
                elif search and (len(key) == 1 or key == "BACKSPACE"):
                    search.typed = _after_a_key(search.typed, key, has_typed)
                    found, chosen, has_typed = rows(search.typed), 0, True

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


def _with_a_full_stop(words: str) -> str:
    return words if words.endswith((".", "!")) else f"{words}."


def _after_a_key(typed: str, key: str, is_being_typed: bool) -> str:
    if key == "BACKSPACE":
        return typed[:-1]
    return (typed + key)[:_LONGEST_SEARCH] if is_being_typed else key


def _choice(title: Text, rows: Rows, first: int, chosen: int) -> Choice:
    if (pages := math.ceil(rows.total / _ROWS_A_PAGE)) > 1:
        title = _PAGED.format(title=title, page=first // _ROWS_A_PAGE + 1, pages=pages)
    shown = range(rows.total)[first : first + _ROWS_A_PAGE]
    return Choice(title, [rows.row(number) for number in shown], chosen - first)
