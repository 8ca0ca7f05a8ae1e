"""Reading a picture's file. It needs no window."""

import base64
import io
from functools import lru_cache

from retro_engine.errors import InputError
from retro_engine.hosts.window.sdl import pygame, quietly
from retro_engine.machines.charset import DAMAGED


def _image(data: bytes) -> pygame.Surface:
    try:
        with quietly():
            return pygame.image.load(io.BytesIO(data), "picture.png")
    except pygame.error:
        raise InputError(DAMAGED) from None


def read_pixels(data: bytes) -> bytes:
    return pygame.image.tobytes(_image(data), "RGBA")


@lru_cache(maxsize=2)
def on_a_plate(file: str, width: int, height: int) -> pygame.Surface:
    """A logo on white, as large as fits in this room. `file` is in base64."""
    image, margin = _image(base64.b64decode(file)), height // 10
    whole = pygame.Surface(image.get_size(), depth=32)
    whole.fill("white")
    whole.blit(image, (0, 0))
    room = pygame.Rect(0, 0, max(1, width - 2 * margin), max(1, height - 2 * margin))
    size = whole.get_rect().fit(room).size
    plate = pygame.Surface((size[0] + 2 * margin, size[1] + 2 * margin), depth=32)
    plate.fill("white")
    plate.blit(pygame.transform.smoothscale(whole, size), (margin, margin))
    return plate
