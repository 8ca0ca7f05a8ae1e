"""Square waves, and WAV data made of them."""

import io
import wave
from array import array
from collections.abc import Iterable
from typing import NamedTuple

RATE = 44100
_FULL_VOLUME = 9000  # three channels at once stay within 16 bits


class Tone(NamedTuple):
    hz: float  # zero is a rest
    ms: float
    start: float = 0  # on the machine's clock
    volume: float = 0.5
    channel: int = 0


def samples(tone: Tone) -> "array[int]":
    level = round(_FULL_VOLUME * tone.volume) if 0 < tone.hz < RATE / 2 else 0
    half_waves = 2 * tone.hz / RATE
    count = round(tone.ms * RATE / 1000)
    return array("h", [-level if int(i * half_waves) & 1 else level for i in range(count)])


def wav(tones: Iterable[Tone], ms: float) -> bytes:
    """A recording `ms` long, with each tone at its own time."""
    track = array("h", bytes(2 * round(ms * RATE / 1000)))
    for tone in tones:
        start = round(tone.start * RATE / 1000)
        for at, sample in zip(range(start, len(track)), samples(tone)):
            track[at] = max(-32768, min(32767, track[at] + sample))
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(track.tobytes())
    return buffer.getvalue()
