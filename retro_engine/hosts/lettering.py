"""The bezel's type and colours: plainly of today, so that nobody takes it for the machine's."""

from functools import lru_cache

from retro_engine.hosts.sdl import pygame
from retro_engine.png import Rgb

CASE, PANEL, KEYCAP = (34, 33, 32), (24, 24, 24), (62, 60, 57)
PLAIN, FAINT, ACCENT = (222, 218, 208), (150, 146, 138), (255, 200, 90)
CURSOR, HINT, TOUCHED = (255, 200, 90), (90, 225, 255), (255, 70, 150)


@lru_cache(maxsize=32)
def font(size: int) -> pygame.font.Font:
    return pygame.font.Font(None, size)


@lru_cache(maxsize=1024)
def rendered(text: str, size: int, colour: Rgb) -> pygame.Surface:
    return font(size).render(_showable(text) or " ", True, colour)


def _showable(text: str) -> str:
    return "".join(c if c.isprintable() and ord(c) < 0x10000 else "?" for c in text[:400])


def width_of(text: str, size: int) -> int:
    return font(size).size(_showable(text))[0]


def write(window: pygame.Surface, text: str, at: tuple[int, int], size: int, colour: Rgb) -> int:
    """Draw from the top left; return the width."""
    image = rendered(text, size, colour)
    window.blit(image, at)
    return image.get_width()


def wrapped(text: str, size: int, width: int) -> list[str]:
    lines = [""]
    for word in text.replace(" :", "\u00a0:").replace(" ;", "\u00a0;").split(" "):
        word = word.replace("\u00a0", " ")
        if lines[-1] and width_of(f"{lines[-1]} {word}", size) > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def fitting(text: str, size: int, width: int) -> int:
    """The largest size, down to two thirds of this one, at which the text fits on one line."""
    sizes = range(size, size * 2 // 3, -1)
    return next((s for s in sizes if width_of(text, s) <= width), sizes[-1])


def keycap(window: pygame.Surface, name: str, at: tuple[int, int], size: int) -> int:
    """A key's name on a small plate; return the plate's width."""
    pad = size // 4
    plate = pygame.Rect(at[0], at[1] - size // 7, width_of(name, size) + 2 * pad, size * 19 // 20)
    pygame.draw.rect(window, KEYCAP, plate, border_radius=pad)
    write(window, name, (at[0] + pad, at[1]), size, PLAIN)
    return plate.width
