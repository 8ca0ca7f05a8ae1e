"""What interrupts a program: the four timers, a sound queue with room, and Esc."""

from collections.abc import Iterator
from typing import NamedTuple

from retro_engine.machines.cpc import Cpc

TICK_MS = 20
ESCAPE = 8
_TIMER_RANKS, _SOUND_RANK = (1, 2, 3, 5), 3  # a subroutine is interrupted only by a higher rank


class Timer(NamedTuple):
    due: float
    period: float  # zero for AFTER
    line: int


class Events:
    def __init__(self, cpc: Cpc) -> None:
        self._cpc = cpc
        self.reset()

    def reset(self) -> None:
        self.timers: dict[int, Timer] = {}
        self.sound_lines: dict[int, int] = {}  # by channel; each serves once
        self.escape_line: int | None = None
        self.ignores_escape = self.disabled = False
        self.rank = 0  # of the subroutine that is running

    def _ready(self, now: float) -> Iterator[tuple[int, bool, int]]:
        for number, timer in self.timers.items():
            if timer.due <= now:
                yield _TIMER_RANKS[number], False, number
        for channel in self.sound_lines:
            if self._cpc.sounds.status(channel) & 7:
                yield _SOUND_RANK, True, channel

    def take(self, now: float) -> tuple[int, int] | None:
        """The rank and the line of the subroutine that is to run now, if any."""
        rank, is_sound, number = max(self._ready(now), default=(0, False, 0))
        if self.disabled or rank <= self.rank:
            return None
        if is_sound:
            return rank, self.sound_lines.pop(number)
        timer = self.timers.pop(number)
        if timer.period:  # the firmware remembers 127 missed ticks at most
            due = max(timer.due + timer.period, now - 126 * timer.period)
            self.timers[number] = timer._replace(due=due)
        return rank, timer.line
