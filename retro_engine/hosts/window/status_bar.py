"""The bar under the picture: a message above, the actions below."""

from collections.abc import Sequence

from retro_engine.frontend.scene import Bar, Offer
from retro_engine.hosts.window import buttons
from retro_engine.hosts.window.buttons import Targets
from retro_engine.hosts.window.lettering import ACCENT, CASE, FAINT, width_of, write
from retro_engine.hosts.window.sdl import pygame


def height(window_size: tuple[int, int]) -> int:
    return max(16, min(window_size[0] // 38, window_size[1] // 32)) * 11 // 4


def paint(window: pygame.Surface, area: pygame.Rect, bar: Bar, title: str) -> tuple[Targets, bool]:
    """Returns the buttons, and whether everything fitted."""
    size = area.height * 4 // 11
    window.fill(CASE, area)
    targets: Targets = []
    fitted = True
    for text, offers, largest, y in (
        (bar["message"] or title, bar["message_actions"], size, area.y + size // 3),
        ("", bar["actions"], size * 9 // 10, area.y + size * 5 // 3),
    ):
        sizes, room = range(largest, size // 2, -1), area.width - size
        small = next((s for s in sizes if _width(text, offers, s) <= room), sizes[-1])
        fitted &= _width(text, offers, small) <= room
        x = max(size // 2, area.centerx - _width(text, offers, small) // 2)
        if text:
            x += (
                write(window, text, (x, y), small, ACCENT if bar["message"] else FAINT) + small // 2
            )
        for offer in offers:
            targets += buttons.paint(window, offer, x, y, small)
            x += buttons.width(offer, small) + small // 2
    return targets, fitted


def _width(text: str, offers: Sequence[Offer], size: int) -> int:
    return width_of(text, size) + sum(buttons.width(offer, size) + size // 2 for offer in offers)
