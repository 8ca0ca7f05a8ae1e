"""Endgames in the manner of ICARE: Black to play and win, by exactly one move."""

import lzma
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from batang_lothar.notation import as_transcript, play_through, written_moves
from batang_lothar.rules import BLACK, NAMES, Othello, Position, moves_of, squares_of
from batang_lothar.solver import Solver
from retro_engine.games.rules import PASS, replay
from retro_engine.storage.carried import read_table

PUZZLES_FILE = "puzzles.xz"
GRADES = range(6, 15)  # empty squares


class Puzzle(NamedTuple):
    grade: int
    transcript: str
    solution: str
    source: str

    def history(self) -> list[str]:
        """The moves that lead to the puzzle, with White's last pass if there is one."""
        moves, position = play_through(written_moves(self.transcript))
        return moves if position.side == BLACK else [*moves, PASS]

    def position(self) -> Position:
        return Position(*play_through(written_moves(self.transcript))[1].discs, BLACK)


def shipped() -> list[Puzzle]:
    """Easiest first. `tools/othello_puzzles.py` mines them."""
    lines = lzma.decompress(read_table("batang_lothar.club", PUZZLES_FILE)).decode().splitlines()
    return [
        Puzzle(60 - len(transcript) // 2, transcript, solution, source)
        for transcript, solution, source in (line.split(" ", 2) for line in lines)
    ]


def only_winning_move(position: Position, poll: Callable[[], None] = lambda: None) -> str | None:
    solver = Solver(poll=poll)
    squares = list(squares_of(moves_of(position.mover, position.other)))
    if len(squares) < 2 or (best := solver.move_reaching(position, 1)) is None:
        return None
    others_fail = all(solver.reaches(position.after(s), 0) for s in squares if s != best)
    return NAMES[best] if others_fail else None


def mine(
    moves: Sequence[str],
    source: str,
    grades: Sequence[int] = GRADES,
    poll: Callable[[], None] = lambda: None,
) -> Iterator[Puzzle]:
    """The puzzles in one game, easiest first."""
    for count, position in reversed(list(enumerate(replay(Othello(), moves)))):
        wanted = position.side == BLACK and position.empties in grades
        if wanted and (solution := only_winning_move(position, poll)):
            yield Puzzle(position.empties, as_transcript(moves[:count]), solution, source)
