"""Running a program at its machine's pace, and breaking into it.

A language runs its statements in ticks. It adds each one's cost to the machine's `Meter`, and
calls `end_tick` when that has reached the meter's `tick_left`. So its inner loop can be one test.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from retro_engine.frontend.console import Console
from retro_engine.frontend.escapes import EscapeTwice
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.language import ByHand, Text
from retro_engine.machines.machine import Machine

TICK_MS = 20
_LONG_TICK_MS = 500

_HELD = ByHand(
    Text(
        "En pause. Échap arrête le programme ; une autre touche le relance.",
        "Paused. Esc stops the program; any other key lets it go on.",
    ),
    Text(
        "En pause. Le même bouton arrête le programme ; « valider » le relance.",
        'Paused. The same button stops the program; "confirm" lets it go on.',
    ),
)


class Break(Exception):
    """The program stops, but can go on: after Esc twice, or at a statement that asks for it."""

    def __init__(self, advice: Text | None = None, done: bool = False) -> None:
        self.advice = advice
        self.done = done  # the statement is not to be run again


class Pace:
    def __init__(self, console: Console[Machine]) -> None:
        self._machine, self._meter = console.machine, console.machine.meter
        self._front_end, self._input = console.front_end, console.front_end.input
        self._escapes = EscapeTwice(console.status, _HELD)
        self.ignores_escape = False

    @contextmanager
    def in_ticks(self) -> Iterator[None]:
        """Meanwhile the machine's own work may run half a tick ahead of the clock."""
        before, self._meter.credit = self._meter.credit, TICK_MS / 2
        try:
            yield
        finally:
            self._meter.credit = before

    def start_tick(self) -> None:
        self._meter.tick_left = TICK_MS

    def start_tick_without_timers(self) -> None:
        """Where nobody waits for the clock, a language that has no timers may tell it seldom."""
        self._meter.tick_left = TICK_MS if self._front_end.controls.speed else _LONG_TICK_MS

    def cut_tick_short(self) -> None:
        self._meter.tick_left = 0

    def end_tick(self) -> float:
        """Returns the time. Raises Break."""
        now = self._meter.catch_up()
        self.check_break_key()
        return now

    def wait(self, ms: float) -> None:
        self._meter.owed += ms
        self.end_tick()

    def spend_within_a_statement(self, ms: float) -> None:
        """For a statement that may run for ever, so that Esc and the clock's limits end it."""
        self._meter.owed += ms
        if self._meter.owed >= TICK_MS:
            self.end_tick()

    def check_break_key(self) -> None:
        """One Esc holds the program, and a second breaks it."""
        if not self._input.escape_pressed() or self.ignores_escape:
            return
        self._escapes.warn()
        try:
            if self._escapes.is_second(self._machine.key_while_held()):
                raise Break
        finally:
            self._escapes.call_off()


@contextmanager
def ended_by_two_escapes(front_end: FrontEnd, end: Callable[[], NoReturn]) -> Iterator[None]:
    """For a program that is not run in ticks, and may never read a key."""
    escapes = EscapeTwice(front_end.status)

    def watch(key: str) -> None:
        if escapes.is_second(key):
            end()

    before, front_end.on_key = front_end.on_key, watch
    try:
        yield
    finally:
        front_end.on_key = before
