"""The machine's picture, scaled by whole numbers if it can be, with its border and scanlines."""

from functools import lru_cache
from typing import NamedTuple

from retro_engine.frontend.scene import FIRST_PIXEL, Picture
from retro_engine.hosts.window.sdl import pygame
from retro_engine.machines.geometry import Click

MARGIN = 5  # the usual least border, in the machine's lines
_WORTH_BLENDING = 0.78  # of the largest scale that fits
_DARK = 120  # of 255, between scanlines

Size = tuple[int, int]


class Place(NamedTuple):
    """Where a picture of `size` pixels stands in the window."""

    size: Size
    picture: pygame.Rect
    border: pygame.Rect

    def to_screen(self, position: tuple[int, int]) -> Click:
        """The machine's pixel under a point; outside the picture, beyond its range."""
        return Click(
            (position[0] - self.picture.x) * self.size[0] // self.picture.width,
            (position[1] - self.picture.y) * self.size[1] // self.picture.height,
        )

    def to_window(self, x: int, y: int, width: int, height: int) -> pygame.Rect:
        across, down = self.picture.width / self.size[0], self.picture.height / self.size[1]
        return pygame.Rect(
            self.picture.x + round(x * across),
            self.picture.y + round(y * down),
            round(width * across),
            round(height * down),
        )


def _scaled(size: Size, scale: int, four_by_three: bool) -> Size:
    """Mode 2's pixels are half as wide, so it takes even scales only."""
    width, height = size
    if width > 320:
        width, scale = width // 2, max(2, scale - scale % 2)
    return width * scale, width * scale * 3 // 4 if four_by_three else height * scale


def bordered_size(size: Size, scale: int, four_by_three: bool) -> Size:
    width, height = _scaled(size, scale, four_by_three)
    margin = MARGIN * (height // size[1])
    return width + 2 * margin, height + 2 * margin


def place(size: Size, room: pygame.Rect, four_by_three: bool) -> Place:
    """The picture gives up its border rather than drop to the next scale. 4:3 is the same picture
    made taller. Where a whole number would waste much room, the pixels' edges are blended.
    """
    across = min(size[0], 320)
    most = max(1, min(room.width / across, room.height / size[1]))
    scale = int(most) - (int(most) % 2 if size[0] > 320 and most >= 2 else 0)
    width, height = _scaled(size, scale, four_by_three)
    if 2 <= scale < _WORTH_BLENDING * most:
        width = int(across * most)
        height = width * 3 // 4 if four_by_three else int(size[1] * most)
    if four_by_three and height > room.height:
        width, height = max(size[0], room.height * 4 // 3), max(size[1], room.height)
    picture = pygame.Rect(0, 0, width, height)
    picture.center = room.center
    margin = 4 * MARGIN * scale
    return Place(size, picture, picture.inflate(margin, margin).clip(room))


def paint(window: pygame.Surface, place: Place, picture: Picture, scanlines: bool) -> None:
    """Effects are applied while the picture is still narrow, where they cost a fifth as much."""
    image = pygame.image.frombuffer(picture["pixels"].encode("ascii"), place.size, "P")
    image.set_palette([(0, 0, 0)] * FIRST_PIXEL + picture["palette"])
    (across, down), (width, height) = place.size, place.picture.size
    lines = -(-height // down)
    blend = pygame.transform.smoothscale if window.get_bytesize() > 2 else pygame.transform.scale
    narrow = image.convert(window)
    if scanlines or height % down:
        narrow = pygame.transform.scale(narrow, (across, down * lines))
    if scanlines and lines > 1:
        narrow.blit(_scanlines(narrow.get_size(), lines), (0, 0), None, pygame.BLEND_RGB_MULT)
    if height % down:
        narrow = blend(narrow, (across, height))
    # Blend the columns' edges too, or some would be thinner. From four pixels a column that is
    # hard to see, and blending would take longer than a tick.
    if width % across and width < 4 * across:
        wide = pygame.transform.scale(narrow, (across * (width // across + 1), height))
        window.blit(blend(wide, (width, height)), place.picture)
    elif window.get_rect().contains(place.picture):
        pygame.transform.scale(narrow, (width, height), window.subsurface(place.picture))
    else:
        window.blit(pygame.transform.scale(narrow, (width, height)), place.picture)


def paint_border(window: pygame.Surface, place: Place, picture: Picture, scanlines: bool) -> None:
    lines = -(-place.picture.height // place.size[1])
    # The border is too plain to need lines of its own; it takes their mean brightness.
    shade = 1 - _dark_lines(lines) * (1 - _DARK / 255) / lines if scanlines and lines > 1 else 1
    colour = [round(gun * shade) for gun in picture["border"]]
    pygame.draw.rect(window, colour, place.border, border_radius=4 * lines)


def _dark_lines(lines: int) -> int:
    return max(1, lines // 3)


@lru_cache(maxsize=2)
def _scanlines(size: Size, lines: int) -> pygame.Surface:
    mask = pygame.Surface(size).convert()
    mask.fill((255, 255, 255))
    dark = _dark_lines(lines)
    for y in range(lines - dark, size[1], lines):
        mask.fill((_DARK,) * 3, (0, y, size[0], dark))
    return mask
