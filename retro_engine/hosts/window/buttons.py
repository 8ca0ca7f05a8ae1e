"""Actions, painted as buttons."""

from collections.abc import Sequence

from retro_engine.frontend.scene import Offer
from retro_engine.hosts.window.lettering import ACCENT, BUTTON, FAINT, PLAIN, width_of, write
from retro_engine.hosts.window.sdl import pygame

Targets = list[tuple[pygame.Rect, str]]  # where a click sends a command

_ARROWS = {"→": 0, "↓": 90, "←": 180, "↑": 270}  # which pygame's font lacks


def _cap_width(cap: str, size: int) -> int:
    return size // 2 if cap in _ARROWS else width_of(cap, size)


def width(offer: Offer, size: int) -> int:
    caps = [button["cap"] for button in offer["buttons"]] or [offer["how"]]
    plates = sum(_cap_width(cap, size) + 2 * (size // 4) + 2 for cap in caps)
    return plates + width_of(offer["label"], size) + size // 4


def line_width(offers: Sequence[Offer], size: int) -> int:
    return sum(width(offer, size) + size // 3 for offer in offers) - size // 3 * bool(offers)


def in_lines(offers: Sequence[Offer], size: int, room: int) -> list[list[Offer]]:
    lines: list[list[Offer]] = []
    for offer in offers:
        if not lines or line_width([*lines[-1], offer], size) > room:
            lines.append([])
        lines[-1].append(offer)
    return lines


def paint_line(
    window: pygame.Surface, offers: Sequence[Offer], x: int, y: int, size: int
) -> Targets:
    targets = []
    for offer in offers:
        targets += _paint(window, offer, x, y, size)
        x += width(offer, size) + size // 3
    return targets


def _paint(window: pygame.Surface, offer: Offer, x: int, y: int, size: int) -> Targets:
    """One key is a button with its label inside; several are small buttons before the label."""
    pad, buttons, targets = size // 4, offer["buttons"], []
    if not buttons:
        x += write(window, offer["how"], (x + pad, y), size, PLAIN) + pad * 2
    for button in buttons:
        across = _cap_width(button["cap"], size) + 2 * pad
        whole = width(offer, size) if len(buttons) == 1 else across
        plate = pygame.Rect(x, y - size // 5, whole, size * 21 // 20)
        pygame.draw.rect(window, BUTTON, plate, border_radius=pad)
        _paint_cap(window, button["cap"], pygame.Rect(x, plate.y, across, plate.height), y, size)
        targets.append((plate, button["command"]))
        x += across + 2
    if len(buttons) == 1:
        write(window, offer["label"], (x - 2, y), size, PLAIN)
    else:
        write(window, offer["label"], (x + pad // 2, y), size, FAINT)
    return targets


def _paint_cap(window: pygame.Surface, cap: str, plate: pygame.Rect, y: int, size: int) -> None:
    if cap not in _ARROWS:
        write(window, cap, (plate.x + size // 4, y), size, ACCENT)
        return
    corners = (pygame.Vector2(x, y) * size / 4.5 for x, y in ((1, 0), (-0.8, 1), (-0.8, -1)))
    pygame.draw.polygon(window, ACCENT, [c.rotate(_ARROWS[cap]) + plate.center for c in corners])
