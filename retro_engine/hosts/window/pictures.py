"""Reading a PNG. It needs no window."""

import io

from retro_engine.hosts.window.sdl import pygame, quietly


def read_pixels(data: bytes) -> bytes:
    try:
        with quietly():
            image = pygame.image.load(io.BytesIO(data), "specimen.png")
    except pygame.error:
        raise ValueError("it is damaged or cut off") from None
    return pygame.image.tobytes(image, "RGBA")
