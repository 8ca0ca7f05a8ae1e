"""What every run has, with or without a screen. It holds the parts, and sends each key to one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from retro_engine.errors import InputError, Leave
from retro_engine.frontend import keys
from retro_engine.frontend.clock import Clock
from retro_engine.frontend.controls import Controls
from retro_engine.frontend.guide import Guide
from retro_engine.frontend.input_queue import InputQueue
from retro_engine.frontend.keys import Dropped, EditingKey, ForTheEditor, Input
from retro_engine.frontend.kiosk import FILE_COMMANDS, NO_FILES, Policy
from retro_engine.frontend.place import Place
from retro_engine.frontend.preferences import Preferences
from retro_engine.frontend.recorder import Recorder
from retro_engine.frontend.script import Script
from retro_engine.frontend.settings import Settings
from retro_engine.frontend.status import Status
from retro_engine.frontend.whereabouts import Whereabouts
from retro_engine.language import Text
from retro_engine.machines.machine import Machine
from retro_engine.machines.sound import Tone
from retro_engine.machines.trace import Line, Tracer
from retro_engine.storage.folders import Storage

_SCREENSHOT = Text("Image enregistrée : {path}", "Screenshot saved as {path}")


class FrontEnd(ABC):
    """To a machine, this is its `Host`."""

    machine: Machine
    status: Status

    def __init__(self, settings: Settings, storage: Storage) -> None:
        self.settings, self.storage = settings, storage
        self.policy = Policy(settings.kiosk)
        remembers = self.policy.remembers and not settings.headless
        self.preferences = Preferences(storage if remembers else None)
        self.controls = Controls(settings, self.preferences)
        self.warning = self.preferences.fault  # it stands in the status bar until the first key
        self.clock = Clock(self, self.policy, settings.until)
        self.whereabouts = Whereabouts()
        self.guide: Guide | None = None  # during a lesson
        self.input = InputQueue(self, Script(settings.keys))
        self.recorder = Recorder(sound=bool(settings.report or settings.wav))
        self.on_rest: Callable[[], None] = lambda: None  # the program can only wait now
        self.on_key: Callable[[str], None] = lambda key: None  # as each comes, read or not

    def attach(self, machine: Machine, status: Status) -> None:
        """Put a machine, and a program's status bar, before the player."""
        self.machine, self.status = machine, status
        self.input.forget_program()
        self.whereabouts.follow(None)
        if self.settings.trace:
            self.start_tracing()

    def change_machine(self, machine: Machine) -> None:
        """The program stays the same."""
        was_traced, self.machine = self.machine.tracer, machine
        if was_traced:
            self.start_tracing()

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Another program is attached meanwhile. Then this one goes on from where it stood."""
        machine, status = self.machine, self.status
        handlers, typing = self.input.handlers, self.input.typing
        with self.whereabouts.set_aside():
            try:
                yield
            except Leave:
                self.attach(machine, status)
                self.input.handlers, self.input.typing = handlers, typing

    def return_to(self, place: Place) -> None:
        """The front end's own part of a place. The program sees to the rest."""
        self.whereabouts.to_retrace.extend(place.trail)

    def start_tracing(self) -> None:
        if not self.machine.tracer:
            self.machine.tracer = Tracer(lambda: self.status.trace_style, self._traced)

    @property
    def monitor(self) -> str:
        return self.controls.monitor or self.machine.USUAL_MONITOR

    @contextmanager
    def under_flags(self, flags: Settings) -> Iterator[None]:
        """While a step of a lesson runs in the menu's window. Its keys come before any others."""
        controls = self.controls
        settings, monitor, speed = self.settings, controls.monitor, controls.speed
        self.settings = settings._replace(trace=flags.trace, paused=flags.paused, lang=flags.lang)
        controls.monitor = flags.monitor or monitor
        controls.speed = speed if flags.speed is None else flags.speed
        try:
            with self.input.script.with_first(flags.keys):
                yield
        finally:
            self.settings = settings
            if flags.monitor:
                controls.monitor = monitor
            if flags.speed is not None:
                controls.speed = speed

    def offers(self, key: str) -> bool:
        return self.status.offers(key) or bool(self.guide and self.guide.offers(key))

    def note_failure(self) -> None:
        """The program in hand has stopped on an error."""
        self.policy.cut_the_demo_short(self.clock.now)

    def reset_controls(self) -> None:
        """Undo what a visitor has changed."""
        self.controls = Controls(self.settings, self.preferences)
        self.input.forget_keys()

    # Sound and pictures

    def play(self, *tones: Tone) -> None:
        self.recorder.hear(tones)

    def silence(self, channel: int) -> None:
        self.recorder.cut(channel, self.clock.now)

    def film(self) -> None:
        if self.settings.gif:
            self.recorder.see(self.machine, self.monitor, self.clock.now)

    def hand_over(self, suffix: str, data: bytes) -> Path:
        """Give the user a file, named after the program."""
        if not self.policy.allows(keys.SAVE):
            raise InputError(NO_FILES)
        return self.storage.hand_over(self.status.name, suffix, data)

    # Input

    def receive(self, event: keys.Received) -> None:
        """Take one key or click, from the script or from the player."""
        key, policy = keys.key_of(event), self.policy
        if policy.any_key_leaves and isinstance(event, keys.Focused):
            return
        policy.put_off(self.clock.now)
        self.warning = None
        if key == keys.STAFF_EXIT:
            self.clock.end_run()
        if policy.any_key_leaves:
            self._leave_attract_loop(key)
            return
        if key == keys.HOME:
            raise Leave
        if self._editor_takes(event) or isinstance(event, EditingKey | ForTheEditor):
            return
        self.input.note_press(event)
        self.on_key(key)
        command = keys.LOAD if isinstance(event, Dropped) else key
        if policy.allows(command):
            self._serve_or_queue(event)
        elif command in FILE_COMMANDS:
            self.status.say(NO_FILES)

    def _editor_takes(self, event: keys.Received) -> bool:
        """It acts at once, even while a program runs."""
        if not (editor := self.status.editor):
            return False
        try:
            return editor.take(event, self.input.keys_are_the_editors())
        except InputError as error:
            self.status.say(error.reason)
            return True

    def _leave_attract_loop(self, key: str) -> None:
        """A visitor who only asks for the other language wants to go on reading."""
        if key == keys.LANGUAGE:
            self.controls.change_language()
        else:
            self.policy.limit(self.clock.now)
            self.policy.was_taken_over = True
            raise Leave

    def _serve_or_queue(self, event: Input) -> None:
        key = keys.key_of(event)
        if self.guide:
            self.guide.control(key)
        try:
            self._control(key)
        except InputError as error:
            self.status.say(error.reason)
        is_usual_help = key == keys.HELP and self._has_usual_help()
        if not (is_usual_help or key in keys.CONTROLS or key.startswith((keys.PAGE, keys.GUIDE))):
            self.input.add(event)

    def _has_usual_help(self) -> bool:
        return not self.status.has_own_help

    def _control(self, key: str) -> None:
        """Act on a key, if it is one of the front end's."""
        controls, say = self.controls, self.status.say
        match key:
            case keys.CLOSE_WINDOW:
                self.clock.end_run()
            case keys.MONITOR:
                say(controls.change_monitor(self.monitor))
            case keys.OTHER_HALF:
                self.status.on_other_half()
            case keys.FLASHES:
                say(controls.change_flashes())
            case keys.LANGUAGE:
                say(None)
                controls.change_language()
            case keys.SCANLINES:
                say(None)
                controls.change_scanlines()
            case keys.TEXT_SIZE:
                say(None)
                controls.change_text_size()
            case keys.SCREENSHOT:
                say(_SCREENSHOT.format(path=self.hand_over(".png", self.machine.frame().png())))

    # What differs with and without a screen

    @property
    def is_followed(self) -> bool:
        """Whether anyone sees the trace: in the open panel or, without a screen, as it prints."""
        return bool(self.machine.tracer)

    def is_touched(self) -> bool:
        return False

    def pause_at_the_next_step(self) -> None:
        if self.policy.allows(keys.STEP):
            self._control(keys.STEP)

    def end_pause(self) -> None:  # noqa: B027
        """The program that was being stepped through has ended."""

    def stay_alive(self) -> None:  # noqa: B027
        """Serve the window while the program thinks. A game's commands wait."""

    def poll(self) -> None:  # noqa: B027
        """The same, but serve the commands that cannot wait."""

    def after_script_item(self) -> None:  # noqa: B027
        """One more item of --keys has been given."""

    def close(self) -> None:  # noqa: B027
        """Give the device back."""

    @abstractmethod
    def spend(self, ms: float) -> None: ...

    @abstractmethod
    def idle(self, at_most: float, for_a_key: bool) -> None: ...

    @abstractmethod
    def poll_in_vain(self) -> None: ...

    @abstractmethod
    def _traced(self, line: Line) -> None: ...
