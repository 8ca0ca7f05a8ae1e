"""CONST, TYPE and VAR.

A square (NUMCASE) is 10 × row + column on a board with a border. Square 0 stands for a pass.
"""

from collections.abc import Callable
from typing import NamedTuple

from retro_engine.games.rules import PASS

A1, H8, MAXPLYMAX = 11, 88, 9
VIDE, NOIR, BLANC, BIDON = range(4)  # ETATCASE
DIRECTION = (1, 11, 10, 9, -1, -11, -10, -9)

PLAYABLE = [10 * row + column for row in range(1, 9) for column in range(1, 9)]


def square_name(square: int) -> str:
    return f"{'abcdefgh'[square % 10 - 1]}{square // 10}" if square else PASS


def square_number(name: str) -> int:
    return 0 if name == PASS else 10 * int(name[1]) + "abcdefgh".index(name[0]) + 1


class Pos:
    """POSITION. What is indexed by player has an unused place before NOIR."""

    __slots__ = ("adv", "ccase", "npasse", "npions", "numcoup", "nvoisins", "trait")

    def __init__(self) -> None:
        self.ccase = [VIDE] * 100
        self.nvoisins: list[list[int]] = [[], [0] * 100, [0] * 100]
        self.npions = [0, 0, 0]
        self.npasse = self.numcoup = 0
        self.trait, self.adv = NOIR, BLANC

    def copy(self) -> "Pos":
        """Pascal's := on a record."""
        pos = Pos.__new__(Pos)
        pos.ccase, pos.npions = self.ccase.copy(), self.npions.copy()
        pos.nvoisins = [[], self.nvoisins[NOIR].copy(), self.nvoisins[BLANC].copy()]
        pos.npasse, pos.numcoup = self.npasse, self.numcoup
        pos.trait, pos.adv = self.trait, self.adv
        return pos


class Liste(NamedTuple):
    """One ply's empty squares, doubly linked through square 0."""

    prec: list[int]
    suiv: list[int]

    @classmethod
    def of(cls, squares: list[int]) -> "Liste":
        liste = cls([0] * 100, [0] * 100)
        for before, after in zip([0, *squares], [*squares, 0]):
            liste.suiv[before], liste.prec[after] = after, before
        return liste

    def squares(self) -> list[int]:
        found = [self.suiv[0]]
        while found[-1]:
            found.append(self.suiv[found[-1]])
        return found[:-1]


class Variables:
    """The global variables of the rules, with PARTIE's PLYMAX and COUP.

    `step` is ours: it is told a routine's name and what that has just done, for the trace.
    """

    def __init__(self, step: Callable[[str, str], None] | None = None) -> None:
        self.step = step
        self.nadval = [0] * 8
        self.liste = [Liste.of([]) for _ in range(MAXPLYMAX + 1)]
        self.plyste = 0
        self.pos = Pos()
        self.plymax = MAXPLYMAX
        self.coup = 0
        for i in range(10):  # BORDURE, from DEBUTSGENERAL
            for square in (i, i + 90, 10 * i, 10 * i + 9):
                self.pos.ccase[square] = BIDON
