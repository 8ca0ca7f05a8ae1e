"""What the listing prints. Each routine carries its BASIC line number, then its Pascal name."""

from dames_chinois.listings import Listing
from dames_chinois.rules import HOLES, Jump, Place
from retro_engine.frontend.status import CloseUp, Spot
from retro_engine.language import Text
from retro_engine.machines.geometry import Arrow, Click, Rect
from retro_engine.machines.trace import routine

PEG, CHOSEN_PEG = "○", "●"
CLOSE_UP = CloseUp(Rect(34, 39, 196, 121), 16)

_TITLE = Text("Jeu de dames Chinois", "Chinese Checkers Game")
_BRAVO = Text("BRAVO", "WELL DONE")
_PEGS_LEFT = Text("pions en jeu. Perseverez.", "pegs left. Keep trying.")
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
def draw_board(listing: Listing, language: str) -> None:
    listing.start()
    listing.write_line(" " * 10 + _TITLE.to(language))
    listing.go_to(1, 6)
    for row in _BOARD.splitlines():
        listing.write_board_row(row)
    draw_hole(listing, (4, 4), " ")


def draw_hole(listing: Listing, place: Place, content: str) -> None:
    listing.go_to(_column(place[1]), _row(place[0]))
    listing.write_line(content)


def draw_row_arrow(listing: Listing, li: int, shown: bool = True) -> None:
    listing.go_to(1, _row(li))
    listing.write_line("→" if shown else " ")


def draw_column_arrow(listing: Listing, co: int, shown: bool = True) -> None:
    listing.go_to(_column(co), 21)
    listing.write_line("↑" if shown else " ")


def case_of(source: Place, target: Place) -> int:
    """The listing's `cas`: 1 to 4 for a jump to the left, the right, down or up; else 0."""
    steps = target[0] - source[0], target[1] - source[1]
    return {(0, -2): 1, (0, 2): 2, (2, 0): 3, (-2, 0): 4}.get(steps, 0)


def draw_jump(listing: Listing, jump: Jump, cas: int) -> None:
    """Along a row, one PRINT wipes both pegs."""
    if cas == 1:
        draw_hole(listing, jump.over, " " * 4)
    elif cas == 2:
        draw_hole(listing, jump.source, " " * 4)
    else:
        draw_hole(listing, jump.source, " ")
        draw_hole(listing, jump.over, " ")
    draw_hole(listing, jump.target, PEG)


@routine("2590 Commentaires", "Commente")
def comment(listing: Listing, pegs: int, language: str) -> None:
    listing.clear()
    if pegs == 1:
        listing.write_line(_BRAVO.to(language))
    else:
        listing.write_line(pegs, _PEGS_LEFT.to(language))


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


def correct_board(listing: Listing, shown: dict[Place, bool]) -> None:
    """Turn the starting board into a later one."""
    for place in HOLES:
        if shown[place] != (place != (4, 4)):
            draw_hole(listing, place, PEG if shown[place] else " ")
