"""A whole game: the starting boards, the two stacks of tiles, turns and the score."""

from random import Random
from typing import NamedTuple

from esope.zones import GREEN, NAMES, RED, SQUARES, Board, Tile, board_of, lay, written
from retro_engine.errors import IllegalMove
from retro_engine.games.rules import GAME_IS_OVER
from retro_engine.language import Text

VISIBLE = 4  # tiles of each stack; the manual's picture is lost, so the number is ours
PLUS = 15
_COPIES = {1: 1, 2: 3, 3: 5, 4: 8}  # of each shape, by its size: 4, 18, 20 and 8 tiles

# The manual says which tiles stand on these boards; where they stand is our choice.
LAYOUTS = {
    "empty": "",
    "two": "d4 R:NESW g7 G:NESW",
    "four": "c3 R:NESW h8 R:NESW h3 G:NESW c8 G:NESW",
    "central": "e4 R:N g5 R:E f7 R:S d6 R:W f4 G:N g6 G:E e7 G:S d5 G:W",
    "red-2-0": "d4 R:NESW g7 R:NESW",
    "red-3-1": "c3 R:NESW h8 R:NESW h3 R:NESW c8 G:NESW",
    "green-2-0": "d4 G:NESW g7 G:NESW",
    "green-3-1": "c3 G:NESW h8 G:NESW h3 G:NESW c8 R:NESW",
}
DEFAULT_LAYOUT = "four"

_NOT_A_SQUARE = Text("Les cases vont de a1 à j10.", "The squares go from a1 to j10.")
_TAKEN = Text("La case {square} est occupée.", "The square {square} is taken.")

Stack = tuple[int, ...]  # the arms of each tile, next first


class Seen(NamedTuple):
    """All that an opponent is shown."""

    board: Board
    side: int
    visible: tuple[Stack, Stack]


class Position(NamedTuple):
    board: Board
    side: int
    stacks: tuple[Stack, Stack]

    @property
    def next_tile(self) -> Tile:
        return Tile(self.side, self.stacks[self.side][0])

    @property
    def scores(self) -> tuple[int, int]:
        green = sum(tile.side for tile in self.board.values())
        return len(self.board) - green, green

    def seen(self) -> Seen:
        red, green = self.stacks
        return Seen(self.board, self.side, (red[:VISIBLE], green[:VISIBLE]))


def tiles_for(layout: str) -> list[int]:
    """One side's tiles. Each side gives up half of those on the board, whatever their colour."""
    on_board = [tile.arms for tile in board_of(LAYOUTS[layout]).values()]
    return [
        arms
        for arms in range(1, PLUS + 1)
        for _ in range(_COPIES[arms.bit_count()] - on_board.count(arms) // 2)
    ]


def _shuffled(tiles: list[int], rng: Random) -> Stack:
    # A saved game holds only the seed, and random() is the one method that Python keeps stable.
    return tuple(sorted(tiles, key=lambda _: rng.random()))


class Esope(NamedTuple):
    layout: str
    seed: int

    def start(self) -> Position:
        rng, tiles = Random(self.seed), tiles_for(self.layout)
        stacks = (_shuffled(tiles, rng), _shuffled(tiles, rng))
        return Position(board_of(LAYOUTS[self.layout]), RED, stacks)

    def legal_moves(self, position: Position) -> list[str]:
        return [name for square, name in enumerate(NAMES) if square not in position.board]

    def play(self, position: Position, move: str) -> Position:
        if move not in SQUARES:
            raise IllegalMove(_NOT_A_SQUARE)
        if not position.stacks[position.side]:
            raise IllegalMove(GAME_IS_OVER)
        if SQUARES[move] in position.board:
            raise IllegalMove(_TAKEN.format(square=move))
        red, green = position.stacks
        stacks = (red, green[1:]) if position.side == GREEN else (red[1:], green)
        board = lay(position.board, SQUARES[move], position.next_tile).board
        return Position(board, 1 - position.side, stacks)

    def to_move(self, position: Position) -> int:
        return position.side

    def winner(self, position: Position) -> int | None:
        red, green = position.scores
        return None if red == green else RED if red > green else GREEN

    def describe(self, position: Position) -> dict[str, object]:
        scores, to_move = list(position.scores), "RG"[position.side]
        return {"board": written(position.board), "scores": scores, "to_move": to_move}
