"""One game of a collection."""

from typing import NamedTuple

from batang_lothar.notation import parse_position, play_through, written_moves
from batang_lothar.rules import Position
from retro_engine.errors import InputError
from retro_engine.language import Text

CUT_OFF = Text("le fichier est tronqué", "the file is cut off")
SET_UP = Text("elle part d'une position posée", "it starts from a set-up position")


class WrittenGame(NamedTuple):
    """A game as it is written: nobody has checked its moves yet."""

    text: str
    black: str = ""
    white: str = ""
    event: str = ""
    date: str = ""
    fault: Text | None = None  # what the reader already knows to be wrong
    start: str = ""  # 64 squares and the side to move, if it is not the usual one

    def played(self) -> tuple[list[str], Position]:
        """The moves, passes included, and the last position. Raises InputError."""
        if self.fault:
            raise InputError(self.fault)
        return play_through(
            written_moves(self.text), parse_position(self.start) if self.start else None
        )
