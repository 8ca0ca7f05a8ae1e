"""The firmware's sound: three channels, each with a queue, and the envelopes.

A sound is handed to the host, whole, as soon as the time of its start is known.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, repeat
from typing import NamedTuple

from retro_engine.machines.machine import Host
from retro_engine.machines.sound import Tone

_TICK_MS = 10
_QUEUE = 4  # sounds that may wait on a channel
_LONGEST = 32767  # ticks
_HOLD, _FLUSH = 64, 128
_PLAIN_ENVELOPE = ((1, 0, 200),)

# Steps, their size, and ticks for each. Without steps, a size is the value itself.
# A volume section of two is the chip's own envelope: its shape, and its period.
Section = tuple[int, ...]


class Sound(NamedTuple):
    """The values of BASIC's SOUND."""

    channels: int
    period: int
    duration: int = 20
    volume: int = 12
    volume_envelope: int = 0
    tone_envelope: int = 0
    noise: int = 0


class _Channel:
    def __init__(self) -> None:
        self.timed: deque[tuple[float, float]] = deque()  # start and end
        self.blocked: deque[Sound] = deque()  # behind a hold or a rendezvous


class SoundQueues:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._channels = [_Channel() for _ in range(3)]
        self.volume_envelopes: dict[int, Sequence[Section]] = {}
        self.tone_envelopes: dict[int, tuple[Sequence[Section], bool]] = {}  # and if it repeats

    def _numbers(self, bits: int) -> list[int]:
        return [number for number in range(3) if bits >> number & 1]

    def status(self, number: int) -> int:
        """SQ: free places; then the rendezvous awaited, a hold, and whether it sounds."""
        channel, now = self._channels[number], self._host.now
        while channel.timed and channel.timed[0][1] <= now:
            channel.timed.popleft()
        sounding = bool(channel.timed) and channel.timed[0][0] <= now
        free = _QUEUE - (len(channel.timed) - sounding + len(channel.blocked))
        awaited = channel.blocked[0].channels & 0x78 if channel.blocked and not channel.timed else 0
        return free | awaited | sounding << 7

    def ms_until_room(self, channels: int) -> float | None:
        """Zero if a sound can be queued now; None if only a release would make room."""
        full = [self._channels[n] for n in self._numbers(channels) if not self.status(n) & 7]
        if not full or channels & _FLUSH:
            return 0
        changes = (at for channel in full for times in channel.timed for at in times)
        return min((at - self._host.now for at in changes if at > self._host.now), default=None)

    def add(self, sound: Sound) -> None:
        if sound.channels & _FLUSH:
            self.flush(sound.channels)
        for number in self._numbers(sound.channels):
            # The channels of one sound wait for each other.
            others = (sound.channels >> 3 | sound.channels) & 7 & ~(1 << number)
            flags = others << 3 | sound.channels & _HOLD
            self._channels[number].blocked.append(sound._replace(channels=flags))
        self._start_what_can()

    def flush(self, channels: int = 7) -> None:
        for number in self._numbers(channels):
            if self.status(number) & 128 or self._channels[number].timed:
                self._host.silence(number)
            self._channels[number] = _Channel()

    def release(self, channels: int) -> None:
        for blocked in (self._channels[number].blocked for number in self._numbers(channels)):
            if blocked:
                blocked[0] = blocked[0]._replace(channels=blocked[0].channels & ~_HOLD)
        self._start_what_can()

    def _start_what_can(self) -> None:
        while group := next(filter(None, map(self._ready_with, range(3))), None):
            channels = [self._channels[number] for number in group]
            free_at = [max(self._host.now, c.timed[-1][1] if c.timed else 0) for c in channels]
            for number, channel, since in zip(group, channels, free_at):
                tones = list(self._tones(channel.blocked.popleft(), max(free_at), number))
                channel.timed.append((max(free_at), tones[-1].start + tones[-1].ms))
                rest = [Tone(0, max(free_at) - since, since, 0, number)] * (since < max(free_at))
                self._host.play(*rest, *tones)

    def _ready_with(self, number: int) -> list[int] | None:
        """A channel and those that it is to meet, if all of them are ready."""
        heads = [
            channel.blocked[0].channels if channel.blocked else _HOLD for channel in self._channels
        ]
        group = [number, *self._numbers(heads[number] >> 3)]
        met = all(heads[other] >> 3 + number & 1 for other in group[1:])
        return group if met and not any(heads[member] & _HOLD for member in group) else None

    def _tones(self, sound: Sound, start: float, channel: int) -> Iterator[Tone]:
        phase = 0.0
        for (period, volume), run in groupby(zip(self._periods(sound), self._volumes(sound))):
            hz, ms = period and 62500 / period, _TICK_MS * sum(1 for _ in run)
            loudness = 2 ** ((volume - 15) / 2) if volume else 0  # 3 dB a step
            yield Tone(hz, ms, start, loudness, channel, sound.noise, phase)
            start, phase = start + ms, (phase + 2 * hz * ms / 1000) % 2

    def _periods(self, sound: Sound) -> Iterator[int]:
        sections, repeats = self.tone_envelopes.get(sound.tone_envelope, ((), False))
        period = sound.period
        for steps, size, ticks in chain.from_iterable(repeat(sections, _LONGEST if repeats else 1)):
            for _ in range(steps or 1):
                period = (period + size if steps else size) % 4096
                yield from repeat(period, ticks or 256)
        yield from repeat(period)

    def _volumes(self, sound: Sound) -> Iterator[int]:
        """A duration of zero is the envelope's own; a negative one, so many times that."""
        sections = self.volume_envelopes.get(sound.volume_envelope) or _PLAIN_ENVELOPE
        volume, length = sound.volume, sound.duration if sound.duration > 0 else _LONGEST
        shaped: Iterator[int] | None = None

        def ticks() -> Iterator[int]:
            nonlocal volume, shaped
            for section in chain.from_iterable(repeat(sections, max(1, -sound.duration))):
                if len(section) == 2:
                    shaped = _chip_envelope(*section)
                    yield next(shaped)
                    continue
                steps, size, pause = section
                shaped = None if size or not steps else shaped
                for _ in range(steps or 1):
                    volume = (volume + size if steps else size) % 16
                    yield from islice(shaped or repeat(volume), pause or 256)
            if sound.duration > 0:
                yield from shaped or repeat(volume)

        return islice(ticks(), length)


def _chip_envelope(shape: int, period: int) -> Iterator[int]:
    """The sound chip's own ramps, of 16 steps in `period` times 256 microseconds, at each tick."""
    goes_on, rises, alternates, holds = (shape >> bit & 1 for bit in (3, 2, 1, 0))
    for tick in range(_LONGEST):
        ramp, step = divmod(tick * _TICK_MS * 1000 // (16 * (period or 1)), 16)
        if ramp and (holds or not goes_on):
            yield 15 * (goes_on and rises ^ alternates)
        else:
            yield step if rises ^ (alternates & ramp) else 15 - step
