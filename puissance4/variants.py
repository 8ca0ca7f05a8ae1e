"""The games that the paper's last lines suggest. One set of rules serves them all."""

from typing import NamedTuple

from puissance4.board import ELLS, STRAIGHT, Board
from puissance4.rules import COLUMN_FULL, Position
from retro_engine.errors import IllegalMove
from retro_engine.games.rules import GAME_IS_OVER
from retro_engine.language import Text

BOARDS = {
    "party": Board((9, 1, 7), STRAIGHT, "123456789"),
    "cube": Board((4, 4, 4), STRAIGHT, (file + rank for rank in "1234" for file in "abcd")),
    "ell": Board((7, 1, 6), ELLS, "1234567"),
}
VARIANTS = ("classic", *BOARDS)

_NOT_A_COLUMN = Text("Les colonnes vont de 1 à {last}.", "The columns go from 1 to {last}.")
_NOT_A_PEG = Text("Les tiges vont de a1 à {last}.", "The pegs go from a1 to {last}.")
_PEG_FULL = Text("La tige est pleine.", "That peg is full.")


class VariantPosition(NamedTuple):
    """It answers the same questions as the classic `Position`."""

    board: Board
    owned: tuple[int, ...]  # by each side
    columns: tuple[str, ...] = ()  # the moves that led here

    @property
    def players(self) -> int:
        return len(self.owned)

    @property
    def side(self) -> int:
        return len(self.columns) % self.players

    @property
    def filled(self) -> int:
        return sum(self.owned)

    def discs(self, side: int) -> int:
        return self.owned[side]

    def landing(self, column: int) -> int:
        return self.filled + self.board.bottom & self.board.stacks[column]

    def open_columns(self) -> list[int]:
        return [column for column in range(len(self.board.names)) if self.landing(column)]

    def after(self, column: int) -> "VariantPosition":
        owned = list(self.owned)
        owned[self.side] |= self.landing(column)
        return VariantPosition(self.board, (*owned,), (*self.columns, self.board.names[column]))


AnyPosition = Position | VariantPosition


class Variant(NamedTuple):
    board: Board
    players: int

    def start(self) -> VariantPosition:
        return VariantPosition(self.board, (0,) * self.players)

    def winning_cells(self, position: VariantPosition) -> int:
        return self.board.completed(position.discs(position.side - 1))

    def legal_moves(self, position: VariantPosition) -> list[str]:
        if self.winning_cells(position):
            return []
        return [self.board.names[column] for column in position.open_columns()]

    def play(self, position: VariantPosition, move: str) -> VariantPosition:
        names, flat = self.board.names, self.board.depth == 1
        if move not in names:
            raise IllegalMove((_NOT_A_COLUMN if flat else _NOT_A_PEG).format(last=names[-1]))
        if self.winning_cells(position):
            raise IllegalMove(GAME_IS_OVER)
        if not position.landing(names.index(move)):
            raise IllegalMove(COLUMN_FULL if flat else _PEG_FULL)
        return position.after(names.index(move))

    def to_move(self, position: VariantPosition) -> int:
        return position.side

    def winner(self, position: VariantPosition) -> int | None:
        return (position.side - 1) % self.players if self.winning_cells(position) else None

    def describe(self, position: VariantPosition) -> dict[str, object]:
        winner = self.winner(position)
        return {"winner": 0 if winner is None else winner + 1}
