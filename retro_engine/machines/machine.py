"""What the two machines have in common: a clock, a keyboard, and a host that lends them both."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import ClassVar, NamedTuple, Protocol

from retro_engine.errors import ImproperArgument
from retro_engine.language import Text
from retro_engine.machines.art import Font, own_font
from retro_engine.machines.bezel import Bezel, Rect
from retro_engine.machines.events import GAME_COMMANDS, Click, DigitKey, Event, Input, PadButton
from retro_engine.machines.monitors import Frame
from retro_engine.machines.sound import Tone


class Host(Protocol):
    now: float  # the machine's clock, in milliseconds
    flashes: int
    pruning: bool

    def advance(self, ms: float) -> None:
        """Let machine time pass."""

    def next_input(self, timeout: float | None) -> Input | None:
        """Wait for the player, for ever or until the timeout."""

    def poll(self) -> str | None:
        """Stay alive during a long thought; return a game command that is waiting."""

    def found_no_key(self) -> None:
        """A program looked for a key in vain. A headless run must not let it do so for ever."""

    def play(self, tone: Tone) -> None: ...


class ScreenByte(NamedTuple):
    """One byte of screen memory, for the magnifier."""

    address: int
    value: int
    pixels: Rect
    meaning: Text


def check(name: str, value: int, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise ImproperArgument(f"{name} must be a whole number from {low} to {high}, not {value!r}")


class Machine(ABC):
    MODEL: ClassVar[str]
    FONTS: ClassVar[tuple[str, ...]]
    USUAL_MONITOR: ClassVar[str]

    def __init__(
        self,
        host: Host,
        charsets: Mapping[str, Font] | None = None,
        language: str = "fr",
        no_flash: bool = False,
    ) -> None:
        self.host = host
        self.language = language
        self.bezel = Bezel()
        self.changes = 0  # grows whenever the picture may have changed
        self.touched: list[Rect] | None = None  # set by the tracer, for the length of a call
        self.dialect = 0  # which of a routine's names the trace shows
        self.on_command: Callable[[str], None] = lambda command: None
        self._fonts = {name: (charsets or {}).get(name) or own_font(name) for name in self.FONTS}
        self._no_flash = no_flash
        self._hurried = False
        self._unread: deque[Event] = deque()
        self._kept: deque[Event] = deque(maxlen=256)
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
    def _echo(self, typed: str) -> None:
        """Show a character of line input; "\\b" takes one back."""

    def spell(self, statement: str) -> str:
        """A traced statement in the dialect of the running listing."""
        return statement

    def words(self, text: Text | str) -> str:
        """A message in the language of the glass."""
        return text.to(self.language) if isinstance(text, Text) else str(text)

    def wait(self, ms: float) -> None:
        if not ms >= 0:
            raise ImproperArgument(f"cannot wait for {ms} ms")
        if not self._hurried:
            self.host.advance(ms)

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
        if not self._no_flash:
            self.host.flashes += 1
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

    def read_event(self, timeout: float | None = None, as_text: bool = False) -> Event | None:
        """The next key or click, or None at the timeout. Game commands are served on the way."""
        if timeout is None and self._kept and not self._unread:
            return self._kept.popleft()
        while not self._unread:
            event = self.host.next_input(timeout)
            if event is None:
                return None
            if isinstance(event, PadButton) and event.key in self.bezel.pad:
                self._unread.extend(self.bezel.pad[event.key])
                continue
            if isinstance(event, DigitKey):
                event = event.text if as_text else event.digit
            elif isinstance(event, PadButton):
                event = event.key
            if isinstance(event, str) and event in GAME_COMMANDS:
                self.on_command(event)
            else:
                return event
        return self._unread.popleft()

    def keep_for_later(self, event: Event) -> None:
        """Put an event by, until the program next waits for one with no timeout."""
        self._kept.append(event)

    def next_event(self, as_text: bool = False) -> Event:
        event = self.read_event(None, as_text)
        assert event is not None
        return event

    def wait_key(self, as_text: bool = False) -> str:
        """Wait for a key: one character, or a name such as "ENTER" or "LEFT"."""
        while isinstance(event := self.next_event(as_text), Click):
            pass
        return event

    def poll(self) -> None:
        """Keep the window answering while the program thinks."""
        if command := self.host.poll():
            self.on_command(command)

    def _edit_line(
        self, convert: Callable[[str], str], limit: int, dial: Sequence[str] = ()
    ) -> str | None:
        """Line input with its echo. None if the player pressed Esc."""
        line = ""
        while (key := self.wait_key(as_text=not dial)) != "ENTER":
            if key == "ESC":
                return None
            if key in ("UP", "DOWN") and dial:
                at = dial.index(line) + (1 if key == "UP" else -1) if line in dial else 0
                self._unread.extend(["BACKSPACE"] * len(line) + list(dial[at % len(dial)]))
            elif key in ("BACKSPACE", "LEFT") and line:
                line = line[:-1]
                self._echo("\b")
            elif len(key) == 1:
                for character in convert(key)[: limit - len(line)]:
                    line += character
                    self._echo(character)
        return line

    def _touch(self, x: int, y: int, width: int, height: int) -> None:
        self.changes += 1
        if self.touched is not None and width > 0 and height > 0:
            self.touched.append(Rect(x, y, width, height))
