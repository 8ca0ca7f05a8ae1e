"""Marks over the glass: the cursor, hints, and the dots that a traced call touched."""

from collections.abc import Sequence

from retro_engine.hosts.glass import Glass
from retro_engine.hosts.sdl import pygame
from retro_engine.machines.bezel import Arrow, Rect
from retro_engine.png import Rgb

_LARGE = 10_000  # dots


def draw(window: pygame.Surface, glass: Glass, mark: Rect | Arrow, colour: Rgb) -> None:
    thickness = max(2, glass.picture.height // 180)
    if isinstance(mark, Rect):
        outline = glass.to_window(mark).inflate(2 * thickness, 2 * thickness)
        pygame.draw.rect(window, (0, 0, 0), outline.inflate(2, 2), thickness + 2, 2 * thickness)
        pygame.draw.rect(window, colour, outline, thickness, 2 * thickness)
        return
    start, end = (
        pygame.Vector2(glass.to_window(Rect(x, y, 0, 0)).topleft) for x, y in (mark[:2], mark[2:])
    )
    along = (end - start).normalize() * 3 * thickness
    across = along.rotate(90)
    pygame.draw.line(window, colour, start + 2 * along, end - 2 * along, thickness)
    pygame.draw.polygon(
        window, colour, [end - along / 2, end - 2.5 * along + across, end - 2.5 * along - across]
    )


def tint(window: pygame.Surface, glass: Glass, touched: Sequence[Rect], colour: Rgb) -> None:
    for rect in touched:
        area = glass.to_window(rect)
        if rect.width * rect.height > _LARGE:  # tinting a whole screen would be a flash
            pygame.draw.rect(window, colour, area, 3)
        else:
            veil = pygame.Surface(area.size)
            veil.fill(colour)
            veil.set_alpha(130)
            window.blit(veil, area)
