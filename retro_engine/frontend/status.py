"""What a program shows around and over the machine's screen. None of it is in its memory."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Literal, NamedTuple

from retro_engine.frontend.actions import HELP, LEAVE, Action
from retro_engine.frontend.tree import Tree
from retro_engine.language import Text, verbatim
from retro_engine.machines.geometry import Arrow, Click, Rect
from retro_engine.machines.trace import Source

Cell = Text | str | int


class Table(NamedTuple):
    """A small table for the panel."""

    title: Text
    rows: Sequence[Sequence[Cell]]
    headed: bool = False  # its first row and its first column are coordinates


Part = Table | Tree | Text  # of a page


def array(
    title: Text,
    rows: Sequence[Sequence[Cell]],
    across: Iterable[Cell] | None = None,
    down: Iterable[Cell] | None = None,
) -> Table:
    """A table with its coordinates, which count from 1 unless they are given."""
    heading = ["", *(across or range(1, len(rows[0]) + 1))]
    return Table(title, [heading, *([at, *row] for at, row in zip(down or count(1), rows))], True)


class Spot(NamedTuple):
    """A few characters over a place of the screen or, without any, a dot."""

    place: Rect
    text: Cell = ""
    strong: bool = False


class Choice(NamedTuple):
    """A list that stands over the screen until one of its rows is chosen."""

    title: Text
    rows: Sequence[Sequence[Cell]]
    chosen: int
    typed: str | None = None  # to narrow it, if it can be


class Reading(NamedTuple):
    """A page to be read. A paragraph of kind "code" keeps its lines."""

    title: Text
    paragraphs: Sequence[tuple[Literal["heading", "text", "note", "code"], Cell]]


class Status:
    def __init__(self) -> None:
        self.name = "listing"  # the stem of screenshots' names
        self.title = verbatim("retro-listings")
        self.rules: Sequence[Text] = ()
        self.has_own_help = False  # F1 goes to the program, not to the front end
        self.actions: Sequence[Action] = ()
        self.common_actions: Sequence[Action] = ()  # on every screen of this program; F1 has them
        self.standing_actions: Sequence[Action] = (HELP, LEAVE)  # unless their keys are taken
        self.pad: Mapping[str, Sequence[str]] = {}  # a button's usual key -> its keys here
        self.message: Text | None = None
        self.notice: Text | None = None  # stands while there is no message
        self.notice_actions: Sequence[Action] = ()
        self.caption: Text | None = None  # an attract loop's label, in place of all the rest
        self.cursor: Rect | None = None
        self.hints: Sequence[Rect | Arrow | Spot] = ()
        self.spots: Sequence[Spot] = ()
        self.choice: Choice | None = None
        self.reading: Reading | None = None  # over the screen
        self.card: Reading | None = None  # beside it, while the panel is closed
        self.on_point: Callable[[Click], None] | None = None
        self.draggable: Callable[[Click], Click | None] | None = None  # the middle of a place
        self.variables: Callable[[], Sequence[Table]] = tuple
        self.search: Callable[[], Sequence[Part]] = tuple
        self.own_pages: Sequence[tuple[Text, Callable[[], Sequence[Part]]]] = ()  # of the panel
        self.listing: Callable[[], tuple[Sequence[str], int | None]] | None = None  # and its line
        self.wants_keyboard = False  # even between two lines of typing
        self.source = Source()
        self.document: Callable[[], bytes | None] = lambda: None  # a file of what is on show

    def offer(
        self, actions: Sequence[Action], pad: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.actions = actions
        self.pad = pad or {}

    def say(self, message: Text | None) -> None:
        self.message = message

    def notify(self, notice: Text | None, *actions: Action) -> None:
        self.notice, self.notice_actions = notice, actions

    def clear(self) -> None:
        self.message = None
        self.hints = ()
