"""Square waves, and WAV data made of them."""

import struct
import sys
from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import add
from typing import NamedTuple

RATE = 44100
_FULL_VOLUME = 9000  # three channels at once stay within 16 bits
_PIECE = RATE  # samples that are mixed at a time


class Tone(NamedTuple):
    hz: float  # zero is a rest
    ms: float
    start: float = 0  # on the machine's clock
    volume: float = 0.5
    channel: int = 0


def _count(ms: float) -> int:
    return round(ms * RATE / 1000)


@lru_cache(maxsize=64)
def _samples(hz: float, volume: float, first: int, last: int) -> "array[int]":
    level = round(_FULL_VOLUME * volume) if 0 < hz < RATE / 2 else 0
    half_waves = 2 * hz / RATE
    return array("h", [-level if int(i * half_waves) & 1 else level for i in range(first, last)])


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
        samples = _samples(tone.hz, tone.volume, left - offset, right - offset)
        if left < filled:
            sums = map(add, piece[left:right], samples)
            samples = array("h", [max(-32768, min(32767, total)) for total in sums])
        piece[left:right], filled = samples, max(filled, right)
    if sys.byteorder == "big":
        piece.byteswap()
    return piece.tobytes()
