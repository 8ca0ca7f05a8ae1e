"""A small picture of each game, made of its own sprites in the menu's four inks."""

from collections.abc import Callable, Sequence

from batang_lothar.discs import own_discs
from esope import sprites as esope
from esope.zones import board_of
from puissance4 import sprites as four
from retro_engine.machines.cpc import Cpc

INKS = four.INKS
BLACK, YELLOW, BLUE, RED = range(4)
WIDTH, HEIGHT = 80, 40


def _othello(cpc: Cpc, x: int, y: int) -> None:
    discs = [[row.replace("#", str(YELLOW)) for row in disc] for disc in own_discs()]
    for row, line in enumerate((".01..", "0110.", ".001.")):
        for column, disc in enumerate(line):
            left, top = x + 5 + 14 * column, y + 13 * row
            cpc.box(left, top, 15, 14, BLUE)
            cpc.box(left + 1, top + 1, 13, 12, BLACK)
            if disc != ".":
                cpc.blit(discs[int(disc)], left + 1, top)


def _solitaire(cpc: Cpc, x: int, y: int) -> None:
    cpc.box(x, y, WIDTH, HEIGHT, BLUE)
    for row, line in enumerate(("  ○●○  ", "○○○○○○○", "○○○ ○○○", "  ○○○  ")):
        for column, peg in enumerate(line):
            cpc.tag(x + 3 + 11 * column, y + 2 + 9 * row, peg, YELLOW)


def _four_in_a_row(cpc: Cpc, x: int, y: int) -> None:
    for row, line in enumerate((".10.", "1001")):
        for column, disc in enumerate(line):
            if disc != ".":
                cpc.blit(four.disc(int(disc), 20), x + 20 * column, y + 20 * row)
            cpc.blit(four.rack(20), x + 20 * column, y + 20 * row)


def _esope(cpc: Cpc, x: int, y: int) -> None:
    board = board_of(
        "a1 R:ES b1 R:EW c1 R:NW a2 R:NE b2 G:E c2 G:EW d2 G:NEW d1 G:ES e1 G:WS e2 G:NW"
    )
    pens = str.maketrans(f"{esope.RED_PEN}{esope.GREEN_PEN}", f"{RED}{YELLOW}")
    for square in board:
        sprite = [row.translate(pens) for row in esope.on_board(board, square)]
        cpc.blit(sprite, x + 16 * (square % 10), y + 4 + 16 * (square // 10))


def _lines(cpc: Cpc, x: int, y: int, lines: Sequence[str], pen: int) -> None:
    for row, line in enumerate(lines):
        cpc.tag(x + 4, y + 5 + 11 * row, line, pen)


def _basic(cpc: Cpc, x: int, y: int) -> None:
    cpc.box(x, y, WIDTH, HEIGHT, BLUE)
    _lines(cpc, x, y, ("RUN", "Ready", "█"), YELLOW)


def _pascal(cpc: Cpc, x: int, y: int) -> None:
    _lines(cpc, x, y, ("BEGIN", " MOVE(9)", "END."), YELLOW)


def _turbo_pascal(cpc: Cpc, x: int, y: int) -> None:
    cpc.box(x, y, WIDTH, HEIGHT, BLUE)
    _lines(cpc, x, y, ("begin", " ClrScr", "end."), BLACK)


PICTURES: dict[str, Callable[[Cpc, int, int], None]] = {
    "batang_lothar": _othello,
    "dames_chinois": _solitaire,
    "puissance4": _four_in_a_row,
    "esope": _esope,
    "cpc_basic": _basic,
    "apple_pascal": _pascal,
    "cpc_pascal": _turbo_pascal,
}
