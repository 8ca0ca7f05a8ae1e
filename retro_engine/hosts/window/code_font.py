"""The fixed-width type of code. Each character has a cell, whichever font the system has."""

import warnings
from functools import cache, lru_cache
from importlib import import_module

from retro_engine.hosts.window import lettering
from retro_engine.hosts.window.sdl import pygame
from retro_engine.machines.png import Rgb

_FAMILIES = "dejavusansmono,consolas,menlo,liberationmono,notosansmono,couriernew"
_SMALLEST = 7


@cache
def _font_file() -> str | None:
    sysfont = import_module("pygame.sysfont")  # `sdl` leaves it out, for a quick start
    with warnings.catch_warnings(action="ignore"):  # that the system lists no fonts
        file: str | None = sysfont.match_font(_FAMILIES)
    return file


def _points(size: int) -> int:
    """`size` is that of the text around the code."""
    return max(_SMALLEST, round(size * 0.57))


def width(size: int) -> int:
    return round(_points(size) * 0.6)


class Cells:
    def __init__(self, size: int) -> None:
        points = _points(size)
        if file := _font_file():
            self._font = pygame.font.Font(file, points)
        else:
            self._font = lettering.font(points * 4 // 3)
        self.width, self.height = width(size), round(points * 1.3)
        self._glyphs: dict[tuple[str, Rgb], pygame.Surface] = {}

    def write(self, window: pygame.Surface, text: str, x: int, y: int, colour: Rgb) -> None:
        for place, character in enumerate(text):
            if not character.isspace():
                glyph = self._glyph(character, colour)
                middle = x + place * self.width + self.width // 2, y + self.height // 2
                window.blit(glyph, glyph.get_rect(center=middle))

    def _glyph(self, character: str, colour: Rgb) -> pygame.Surface:
        if (character, colour) not in self._glyphs:
            shown = lettering.showable(character)
            has_width = self._font.size(shown)[0] > 0
            glyph = self._font.render(shown if has_width else "?", True, colour)
            self._glyphs[character, colour] = glyph
        return self._glyphs[character, colour]


cells = lru_cache(maxsize=8)(Cells)
