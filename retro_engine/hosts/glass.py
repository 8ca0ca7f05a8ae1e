"""The tube: a frame scaled by whole numbers, with its border, scanlines and 4:3 shape."""

from functools import lru_cache
from typing import NamedTuple

from retro_engine.hosts.sdl import pygame
from retro_engine.machines.bezel import Rect
from retro_engine.machines.events import Click
from retro_engine.machines.monitors import Frame

MARGIN = 5  # the least border, in the machine's lines


class Glass(NamedTuple):
    """Where a picture of `size` pixels stands in the window."""

    size: tuple[int, int]
    picture: pygame.Rect
    tube: pygame.Rect

    def to_screen(self, position: tuple[int, int]) -> Click:
        """The machine's pixel under a point; outside the picture, beyond its range."""
        return Click(
            (position[0] - self.picture.x) * self.size[0] // self.picture.width,
            (position[1] - self.picture.y) * self.size[1] // self.picture.height,
        )

    def to_window(self, rect: Rect) -> pygame.Rect:
        across, down = self.picture.width / self.size[0], self.picture.height / self.size[1]
        return pygame.Rect(
            self.picture.x + round(rect.x * across),
            self.picture.y + round(rect.y * down),
            round(rect.width * across),
            round(rect.height * down),
        )


def picture_size(size: tuple[int, int], scale: int, four_by_three: bool) -> tuple[int, int]:
    """Mode 2's pixels are half as wide, so it takes even scales only."""
    width, height = size
    if width > 320:
        width, scale = width // 2, max(2, scale - scale % 2)
    return width * scale, width * scale * 3 // 4 if four_by_three else height * scale


def tube_size(size: tuple[int, int], scale: int, four_by_three: bool) -> tuple[int, int]:
    width, height = picture_size(size, scale, four_by_three)
    margin = MARGIN * (height // size[1])
    return width + 2 * margin, height + 2 * margin


def largest_scale(size: tuple[int, int], room: tuple[int, int], four_by_three: bool) -> int:
    def fits(scale: int) -> bool:
        width, height = tube_size(size, scale, four_by_three)
        return width <= room[0] and height <= room[1]

    return max(filter(fits, range(1, 33)), default=1)


def place(size: tuple[int, int], room: pygame.Rect, four_by_three: bool) -> Glass:
    scale = largest_scale(size, room.size, four_by_three)
    picture = pygame.Rect((0, 0), picture_size(size, scale, four_by_three))
    picture.center = room.center
    margin = 4 * MARGIN * scale
    return Glass(size, picture, picture.inflate(margin, margin).clip(room))


def draw(window: pygame.Surface, glass: Glass, frame: Frame, scanlines: bool) -> None:
    """Effects are applied while the picture is still narrow, where they cost a fifth as much."""
    image = pygame.image.frombuffer(frame.pixels, glass.size, "P")
    image.set_palette(frame.palette)
    width, height = glass.picture.size
    lines = -(-height // frame.height)
    narrow = pygame.transform.scale(image.convert(window), (frame.width, frame.height * lines))
    if scanlines and lines > 1:
        narrow.blit(_scanlines(narrow.get_size(), lines), (0, 0), None, pygame.BLEND_RGB_MULT)
    if narrow.get_height() != height:
        resize = (
            pygame.transform.smoothscale if narrow.get_bytesize() > 2 else pygame.transform.scale
        )
        narrow = resize(narrow, (frame.width, height))
    if window.get_rect().contains(glass.picture):
        pygame.transform.scale(narrow, (width, height), window.subsurface(glass.picture))
    else:
        window.blit(pygame.transform.scale(narrow, (width, height)), glass.picture)


def draw_border(window: pygame.Surface, glass: Glass, frame: Frame, scanlines: bool) -> None:
    lines = -(-glass.picture.height // frame.height)
    # The border is too plain to need lines of its own; it takes their mean brightness.
    shade = 1 - _dark_lines(lines) * (1 - _DARK / 255) / lines if scanlines and lines > 1 else 1
    colour = [round(gun * shade) for gun in frame.border]
    pygame.draw.rect(window, colour, glass.tube, border_radius=4 * lines)


_DARK = 120


def _dark_lines(lines: int) -> int:
    return max(1, lines // 3)


@lru_cache(maxsize=2)
def _scanlines(size: tuple[int, int], lines: int) -> pygame.Surface:
    mask = pygame.Surface(size).convert()
    mask.fill((255, 255, 255))
    dark = _dark_lines(lines)
    for y in range(lines - dark, size[1], lines):
        mask.fill((_DARK,) * 3, (0, y, size[0], dark))
    return mask
