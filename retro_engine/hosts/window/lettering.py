"""Type and colours around the picture: of today, so that nobody takes them for the machine's."""

import re
from bisect import bisect
from functools import lru_cache

from retro_engine.hosts.window.sdl import pygame
from retro_engine.machines.png import Rgb

CASE, PANEL, BUTTON = (34, 33, 32), (24, 24, 24), (62, 60, 57)
PLAIN, FAINT, ACCENT = (222, 218, 208), (170, 166, 156), (255, 200, 90)
CURSOR, HINT, TOUCHED = (255, 200, 90), (90, 225, 255), (255, 70, 150)

_TALL = re.compile("[ÀÂÉÈÊÎÔÛ]")  # SDL lowers a line to make room for these


@lru_cache(maxsize=64)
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
    raised = font(size).size("É")[1] - font(size).size("E")[1] if _TALL.search(text) else 0
    window.blit(image, (at[0], at[1] - raised))
    return image.get_width()


@lru_cache(maxsize=2048)
def wrapped(text: str, size: int, width: int) -> tuple[str, ...]:
    lines = [""]
    words = re.sub(r" ([:;?!»])", "\u00a0\\1", text).replace("« ", "«\u00a0").split(" ")[::-1]
    while words:
        word = words.pop().replace("\u00a0", " ")
        if len(word) > 1 and width_of(word, size) > width:  # too long for any line
            fitting = bisect(range(2, len(word)), width, key=lambda n: width_of(word[:n], size)) + 1
            words += [word[fitting:], word[:fitting]]
        elif lines[-1] and width_of(f"{lines[-1]} {word}", size) > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return (*lines,)
