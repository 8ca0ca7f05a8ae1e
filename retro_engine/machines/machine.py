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

Event = str | Click  # a key is one character, or a name such as "ENTER"

# A call costs this much at least, so that an endless loop of any of them moves the clock. The
# measured calls include the small ones that set them up, so only a run of calls is topped up.
_LEAST_CALL_MS, _RUN_OF_CALLS = 0.25, 64


class Host(Protocol):
    now: float  # the machine's clock, in milliseconds
    no_flash: bool
    flashes: int

    def advance(self, ms: float) -> None:
        """Let machine time pass."""

    def read_event(self, timeout: float | None = None, as_text: bool = False) -> Event | None:
        """The next key or click, or None at the timeout."""

    def poll_event(self) -> Event | None:
        """The same, but in no time. It leaves Esc to `escape_pressed`."""

    def escape_pressed(self) -> bool: ...

    def found_no_key(self) -> None:
        """A program looked for a key in vain. A headless run must not let it do so for ever."""

    def held_keys(self) -> Collection[str]:
        """The keys that are down now."""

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


def check(name: str, value: int, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise ImproperArgument(
            Text(
                "{name} doit être un entier de {low} à {high}, et non {value!r}",
                "{name} must be a whole number from {low} to {high}, not {value!r}",
            ).format(name=name, low=low, high=high, value=value)
        )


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
        self._fonts = {name: (charsets or {}).get(name) or own_font(name) for name in self.FONTS}
        self._hurried = False
        self._pressed: str | None = None  # a key that has been seen, but not yet read
        self._calls, self._calls_since = 0, host.now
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
    def _echo(self, typed: str) -> None:
        """Show a character of line input; "\\b" takes one back."""

    def flashing(self) -> tuple[int, float]:
        """Which colour the flashing inks have now, and for how many more milliseconds."""
        return 0, math.inf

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

    def _spend(self, ms: float) -> None:
        if not self._hurried:
            self.host.advance(ms)

    def count_call(self) -> None:
        if self._hurried:
            return
        self._calls += 1
        if self._calls == _RUN_OF_CALLS:
            owed = _RUN_OF_CALLS * _LEAST_CALL_MS - (self.host.now - self._calls_since)
            self._calls, self._calls_since = 0, self.host.now + max(0, owed)
            if owed > 0:
                self.host.advance(owed)

    @contextmanager
    def at_once(self, hurry: bool = True) -> Iterator[None]:
        """Draw in no time: for redrawing after an undo, which the original never had to do."""
        before, self._hurried = self._hurried, self._hurried or hurry
        try:
            yield
        finally:
            self._hurried = before

    def flash(self, toggle: Callable[[], None], times: int, ms: float) -> None:
        """Toggle and wait, `times` over. Without flashes: one steady mark, and the same end."""
        if not self.host.no_flash:
            self.host.flashes += not self._hurried
            for _ in range(times):
                toggle()
                self.wait(ms)
            return
        start = self.host.now
        toggle()
        toggle_ms = self.host.now - start
        self.wait(times * ms + (times - 1) * toggle_ms)
        if times % 2 == 0:
            with self.at_once():
                toggle()

    def wait_key(self, as_text: bool = False) -> str:
        """Wait for a key: one character, or a name such as "ENTER" or "LEFT"."""
        event: Event | None
        event, self._pressed = self._pressed, None
        while not isinstance(event, str):
            event = self.host.read_event(None, as_text)
        return event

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
                at = dial.index(line) + (1 if key == "UP" else -1) if line in dial else 0
                erased, typed = len(line), dial[at % len(dial)]
            elif key in ("BACKSPACE", "LEFT") and line:
                erased = 1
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
