"""Marks over the picture: the cursor, hints, and the dots that a traced call touched."""

from collections.abc import Sequence

from retro_engine.frontend.scene import Mark
from retro_engine.hosts.window.lettering import CURSOR, HINT, TOUCHED, rendered
from retro_engine.hosts.window.screen import Place
from retro_engine.hosts.window.sdl import pygame
from retro_engine.machines.png import Rgb

_COLOURS = {"cursor": CURSOR, "hint": HINT, "touched": TOUCHED}
_OVERHANG = 10  # rows: an outline, an arrow's head or a label goes beyond its place


def reach(mark: Mark) -> tuple[int, int]:
    """The picture's first and last rows that it may cover."""
    _, y, _, fourth = mark["at"]
    end = fourth if mark["shape"] == "arrow" else y + fourth
    return min(y, end) - _OVERHANG, max(y, end) + _OVERHANG


def paint(window: pygame.Surface, place: Place, marks: Sequence[Mark]) -> None:
    thickness = max(2, place.picture.height // 180)
    for mark in marks:
        colour, at = _COLOURS[mark["role"]], mark["at"]
        if mark["shape"] == "arrow":
            start, end = (
                pygame.Vector2(place.to_window(x, y, 0, 0)[:2]) for x, y in (at[:2], at[2:])
            )
            _arrow(window, start, end, colour, thickness)
        elif mark["shape"] == "outline":
            outline = place.to_window(*at).inflate(2 * thickness, 2 * thickness)
            pygame.draw.rect(window, (0, 0, 0), outline.inflate(2, 2), thickness + 2, 2 * thickness)
            pygame.draw.rect(window, colour, outline, thickness, 2 * thickness)
        elif mark["shape"] == "dot":
            rect = place.to_window(*at)
            pygame.draw.circle(window, (0, 0, 0), rect.center, rect.height // 6 + 1)
            pygame.draw.circle(window, colour, rect.center, rect.height // 6)
        elif mark["shape"] == "label":
            rect = place.to_window(*at)
            label = rendered(mark["text"], rect.height * 9 // at[3], colour)
            behind = label.get_rect(center=rect.center)
            window.fill((0, 0, 0), behind)
            window.blit(label, behind)
        else:
            veil = pygame.Surface(place.to_window(*at).size)
            veil.fill(colour)
            veil.set_alpha(130)
            window.blit(veil, place.to_window(*at))


def _arrow(
    window: pygame.Surface, start: pygame.Vector2, end: pygame.Vector2, colour: Rgb, thickness: int
) -> None:
    along = (end - start).normalize() * 3 * thickness
    across = along.rotate(90)
    pygame.draw.line(window, colour, start + 2 * along, end - 2 * along, thickness)
    pygame.draw.polygon(
        window, colour, [end - along / 2, end - 2.5 * along + across, end - 2.5 * along - across]
    )
