"""A small picture of each game, made of its own sprites in the menu's four inks."""

from collections.abc import Callable

from batang_lothar.discs import own_discs
from esope import sprites as esope
from esope.zones import board_of
from puissance4 import sprites as four
from retro_engine.machines.cpc import Cpc

INKS = four.INKS
BLACK, YELLOW, BLUE, RED = range(4)
WIDTH, HEIGHT = 48, 30


def _othello(cpc: Cpc, x: int, y: int) -> None:
    discs = [[row.replace("#", str(YELLOW)) for row in disc] for disc in own_discs()]
    for row, line in enumerate(("101", "010")):
        for column, disc in enumerate(line):
            left, top = x + 2 + 14 * column, y + 14 * row
            cpc.box(left, top, 15, 15, BLUE)
            cpc.box(left + 1, top + 1, 13, 13, BLACK)
            cpc.blit(discs[int(disc)], left + 1, top + 1)


def _solitaire(cpc: Cpc, x: int, y: int) -> None:
    cpc.box(x, y, WIDTH, HEIGHT, BLUE)
    for row, line in enumerate((" ○●○ ", "○○ ○○", " ○○○ ")):
        for column, peg in enumerate(line):
            cpc.tag(x + 2 + 9 * column, y + 2 + 9 * row, peg, YELLOW)


def _four_in_a_row(cpc: Cpc, x: int, y: int) -> None:
    cpc.box(x, y, WIDTH, HEIGHT, BLUE)
    for row, line in enumerate((".10.", "1001")):
        for column, disc in enumerate(line):
            left, top = x + 12 * column, y + 3 + 12 * row
            cpc.box(left, top, 12, 12, BLACK)
            if disc != ".":
                cpc.blit(four.disc(int(disc), 12), left, top)
            cpc.blit(four.rack(12), left, top)


def _esope(cpc: Cpc, x: int, y: int) -> None:
    board = board_of("a1 R:ES b1 R:W a2 R:N b2 G:E c2 G:NW c1 G:S")
    pens = str.maketrans(f"{esope.RED_PEN}{esope.GREEN_PEN}", f"{RED}{YELLOW}")
    for square in board:
        sprite = [row.translate(pens) for row in esope.on_board(board, square)]
        cpc.blit(sprite, x + 16 * (square % 10), y - 1 + 16 * (square // 10))


def _screen_of(*lines: str) -> Callable[[Cpc, int, int], None]:
    def draw(cpc: Cpc, x: int, y: int) -> None:
        cpc.box(x, y, WIDTH, HEIGHT, BLUE)
        for row, line in enumerate(lines):
            cpc.tag(x + 4, y + 5 + 12 * row, line, YELLOW)

    return draw


PICTURES: dict[str, Callable[[Cpc, int, int], None]] = {
    "batang_lothar": _othello,
    "dames_chinois": _solitaire,
    "puissance4": _four_in_a_row,
    "esope": _esope,
    "cpc_basic": _screen_of("Ready", "█"),
    "apple_pascal": _screen_of("BEGIN", "END."),
    "cpc_pascal": _screen_of("begin", "end."),
}
