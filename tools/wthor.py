"""The finished games of a file of transcripts, for the tools that learn from them."""

import lzma
from collections.abc import Iterator
from pathlib import Path

from batang_lothar.rules import SQUARES, Othello, Position, final_score
from batang_lothar.transcript import play_through, written_moves
from retro_engine.games.rules import PASS


def finished_games(path: Path) -> Iterator[tuple[list[str], int]]:
    """Each game's moves, and Black's final lead."""
    data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    for line in data.decode("ascii").split():
        moves, last = play_through(written_moves(line))
        if not Othello().legal_moves(last):
            yield moves, final_score(*last.discs)


def turns(moves: list[str]) -> Iterator[tuple[Position, int]]:
    """Each position in which a disc was played, and the square."""
    position = Position()
    for move in moves:
        if move == PASS:
            position = position.passed()
        else:
            yield position, SQUARES[move]
            position = position.after(SQUARES[move])
