"""Enlarging the machine's picture, with its scanlines.

pygame scales dot by dot, which is too slow for a whole screen. So the picture is only made wider,
while it still has few rows, and each line of the window is then a copy of one of those.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from retro_engine.hosts.window.sdl import pygame

DARK = 120  # of 255, between scanlines
_SHADES = 2  # steps from a lit line to a dark one
_OPACITIES = 8


def dark_share(lines: int) -> float:
    """Of a row of the picture that is this many lines high, the part that is between scanlines."""
    return max(1, lines // 3) / lines if lines > 1 else 0


class _Coat(NamedTuple):
    """How a row is put on. In the order of these, the opaque ones come first."""

    transparency: int = 0
    shade: int = 0


def _plain_line(y: int, lines_a_row: float) -> Iterator[tuple[int, _Coat]]:
    """A line that straddles two rows is the first, with the second laid over it."""
    row = int((y + 1e-6) / lines_a_row)
    yield row, _Coat()
    if opacity := round(_OPACITIES * max(0, y + 1 - (row + 1) * lines_a_row)):
        yield row + 1, _Coat(transparency=255 - 255 * opacity // _OPACITIES)


def _scanned_line(y: int, lines_a_row: float) -> Iterator[tuple[int, _Coat]]:
    """A gap that straddles two lines shades both. Rounding the running total keeps gaps alike."""
    gap = dark_share(math.ceil(lines_a_row)) * lines_a_row

    def shades_above(line: int) -> int:
        rows, within = divmod(line, lines_a_row)
        return round(_SHADES * (rows * gap + max(0, within - (lines_a_row - gap))))

    yield int((y + 0.5) / lines_a_row), _Coat(shade=shades_above(y + 1) - shades_above(y))


@lru_cache(maxsize=4)
def _plan(rows: int, height: int, scanlines: bool) -> dict[_Coat, list[tuple[int, int]]]:
    """For each coat, the lines that get it, each with its row. The pattern repeats."""
    repeats = math.gcd(rows, height)
    period_rows, period_lines = rows // repeats, height // repeats
    line_at = _scanned_line if scanlines else _plain_line
    plan: dict[_Coat, list[tuple[int, int]]] = defaultdict(list)
    for y in range(period_lines):
        for row, coat in line_at(y, height / rows):
            plan[coat] += zip(range(y, height, period_lines), range(row, rows, period_rows))
    return dict(sorted(plan.items()))


class Enlarger:
    def __init__(
        self, window: pygame.Surface, rows: int, area: pygame.Rect, scanlines: bool
    ) -> None:
        self._window = window
        plan = _plan(rows, area.height, scanlines)
        shades = {coat.shade for coat in plan}
        self._wide = {shade: pygame.Surface((area.width, rows), 0, window) for shade in shades}
        self._copies = {
            coat: [
                (self._wide[coat.shade], (area.x, area.y + y), (0, row, area.width, 1))
                for y, row in lines
            ]
            for coat, lines in plan.items()
        }

    def paint(self, image: pygame.Surface, palette: list[list[int]], rows: range) -> None:
        """`image` has one byte a pixel, and has changed in these rows alone."""
        for shade, wide in self._wide.items():
            brightness = 1 - shade / _SHADES * (1 - DARK / 255)
            changed = image.subsurface(0, rows.start, image.get_width(), len(rows))
            changed.set_palette([[round(gun * brightness) for gun in colour] for colour in palette])
            self._widen(
                changed.convert(self._window),
                wide.subsurface(0, rows.start, wide.get_width(), len(rows)),
            )
        for coat, copies in self._copies.items():
            self._wide[coat.shade].set_alpha(255 - coat.transparency if coat.transparency else None)
            self._window.blits(copies, False)

    def _widen(self, image: pygame.Surface, wide: pygame.Surface) -> None:
        """Narrow columns have their edges blended, or some would be seen to be thinner."""
        (across, down), width = image.get_size(), wide.get_width()
        if width % across and width < 4 * across and self._window.get_bytesize() > 2:
            wider = pygame.transform.scale(image, (across * (width // across + 1), down))
            pygame.transform.smoothscale(wider, (width, down), wide)
        else:
            pygame.transform.scale(image, (width, down), wide)
