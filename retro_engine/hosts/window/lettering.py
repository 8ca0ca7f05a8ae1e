"""Type and colours around the picture: of today, so that nobody takes them for the machine's."""

from functools import lru_cache

from retro_engine.hosts.window.sdl import pygame
from retro_engine.png import Rgb

CASE, PANEL, BUTTON = (34, 33, 32), (24, 24, 24), (62, 60, 57)
PLAIN, FAINT, ACCENT = (222, 218, 208), (150, 146, 138), (255, 200, 90)
CURSOR, HINT, TOUCHED = (255, 200, 90), (90, 225, 255), (255, 70, 150)


@lru_cache(maxsize=32)
def font(size: int) -> pygame.font.Font:
    return pygame.font.Font(None, size)


@lru_cache(maxsize=1024)
def rendered(text: str, size: int, colour: tuple[int, ...]) -> pygame.Surface:
    return font(size).render(showable(text) or " ", True, colour)


def showable(text: str) -> str:
    return "".join(c if c.isprintable() and ord(c) < 0x10000 else "?" for c in text[:400])


@lru_cache(maxsize=4096)
def width_of(text: str, size: int) -> int:
    return font(size).size(showable(text))[0]


def write(window: pygame.Surface, text: str, at: tuple[int, int], size: int, colour: Rgb) -> int:
    """Draw from the top left; return the width."""
    image = rendered(text, size, colour)
    window.blit(image, at)
    return image.get_width()


def wrapped(text: str, size: int, width: int) -> list[str]:
    lines = [""]
    words = text.replace(" :", "\u00a0:").replace(" ;", "\u00a0;").split(" ")[::-1]
    while words:
        word = words.pop().replace("\u00a0", " ")
        if len(word) > 1 and width_of(word, size) > width:  # too long for any line
            fitting = max(1, len(cut(word, size, width)) - 1)
            words += [word[fitting:], word[:fitting]]
        elif lines[-1] and width_of(f"{lines[-1]} {word}", size) > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


@lru_cache(maxsize=256)
def cut(text: str, size: int, width: int) -> str:
    text = text[:120]
    while len(text) > 2 and width_of(text, size) > width:
        text = text[:-2] + "…"
    return text
