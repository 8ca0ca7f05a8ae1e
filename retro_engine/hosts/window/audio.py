"""The loudspeaker. Without a sound device it is silent, and nothing else changes."""

import io
from collections import deque
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from retro_engine.hosts.window.sdl import pygame, quietly
from retro_engine.machines.sound import CHANNELS, RATE, Tone, recording

if TYPE_CHECKING:
    from pygame.mixer import Sound

_BACKLOG = 6
_CACHED = 128


class Audio:
    def __init__(self) -> None:
        self._works: bool | None = None  # opened at the first sound, to keep the start quick
        self._waiting: list[deque[Sound]] = [deque(maxlen=_BACKLOG) for _ in CHANNELS]
        self._sounds: dict[tuple[Tone, ...], Sound] = {}

    def play(self, tones: Sequence[Tone]) -> None:
        if self._works is None:
            self._works = _open_mixer()
        if self._works:
            self._waiting[tones[0].channel].append(self.sound(*tones))
            self.feed()

    def sound(self, *tones: Tone) -> "Sound":
        if tones not in self._sounds:
            if len(self._sounds) >= _CACHED:
                self._sounds.clear()
            # A WAV is converted to whatever rate the device chose; raw samples would not be.
            self._sounds[tones] = pygame.mixer.Sound(file=io.BytesIO(recording(tones)))
        return self._sounds[tones]

    def feed(self) -> None:
        for number, waiting in enumerate(self._waiting):
            while waiting and (channel := pygame.mixer.Channel(number)).get_queue() is None:
                channel.queue(waiting.popleft())

    def hush(self, channel: int) -> None:
        if self._works:
            self._waiting[channel].clear()
            for _ in range(2):  # stopping one sound starts the one that is queued
                pygame.mixer.Channel(channel).stop()


def _open_mixer() -> bool:
    try:
        import_module("pygame.mixer")
        with quietly():
            pygame.mixer.init(RATE, -16, 1, 512)
    except (pygame.error, ImportError, OSError):
        return False
    return True
