"""What a program shows around and over the machine's screen. None of it is in its memory."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from retro_engine.frontend.actions import HELP, LEAVE, STEP, Action
from retro_engine.frontend.editor.editor import Editor
from retro_engine.frontend.panel import Tab
from retro_engine.frontend.parts import Cell
from retro_engine.frontend.usual_tabs import usual_tabs
from retro_engine.language import ByHand, Text, for_the_hand, verbatim
from retro_engine.machines.geometry import Arrow, Click, Rect
from retro_engine.machines.trace import TraceStyle


class Spot(NamedTuple):
    """A few characters over a place of the screen or, without any, a dot."""

    place: Rect
    text: Cell = ""
    strong: bool = False


class CloseUp(NamedTuple):
    """The parts of the screen that a phone shows in its place: the board large, the rest small."""

    board: Rect
    square: int  # the shorter side of one of its squares
    others: Sequence[Rect] = ()


class Choice(NamedTuple):
    """A list that stands over the screen, or beside it, until one of its rows is chosen."""

    title: Text
    rows: Sequence[Sequence[Cell]]
    chosen: int
    typed: str | None = None  # to narrow it, if it can be
    is_beside: bool = False


class Passage(NamedTuple):
    kind: Literal["heading", "text", "note", "code"]  # code keeps its lines
    text: Cell


class Column(NamedTuple):
    title: str
    code: str


class Reading(NamedTuple):
    """A page to be read."""

    title: Text
    paragraphs: Sequence[Passage]
    columns: Sequence[Column] = ()  # side by side, under them
    logo: str = ""  # over them: a PNG or a JPEG, in base64


class Status:
    def __init__(self, is_touched: Callable[[], bool] = lambda: False) -> None:
        self._is_touched = is_touched
        self.name = "listing"  # the stem of screenshots' names
        self.title = verbatim("retro-listings")
        self.rules: Sequence[Text | ByHand] = ()
        self.has_own_help = False  # F1 goes to the program, not to the front end
        self.actions: Sequence[Action] = ()
        self.common_actions: Sequence[Action] = ()  # on every screen of this program; F1 has them
        self.standing_actions: Sequence[Action] = (HELP, LEAVE)  # unless their keys are taken
        self.pad: Mapping[str, Sequence[str]] = {}  # a button's usual key -> its keys here
        self.legend: Text | None = None  # it explains the screen, and comes before the message
        self.message: Text | None = None
        self.notice: Text | None = None  # stands while there is no message
        self.notice_actions: Sequence[Action] = ()
        self.remarks: Sequence[Text] = ()  # these follow the message or the notice
        self.remark_actions: Sequence[Action] = ()
        self.reminder: Callable[[], Text | None] = lambda: None  # a remark, asked for at each frame
        self.steps: Sequence[Action] = (STEP,)  # offered in a pause; none while nothing runs
        self.caption: Text | None = None  # an attract loop's label, in place of all the rest
        self.is_lent = False  # to a kiosk's visitor
        self.close_up: CloseUp | None = None
        self.cursor: Rect | None = None
        self.hints: Sequence[Rect | Arrow | Spot] = ()
        self.spots: Sequence[Spot] = ()
        self.choice: Choice | None = None
        self.reading: Reading | None = None  # over the screen
        self.card: Reading | None = None  # beside it, while the panel is closed
        self.on_point: Callable[[Click], None] | None = None
        self.draggable: Callable[[Click], Click | None] | None = None  # the middle of a place
        self.on_drag: Callable[[Click], bool] = lambda start: True  # whether its end is a click
        self.counts_double_clicks = False  # as two clicks; elsewhere the second is dropped
        self.tabs: Sequence[Tab] = usual_tabs()  # of the panel
        self.wants_keyboard = False  # even between two lines of typing
        self.trace_style = TraceStyle()
        self.editor: Editor | None = None  # beside the screen
        self.on_other_half: Callable[[], None] = lambda: None

    @property
    def is_editing(self) -> bool:
        """Whether keys go to the editor."""
        return bool(self.editor and self.editor.has_focus and not (self.choice or self.reading))

    def offers(self, key: str) -> bool:
        in_the_editor = self.editor.actions if self.editor else ()
        offered = (*self.actions, *self.standing_actions, *self.common_actions, *in_the_editor)
        return any(key in action.keys for action in offered)

    def offer(
        self, actions: Sequence[Action], pad: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.actions = actions
        self.pad = pad or {}
        self.counts_double_clicks = False

    def buttons(self) -> object:
        """It stays equal for as long as each button keeps its meaning."""
        listed = self.choice and (self.choice.title, self.choice.rows)
        return self, [action.keys for action in self.actions], listed, self.reading

    def worded(self, text: Text | ByHand) -> Text:
        """For the way in which the person is playing."""
        return for_the_hand(text, self._is_touched())

    def say(self, message: Text | ByHand | None) -> None:
        self.message = self.worded(message) if message else None

    def notify(self, notice: Text | ByHand | None, *actions: Action) -> None:
        self.notice = self.worded(notice) if notice else None
        self.notice_actions = actions

    def clear(self) -> None:
        self.message = None
        self.hints = self.remarks = self.remark_actions = ()
