"""The bar under the picture: a message above, the actions below. Either may take more lines."""

from retro_engine.frontend.scene import Bar
from retro_engine.hosts.window import buttons
from retro_engine.hosts.window.buttons import Targets
from retro_engine.hosts.window.lettering import ACCENT, CASE, FAINT, width_of, wrapped, write
from retro_engine.hosts.window.sdl import pygame

_SMALLEST = 10


def height(size: int, text_size: int = 100) -> int:
    """For type of this size: two lines, or three once the player has enlarged it."""
    return size * (11 if text_size == 100 else 15) // 4


def paint(
    window: pygame.Surface, area: pygame.Rect, bar: Bar, title: str, largest: int
) -> tuple[Targets, bool]:
    """Returns the buttons, and whether everything fitted."""
    window.fill(CASE, area)
    text, beside, room = bar["message"] or title, bar["message_actions"], area.width - largest // 2
    for size in range(largest, _SMALLEST - 1, -1):
        step, rows = size * 6 // 5, buttons.in_lines(bar["actions"], size, room)
        taken = buttons.line_width(beside, size) + size // 2 * bool(beside)
        lines = wrapped(text, size, max(room // 4, room - taken))
        if fitted := (len(lines) + max(1, len(rows))) * step <= area.height:
            break
    step = min(area.height // (len(lines) + max(1, len(rows))), size * 4 // 3)
    y, targets = area.y + (step - size * 2 // 3) // 2 + 2, []
    for number, line in enumerate(lines, start=1):
        x = area.centerx - (width_of(line, size) + taken * (number == len(lines))) // 2
        x += write(window, line, (x, y), size, ACCENT if bar["message"] else FAINT) + size // 2
        if number == len(lines):
            targets += buttons.paint_line(window, beside, x, y, size)
        y += step
    for row in rows:
        x = area.centerx - buttons.line_width(row, size) // 2
        targets += buttons.paint_line(window, row, x, y, size)
        y += step
    return targets, fitted
