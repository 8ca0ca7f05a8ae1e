"""The loudspeaker. Without a sound device it is silent, and nothing else changes."""

import io
from collections import deque

from retro_engine.hosts.window.sdl import pygame, quietly
from retro_engine.machines.sound import RATE, Tone, wav

_BACKLOG = 6
_CACHED = 128


class Audio:
    def __init__(self) -> None:
        self._works: bool | None = None  # opened at the first sound, to keep the start quick
        self._waiting: list[deque[pygame.mixer.Sound]] = [deque(maxlen=_BACKLOG) for _ in range(3)]
        self._sounds: dict[Tone, pygame.mixer.Sound] = {}

    def play(self, tone: Tone) -> None:
        if self._works is None:
            self._works = _open_mixer()
        if self._works:
            self._waiting[tone.channel].append(self.sound(tone))
            self.feed()

    def sound(self, tone: Tone) -> pygame.mixer.Sound:
        if tone not in self._sounds:
            if len(self._sounds) >= _CACHED:
                self._sounds.clear()
            # A WAV is converted to whatever rate the device chose; raw samples would not be.
            self._sounds[tone] = pygame.mixer.Sound(file=io.BytesIO(b"".join(wav([tone], tone.ms))))
        return self._sounds[tone]

    def feed(self) -> None:
        for number, waiting in enumerate(self._waiting):
            while waiting and (channel := pygame.mixer.Channel(number)).get_queue() is None:
                channel.queue(waiting.popleft())

    def hush(self) -> None:
        if self._works:
            for waiting in self._waiting:
                waiting.clear()
            pygame.mixer.stop()


def _open_mixer() -> bool:
    try:
        with quietly():
            pygame.mixer.init(RATE, -16, 1, 512)
    except (pygame.error, NotImplementedError):
        return False
    return True
