"""The machine's picture, scaled by whole numbers if it can be, with its border and scanlines."""

import math
from typing import NamedTuple

from retro_engine.frontend.scene import FIRST_PIXEL, Picture
from retro_engine.hosts.window.enlarger import DARK, Enlarger, dark_share
from retro_engine.hosts.window.sdl import pygame
from retro_engine.machines.geometry import Click

MARGIN = 5  # the usual least border, in the machine's lines
_PENS = bytes((code - FIRST_PIXEL) % 256 for code in range(256))
_WORTH_BLENDING = 0.78  # of the largest scale that fits
_LEAVING_A_BORDER = 0.97  # CP/M writes in black, from the very first column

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


def place(size: Size, room: pygame.Rect, four_by_three: bool, is_cramped: bool = False) -> Place:
    """The picture gives up its border rather than drop to the next scale. 4:3 is the same picture
    made taller. Where a whole number would waste much room, the pixels' edges are blended.
    Below twice its size that blurs it, so it is done only where the picture `is_cramped`.
    """
    across, is_wide = min(size[0], 320), size[0] > 320
    most = max(1, min(room.width / across, room.height / size[1]))
    scale = int(most) - (int(most) % 2 if is_wide and most >= 2 else 0)
    width, height = _scaled(size, scale, four_by_three)
    wastes_room = (scale >= 2 or is_cramped) and scale < _WORTH_BLENDING * most
    overflows = is_wide and most < 2  # 80 columns have no whole scale below 2
    if wastes_room or overflows:
        if is_wide:
            most *= _LEAVING_A_BORDER
        width = int(across * most)
        height = width * 3 // 4 if four_by_three else int(size[1] * most)
    if four_by_three and height > room.height:
        width, height = max(size[0], room.height * 4 // 3), max(size[1], room.height)
    picture = pygame.Rect(0, 0, width, height)
    picture.center = room.center
    margin = 4 * MARGIN * scale
    return Place(size, picture, picture.inflate(margin, margin).clip(room))


def paint(enlarger: Enlarger, picture: Picture, rows: range) -> None:
    size = picture["width"], picture["height"]
    pens = picture["pixels"].encode("ascii").translate(_PENS)
    enlarger.paint(pygame.image.frombuffer(pens, size, "P"), picture["palette"], rows)


def changed_rows(before: Picture, after: Picture) -> list[int]:
    """Of two pictures of one size."""
    width, rows = after["width"], range(after["height"])
    if before["palette"] != after["palette"]:
        return list(rows)
    old, new = before["pixels"], after["pixels"]
    return [y for y in rows if old[y * width : (y + 1) * width] != new[y * width : (y + 1) * width]]


def paint_border(window: pygame.Surface, place: Place, picture: Picture, scanlines: bool) -> None:
    lines = math.ceil(place.picture.height / place.size[1])
    # The border is too plain to need lines of its own; it takes their mean brightness.
    shade = 1 - dark_share(lines) * (1 - DARK / 255) if scanlines else 1
    colour = [round(gun * shade) for gun in picture["border"]]
    pygame.draw.rect(window, colour, place.border, border_radius=4 * lines)
