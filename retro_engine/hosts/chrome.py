"""The strip under the glass, and the help that F1 lays over it."""

from collections.abc import Mapping, Sequence

from retro_engine.hosts import lettering
from retro_engine.hosts.lettering import ACCENT, CASE, FAINT, PANEL, PLAIN, keycap, width_of, write
from retro_engine.hosts.sdl import pygame
from retro_engine.language import Text
from retro_engine.machines.bezel import Bezel
from retro_engine.machines.events import (
    COMMON_KEYS,
    FILE_COMMANDS,
    HELP,
    LOCKED_CONTROLS,
    key_label,
)

_HELP = Text("aide", "help")
_THIS_SCREEN = Text("Sur cet écran", "On this screen")
_EVERYWHERE = Text("Dans tous les jeux", "In every game")
_PAD = Text(
    "Manette : croix pour viser, A pour jouer, B pour quitter, X conseil, Y aide, "
    "gâchettes pour annuler et rétablir, Start pour l'autre touche de l'écran.",
    "Gamepad: the cross aims, A plays, B leaves, X hints, Y helps, "
    "the shoulders undo and redo, Start is the screen's other key.",
)
_CLOSE = Text("Une touche ferme l'aide.", "Any key closes this help.")


def type_size(window_size: tuple[int, int]) -> int:
    return max(16, min(window_size[0] // 38, window_size[1] // 32))


def strip_height(size: int) -> int:
    return size * 11 // 4


def draw_strip(
    window: pygame.Surface, area: pygame.Rect, bezel: Bezel, status: Text | None, language: str
) -> bool:
    """The message above, the keys below. Returns whether everything fitted."""
    size = area.height * 4 // 11
    room = area.width - size
    window.fill(CASE, area)
    message = status or bezel.caption or bezel.message or bezel.notice
    line = (message or bezel.title).to(language)
    line_size = lettering.fitting(line, size, room)
    left = max(size // 2, area.centerx - width_of(line, line_size) // 2)
    write(window, line, (left, area.y + size // 3), line_size, ACCENT if message else FAINT)

    keys = {} if bezel.caption else {**bezel.keys, HELP: bezel.keys.get(HELP, _HELP)}
    pairs = [(key_label(key).to(language), use.to(language)) for key, use in keys.items()]
    sizes = range(size * 9 // 10, size // 2, -1)
    small = next((s for s in sizes if _keys_width(pairs, s) <= room), sizes[-1])
    x, y = max(0, area.centerx - _keys_width(pairs, small) // 2), area.y + size * 8 // 5
    for key, use in pairs:
        x += keycap(window, key, (x, y), small) + small // 3
        x += write(window, use, (x, y), small, FAINT) + small * 5 // 6
    return max(width_of(line, line_size), _keys_width(pairs, small)) <= room


def _keys_width(pairs: Sequence[tuple[str, str]], size: int) -> int:
    extra = 2 * (size // 4) + size // 3 + size * 5 // 6
    return sum(width_of(key, size) + width_of(use, size) + extra for key, use in pairs) - size


def common_keys(kiosk: bool) -> Mapping[str, Text]:
    """A kiosk's help names no key that it would refuse."""
    locked = (*FILE_COMMANDS, *LOCKED_CONTROLS) if kiosk else ()
    return {key: use for key, use in COMMON_KEYS.items() if key not in locked}


def draw_help(
    window: pygame.Surface,
    area: pygame.Rect,
    bezel: Bezel,
    common: Mapping[str, Text],
    language: str,
) -> bool:
    """Rules and keys, in the largest type that fits. Returns whether one did."""
    for size in range(max(14, area.height // 24), 10, -1):
        pygame.draw.rect(window, PANEL, area, border_radius=size // 2)
        inside = area.inflate(-2 * size, -size * 3 // 2)
        if _help_page(window, inside, bezel, common, language, size) <= inside.bottom:
            return True
    return False


def _help_page(
    window: pygame.Surface,
    area: pygame.Rect,
    bezel: Bezel,
    common: Mapping[str, Text],
    language: str,
    size: int,
) -> int:
    window.set_clip(area.inflate(size, size))
    write(window, bezel.title.to(language), area.topleft, size * 5 // 4, ACCENT)
    y = area.y + size * 3 // 2
    for paragraph in bezel.rules:
        y = _paragraph(window, paragraph.to(language), area, y, size, PLAIN) + size // 3
    for heading, keys in ((_THIS_SCREEN, bezel.keys), (_EVERYWHERE, common)):
        if keys:
            write(window, heading.to(language), (area.x, y + size // 4), size, ACCENT)
            y = _key_table(window, keys, area, y + size * 3 // 2, size, language)
    footer = f"{_PAD.to(language)} {_CLOSE.to(language)}"
    y = _paragraph(window, footer, area, y + size // 4, size * 9 // 10, FAINT)
    window.set_clip(None)
    return y


def _paragraph(
    window: pygame.Surface,
    text: str,
    area: pygame.Rect,
    y: int,
    size: int,
    colour: tuple[int, int, int],
) -> int:
    for line in lettering.wrapped(text, size, area.width):
        write(window, line, (area.x, y), size, colour)
        y += size * 9 // 10
    return y


def _key_table(
    window: pygame.Surface,
    keys: Mapping[str, Text],
    area: pygame.Rect,
    y: int,
    size: int,
    language: str,
) -> int:
    pairs = [(key_label(key).to(language), use.to(language)) for key, use in keys.items()]
    widest = max(_keys_width([pair], size) for pair in pairs) + size
    columns = max(1, min(3, area.width // widest))
    rows, step = -(-len(pairs) // columns), size * 23 // 20
    for i, (key, use) in enumerate(pairs):
        x, top = area.x + i // rows * (area.width // columns), y + i % rows * step
        x += keycap(window, key, (x, top), size) + size // 3
        write(window, use, (x, top), size, PLAIN)
    return y + rows * step
