"""The discs and the rack, drawn from circles at any size."""

import math
from functools import cache

from retro_engine.machines.cpc import Cpc

INKS = (0, 24, 11, 6)  # black, yellow, sky blue, red
_CROWDED_INKS = (0, 24, 13, 6, 11, 18, 26)  # a grey rack, since a player is blue; white stars
BLACK, YELLOW_PEN, BLUE, RED_PEN = range(4)
PENS = (YELLOW_PEN, RED_PEN, 4, 5)
BEAD_WIDTH, BEAD_HEIGHT = 18, 8

Sprite = tuple[str, ...]


def prepare_screen(cpc: Cpc, crowded: bool) -> None:
    cpc.fresh_screen(_CROWDED_INKS if crowded else INKS, mode=0 if crowded else 1)


def _distances(size: int, wide: int = 1) -> list[list[tuple[float, float, int]]]:
    """Each pixel's distance from the middle, and its place. Mode 0's pixels are two wide."""
    middle, across = (size - 1) / 2, [wide * x + (wide - 1) / 2 for x in range(size // wide)]
    return [[(math.hypot(x - middle, y - middle), x, y) for x in across] for y in range(size)]


@cache
def disc(side: int, size: int) -> Sprite:
    """Yellow is a full disc with a shaded rim; red has a groove, so they differ in shape too."""
    radius = size / 2 - 2

    def dot(distance: float, x: float, y: int) -> str:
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
def rack(size: int, wide: int = 1) -> Sprite:
    """One cell of the rack; the hole lets the screen show through."""
    return tuple(
        "".join("2" if distance > size / 2 - 1.2 else "." for distance, _, _ in row)
        for row in _distances(size, wide)
    )


@cache
def star(size: int, wide: int = 1) -> Sprite:
    """The mark on a winning disc."""
    middle, pen = (size - 1) / 2, "0" if wide == 1 else "6"
    return tuple(
        "".join(
            pen
            if abs(x - middle) ** 0.6 + abs(y - middle) ** 0.6 < (size / 2.9) ** 0.6 + 0.3
            else "."
            for _, x, y in row
        )
        for row in _distances(size, wide)
    )


@cache
def piece(side: int, size: int, wide: int) -> Sprite:
    """For a party: a disc, a ring, a triangle and a cross."""
    middle, radius = (size - 1) / 2, size / 2 - 2

    def inside(distance: float, x: float, y: float) -> bool:
        x, y = abs(x - middle) / radius, (y - middle) / radius
        shapes = (
            True,
            distance > radius / 2,
            y < 0.62 and x < (y + 1.1) * 0.58,
            min(x, abs(y)) < 0.35,
        )
        return distance <= radius and shapes[side]

    return tuple(
        "".join(str(PENS[side]) if inside(*point) else "." for point in row)
        for row in _distances(size, wide)
    )


def icon(side: int) -> Sprite:
    """A party's piece in mode 1, which has no green but a mesh of yellow and blue."""
    pens = ("11", "33", "22", "12")[side]
    return tuple(
        "".join(dot if dot == "." else pens[(x + y) % 2] for x, dot in enumerate(row))
        for y, row in enumerate(piece(side, 18, 1))
    )


def _painted(rows: str, side: int) -> Sprite:
    return tuple(rows.replace("#", str(PENS[side])).replace("-", "0").split())


@cache
def bead(side: int, starred: bool = False) -> Sprite:
    """On a peg of the cube, from the side. Red has a groove, as its disc has."""
    waist = ("##################", "####-##-##-##-####")[side]
    middle = f".################. {waist} {waist} ##################"
    if starred:
        middle = ".#######--#######. #####--------##### #####--------##### ########--########"
    return _painted(
        f"...############... {middle} .################. ...############... {'.' * BEAD_WIDTH}",
        side,
    )


@cache
def counter(side: int, starred: bool) -> Sprite:
    """On a floor's map, from above."""
    middle = ("######## " * 4, "###--### ##----## ##----## ###--### ")[side]
    if starred:
        return _painted(
            "#--##--# -#-##-#- --####-- ######## ######## --####-- -#-##-#- #--##--#", side
        )
    return _painted(f"..####.. .######. {middle} .######. ..####..", side)
