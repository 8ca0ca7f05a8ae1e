"""What both hosts do: keep the clock, queue the input, and serve the keys that are not a game's."""

import math
from abc import ABC, abstractmethod
from argparse import Namespace
from collections import deque

from retro_engine.errors import Closed, InputError, Leave
from retro_engine.files import fresh_name, write_safely
from retro_engine.hosts.recorder import Recorder
from retro_engine.language import Text, system_language
from retro_engine.machines import events
from retro_engine.machines.events import Input, Wait
from retro_engine.machines.machine import Machine
from retro_engine.machines.monitors import MONITORS
from retro_engine.machines.sound import Tone
from retro_engine.machines.trace import Line, Tracer

_MONITOR = Text("Moniteur {name}", "Monitor: {name}")
_SCREENSHOT = Text("Image enregistrée : {path}", "Screenshot saved as {path}")
_PRUNING = {
    True: Text("Élagage alpha-bêta : oui", "Alpha-beta pruning is on"),
    False: Text("Élagage alpha-bêta : non", "Alpha-beta pruning is off"),
}


class BaseHost(ABC):
    machine: Machine

    def __init__(self, args: Namespace) -> None:
        self.args = args
        self.now = 0.0
        self.flashes = 0
        self.pruning = not args.no_pruning
        self.language: str = args.lang or system_language()
        self.recorder = Recorder(sound=bool(args.report or args.wav))
        self.tracer: Tracer | None = None
        self.inputs = 0
        self.timed_out = False
        self._monitor: str | None = args.monitor
        self._script: deque[Input | Wait] = deque(args.keys)
        self._typed: deque[Input] = deque()
        self._deadline = self._patience = math.inf
        self._any_key_leaves = False

    def attach(self, machine: Machine) -> None:
        """Put a machine behind the glass."""
        self.machine = machine
        self.tracer = None
        self.set_tracing(self.args.trace)

    def set_tracing(self, on: bool) -> None:
        if on and not self.tracer:
            self.tracer = Tracer(self.machine, self._traced)
        elif self.tracer and not on:
            self.tracer.detach()
            self.tracer = None

    @property
    def monitor(self) -> str:
        return self._monitor or self.machine.USUAL_MONITOR

    def limit(self, ms: float = math.inf, any_key_leaves: bool = False) -> None:
        """Raise Leave after `ms` without input; or, for an attract loop, at the first input."""
        self._patience, self._deadline, self._any_key_leaves = ms, self.now + ms, any_key_leaves
        self.timed_out = False

    def reset_controls(self) -> None:
        """Undo what a visitor has changed."""
        self._monitor, self.pruning = self.args.monitor, not self.args.no_pruning
        self._typed.clear()

    def close(self) -> None:  # noqa: B027
        """Give the devices back."""

    # The Host protocol

    def advance(self, ms: float) -> None:
        self._film()
        self._spend(ms)
        self._check_deadline()

    def play(self, tone: Tone) -> None:
        self.recorder.hear(tone)

    def poll(self) -> str | None:
        return None

    def found_no_key(self) -> None:  # noqa: B027
        pass

    def next_input(self, timeout: float | None) -> Input | None:
        until = math.inf if timeout is None else self.now + timeout
        while not self._typed:
            self._check_deadline()
            left = min(until, self._deadline) - self.now
            if self._script and not isinstance(self._script[0], Wait):
                self._run_script()
            elif left <= 1e-6:
                self._check_deadline(slack=1e-6)
                return None
            elif self._script:
                self._run_script(left)
            else:
                self._film()
                self._idle(left, for_a_key=timeout is None)
        return self._typed.popleft()

    def _run_script(self, at_most: float = 0) -> None:
        item = self._script.popleft()
        if not isinstance(item, Wait):
            self.receive(item)
            return
        if item.ms > at_most:
            self._script.appendleft(Wait(item.ms - at_most))
        self.advance(min(item.ms, at_most))

    def _check_deadline(self, slack: float = 0) -> None:
        if self.now + slack >= self._deadline:
            self.limit()
            self.timed_out = True
            raise Leave

    def _film(self) -> None:
        if self.args.gif:
            self.recorder.see(self.machine, self.monitor, self.now)

    # Input

    def receive(self, event: Input) -> None:
        """Take one key or click, from the script or from the player."""
        self.inputs += 1
        self._deadline = self.now + self._patience
        key = events.key_of(event)
        if key == events.STAFF_EXIT:
            raise Closed
        if self._any_key_leaves:
            self.limit()
            raise Leave
        if self.args.kiosk and key in events.LOCKED_CONTROLS:
            return
        if not self._control(key):
            self._typed.append(event)

    def _control(self, key: str) -> bool:
        """Serve a key that belongs to the host; False if it is the program's."""
        say = self.machine.bezel.say
        if key == events.MONITOR:
            names = list(MONITORS)
            self._monitor = names[(names.index(self.monitor) + 1) % len(names)]
            say(_MONITOR.format(name=MONITORS[self._monitor]))
        elif key == events.PRUNING:
            self.pruning = not self.pruning
            say(_PRUNING[self.pruning])
        elif key == events.SCREENSHOT:
            path = fresh_name(self.machine.bezel.name, ".png")
            try:
                write_safely(path, self.machine.frame().png())
                say(_SCREENSHOT.format(path=path))
            except InputError as error:
                say(error.reason)
        if key == events.HELP:
            return not self.machine.bezel.has_own_help
        return key in events.HOST_CONTROLS

    # What differs between the hosts

    @abstractmethod
    def _spend(self, ms: float) -> None:
        """Move the clock on, at whatever pace this host keeps."""

    @abstractmethod
    def _idle(self, at_most: float, for_a_key: bool) -> None:
        """The script has run out and the program waits: for a key, or just for a while."""

    @abstractmethod
    def _traced(self, line: Line) -> None: ...
