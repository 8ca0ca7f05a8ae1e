"""What the two machines have in common: a clock, a keyboard, and a host that lends them both."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar, cast

from retro_engine.errors import ImproperArgument
from retro_engine.language import Text
from retro_engine.machines.art import Font, own_font
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.monitors import Frame
from retro_engine.machines.sound import Tone
from retro_engine.machines.trace import Tracer

F = TypeVar("F", bound=Callable[..., Any])
M = TypeVar("M", bound="Machine")

Event = str | Click  # a key is one character, or a name such as "ENTER"
CLEAR_LINE = "CLEAR LINE"  # no key of the machines: a button sends it before the word that it types
# The keypad's keys, each with the ordinary key that it is like.
KEYPAD = {**{f"KP{digit}": str(digit) for digit in range(10)}, "KP.": ".", "KPENTER": "ENTER"}

# A call costs this much at least, so that an endless loop of any of them moves the clock. The
# measured calls include the small ones that set them up, so only a run of calls is topped up.
_LEAST_CALL_MS, _RUN_OF_CALLS = 0.25, 64


class Clock(Protocol):
    now: float  # in milliseconds

    def advance(self, ms: float) -> None:
        """Let machine time pass."""


class Keyboard(Protocol):
    def read_event(self, timeout: float | None = None, as_text: bool = False) -> Event | None:
        """The next key or click, or None at the timeout."""

    def poll_event(self) -> Event | None:
        """The same, but in no time. It leaves Esc to `escape_pressed`."""

    def escape_pressed(self) -> bool: ...

    def found_no_key(self) -> None:
        """A program looked for a key in vain. A headless run must not let it do so for ever."""

    def held_keys(self) -> Collection[str]:
        """The keys that are down now."""

    def forget_keys(self) -> None: ...


class Monitor(Protocol):
    no_flash: bool


class Tally(Protocol):
    flashes: int


class Host(Protocol):
    @property
    def clock(self) -> Clock: ...

    @property
    def input(self) -> Keyboard: ...

    @property
    def controls(self) -> Monitor: ...

    @property
    def recorder(self) -> Tally: ...

    def play(self, *tones: Tone) -> None:
        """One sound, as the tones that follow each other in it."""

    def silence(self, channel: int) -> None:
        """Cut a channel's sound short, and drop those that were to follow."""


class ScreenByte(NamedTuple):
    """One byte of screen memory, for the magnifier."""

    address: int
    value: int
    pixels: Rect
    meaning: Text


class Flashing(NamedTuple):
    phase: int  # 0 or 1: which of its two colours each flashing ink has
    ms_left: float


STEADY = Flashing(0, math.inf)


def check(name: str, value: int, low: int, high: int) -> int:
    """The value, if the machine accepts it."""
    if not isinstance(value, int) or not low <= value <= high:
        raise ImproperArgument(
            Text(
                "{name} doit être un entier de {low} à {high}, et non {value!r}",
                "{name} must be a whole number from {low} to {high}, not {value!r}",
            ).format(name=name, low=low, high=high, value=value)
        )
    return value


class Meter:
    """The time that a machine has taken, on its way to the host's clock.

    Telling the clock is slow, so a language that runs many short statements gives some credit.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.owed = 0.0  # milliseconds of which the clock has not yet been told
        self.credit = 0.0  # so much may be owed
        self.tick_left = 0.0  # from the clock's time until a language next looks at Esc and timers
        self.is_stopped = False

    def owe(self, ms: float) -> None:
        """It is paid with whatever is next spent."""
        if not self.is_stopped:
            self.owed += ms

    def spend(self, ms: float) -> None:
        if not self.is_stopped:
            self.owed += ms
            if self.owed >= self.credit:
                self.catch_up()

    def catch_up(self) -> float:
        """Bring the clock up to date, and return its time."""
        if self.owed:
            owed, self.owed = self.owed, 0
            self.tick_left -= owed
            self._clock.advance(owed)
        return self._clock.now


def call(syntax: Callable[..., str]) -> Callable[[F], F]:
    """Mark a machine call. `syntax` takes its arguments and writes the statement, for the trace."""

    def mark(method: F) -> F:
        @wraps(method)
        def counted(machine: "Machine", *args: object, **named: object) -> object:
            machine.count_call()
            if machine.tracer is None:
                return method(machine, *args, **named)
            return machine.tracer.watch(
                lambda: syntax(*args, **named), lambda: method(machine, *args, **named)
            )

        return cast(F, counted)

    return mark


class Machine(ABC):
    MODEL: ClassVar[str]
    FONTS: ClassVar[tuple[str, ...]]
    USUAL_MONITOR: ClassVar[str]

    def __init__(self, host: Host, charsets: Mapping[str, Font] | None = None) -> None:
        self.host = host
        self.changes = 0  # grows whenever the picture may have changed
        self.tracer: Tracer | None = None
        self._charsets = charsets
        self._fonts = {name: (charsets or {}).get(name) or own_font(name) for name in self.FONTS}
        self.meter = Meter(host.clock)
        self._spend = self.meter.spend
        self._pressed: str | None = None  # a key that has been seen, but not yet read
        self._calls, self._calls_since = 0, host.clock.now
        self._power_on()

    @abstractmethod
    def _power_on(self) -> None: ...

    @abstractmethod
    def frame(self, monitor: str | None = None) -> Frame:
        """The picture on a monitor; without one, as in a screenshot."""

    @abstractmethod
    def text(self) -> list[str]:
        """The text now on the screen."""

    @abstractmethod
    def byte_at(self, x: int, y: int) -> ScreenByte: ...

    @abstractmethod
    def own_coordinates(self, x: int, y: int) -> Text:
        """A dot of the frame, as the machine's own calls would name it."""

    @abstractmethod
    def ask(self, question: str) -> str:
        """Python's `input`, on the machine's own screen."""

    @abstractmethod
    def _echo(self, typed: str) -> None:
        """Show a character of line input; "\\b" takes one back."""

    def neighbour(self, model: type[M]) -> M:
        """A machine of any model on the same host, with the user's fonts, just switched on."""
        return model(self.host, self._charsets)

    def flashing(self) -> Flashing:
        return STEADY

    def picture_version(self, monitor: str) -> object:
        """It stays equal for as long as `frame` would give the same picture."""
        return self, self.changes, self.flashing().phase, monitor

    def note_step(self, routine: str, statement: str) -> None:
        if self.tracer:
            self.tracer.note(routine, statement)

    def wait(self, ms: float) -> None:
        if not ms >= 0:
            raise ImproperArgument(
                Text("on ne peut pas attendre {ms} ms", "cannot wait for {ms} ms").format(ms=ms)
            )
        self._spend(ms)
        self.count_call()

    def count_call(self) -> None:
        if self.meter.is_stopped:
            return
        self._calls += 1
        if self._calls == _RUN_OF_CALLS:
            now = self.meter.catch_up()
            owed = _RUN_OF_CALLS * _LEAST_CALL_MS - (now - self._calls_since)
            self._calls, self._calls_since = 0, now + max(0, owed)
            if owed > 0:
                self.host.clock.advance(owed)

    @contextmanager
    def at_once(self, hurry: bool = True) -> Iterator[None]:
        """Draw in no time: for redrawing after an undo, which the original never had to do."""
        before, self.meter.is_stopped = self.meter.is_stopped, self.meter.is_stopped or hurry
        try:
            yield
        finally:
            self.meter.is_stopped = before

    def flash(self, toggle: Callable[[], None], times: int, ms: float) -> None:
        """Toggle and wait, `times` over. Without flashes: one steady mark, and the same end."""
        if not self.host.controls.no_flash:
            if not self.meter.is_stopped:
                self.host.recorder.flashes += 1
            for _ in range(times):
                toggle()
                self.wait(ms)
            return
        start = self.host.clock.now
        toggle()
        toggle_ms = self.host.clock.now - start
        self.wait(times * ms + (times - 1) * toggle_ms)
        if times % 2 == 0:
            with self.at_once():
                toggle()

    def wait_key(self, as_text: bool = False) -> str:
        """Wait for a key: one character, or a name such as "ENTER" or "LEFT"."""
        self.meter.catch_up()
        event: Event | None
        event, self._pressed = self._pressed, None
        while not isinstance(event, str):
            event = self.host.input.read_event(None, as_text)
        return event

    def key_while_held(self) -> str:
        """Wait for a key, as the machine does while Esc holds a program."""
        return self.wait_key()

    def _edit_line(
        self, convert: Callable[[str], str], limit: int, dial: Sequence[str] = ()
    ) -> str | None:
        """Line input with its echo. None if the player pressed Esc."""
        line = ""
        while (key := self.wait_key(as_text=not dial)) != "ENTER":
            if key == "ESC":
                return None
            erased, typed = 0, ""
            if key in ("UP", "DOWN") and dial:
                step = 1 if key == "UP" else -1
                at = dial.index(line) + step if line in dial else 0
                erased, typed = len(line), dial[at % len(dial)]
            elif key in ("BACKSPACE", "LEFT") and line:
                erased = 1
            elif key == CLEAR_LINE:
                erased = len(line)
            elif len(key) == 1:
                typed = convert(key)[: limit - len(line)]
            line = line[: len(line) - erased] + typed
            for character in "\b" * erased + typed:
                self._echo(character)
        return line

    def _touch(self, x: int, y: int, width: int, height: int) -> None:
        self.changes += 1
        if self.tracer and width > 0 and height > 0:
            self.tracer.touch(Rect(x, y, width, height))
