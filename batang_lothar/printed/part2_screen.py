"""WINT, DRAWPION, AFFTRAIT, FLASH and INITECRAN."""

from collections.abc import Sequence

from batang_lothar.discs import Discs
from batang_lothar.printed.declarations import A1, BIDON, BLANC, H8, NOIR, Pos
from retro_engine.frontend.console import Console
from retro_engine.language import Text, fold
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.trace import routine

_TURN = Text("TRAIT aux", "  TO MOVE")
_MOVE_NUMBER = Text("COUP No :", "MOVE No :")

# The p-code interpreter's own time, shared out so that the whole board takes its measured 3.4 s
# and a move about 0.6 s.
_WINT_MS, _GRID_STEP_MS, _LABEL_STEP_MS, _SQUARE_STEP_MS = 50, 25, 25, 5
_EMPTY_LOOP_MS = 132  # FOR T:=1 TO 200 DO


def corner(k: int) -> tuple[int, int]:
    """The turtle's coordinates of a square's bottom left dot."""
    return 1 + 14 * (k % 10), 148 - 14 * (k // 10)


class PrintedScreen:
    def __init__(self, console: Console[Apple2], discs: Discs) -> None:
        self.console, self.apple = console, console.machine
        self.impion = dict(zip((NOIR, BLANC), discs))

    @routine("WINT")
    def wint(self, n: int, width: int) -> None:
        self.apple.wait(_WINT_MS)
        self.apple.wstring(f"{n:{width}}")

    @routine("DRAWPION")
    def drawpion(self, j: int, k: int) -> None:
        self.apple.draw_block(self.impion[j], *corner(k), 10)

    @routine("AFFTRAIT")
    def afftrait(self, pos: Pos) -> None:
        self.apple.draw_block(self.impion[pos.trait], 95, 8, 10)

    @routine("FLASH")
    def flash(self, x1: int, x2: int, y1: int, y2: int) -> None:
        """Five inversions leave the square inverted: the caller must draw over it."""
        apple = self.apple
        apple.viewport(x1, x2, y1, y2)
        apple.flash(lambda: apple.fill_screen("REVERSE"), times=5, ms=_EMPTY_LOOP_MS)
        apple.viewport(0, 279, 0, 191)

    @routine("INITECRAN")
    def initecran(self, pos: Pos, names: Sequence[str]) -> None:
        apple = self.apple
        apple.init_turtle()
        self.write_at(60, 183, "--- O T H E L L O ---")
        for i in range(9):  # ECHIQUIER
            apple.wait(_GRID_STEP_MS)
            for x, y, heading in ((14 * i + 14, 35, 90), (14, 14 * i + 35, 0)):
                apple.pen_color("NONE")
                apple.move_to(x, y)
                apple.turn_to(heading)
                apple.pen_color("WHITE")
                apple.move(112)
        apple.pen_color("NONE")
        for i, (letter, digit) in enumerate(zip("ABCDEFGH", "12345678"), start=1):
            apple.wait(_LABEL_STEP_MS)
            x, y = 4 + 14 * i, 150 - 14 * i
            places = ((x, 24), (x, 150), (4, y), (130, y))
            for at, car in zip(places, 2 * letter + 2 * digit):
                apple.move_to(*at)
                apple.wchar(car)
        for i in range(A1, H8 + 1):  # CASES
            if pos.ccase[i] != BIDON:
                apple.wait(_SQUARE_STEP_MS)
            if pos.ccase[i] in (NOIR, BLANC):
                self.drawpion(pos.ccase[i], i)
        self.write_at(25, 10, _TURN)
        self.afftrait(pos)
        for j, nom in zip((NOIR, BLANC), names):  # PARTIE DROITE DE L'ECRAN
            self.write_at(146, 178 - 56 * j, f"{fold(nom).upper()} {'.' * 13}"[:14])
            self.wint(pos.npions[j], 3)
            apple.draw_block(self.impion[j], 267, 176 - 56 * j, 10)
        self.write_at(160, 150, _MOVE_NUMBER)
        self.wint(pos.numcoup + 1, 3)

    def write_at(self, x: int, y: int, text: Text | str) -> None:
        """MOVETO and WSTRING, in the screen's language."""
        self.apple.move_to(x, y)
        self.apple.wstring(self.console.words(text))
