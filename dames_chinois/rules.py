"""Peg solitaire on the English board, and the two listings' ways of getting it wrong."""

from typing import NamedTuple

from retro_engine.errors import IllegalMove
from retro_engine.language import Text

Place = tuple[int, int]  # the listing's li and co, from 1 to 7

HOLES = [(li, co) for li in range(1, 8) for co in range(1, 8) if 3 <= li <= 5 or 3 <= co <= 5]
BIT = {place: 1 << number for number, place in enumerate(HOLES)}
FULL = (1 << len(HOLES)) - 1
START = FULL - BIT[4, 4]

NOT_A_JUMP = Text(
    "Un pion saute de deux cases, en ligne droite.", "A peg jumps two holes, in a straight line."
)
NO_PEG = Text("Il n'y a pas de pion ici.", "There is no peg there.")
NOTHING_TO_JUMP = Text("Il faut un pion à sauter.", "There is no peg to jump over.")
TAKEN = Text("La case d'arrivée est occupée.", "The peg must land in an empty hole.")


def name(place: Place) -> str:
    return f"{'abcdefg'[place[1] - 1]}{place[0]}"


def jump_name(source: Place, target: Place) -> str:
    return f"{name(source)}-{name(target)}"


class Jump(NamedTuple):
    source: Place
    over: Place
    target: Place

    @property
    def bits(self) -> int:
        return BIT[self.source] | BIT[self.over] | BIT[self.target]


JUMPS = {
    jump_name((li, co), target): Jump((li, co), (li + down, co + right), target)
    for li, co in HOLES
    for down, right in ((0, -1), (0, 1), (1, 0), (-1, 0))
    if (target := (li + 2 * down, co + 2 * right)) in BIT
}


class Position(NamedTuple):
    pegs: int = START
    ghosts: int = 0  # on the screen, but lost from the array by the Pascal listing's bug


class Solitaire(NamedTuple):
    jumps_over_holes: bool = False
    loses_downward_pegs: bool = False

    def start(self) -> Position:
        return Position()

    def legal_moves(self, position: Position) -> list[str]:
        return [move for move, jump in JUMPS.items() if not self.refusal(position.pegs, jump)]

    def refusal(self, pegs: int, jump: Jump) -> Text | None:
        if not pegs & BIT[jump.source]:
            return NO_PEG
        if pegs & BIT[jump.target]:
            return TAKEN
        if pegs & BIT[jump.over] or self.jumps_over_holes:
            return None
        return NOTHING_TO_JUMP

    def play(self, position: Position, move: str) -> Position:
        jump = JUMPS.get(move)
        if not jump:
            raise IllegalMove(NOT_A_JUMP)
        if refusal := self.refusal(position.pegs, jump):
            raise IllegalMove(refusal)
        pegs, ghosts = position.pegs & ~jump.bits, position.ghosts & ~jump.bits
        if self.loses_downward_pegs and jump.target[0] > jump.source[0]:
            return Position(pegs, ghosts | BIT[jump.target])
        return Position(pegs | BIT[jump.target], ghosts)

    def to_move(self, position: Position) -> int:
        return 0

    def winner(self, position: Position) -> int | None:
        return 0 if position.pegs.bit_count() == 1 else None

    def describe(self, position: Position) -> dict[str, object]:
        def shown(place: Place) -> str:
            return " " if place not in BIT else "o" if position.pegs & BIT[place] else "."

        board = ["".join(shown((li, co)) for co in range(1, 8)) for li in range(1, 8)]
        return {"board": board, "pegs": position.pegs.bit_count()}
