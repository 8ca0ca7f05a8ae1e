"""What interrupts a program: the four timers, a sound queue with room, and Esc."""

from typing import NamedTuple

from retro_engine.machines.cpc.firmware import Firmware

# An event's subroutine is interrupted only by one of a higher rank.
ESCAPE_RANK, _SOUND_RANK = 8, 3
_RANK_OF_TIMER = {0: 1, 1: 2, 2: 3, 3: 5}
_MOST_MISSED = 126  # turns of a timer that the firmware remembers


class Timer(NamedTuple):
    due: float
    period: float  # zero for AFTER
    line: int


class Interrupt(NamedTuple):
    rank: int
    line: int


class Events:
    def __init__(self, firmware: Firmware) -> None:
        self._firmware = firmware
        self.reset()

    def reset(self) -> None:
        self.timers: dict[int, Timer] = {}
        self.sound_lines: dict[int, int] = {}  # by channel; each serves once
        self.escape_line: int | None = None
        self.disabled = False
        self.rank = 0  # of the subroutine that is running

    def take(self, now: float) -> Interrupt | None:
        """The subroutine that is to run now, if any. At equal ranks, a sound comes first."""
        if self.disabled or not (self.timers or self.sound_lines):
            return None
        due = [number for number, timer in self.timers.items() if timer.due <= now]
        timer_rank = _RANK_OF_TIMER[max(due)] if due else 0
        with_room = [c for c in self.sound_lines if self._firmware.sounds.has_room(c)]
        if with_room and self.rank < _SOUND_RANK and timer_rank <= _SOUND_RANK:
            return Interrupt(_SOUND_RANK, self.sound_lines.pop(max(with_room)))
        if timer_rank > self.rank:
            return Interrupt(timer_rank, self._ring(max(due), now))
        return None

    def _ring(self, number: int, now: float) -> int:
        timer = self.timers.pop(number)
        if timer.period:
            due = max(timer.due + timer.period, now - _MOST_MISSED * timer.period)
            self.timers[number] = timer._replace(due=due)
        return timer.line
