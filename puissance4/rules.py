"""Four in a row on bitboards: seven bits a column, bottom first, the seventh always clear."""

from typing import NamedTuple

from puissance4.board import STRAIGHT, Board
from retro_engine.errors import IllegalMove
from retro_engine.games.rules import GAME_IS_OVER, bad_move
from retro_engine.language import Text

COLUMNS, ROWS = 7, 6
YELLOW, RED = 0, 1
CLASSIC_BOARD = Board((COLUMNS, 1, ROWS), STRAIGHT, "1234567")
NAMES, COLUMN_BITS = CLASSIC_BOARD.names, CLASSIC_BOARD.stacks
BOTTOM, BOARD = CLASSIC_BOARD.bottom, CLASSIC_BOARD.cells
LINES = CLASSIC_BOARD.shapes  # the 69 places where four can stand in a line
ODD_ROWS = BOTTOM * 0b010101
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)

Grid = list[list[int]]  # as in the paper: top row first; 1 is yellow, -1 is red

COLUMN_FULL = Text("La colonne est pleine.", "That column is full.")
NOT_A_COLUMN = Text("Les colonnes vont de 1 à 7.", "The columns go from 1 to 7.")


def cell(row: int, column: int) -> int:
    """The bit of a place in a Grid."""
    return 1 << 7 * column + ROWS - 1 - row


def place(bit: int) -> tuple[int, int]:
    """The row and column of a bit, as in a Grid."""
    column, height = divmod(bit.bit_length() - 1, 7)
    return ROWS - 1 - height, column


def has_four(discs: int) -> bool:
    return any((pairs := discs & discs >> step) & pairs >> 2 * step for step in (1, 6, 7, 8))


def threats(discs: int) -> int:
    """The cells, free or not, that would complete a line of these discs."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in (6, 7, 8):
        before, after = discs << step, discs >> step
        found |= before & before << step & (before << 2 * step | after)
        found |= after & after >> step & (after >> 2 * step | before)
    return found & BOARD


class Position(NamedTuple):
    mover: int = 0
    filled: int = 0
    columns: str = ""  # the moves that led here

    @property
    def board(self) -> Board:
        return CLASSIC_BOARD

    @property
    def players(self) -> int:
        return 2

    @property
    def side(self) -> int:
        return len(self.columns) % 2

    @property
    def other(self) -> int:
        return self.mover ^ self.filled

    @property
    def playable(self) -> int:
        return self.filled + BOTTOM & BOARD

    def discs(self, side: int) -> int:
        return self.mover if side == self.side else self.other

    def open_columns(self) -> list[int]:
        return [column for column in range(COLUMNS) if self.playable & COLUMN_BITS[column]]

    def landing(self, column: int) -> int:
        """The bit where a disc would land; zero in a full column."""
        return self.playable & COLUMN_BITS[column]

    def after(self, column: int) -> "Position":
        return Position(
            self.other, self.filled | self.landing(column), self.columns + NAMES[column]
        )

    def grid(self) -> Grid:
        yellow, red = self.discs(YELLOW), self.discs(RED)
        return [
            [bool(yellow & cell(row, c)) - bool(red & cell(row, c)) for c in range(COLUMNS)]
            for row in range(ROWS)
        ]


def unchecked(columns: str) -> Position:
    """The position after moves that are known to be legal."""
    position = Position()
    for name in columns:
        position = position.after(int(name) - 1)
    return position


# Annex 4 looks for a row of four in the first four columns only.
_LINES_OF_THE_ANNEX = [line for line in LINES if not line & line >> 7 or line & COLUMN_BITS[0]]


class FourInARow(NamedTuple):
    annex_bugs: bool = False

    def start(self) -> Position:
        return Position()

    def winning_cells(self, position: Position) -> int:
        """The last mover's discs that stand in a line of four."""
        discs, cells = position.other, 0
        if has_four(discs):
            for line in _LINES_OF_THE_ANNEX if self.annex_bugs else LINES:
                cells |= line if discs & line == line else 0
        return cells

    def legal_moves(self, position: Position) -> list[str]:
        if self.winning_cells(position):
            return []
        moves = [NAMES[column] for column in position.open_columns()]
        # Annex 4 knows no draw: on a full board it goes on asking, and refuses every answer.
        return list(NAMES) if self.annex_bugs and not moves else moves

    def play(self, position: Position, move: str) -> Position:
        if move not in NAMES:
            raise IllegalMove(NOT_A_COLUMN)
        if self.winning_cells(position):
            raise IllegalMove(GAME_IS_OVER)
        if not position.landing(int(move) - 1):
            raise IllegalMove(COLUMN_FULL)
        return position.after(int(move) - 1)

    def to_move(self, position: Position) -> int:
        return position.side

    def winner(self, position: Position) -> int | None:
        return 1 - position.side if self.winning_cells(position) else None

    def describe(self, position: Position) -> dict[str, object]:
        winner = self.winner(position)
        return {"winner": 0 if winner is None else winner + 1}


def parse_columns(text: str) -> Position:
    """The position after a string of moves. A bad move is named by its place in the string."""
    position = Position()
    for number, move in enumerate(text, start=1):
        try:
            position = FourInARow().play(position, move)
        except IllegalMove as error:
            raise bad_move(number, move, error.reason) from None
    return position
