"""The window: it follows the machine's clock in real time, and listens while it does."""

import contextlib
import time
from argparse import Namespace

from retro_engine.errors import Closed
from retro_engine.hosts import lettering, panel
from retro_engine.hosts.audio import Audio
from retro_engine.hosts.base import BaseHost
from retro_engine.hosts.controls import Controls
from retro_engine.hosts.sdl import pygame
from retro_engine.hosts.view import View
from retro_engine.language import Text
from retro_engine.machines import events
from retro_engine.machines.events import Input, key_of
from retro_engine.machines.machine import Machine
from retro_engine.machines.sound import Tone
from retro_engine.machines.trace import Line

TICK = 0.02  # seconds: both machines' monitors ran at 50 Hz in France
_MOST_LAG = 0.05  # beyond this, lost time is forgotten rather than caught up
_SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16)

# The commands that do not wait for the end of a thought.
_URGENT = (events.UNDO, events.LOAD, events.RESUME, events.SAVE, events.LEVEL)

_PAUSED = Text(
    "Pause. F8 reprend ; Page suiv. avance d'un appel.",
    "Paused. F8 goes on; Page Down runs one call.",
)
_SPEED = Text("Vitesse × {speed:g}", "Speed × {speed:g}")
_MUTED = {True: Text("Son coupé", "Sound off"), False: Text("Son rétabli", "Sound on")}


class Window(BaseHost):
    def __init__(self, args: Namespace) -> None:
        super().__init__(args)
        self.view = View(args, self.language)
        self.speed: float = args.speed
        self.muted: bool = args.mute
        self.paused = False
        self._stepping = False  # paused, but running until the next machine call ends
        self._audio = Audio()
        self._controls = Controls()
        self._due = self._served = 0.0  # on the real clock
        self._pads_ready = False

    def attach(self, machine: Machine) -> None:
        super().attach(machine)
        self.view.help = False
        self.set_tracing(self.view.page is not None)

    def reset_controls(self) -> None:
        super().reset_controls()
        self.muted = self.args.mute
        self.view.turn_to(panel.TRACE if self.args.trace else None)

    def close(self) -> None:
        lettering.font.cache_clear()
        pygame.quit()

    def play(self, tone: Tone) -> None:
        super().play(tone)
        if self.speed and not self.muted:
            self._audio.play(tone, self.speed)

    def poll(self) -> str | None:
        """Thinking takes real time, and the clock of a recording counts it."""
        elapsed = time.monotonic() - self._served
        if elapsed >= 2 * TICK:
            self._film()
            self.now += 1000 * elapsed
            self._serve()
        if self._typed and key_of(self._typed[0]) in _URGENT:
            return key_of(self._typed.popleft())
        return None

    def _spend(self, ms: float) -> None:
        """Sleep in slices of a tick at most, so that speed, pause and closing act at once."""
        while True:
            if time.monotonic() - self._served >= TICK:
                self._serve()
            piece = min(ms, 1000 * TICK * self.speed) if self.speed else ms
            self.now += piece
            ms -= piece
            if self.speed:
                real = time.monotonic()
                self._due = max(self._due, real - _MOST_LAG) + piece / 1000 / self.speed
                if self._due - real > 0.002:
                    time.sleep(self._due - real)
            if ms <= 0:
                return

    def _idle(self, at_most: float, for_a_key: bool) -> None:
        if not for_a_key:
            self._spend(min(at_most, 1000 * TICK * self.speed or at_most))
            return
        self._serve(waiting=True)
        if not self._typed:
            time.sleep(TICK)
            self.now += min(at_most, 1000 * TICK)
        self._due = time.monotonic()

    def _traced(self, line: Line) -> None:
        if self._stepping:
            self._stepping = False
            self._serve()

    def _serve(self, waiting: bool = False) -> None:
        """Listen and draw; while paused, do nothing else."""
        while True:
            self._served = time.monotonic()
            if self.view.glass:
                self._listen(waiting)
            self._audio.feed()
            self.view.draw(
                self.machine, self.monitor, self.tracer, _PAUSED if self.paused else None
            )
            # However slow the drawing, the program gets half of each tick.
            self._served = max(self._served, time.monotonic() - TICK / 2)
            if not self._pads_ready:  # after the first frame: looking for pads can be slow
                self._pads_ready = True
                with contextlib.suppress(pygame.error):
                    pygame.joystick.init()
            if not self.paused or self._stepping:
                return
            time.sleep(TICK)

    def _listen(self, waiting: bool) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT and not self.args.kiosk:
                raise Closed
            if event.type == pygame.MOUSEMOTION:
                self.view.pointer = event.pos
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and self.view.glass:
                self._from_player(self.view.glass.to_screen(event.pos))
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self.view.invalidate()
            else:
                for item in self._controls.translate(event, self._served):
                    self._from_player(item)
        # A held key repeats only when the program is ready for it, so that none pile up.
        ready = (waiting or self.paused) and not self._typed
        if ready and (held := self._controls.repeated(self._served)):
            self._from_player(held)

    def _from_player(self, event: Input) -> None:
        """The key that closes the help does nothing else."""
        if self.view.help and key_of(event) not in events.HOST_CONTROLS:
            self.view.help = False
        else:
            self.receive(event)

    def _control(self, key: str) -> bool:
        view = self.view
        if key == events.HELP and not self.machine.bezel.has_own_help:
            view.help = True
        elif key == events.FULL_SCREEN:
            view.toggle_full_screen()
        elif key == events.PAUSE:
            self.paused, self._stepping = not self.paused, False
        elif key == events.STEP:
            self._turn_to(view.page or panel.TRACE)
            self.paused = self._stepping = True
        elif key == events.PANEL:
            following = 0 if view.page is None else view.page + 1
            self._turn_to(following if following < len(panel.TITLES) else None)
        elif key in (events.SLOWER, events.FASTER):
            self._change_speed(faster=key == events.FASTER)
        elif key == events.MUTE:
            self.muted = not self.muted
            self._audio.hush()
            self.machine.bezel.say(_MUTED[self.muted])
        return super()._control(key)

    def _turn_to(self, page: int | None) -> None:
        self.view.turn_to(page)
        self._stepping &= page is not None
        self.set_tracing(page is not None)

    def _change_speed(self, faster: bool) -> None:
        now = self.speed or _SPEEDS[-1] + 1
        if faster:
            self.speed = min((s for s in _SPEEDS if s > now), default=self.speed)
        else:
            self.speed = max((s for s in _SPEEDS if s < now), default=self.speed)
        self.machine.bezel.say(_SPEED.format(speed=self.speed or float("inf")))
