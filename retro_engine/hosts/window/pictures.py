"""Reading a PNG. It needs no window."""

import io

from retro_engine.errors import InputError
from retro_engine.hosts.window.sdl import pygame, quietly
from retro_engine.machines.charset import DAMAGED


def read_pixels(data: bytes) -> bytes:
    try:
        with quietly():
            image = pygame.image.load(io.BytesIO(data), "specimen.png")
    except pygame.error:
        raise InputError(DAMAGED) from None
    return pygame.image.tobytes(image, "RGBA")
