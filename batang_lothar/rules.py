"""Othello on bitboards: bit 0 is a1, bit 7 is h1, bit 63 is h8."""

from collections.abc import Iterator
from typing import NamedTuple

from retro_engine.errors import IllegalMove
from retro_engine.games import caches
from retro_engine.games.rules import GAME_IS_OVER, PASS
from retro_engine.language import Text

BLACK, WHITE = 0, 1
FULL = (1 << 64) - 1
CORNERS = 0x8100000000000081
NAMES = [column + row for row in "12345678" for column in "abcdefgh"]
SQUARES = {name: square for square, name in enumerate(NAMES)}

# For each of the board's eight symmetries, where each square goes.
SYMMETRIES = [
    [(square % 8 * 8 + square // 8 if turn else square) ^ flip for square in range(64)]
    for turn in (False, True)
    for flip in (0, 7, 56, 63)
]

_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E

# Many boards fit in one integer, so many bits apart, and cost little more than one.
LANE = 74
_LANES = [sum(1 << LANE * lane for lane in range(count)) for count in range(65)]
MASKS = [(FULL * lanes, _INNER_COLUMNS * lanes) for lanes in _LANES]

NOT_A_SQUARE = Text(
    "Une case s'écrit de a1 à h8 : la lettre, puis le chiffre.",
    "A square goes from a1 to h8: the letter, then the digit.",
)
_TAKEN = Text("La case {square} est occupée.", "The square {square} is taken.")
_NO_FLIP = Text("En {square}, aucun pion n'est retourné.", "A disc on {square} turns nothing over.")
_MUST_PLAY = Text("On ne passe que faute de coup.", "A player who can move may not pass.")


class Position(NamedTuple):
    mover: int = 1 << 28 | 1 << 35
    other: int = 1 << 27 | 1 << 36
    side: int = BLACK

    @property
    def discs(self) -> tuple[int, int]:
        """Black's and White's."""
        return (self.other, self.mover) if self.side else (self.mover, self.other)

    @property
    def counts(self) -> tuple[int, int]:
        black, white = self.discs
        return black.bit_count(), white.bit_count()

    @property
    def empties(self) -> int:
        return 64 - (self.mover | self.other).bit_count()

    @property
    def board(self) -> str:
        black, white = self.discs
        return "".join("-XO"[(black >> i & 1) + 2 * (white >> i & 1)] for i in range(64))

    @classmethod
    def from_board(cls, board: str, side: int) -> "Position":
        discs = [sum(1 << i for i, disc in enumerate(board) if disc == mark) for mark in "XO"]
        return cls(discs[side], discs[1 - side], side)

    def passed(self) -> "Position":
        return Position(self.other, self.mover, 1 - self.side)

    def after(self, square: int) -> "Position":
        """The square must be a legal move."""
        turned = flips(self.mover, self.other, square)
        return Position(self.other ^ turned, self.mover | turned | 1 << square, 1 - self.side)


def squares_of(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def moves_of(mover: int, other: int, full: int = FULL, columns: int = _INNER_COLUMNS) -> int:
    """Every legal move. Each run of discs stops as soon as it dies out: searches live here.

    For several boards at once, give the `MASKS` for their number.
    """
    inner = other & columns
    moves = inner + (inner & mover << 1)  # eastwards, a carry runs along the row by itself
    run = inner & mover >> 1
    while run:
        run >>= 1
        moves |= run
        run &= inner
    for step, line in ((8, other), (7, inner), (9, inner)):
        run = line & mover << step
        while run:
            run <<= step
            moves |= run
            run &= line
        run = line & mover >> step
        while run:
            run >>= step
            moves |= run
            run &= line
    return moves & (full ^ (mover | other))


def _ray(square: int, down: int, right: int) -> list[int]:
    row, column = divmod(square, 8)
    ray = []
    while 0 <= (row := row + down) < 8 and 0 <= (column := column + right) < 8:
        ray.append(1 << 8 * row + column)
    return ray


class LineFlips(dict[int, int]):
    """For one square: the discs turned along a line, by `(mover << 64 | other) & line`.

    Entries are worked out when first asked for, so that nothing is computed at start-up.
    """

    def __init__(self, square: int) -> None:
        self.rays = [
            _ray(square, sign * down, sign * right)
            for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
            for sign in (1, -1)
        ]
        a, b, c, d = (sum(self.rays[i] + self.rays[i + 1]) for i in range(0, 8, 2))
        self.lines = (a << 64 | a, b << 64 | b, c << 64 | c, d << 64 | d)

    def __missing__(self, key: int) -> int:
        mover, turned = key >> 64, 0
        for ray in self.rays:
            run = 0
            for bit in ray:
                if not key & bit:
                    turned |= run if mover & bit else 0
                    break
                run |= bit
        self[key] = turned
        return turned


_LINE_FLIPS = [LineFlips(square) for square in range(64)]
caches.register(*(table.clear for table in _LINE_FLIPS))
# By a square's bit: its table and its four lines, ready to unpack in an inner loop.
FLIPPERS = {1 << square: (table, *table.lines) for square, table in enumerate(_LINE_FLIPS)}
NEIGHBOURHOODS = {
    1 << square: sum(ray[0] for ray in table.rays if ray)
    for square, table in enumerate(_LINE_FLIPS)
}


def flips(mover: int, other: int, square: int) -> int:
    table = _LINE_FLIPS[square]
    both = mover << 64 | other
    row, column, diagonal, rising = table.lines
    return table[both & row] | table[both & column] | table[both & diagonal] | table[both & rising]


def final_score(mover: int, other: int) -> int:
    """The mover's lead at the end of the game; the empty squares go to the winner."""
    own, others = mover.bit_count(), other.bit_count()
    return 64 - 2 * others if own > others else 2 * own - 64 if own < others else 0


def perft(mover: int, other: int, depth: int) -> int:
    """The number of games `depth` plies long. A pass is a ply; a finished game counts once."""
    if depth == 0:
        return 1
    moves = moves_of(mover, other)
    if not moves:
        return perft(other, mover, depth - 1) if moves_of(other, mover) else 1
    if depth == 1:
        return moves.bit_count()
    position = Position(mover, other)
    return sum(perft(*position.after(square)[:2], depth - 1) for square in squares_of(moves))


class Othello:
    def __init__(self, first: Position | None = None) -> None:
        self._first = first or Position()

    def start(self) -> Position:
        return self._first

    def legal_moves(self, position: Position) -> list[str]:
        if moves := moves_of(position.mover, position.other):
            return [NAMES[square] for square in squares_of(moves)]
        return [PASS] if moves_of(position.other, position.mover) else []

    def play(self, position: Position, move: str) -> Position:
        square = SQUARES.get(move)
        if square is not None and moves_of(position.mover, position.other) >> square & 1:
            return position.after(square)
        if move not in self.legal_moves(position):
            raise refusal(position, move)
        return position.passed()

    def to_move(self, position: Position) -> int:
        return position.side

    def winner(self, position: Position) -> int | None:
        black, white = position.counts
        return None if black == white else BLACK if black > white else WHITE

    def describe(self, position: Position) -> dict[str, object]:
        return {"board": position.board, "to_move": "XO"[position.side]}


def refusal(position: Position, move: str) -> IllegalMove:
    """Why a move that is not legal is not."""
    if not Othello().legal_moves(position):
        return IllegalMove(GAME_IS_OVER)
    if move not in SQUARES:
        return IllegalMove(_MUST_PLAY if move == PASS else NOT_A_SQUARE)
    taken = (position.mover | position.other) >> SQUARES[move] & 1
    return IllegalMove((_TAKEN if taken else _NO_FLIP).format(square=move))
