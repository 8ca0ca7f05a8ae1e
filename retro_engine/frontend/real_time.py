"""A run before a person: it follows the machine's clock in real time, and listens meanwhile."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from retro_engine.frontend import keys
from retro_engine.frontend.device import Device
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.place import Place
from retro_engine.frontend.player_input import PlayerInput
from retro_engine.frontend.scene import Scene
from retro_engine.frontend.settings import Settings
from retro_engine.frontend.status import Status
from retro_engine.frontend.view import View
from retro_engine.machines.machine import Machine
from retro_engine.machines.sound import CHANNELS, Tone
from retro_engine.machines.trace import Line
from retro_engine.storage.folders import Storage

TICK = 0.02  # seconds: both machines' monitors ran at 50 Hz in France
_MOST_LAG = 0.05  # beyond this, lost time is forgotten rather than caught up
_LEAST_SLEEP = 0.002
_LONGEST_SOUND_MS = 20_000


class RealTime(FrontEnd):
    input: PlayerInput

    def __init__(self, settings: Settings, storage: Storage, device: Device) -> None:
        super().__init__(settings, storage)
        self.device = device
        self.view = View(settings, self.policy, device.reserved_keys)
        self.input = PlayerInput(self, self.input.script, device, self.view)
        self.waited = 0.0  # the part of the machine's time that went in waiting for a key
        self._shown: Scene | None = None
        # On the real clock: when the machine's present time is due, and when the device was served.
        self._due = 0.0
        self._serve_soon()

    def _serve_soon(self) -> None:
        """When the program next spends time, but not while it only thinks for a moment."""
        self._served = self.device.clock() - 1.5 * TICK

    def attach(self, machine: Machine, status: Status) -> None:
        super().attach(machine, status)
        self.view.help = False
        self._trace_for_the_panel()
        self.after_script_item()

    def return_to(self, place: Place) -> None:
        super().return_to(place)
        if "view" in place.details:
            self.view.restore(place.details["view"])
            self._trace_for_the_panel()

    def after_script_item(self) -> None:
        """--paused takes effect once --keys has been typed."""
        if self.settings.paused and not self.input.script.items:
            self.view.paused = True
            self.view.stepping = bool(self.machine.tracer)  # to the end of the call that read it
            self._serve_soon()

    @contextmanager
    def under_flags(self, flags: Settings) -> Iterator[None]:
        tab = self.view.tab
        self.view.start_afresh(flags.trace)
        try:
            with super().under_flags(flags):
                yield
        finally:
            self.view.start_afresh(trace=False)
            self.view.tab = tab

    def reset_controls(self) -> None:
        super().reset_controls()
        self.view.start_afresh(self.settings.trace)

    def is_touched(self) -> bool:
        return self.device.is_touched

    def close(self) -> None:
        self.device.close()

    # Sound

    def play(self, *tones: Tone) -> None:
        """Speed changes a sound's length, not its pitch."""
        super().play(*tones)
        speed = self.controls.speed
        if not speed or self.controls.muted or self.whereabouts.to_retrace:
            return
        heard = []
        for tone in tones:
            start = (tone.start - tones[0].start) / speed
            if start < _LONGEST_SOUND_MS:
                ms = max(1, min(tone.ms / speed, _LONGEST_SOUND_MS - start))
                heard.append(tone._replace(start=start, ms=ms))
        self.device.sound(heard)

    def silence(self, channel: int) -> None:
        super().silence(channel)
        self.device.hush(channel)

    # Pacing

    def poll(self) -> None:
        self.stay_alive()
        self.input.serve_urgent_command()

    def stay_alive(self) -> None:
        """Thinking takes no machine time, so that every host plays alike; a recording has it."""
        elapsed = self.device.clock() - self._served
        if elapsed >= 2 * TICK:
            self.film()
            self.recorder.thinking_ms += 1000 * elapsed
            self._serve()

    def poll_in_vain(self) -> None:
        self.on_rest()

    def _machine_ms_of_a_tick(self) -> float:
        return 1000 * TICK * self.controls.speed or math.inf

    def spend(self, ms: float) -> None:
        """Sleep in slices of a tick at most, so that speed, pause and closing act at once."""
        real_clock = self.device.clock
        if self.whereabouts.to_retrace:
            self.clock.now += ms
            return
        while True:
            if real_clock() - self._served >= TICK:
                self._serve()
            piece = min(ms, self._machine_ms_of_a_tick())
            self.clock.now += piece
            ms -= piece
            if speed := self.controls.speed:
                self._due = max(self._due, real_clock() - _MOST_LAG) + piece / 1000 / speed
                while (left := self._due - real_clock()) > _LEAST_SLEEP:
                    self.input.listen(left)
            if ms <= 0:
                return

    def idle(self, at_most: float, for_a_key: bool) -> None:
        if not for_a_key:
            self.spend(min(at_most, self._machine_ms_of_a_tick()))
            self.input.repeat_held_key()
            return
        unread = self.input.unread_count
        if self._shown and self.input.on_show != self.input.sight():
            self.input.listen(0)  # whatever has come so far was done before this screen showed
            if self.input.unread_count > unread:
                return
        self.show(is_waiting=True)
        self.on_rest()
        start = self.device.clock()
        self.input.wait_for_player(min(at_most, self.machine.flashing().ms_left + 1) / 1000)
        self._due = self.device.clock()
        waited = min(at_most, 1000 * (self._due - start))
        self.clock.now += waited
        self.waited += waited
        if self.input.unread_count > unread:  # the program's first dots should not wait for a tick
            self._served = self._due - TICK * 3 / 4
        self._stay_paused()

    def _traced(self, line: Line) -> None:
        if self.view.step_ends(self.status.trace_style.depth()):
            self.view.stepping = False
            self._serve()

    def _serve(self) -> None:
        self._served = self.device.clock()
        if self._shown:
            self.input.listen(0)
        self._serve_commands()
        self.show()
        self._stay_paused()
        # However slow the painting, the program gets half of each tick.
        self._served = max(self._served, self.device.clock() - TICK / 2)

    def _stay_paused(self) -> None:
        while self.view.paused and not (self.view.stepping or self.whereabouts.to_retrace):
            self.show()
            self.on_rest()
            self.input.wait_for_player()
            self._serve_commands()

    def _serve_commands(self) -> None:
        """An editor's commands, and the one that opens it, wait for no program and no pause.

        The pause comes back afterwards, unless the command has put an end to the program.
        """
        if not (self.status.editor or self.status.offers(keys.SOURCE)):
            return  # without looking through the queue, which a paste can make very long
        while command := self.input.waiting_command():
            if not (self.status.editor or command == keys.SOURCE):
                return
            pause = self.view.paused, self.view.stepping
            self.end_pause()
            self.input.serve_out_of_turn(command)
            self.view.paused, self.view.stepping = pause

    def end_pause(self) -> None:
        self.view.paused = self.view.stepping = False

    @property
    def is_followed(self) -> bool:
        return self.view.tab is not None

    def show(self, is_waiting: bool = False) -> None:
        if self.whereabouts.on_change and not self.input.script.items:
            # The controls are not restored from a place, but its address follows them.
            view = {**self.view.details(), "controls": self.controls.as_flags()}
            self.whereabouts.tell_host(is_waiting, view)
        scene = self.view.scene(self, is_waiting)
        self.input.on_show = self.input.sight()
        if scene != self._shown:
            self._shown = scene
            self.device.show(scene)

    # The controls that need a screen or a loudspeaker

    def _has_usual_help(self) -> bool:
        """A paused program cannot show its own."""
        return self.view.paused or super()._has_usual_help()

    def _control(self, key: str) -> None:
        if key in (keys.SLOWER, keys.FASTER):
            self.status.say(self.controls.change_speed(key))
        elif key == keys.MUTE:
            for channel in CHANNELS:
                self.device.hush(channel)
            self.status.say(self.controls.change_sound())
        elif key == keys.HELP:
            self.view.help = self._has_usual_help()
        else:
            self.view.control(key, self.status)
            self._trace_for_the_panel()
            if self.view.stepping and self.status.editor:  # the language may need its slower form
                self.machine.meter.tick_left = 0
            super()._control(key)

    def _trace_for_the_panel(self) -> None:
        """Once the panel has been open, the trace goes on until the program ends."""
        if self.view.tab is not None:
            self.start_tracing()
