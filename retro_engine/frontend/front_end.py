"""What every run has, with or without a screen: the clock, the queue of input, the controls."""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from retro_engine.errors import Closed, InputError, Leave
from retro_engine.frontend import keys
from retro_engine.frontend.keys import DigitKey, Dropped, Input, PadButton, Pasted, Wait
from retro_engine.frontend.kiosk import FILE_COMMANDS, NO_FILES, Policy
from retro_engine.frontend.preferences import TEXT_SIZES, Preferences
from retro_engine.frontend.recorder import Recorder
from retro_engine.frontend.script import Script
from retro_engine.frontend.settings import Settings
from retro_engine.frontend.status import Status
from retro_engine.language import Text, system_language
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Event, Machine
from retro_engine.machines.monitors import MONITORS
from retro_engine.machines.sound import Tone
from retro_engine.machines.trace import Line, Tracer
from retro_engine.storage.folders import Storage

ESCAPE_AGAIN = Text("Échap encore une fois pour quitter.", "Press Esc again to leave.")

_FOR_EVER_MS = 1e15
_TAP_MS = 120  # a key counts as held for this long at least
_VAIN_MS, _VAIN_LOOKS = 2000, 20  # a program that has looked for a key so long is waiting for one
_LONGEST_PASTE = 100_000
_MONITOR = Text("Moniteur {name}", "Monitor: {name}")
_SCREENSHOT = Text("Image enregistrée : {path}", "Screenshot saved as {path}")
_NO_FLASH = {
    True: Text("Une marque fixe remplace les clignotements", "A steady mark replaces each flash"),
    False: Text("Clignotements rétablis", "Flashes are on"),
}
_PRUNING = {
    True: Text("Élagage alpha-bêta : oui", "Alpha-beta pruning is on"),
    False: Text("Élagage alpha-bêta : non", "Alpha-beta pruning is off"),
}


class FrontEnd(ABC):
    """To a machine, this is its `Host`."""

    machine: Machine
    status: Status

    def __init__(self, settings: Settings, storage: Storage) -> None:
        self.policy = Policy(settings.kiosk)
        remembers = self.policy.remembers and not settings.headless
        self.preferences = Preferences(storage if remembers else None)
        self.settings = settings = self.preferences.under(settings)
        self.storage = storage
        self.now = 0.0
        self.flashes = self.inputs = 0
        self._set_controls()
        self.recorder = Recorder(sound=bool(settings.report or settings.wav))
        self._forget_program()
        self.on_rest: Callable[[], None] = lambda: None  # where a headless run would end
        self.typing = False
        # For a listing that we did not write, which may ignore Esc or catch `Closed`.
        self.two_escapes_close = False
        self.on_close_ignored: Callable[[], None] = lambda: None
        self.closing = False
        self._last_key = ""
        self._until = math.inf if settings.until is None else settings.until
        self._script = Script(settings.keys)
        self._tapped: dict[str, float] = {}  # when each key last came
        self._looks = self._looking_since = 0.0  # for a key, in vain
        self._typed: deque[Input] = deque()
        self._put_by: deque[Event] = deque(maxlen=256)

    def attach(self, machine: Machine, status: Status) -> None:
        """Put a machine, and a program's status bar, before the player."""
        self.machine, self.status = machine, status
        self._forget_program()
        self._put_by.clear()
        self.set_tracing(self.settings.trace)

    def _forget_program(self) -> None:
        self.on_command: Callable[[str], None] = lambda command: None
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.on_paste: Callable[[str], None] = self.type_text

    def set_tracing(self, on: bool) -> None:
        if on != bool(self.machine.tracer):
            self.machine.tracer = Tracer(lambda: self.status.source, self._traced) if on else None

    @property
    def monitor(self) -> str:
        return self._monitor or self.machine.USUAL_MONITOR

    def _set_controls(self) -> None:
        settings = self.settings
        self._monitor, self.pruning = settings.monitor, not settings.no_pruning
        self.no_flash, self.muted = settings.no_flash, settings.mute
        self.scanlines, self.text_size = settings.scanlines, settings.text_size or 100
        self.speed = 1 if settings.speed is None else settings.speed
        self.language = settings.lang or settings.language or system_language()

    @contextmanager
    def under_flags(self, flags: Settings) -> Iterator[None]:
        """While a command of a lesson runs in the menu's window."""
        before = self.settings, self._script, self._monitor, self.pruning
        self.settings = self.settings._replace(trace=flags.trace, paused=flags.paused)
        self._script, self._monitor = Script(flags.keys), flags.monitor or self._monitor
        try:
            yield
        finally:
            self.settings, self._script, self._monitor, self.pruning = before

    def reset_controls(self) -> None:
        """Undo what a visitor has changed."""
        self._set_controls()
        self._typed.clear()

    def _changed(self, setting: str, value: object, message: Text | None = None) -> None:
        self.status.say(message)
        try:
            self.preferences.remember(setting, value)
        except InputError as error:
            self.status.say(error.reason)

    def hand_over(self, suffix: str, data: bytes) -> Path:
        """Give the user a file, named after the program."""
        if not self.policy.allows(keys.SAVE):
            raise InputError(NO_FILES)
        return self.storage.hand_over(self.status.name, suffix, data)

    def end(self) -> NoReturn:
        if self.closing:
            self.on_close_ignored()
        self.closing = True
        raise Closed

    def close(self) -> None:  # noqa: B027
        """Give the device back."""

    # Time

    def advance(self, ms: float) -> None:
        self.film()
        while ms > _FOR_EVER_MS:
            self._idle(self._until - self.now, for_a_key=True)
            self._check_limits()
        self._spend(min(ms, self._until - self.now))
        self._check_limits()

    def _check_limits(self, slack: float = 0) -> None:
        if self.now >= self._until - 1e-6:
            self.end()
        if self.now + slack >= self.policy.deadline:
            self.policy.limit(self.now)
            self.policy.timed_out = True
            raise Leave

    def play(self, *tones: Tone) -> None:
        for tone in tones:
            self.recorder.hear(tone)

    def silence(self, channel: int) -> None:
        self.recorder.cut(channel, self.now)

    def film(self) -> None:
        if self.settings.gif:
            self.recorder.see(self.machine, self.monitor, self.now)

    def poll(self) -> None:  # noqa: B027
        """Stay alive while the program thinks, and serve the commands that cannot wait."""

    def stay_alive(self) -> None:  # noqa: B027
        """The same, but every command waits."""

    # Input

    @property
    def typed_ahead(self) -> bool:
        return bool(self._typed)

    def input_waits(self) -> bool:
        """For work that goes on only while the player does nothing."""
        self.stay_alive()
        return bool(self._typed or self._put_by or self._script.items)

    def read_event(self, timeout: float | None = None, as_text: bool = False) -> Event | None:
        """The next key or click, or None at the timeout. Game commands are served on the way."""
        self.typing = as_text
        if timeout is None and self._put_by:
            return self._put_by.popleft()
        while (event := self._next_input(timeout)) is not None:
            if (meant := self._meaning(event, as_text)) is not None:
                return meant
        return None

    def _meaning(self, event: Input, as_text: bool) -> Event | None:
        """The key or click that an input is for the program; anything else is served here."""
        if isinstance(event, DigitKey):
            return event.text if as_text else event.digit
        if isinstance(event, Pasted):
            self.on_paste(event.text)
        elif isinstance(event, Dropped):
            self.on_drop(Path(event.path))
        elif isinstance(event, PadButton) and event.key in self.status.pad:
            self._typed.extendleft(reversed(self.status.pad[event.key]))
        elif isinstance(event, Click) and keys.CLICK in self.status.pad:
            self._typed.extendleft(reversed(self.status.pad[keys.CLICK]))
        elif (key := keys.key_of(event)) in keys.GAME_COMMANDS:
            self.on_command(key)
        else:
            return event.key if isinstance(event, PadButton) else event
        return None

    def type_text(self, text: str) -> None:
        typed = ["ENTER" if c == "\n" else c for c in text[:_LONGEST_PASTE].replace("\r", "")]
        self._typed.extendleft(reversed(typed))

    # Input for a program that runs on, instead of waiting

    def _listen_meanwhile(self, wanted: bool) -> None:
        if (item := self._script.meanwhile(self.now, wanted)) is not None:
            self.receive(item)
        if wanted:
            self._looking_since = self._looking_since if self._looks else self.now
            self._looks += 1
            if self._looks > _VAIN_LOOKS and self.now - self._looking_since > _VAIN_MS:
                self.found_no_key()

    def poll_event(self) -> Event | None:
        """The next key or click if there is one, in no time. Esc is left for `escape_pressed`."""
        if not self._typed:
            self._listen_meanwhile(wanted=True)
        while self._typed and keys.key_of(self._typed[0]) != "ESC":
            if (meant := self._meaning(self._typed.popleft(), as_text=False)) is not None:
                return meant
        return None

    def held_keys(self) -> Collection[str]:
        self._listen_meanwhile(wanted=True)
        self._tapped = {key: at for key, at in self._tapped.items() if self.now - at < _TAP_MS}
        return self._tapped.keys()

    def escape_pressed(self) -> bool:
        """Take an Esc out of its turn. Commands are served too; other keys keep their place,
        but those before an Esc go with it, as on the machine.
        """
        self._listen_meanwhile(wanted=False)
        passed = 0
        for event in list(self._typed):
            key = keys.key_of(event)
            if key in ("ESC", *keys.GAME_COMMANDS) or isinstance(event, Pasted | Dropped):
                self._typed.remove(event)
                if self._meaning(event, as_text=False) == "ESC":
                    for _ in range(min(passed, len(self._typed))):
                        self._typed.popleft()
                    return True
            else:
                passed += 1
        return False

    def forget_keys(self) -> None:
        self._typed.clear()

    def keep_for_later(self, event: Event) -> None:
        """Put an event by, until the program next waits for one with no timeout."""
        self._put_by.append(event)

    def found_no_key(self) -> None:
        if not self._script.items:
            self.on_rest()

    def _next_input(self, timeout: float | None) -> Input | None:
        until = math.inf if timeout is None else self.now + timeout
        if self.closing:
            self.end()
        while not self._typed:
            self._check_limits()
            left = min(until, self.policy.deadline, self._until) - self.now
            if self._script.items and not isinstance(self._script.items[0], Wait):
                self._run_script()
            elif left <= 1e-6:
                self._check_limits(slack=1e-6)
                return None
            elif self._script.items:
                self._run_script(left)
            else:
                self.film()
                self._idle(left, for_a_key=timeout is None)
        self._script.restart_clock(self.now)
        return self._typed.popleft()

    def _run_script(self, at_most: float = 0) -> None:
        item = self._script.items.popleft()
        if not isinstance(item, Wait):
            self.receive(item)
            return
        if item.ms > at_most:
            self._script.items.appendleft(Wait(item.ms - at_most))
        self.advance(min(item.ms, at_most))

    def receive(self, event: Input) -> None:
        """Take one key or click, from the script or from the player."""
        self.inputs += 1
        self.policy.put_off(self.now)
        key = keys.key_of(event)
        self._tapped[event.digit if isinstance(event, DigitKey) else key] = self._looking_since = (
            self.now
        )
        self._looks = 0
        if key == keys.STAFF_EXIT:
            self.end()
        if self.policy.any_key_leaves and key == keys.LANGUAGE:
            self._control(key)
            return
        if self.policy.any_key_leaves:
            self.policy.limit(self.now)
            raise Leave
        if self.two_escapes_close:
            self._count_escapes(key)
        if not self.policy.allows(keys.LOAD if isinstance(event, Dropped) else key):
            self.status.say(NO_FILES if key in (*FILE_COMMANDS, "") else self.status.message)
        elif not self._control(key):
            self._typed.append(event)

    def _count_escapes(self, key: str) -> None:
        if key == self._last_key == "ESC":
            self.end()
        if "ESC" in (key, self._last_key):
            self.status.say(ESCAPE_AGAIN if key == "ESC" else None)
        self._last_key = key

    def _control(self, key: str) -> bool:
        """Serve a key that is the front end's; False if it is the program's."""
        if key == keys.CLOSE_WINDOW:
            self.end()
        elif key == keys.MONITOR:
            names = list(MONITORS)
            self._monitor = names[(names.index(self.monitor) + 1) % len(names)]
            self._changed("monitor", self._monitor, _MONITOR.format(name=MONITORS[self._monitor]))
        elif key == keys.LANGUAGE:
            self.language = "en" if self.language == "fr" else "fr"
            self._changed("language", self.language)
        elif key == keys.FLASHES:
            self.no_flash = not self.no_flash
            self._changed("no_flash", self.no_flash, _NO_FLASH[self.no_flash])
        elif key == keys.SCANLINES:
            self.scanlines = not self.scanlines
            self._changed("scanlines", self.scanlines)
        elif key == keys.TEXT_SIZE:
            self.text_size = TEXT_SIZES[(TEXT_SIZES.index(self.text_size) + 1) % len(TEXT_SIZES)]
            self._changed("text_size", self.text_size)
        elif key == keys.PRUNING:
            self.pruning = not self.pruning
            self.status.say(_PRUNING[self.pruning])
        elif key == keys.SCREENSHOT:
            try:
                path = self.hand_over(".png", self.machine.frame().png())
                self.status.say(_SCREENSHOT.format(path=path))
            except InputError as error:
                self.status.say(error.reason)
        return not self.status.has_own_help if key == keys.HELP else key in keys.CONTROLS

    # What differs with and without a screen

    @abstractmethod
    def _spend(self, ms: float) -> None:
        """Move the clock on, at whatever pace is kept."""

    @abstractmethod
    def _idle(self, at_most: float, for_a_key: bool) -> None:
        """The script has run out and the program waits: for a key, or just for a while."""

    @abstractmethod
    def _traced(self, line: Line) -> None: ...
