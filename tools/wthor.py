"""The finished games of a file of transcripts, for the tools that learn from them."""

import sys
from collections.abc import Iterator
from pathlib import Path

from batang_lothar.records import read_games
from batang_lothar.rules import SQUARES, Othello, Position, final_score
from retro_engine.games.rules import PASS


def finished_games(path: Path) -> Iterator[tuple[list[str], int]]:
    """Each game's moves, and Black's final lead."""
    for _, _, moves, last in read_games(path, complain=lambda fault: sys.exit(fault.en)):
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
