"""What the listing prints. Each routine carries its BASIC line number, then its Pascal name."""

from dames_chinois.rules import HOLES, Jump, Place
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import Spot
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Arrow, Click, Rect
from retro_engine.machines.trace import routine

PEG, CHOSEN_PEG = "○", "●"

_TITLE = Text("Jeu de dames Chinois", "Chinese Checkers Game")
_BRAVO = Text("BRAVO", "WELL DONE")
_PEGS_LEFT = Text("pions en jeu. Perseverez.", "pegs left. Keep trying.")
_ROW_MS = 15  # the listing puts each row together piece by piece; its board takes 1.6 s in all
_BOARD = """\
          ╭───────────╮
          │  ○  ○  ○  │
          │           │
          │  ○  ○  ○  │
    ╭─────╯           ╰─────╮
    │  ○  ○  ○  ○  ○  ○  ○  │
    │                       │
    │  ○  ○  ○  ○  ○  ○  ○  │
    │                       │
    │  ○  ○  ○  ○  ○  ○  ○  │
    ╰─────╮           ╭─────╯
          │  ○  ○  ○  │
          │           │
          │  ○  ○  ○  │
          ╰───────────╯"""


def _column(co: int) -> int:
    return 3 * (co - 1) + 8


def _row(li: int) -> int:
    return 2 * (li - 1) + 7


@routine("1090 Affichage", "Affiche")
def draw_board(console: Console[Cpc], pascal: bool) -> None:
    cpc = console.machine
    cpc.mode(2 if pascal else 1)
    cpc.print(" " * 10 + console.words(_TITLE))
    cpc.locate(1, 6)
    for line in _BOARD.splitlines():
        cpc.wait(_ROW_MS)
        cpc.print(line)
    draw_hole(cpc, (4, 4), " ")


def draw_hole(cpc: Cpc, place: Place, content: str) -> None:
    cpc.locate(_column(place[1]), _row(place[0]))
    cpc.print(content)


def draw_row_arrow(cpc: Cpc, li: int, shown: bool = True) -> None:
    cpc.locate(1, _row(li))
    cpc.print("→" if shown else " ")


def draw_column_arrow(cpc: Cpc, co: int, shown: bool = True) -> None:
    cpc.locate(_column(co), 21)
    cpc.print("↑" if shown else " ")


def case_of(source: Place, target: Place) -> int:
    """The listing's `cas`: 1 to 4 for a jump to the left, the right, down or up; else 0."""
    steps = target[0] - source[0], target[1] - source[1]
    return {(0, -2): 1, (0, 2): 2, (2, 0): 3, (-2, 0): 4}.get(steps, 0)


def draw_jump(cpc: Cpc, jump: Jump, cas: int) -> None:
    """Along a row, one PRINT wipes both pegs."""
    if cas == 1:
        draw_hole(cpc, jump.over, " " * 4)
    elif cas == 2:
        draw_hole(cpc, jump.source, " " * 4)
    else:
        draw_hole(cpc, jump.source, " ")
        draw_hole(cpc, jump.over, " ")
    draw_hole(cpc, jump.target, PEG)


@routine("2590 Commentaires", "Commente")
def comment(console: Console[Cpc], pegs: int, pascal: bool) -> None:
    cpc = console.machine
    cpc.cls()
    if pegs == 1:
        cpc.print(console.words(_BRAVO))
    elif pascal:  # which puts no space before a number
        cpc.print(f"{pegs} {console.words(_PEGS_LEFT)}")
    else:
        cpc.print(pegs, console.words(_PEGS_LEFT))


def jump_arrow(jump: Jump) -> Arrow:
    """From the middle of one hole to the middle of the other."""
    (x, y), (end_x, end_y) = (
        (8 * _column(co) - 4, 8 * _row(li) - 4) for li, co in (jump.source, jump.target)
    )
    return Arrow(x, y, end_x, end_y)


def place_at(click: Click) -> Place | None:
    """The nearest crossing of the two arrows, if the click is on the 7 by 7 grid."""
    li, co = (click.y - 44) // 16 + 1, (click.x - 48) // 24 + 1
    return (li, co) if 1 <= li <= 7 and 1 <= co <= 7 else None


def middle_at(click: Click) -> Click | None:
    place = place_at(click)
    return Click(36 + 24 * place[1], 36 + 16 * place[0]) if place else None


COORDINATES = (
    *(Spot(Rect(30 + 24 * n, 31, 12, 9), letter) for n, letter in enumerate("abcdefg", start=1)),
    *(Spot(Rect(232, 32 + 16 * n, 12, 9), n) for n in range(1, 8)),
)


def correct_board(cpc: Cpc, shown: dict[Place, bool]) -> None:
    """Turn the starting board into a later one."""
    for place in HOLES:
        if shown[place] != (place != (4, 4)):
            draw_hole(cpc, place, PEG if shown[place] else " ")
