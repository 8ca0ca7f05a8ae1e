"""What the front end asks of a host that has a screen, and the input that it gets back."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from retro_engine.frontend.keys import Dropped, ForTheEditor, Pasted
from retro_engine.frontend.scene import Scene
from retro_engine.machines.geometry import Click
from retro_engine.machines.sound import Tone


class KeyDown(NamedTuple):
    """A key, by the names of the web's KeyboardEvent. A held key is reported once."""

    key: str  # what the layout makes of it: "a", "é", "Enter", "ArrowUp"
    place: str  # where it is on the keyboard: "KeyQ", "Digit2", "Numpad4"
    control: bool = False
    shift: bool = False
    alt: bool = False


class KeyUp(NamedTuple):
    place: str  # empty for all the keys, when the keyboard is lost


class Typed(NamedTuple):
    """Text, as the layout and its dead keys make it. It follows the KeyDown that made it."""

    text: str


class Pad(NamedTuple):
    button: str  # A, B, X, Y, LB, RB, BACK, START, UP, DOWN, LEFT, RIGHT; or one of SPECIAL_KEYS
    down: bool


class Stick(NamedTuple):
    axis: int  # 0 is across, 1 is down
    value: float


class Pointed(NamedTuple):
    """The pointer has moved, in the picture's pixels; it may be beyond their range."""

    x: int
    y: int


class Released(NamedTuple):
    """The pointer's button has come up there, after a Click."""

    x: int
    y: int


class Pressed(NamedTuple):
    """A button of the Scene."""

    command: str


class DoubleClick(NamedTuple):
    """The Click or the Pressed that follows is the second of a double click."""


Pointing = Click | DoubleClick | Pointed | Released | Pressed
Signal = KeyDown | KeyUp | Typed | Pad | Stick | Pointing | Pasted | Dropped | ForTheEditor


class Device(Protocol):
    reserved_keys: Collection[str]  # those that the host keeps for itself
    is_touched: bool  # the person plays with a finger, and may have no keyboard

    def clock(self) -> float:
        """Real time, in seconds."""

    def show(self, scene: Scene) -> None: ...

    def wait(self, seconds: float) -> list[Signal]:
        """The input so far. If there is none, wait for some, this long at most."""

    def sound(self, tones: Sequence[Tone]) -> None:
        """Play one sound, whose times count from zero, after those already on its channel."""

    def hush(self, channel: int) -> None: ...

    def close(self) -> None: ...
