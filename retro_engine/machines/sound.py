"""Square waves, and WAV data made of them."""

import struct
import sys
from array import array
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import add
from typing import NamedTuple

RATE = 44100
CHANNELS = range(3)
_FULL_VOLUME = 9000  # three channels at once stay within 16 bits
_PIECE = RATE  # samples that are mixed at a time


class Tone(NamedTuple):
    hz: float  # zero is a rest
    ms: float
    start: float = 0  # on the machine's clock
    volume: float = 0.5
    channel: int = 0
    noise: int = 0  # the period of the noise that is mixed in, if any
    phase: float = 0  # half waves since its sound began, so that a change does not click


def _count(ms: float) -> int:
    return round(ms * RATE / 1000)


@cache
def _noise() -> bytes:
    """The start of what a 17-bit shift register gives, as in the CPC's sound chip."""
    register, bits = 1, bytearray()
    for _ in range(1 << 15):
        register = register >> 1 | ((register ^ register >> 3) & 1) << 16
        bits.append(register & 1)
    return bytes(bits)


@lru_cache(maxsize=64)
def _samples(tone: Tone, first: int, last: int) -> "array[int]":
    hz, phase = tone.hz if tone.hz < RATE / 2 else 0, tone.phase
    level = round(_FULL_VOLUME * tone.volume) if hz or tone.noise else 0
    half_waves, times = 2 * hz / RATE, range(first, last)
    wave = [-level if int(phase + i * half_waves) & 1 else level for i in times]
    if tone.noise:
        bits, step = _noise(), 62500 / tone.noise / RATE
        wave = [-level if bits[int(i * step) % len(bits)] else s for i, s in zip(times, wave)]
    return array("h", wave)


def recording(tones: Sequence[Tone]) -> bytes:
    """A WAV file of one sound."""
    return b"".join(wav(tones, tones[-1].start + tones[-1].ms))


def wav(tones: Iterable[Tone], ms: float) -> Iterator[bytes]:
    """A recording `ms` long, with each tone at its own time, a second at a time."""
    length = _count(ms)
    form = struct.pack("<IHHIIHH", 16, 1, 1, RATE, 2 * RATE, 2, 16)
    yield b"RIFF" + struct.pack("<I", 36 + 2 * length) + b"WAVEfmt " + form
    yield b"data" + struct.pack("<I", 2 * length)
    to_come = deque(sorted(tones, key=lambda tone: tone.start))
    sounding: list[Tone] = []
    for start in range(0, length, _PIECE):
        end = min(start + _PIECE, length)
        sounding = [tone for tone in sounding if _count(tone.start) + _count(tone.ms) > start]
        while to_come and _count(to_come[0].start) < end:
            sounding.append(to_come.popleft())
        yield _mixed(sounding, start, end)


def _mixed(tones: Iterable[Tone], start: int, end: int) -> bytes:
    piece, filled = array("h", bytes(2 * (end - start))), 0
    for tone in tones:
        offset = _count(tone.start) - start
        left, right = max(0, offset), min(len(piece), offset + _count(tone.ms))
        samples = _samples(tone._replace(ms=0, start=0), left - offset, right - offset)
        if left < filled:
            sums = map(add, piece[left:right], samples)
            samples = array("h", [max(-32768, min(32767, total)) for total in sums])
        piece[left:right], filled = samples, max(filled, right)
    if sys.byteorder == "big":
        piece.byteswap()
    return piece.tobytes()
