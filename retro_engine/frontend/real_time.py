"""A run before a person: it follows the machine's clock in real time, and listens meanwhile."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from retro_engine.frontend import keys, panel
from retro_engine.frontend.bindings import Bindings
from retro_engine.frontend.device import Device, Pad, Pointed, Pressed, Released, Signal
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.keys import Dropped, Input, Pasted
from retro_engine.frontend.preferences import SPEEDS
from retro_engine.frontend.scene import Scene
from retro_engine.frontend.settings import Settings
from retro_engine.frontend.status import Status
from retro_engine.frontend.view import View
from retro_engine.language import Text
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Event, Machine
from retro_engine.machines.sound import Tone
from retro_engine.machines.trace import Line
from retro_engine.storage.folders import Storage

TICK = 0.02  # seconds: both machines' monitors ran at 50 Hz in France
_MOST_LAG = 0.05  # beyond this, lost time is forgotten rather than caught up
_LONGEST_WAIT = 1
_LONGEST_MS = 20_000  # of one sound

# The commands that do not wait for the end of a search.
_URGENT = (keys.UNDO, keys.LOAD, keys.RESUME, keys.GAMES, keys.SAVE, keys.LEVEL)

_SPEED = Text("Vitesse × {speed:g}", "Speed × {speed:g}")
_MUTED = {True: Text("Son coupé", "Sound off"), False: Text("Son rétabli", "Sound on")}


class RealTime(FrontEnd):
    def __init__(self, settings: Settings, storage: Storage, device: Device) -> None:
        super().__init__(settings, storage)
        self.device = device
        self.view = View(self.settings, self.policy, device.reserved_keys)
        self.waited = 0.0  # the part of the machine's time that went in waiting for a key
        self._stepping = False  # paused, but running until the next machine call ends
        self._bindings = Bindings()
        self._shown: Scene | None = None
        self._due, self._served = 0.0, device.clock() - 1.5 * TICK  # on the real clock

    def attach(self, machine: Machine, status: Status) -> None:
        super().attach(machine, status)
        self.view.help = False
        self.set_tracing(self.view.page is not None)
        self._pause_if_asked()

    def _run_script(self, at_most: float = 0) -> None:
        super()._run_script(at_most)
        self._pause_if_asked()

    def _pause_if_asked(self) -> None:
        if self.settings.paused and not self._script.items:
            self.view.paused, self._served = True, self.device.clock() - 1.5 * TICK
            self._stepping = bool(self.machine.tracer)  # to the end of the call that read the key

    @contextmanager
    def under_flags(self, flags: Settings) -> Iterator[None]:
        page, self.view.page = self.view.page, panel.TRACE if flags.trace else None
        try:
            with super().under_flags(flags):
                yield
        finally:
            self.view.page, self.view.paused, self._stepping = page, False, False

    def reset_controls(self) -> None:
        super().reset_controls()
        self.view.page = panel.TRACE if self.settings.trace else None

    def close(self) -> None:
        self.device.close()

    def play(self, *tones: Tone) -> None:
        """Speed changes a sound's length, not its pitch."""
        super().play(*tones)
        if self.speed and not self.muted:
            timed = ((t, (t.start - tones[0].start) / self.speed) for t in tones)
            self.device.sound(
                [
                    tone._replace(start=at, ms=max(1, min(tone.ms / self.speed, _LONGEST_MS - at)))
                    for tone, at in timed
                    if at < _LONGEST_MS
                ]
            )

    def silence(self, channel: int) -> None:
        super().silence(channel)
        self.device.hush(channel)

    def poll_event(self) -> Event | None:
        self._repeat_held_key()
        return super().poll_event()

    def held_keys(self) -> Collection[str]:
        return {*super().held_keys(), *self._bindings.down.values()}

    def poll(self) -> None:
        self.stay_alive()
        if self._typed and keys.key_of(self._typed[0]) in _URGENT:
            self.on_command(keys.key_of(self._typed.popleft()))

    def stay_alive(self) -> None:
        """Thinking takes no machine time, so that every host plays alike; a recording has it."""
        elapsed = self.device.clock() - self._served
        if elapsed >= 2 * TICK:
            self.film()
            self.recorder.thinking_ms += 1000 * elapsed
            self._serve()

    # Pacing

    def _spend(self, ms: float) -> None:
        """Sleep in slices of a tick at most, so that speed, pause and closing act at once."""
        clock = self.device.clock
        while True:
            if clock() - self._served >= TICK:
                self._serve()
            piece = min(ms, 1000 * TICK * self.speed) if self.speed else ms
            self.now += piece
            ms -= piece
            if self.speed:
                self._due = max(self._due, clock() - _MOST_LAG) + piece / 1000 / self.speed
                while (left := self._due - clock()) > 0.002:
                    self._listen(left)
            if ms <= 0:
                return

    def _idle(self, at_most: float, for_a_key: bool) -> None:
        if not for_a_key:
            self._spend(min(at_most, 1000 * TICK * self.speed or at_most))
            self._repeat_held_key()
            return
        self.show()
        self.on_rest()
        start, unread = self.device.clock(), len(self._typed)
        ms = min(at_most, self.machine.flashing()[1] + 1)
        self._listen(min(ms / 1000, _LONGEST_WAIT, self._bindings.repeat_at - start))
        self._repeat_held_key()
        self._due = self.device.clock()
        waited = min(at_most, 1000 * (self._due - start))
        self.now, self.waited = self.now + waited, self.waited + waited
        if len(self._typed) > unread:  # the program's first dots should not wait for a tick
            self._served = self._due - TICK * 3 / 4
        self._stay_paused()

    def _traced(self, line: Line) -> None:
        if self._stepping:
            self._stepping = False
            self._serve()

    def _serve(self) -> None:
        self._served = self.device.clock()
        if self._shown:
            self._listen(0)
        self.show()
        self._stay_paused()
        # However slow the painting, the program gets half of each tick.
        self._served = max(self._served, self.device.clock() - TICK / 2)

    def _stay_paused(self) -> None:
        while self.view.paused and not self._stepping:
            self.show()
            self._listen(min(_LONGEST_WAIT, self._bindings.repeat_at - self.device.clock()))
            self._repeat_held_key()

    def show(self) -> None:
        scene = self.view.scene(self)
        if scene != self._shown:
            self._shown = scene
            self.device.show(scene)

    # Input

    def _listen(self, seconds: float) -> None:
        for signal in self.device.wait(max(0, seconds)):
            self.take(signal)

    def take(self, signal: Signal) -> None:
        if isinstance(signal, Pointed):
            self.view.pointer = Click(*signal)
            if self.status.on_point:
                self.status.on_point(self.view.pointer)
        elif isinstance(signal, Click):
            self.view.pointer = self.view.pressed = signal
            self._from_player(signal)
        elif isinstance(signal, Released):  # the end of a drag is a second click
            self.view.pointer = Click(*signal)
            dragged, self.view.pressed = self.view.drag(self.status), None
            if dragged:
                self._from_player(Click(*signal))
        elif isinstance(signal, Pasted | Dropped):
            self._from_player(signal)
        elif isinstance(signal, Pressed):
            self._press(signal.command)
        else:
            for event in self._bindings.translate(signal, self.device.clock()):
                self._from_player(event)

    def _press(self, command: str) -> None:
        self.view.help = False
        if command.startswith(keys.TYPE):
            for key in (*command.removeprefix(keys.TYPE), "ENTER"):
                self.receive(key)
        elif command.startswith(keys.PAD):  # by a host or a key that cannot hold it down
            for down in (True, False):
                self.take(Pad(command.removeprefix(keys.PAD), down))
        elif command != keys.CLOSE_HELP:
            self.receive(command)

    def _repeat_held_key(self) -> None:
        """A held key repeats only when the program is ready for it, so that none pile up."""
        if (held := self._bindings.repeated(self.device.clock())) and not self._typed:
            self._from_player(held)

    def _from_player(self, event: Input) -> None:
        """The key that closes the help does nothing else."""
        if self.view.help and keys.key_of(event) not in keys.CONTROLS:
            self.view.help = False
        else:
            self.receive(event)

    def _control(self, key: str) -> bool:
        view = self.view
        if key.startswith(keys.PAGE):
            number = key.removeprefix(keys.PAGE)
            self._turn_to(int(number) if number else None)
            return True
        if key == keys.HELP and not self.status.has_own_help:
            view.help = True
        elif key == keys.FULL_SCREEN:
            view.full_screen = not view.full_screen
        elif key == keys.PAUSE:
            view.paused, self._stepping = not view.paused, False
        elif key == keys.STEP:
            usual = panel.LISTING if self.status.listing else panel.TRACE
            self._turn_to(usual if view.page is None else view.page)
            view.paused = self._stepping = True
        elif key == keys.PANEL:
            following = 0 if view.page is None else view.page + 1
            self._turn_to(following if following < len(panel.titles(self.status)) else None)
        elif key in (keys.SLOWER, keys.FASTER):
            self._change_speed(faster=key == keys.FASTER)
        elif key == keys.MUTE:
            self.muted = not self.muted
            for channel in range(3):
                self.device.hush(channel)
            self._changed("mute", self.muted, _MUTED[self.muted])
        return super()._control(key)

    def _turn_to(self, page: int | None) -> None:
        """Once the panel has been open, the trace goes on until the program ends."""
        self.view.page = page
        self._stepping &= page is not None
        if page is not None:
            self.set_tracing(True)

    def _change_speed(self, faster: bool) -> None:
        now = self.speed or SPEEDS[-1] + 1
        if faster:
            self.speed = min((s for s in SPEEDS if s > now), default=self.speed)
        else:
            self.speed = max((s for s in SPEEDS if s < now), default=self.speed)
        self._changed("speed", self.speed, _SPEED.format(speed=self.speed or float("inf")))
