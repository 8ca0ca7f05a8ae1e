"""What the engine needs to know of a game. Positions are immutable; moves are short strings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from retro_engine.errors import IllegalMove, quoted
from retro_engine.language import Text

P = TypeVar("P")

Options = Mapping[str, str | bool]
PASS = "pass"

_BAD_MOVE = Text("coup {number}, {move} : {reason}", "move {number}, {move}: {reason}")
_UNREADABLE = Text("notation illisible : {form}", "unreadable notation: {form}")
GAME_IS_OVER = Text("La partie est finie.", "The game is over.")


class Rules(Protocol[P]):
    def start(self) -> P: ...

    def legal_moves(self, position: P) -> Sequence[str]:
        """Empty when the game is over."""

    def play(self, position: P, move: str) -> P:
        """The next position. Raises IllegalMove, with the reason, for any other move."""

    def to_move(self, position: P) -> int:
        """0 for the side that starts, 1 for the other."""

    def winner(self, position: P) -> int | None:
        """The side that won a finished game; None for a draw."""

    def describe(self, position: P) -> dict[str, object]:
        """The game's own keys in the report's `state`."""


def replay(rules: Rules[P], moves: Iterable[str]) -> list[P]:
    """Every position of a game, the start included. A bad move is named with its number."""
    positions = [rules.start()]
    for number, move in enumerate(moves, start=1):
        try:
            positions.append(rules.play(positions[-1], move))
        except IllegalMove as error:
            raise bad_move(number, move, error.reason) from None
    return positions


def bad_move(number: int, move: str, reason: Text) -> IllegalMove:
    return IllegalMove(_BAD_MOVE.format(number=number, move=quoted(move), reason=reason))


def unreadable_move(number: int, written: str, form: Text) -> IllegalMove:
    """`form` says how a move is written."""
    return bad_move(number, written, _UNREADABLE.format(form=form))
