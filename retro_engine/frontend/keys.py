"""What a player can do. A key is a string: one character, or a name such as "ENTER"."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from retro_engine.errors import InputError, quoted
from retro_engine.language import Text
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import KEYPAD, Event


class DigitKey(NamedTuple):
    """A key that means another thing in a line of text: on a French keyboard, 2 or é."""

    digit: str
    text: str


class PadButton(NamedTuple):
    """A gamepad's button. It stands for `key`, unless the screen has a better use for it."""

    key: str


class Spelt(str):
    """A key that was not pressed: a paste, a button or another key has spelt it out."""


class KeyTable(Protocol):
    """A machine's own idea of its keys, which a program may change. They go by `name_of`."""

    @property
    def delay(self) -> float:
        """In seconds, before a held key repeats."""

    @property
    def interval(self) -> float: ...

    def gives(self, name: str) -> Sequence[str] | None:
        """The keys that it stands for; None if it has its usual meaning."""

    def repeats(self, name: str) -> bool: ...


class Pasted(NamedTuple):
    text: str


class Dropped(NamedTuple):
    path: str


class Wait(NamedTuple):
    ms: float


class Sight(NamedTuple):
    """What was before the player. Each part stays equal for as long as it looks the same."""

    picture: object
    buttons: object


class ByPointer(NamedTuple):
    """A click on the picture or on a button, and the screen on which it was made."""

    event: Event
    sight: Sight | None


class Drag(NamedTuple):
    """The pointer's button has come up elsewhere. The click at `start` has been sent already."""

    start: Click
    end: Click


class EditingKey(NamedTuple):
    """A key that the editor has its own use for, by the names of the web's KeyboardEvent."""

    name: str
    shift: bool = False
    control: bool = False


class Placed(NamedTuple):
    """A click or a drag in the editor's text, before so many of its characters."""

    offset: int
    extends: bool = False  # the selection
    takes_the_word: bool = False


class Edited(NamedTuple):
    """From a host with an editor of its own: what has become of the text with that serial."""

    text: str
    serial: int


class Focused(NamedTuple):
    """From the same: whether the keyboard is now its editor's."""

    in_the_editor: bool


ForTheEditor = Placed | Edited | Focused
Input = Event | DigitKey | PadButton | Pasted | Dropped | ByPointer | Drag
Received = Input | EditingKey | ForTheEditor  # only an Input ever joins the queue

ARROWS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
NAMED_KEYS = (*ARROWS, "ENTER", "ESC", "BACKSPACE")
EDITING_KEYS = ("DELETE", "COPY", *(f"SHIFT+{arrow}" for arrow in ARROWS))

# Keys that a program with a `KeyTable` tells apart, and what each is to any other program.
SPECIAL_KEYS: dict[str, str | None] = {**KEYPAD, "PAGEUP": None, "CAPSLOCK": None}

HELP, HINT, UNDO, REDO = "F1", "F2", "F3", "F4"
SAVE, SLOWER, FASTER, PAUSE = "F5", "F6", "F7", "F8"
LOAD, MONITOR, FULL_SCREEN, SCREENSHOT = "F9", "F10", "F11", "F12"
PANEL, STEP = "TAB", "PAGEDOWN"
MUTE, PRUNING, RESUME, LEVEL, GAMES = "CTRL+M", "CTRL+P", "CTRL+R", "CTRL+L", "CTRL+O"
LANGUAGE, SCANLINES, FLASHES, TEXT_SIZE = "CTRL+G", "CTRL+B", "CTRL+U", "CTRL+E"
STAFF_EXIT = "CTRL+SHIFT+Q"
PRINTOUT, DISC, REMARKS = PRUNING, LOAD, REDO  # what these keys do at a prompt
RUN, STOP, STEP_OVER, OTHER_HALF = "CTRL+ENTER", "STOP", "SHIFT+PAGEDOWN", "CTRL+A"
SOURCE = "CTRL+D"  # it leads to a program's text and, from there, through it step by step
FIND, BREAKPOINT, UNDO_EDIT, REDO_EDIT = "CTRL+F", "CTRL+K", "CTRL+Z", "CTRL+Y"
NEXT_STEP, PREVIOUS_STEP = "CTRL+J", "CTRL+I"  # of a lesson
NEW_GAME = "CTRL+N"

# Elsewhere these keys stay the machine's: a CPC game may well use Ctrl with A and D.
ONLY_WHERE_OFFERED = (
    *(RUN, SOURCE, OTHER_HALF, FIND, BREAKPOINT),
    *(NEXT_STEP, PREVIOUS_STEP, NEW_GAME),
)

# These wait their turn among the game's keys; the controls act at once, in the front end.
GAME_COMMANDS = (
    *(HELP, HINT, UNDO, REDO, SAVE, LOAD, RESUME, GAMES, LEVEL, PRUNING, LANGUAGE),
    *(RUN, STOP, SOURCE, NEW_GAME),
)
CONTROLS = (
    SLOWER,
    FASTER,
    PAUSE,
    MONITOR,
    FULL_SCREEN,
    SCREENSHOT,
    PANEL,
    STEP,
    STEP_OVER,
    OTHER_HALF,
    *(FIND, BREAKPOINT, UNDO_EDIT, REDO_EDIT),
    *(NEXT_STEP, PREVIOUS_STEP),
    MUTE,
    SCANLINES,
    FLASHES,
    TEXT_SIZE,
    STAFF_EXIT,
)

# What only a button or the desktop can send. The others are followed by a number or a text.
CLOSE_HELP, CLOSE_WINDOW = "CLOSE HELP", "CLOSE WINDOW"
EDIT = "EDIT"  # give the editor the keyboard
HOME = "HOME"  # back to a kiosk's menu, whatever the program is doing
CLICK = "CLICK"  # in a screen's `pad`: the keys that a click anywhere stands for
PAGE, ROW, TYPE, LINE = "PAGE:", "ROW:", "TYPE:", "LINE:"
GUIDE = "GUIDE:"  # a step of a lesson
STEP_AGAIN, CLOSE_GUIDE = "GUIDE:AGAIN", "GUIDE:CLOSE"
ASK = "ASK:"  # a key whose button is too easy to hit, so that the program asks first
PAD = "PAD:"  # a gamepad's button, which a host holds down for as long as it is pressed


def key_of(event: Received) -> str:
    """The key that an event is, or that a button stands for; else nothing."""
    if isinstance(event, PadButton):
        return event.key
    if isinstance(event, ByPointer):
        return key_of(event.event)
    return event if isinstance(event, str) else ""


def name_of(event: Input | EditingKey, as_text: bool) -> str:
    """For a `KeyTable`, to which a gamepad's button is a key of its own."""
    if isinstance(event, DigitKey):
        return event.text if as_text else event.digit
    if isinstance(event, PadButton):
        return PAD + event.key
    return event if isinstance(event, str) else ""


def commits(command: str) -> bool:
    """Whether a button acts on what the screen shows, as a click on the picture does."""
    return command == "ENTER" or command.startswith((ROW, ASK))


def parse_keys(tokens: str) -> list[Input | Wait]:
    """The input that `--keys` describes."""
    return [event for token in tokens.split() for event in _parse_token(token)]


def _parse_token(token: str) -> list[Input | Wait]:
    kind, colon, value = token.partition(":")
    if token in NAMED_KEYS or token == "SPACE":
        return [" " if token == "SPACE" else token]
    if not colon or kind not in ("key", "click", "wait"):
        return list(token)
    names = (*NAMED_KEYS, *GAME_COMMANDS, *CONTROLS, *EDITING_KEYS, *SPECIAL_KEYS)
    if kind == "key" and value.upper() in names:
        return [value.upper()]
    if kind == "click" and (found := re.fullmatch(r"(-?\d{1,9}),(-?\d{1,9})", value)):
        return [Click(int(found[1]), int(found[2]))]
    if kind == "wait" and re.fullmatch(r"\d{1,10}(\.\d+)?", value):
        return [Wait(float(value))]
    example = {"key": "key:F5", "click": "click:80,96", "wait": "wait:500"}[kind]
    raise InputError(
        Text(
            "{token} est illisible ; écrivez-le comme {example}",
            "cannot read {token}; write it like {example}",
        ).format(token=quoted(token), example=example)
    )
