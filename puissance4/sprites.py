"""The discs and the rack, drawn from circles at any size."""

import math
from functools import cache

INKS = (0, 24, 11, 6)  # black, yellow, sky blue, red
BLACK, YELLOW_PEN, BLUE, RED_PEN = range(4)
PENS = (YELLOW_PEN, RED_PEN)

Sprite = tuple[str, ...]


def _distances(size: int) -> list[list[tuple[float, int, int]]]:
    middle = (size - 1) / 2
    return [[(math.hypot(x - middle, y - middle), x, y) for x in range(size)] for y in range(size)]


@cache
def disc(side: int, size: int) -> Sprite:
    """Yellow is a full disc with a shaded rim; red has a groove, so they differ in shape too."""
    radius = size / 2 - 2

    def dot(distance: float, x: int, y: int) -> str:
        if distance > radius:
            return "."
        lit = x + y < size - 1
        if side == 0:
            shaded = distance > radius - 2.6 and x + y > size + 3 and (x + y) % 2
            return "3" if shaded else "1"
        if abs(distance - radius * 0.58) < 0.6:
            return "0" if lit else "1"
        return "3"

    return tuple("".join(dot(*point) for point in row) for row in _distances(size))


@cache
def rack(size: int) -> Sprite:
    """One cell of the rack; the hole lets the screen show through."""
    return tuple(
        "".join("2" if distance > size / 2 - 1.2 else "." for distance, _, _ in row)
        for row in _distances(size)
    )


@cache
def star(size: int) -> Sprite:
    """The mark on a winning disc."""
    middle = (size - 1) / 2
    return tuple(
        "".join(
            "0"
            if abs(x - middle) ** 0.6 + abs(y - middle) ** 0.6 < (size / 2.9) ** 0.6 + 0.3
            else "."
            for _, x, y in row
        )
        for row in _distances(size)
    )
