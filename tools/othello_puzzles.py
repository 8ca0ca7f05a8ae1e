"""Mine batang_lothar/club/puzzles.xz from the magazine's games and a file of others, or check it.

python -m tools.othello_puzzles GAMES
python -m tools.othello_puzzles --check 300
"""

import argparse
import lzma
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import chain, cycle, islice
from multiprocessing import Pool
from pathlib import Path
from random import Random

from batang_lothar import records
from batang_lothar.club import puzzles
from batang_lothar.club.puzzles import Puzzle
from batang_lothar.records.collection import Entry
from retro_engine.games.rules import PASS

# The long ones are dear to prove. An odd grade needs a pass earlier in the game: we take them all.
WANTED = {14: 350, 12: 700, 10: 1450, 8: 1450, 6: 1450}
SHARES = (14, 12, 12, *(10, 8, 6) * 3)  # the games are dealt out to the grades in this order
ODD = (13, 11, 9, 7)
CLOSE, FAIRLY_CLOSE = 12, 24  # discs: a game that ended far apart seldom hung on one move


def mined(games: list[Entry], grades: Sequence[int], most: int | None) -> list[Puzzle]:
    """One puzzle a game, so that none gives another away; the longest first."""
    found = (
        puzzle
        for game in games
        for puzzle in [*puzzles.mine(game.game.played()[0], f"WTHOR, No {game.number}", grades)][
            -1:
        ]
    )
    return list(islice(found, most))


def _has_an_early_pass(entry: Entry) -> bool:
    return PASS in entry.game.played()[0][: 61 - ODD[-1]]


def mine_all(path: Path) -> list[Puzzle]:
    entries = records.collection_in(path, print).read_all()
    passing = [e for e in entries if abs(e.lead) <= FAIRLY_CLOSE and _has_an_early_pass(e)]
    taken = {entry.number for entry in passing}
    close = [e for e in entries if abs(e.lead) <= CLOSE and e.number not in taken]
    jobs: list[tuple[list[Entry], Sequence[int], int | None]] = [
        ([entry for entry, share in zip(close, cycle(SHARES)) if share == grade], [grade], most)
        for grade, most in WANTED.items()
    ]
    jobs.insert(1, (passing, ODD, None))
    found = [
        puzzle
        for entry in records.magazine_games()
        for puzzle in puzzles.mine(entry.played()[0], f"{entry.black} - {entry.white}, 1983")
    ]
    with Pool() as pool:
        found += chain(*pool.starmap(mined, jobs, chunksize=1))
    different: dict[object, Puzzle] = {}
    for puzzle in found:
        different.setdefault(puzzle.position(), puzzle)
    return sorted(different.values(), key=lambda puzzle: puzzle.grade)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_mutually_exclusive_group(required=True).add_argument
    add("games", nargs="?", type=Path)
    add("--check", type=int, metavar="N", help="prove a sample of so many again")
    args = parser.parse_args()
    if args.games:
        text = "".join(f"{p.transcript} {p.solution} {p.source}\n" for p in mine_all(args.games))
        path = Path(puzzles.__file__).with_name(puzzles.PUZZLES_FILE)
        path.write_bytes(lzma.compress(text.encode()))
    shipped = puzzles.shipped()
    for puzzle in Random(1).sample(shipped, min(args.check or 0, len(shipped))):
        if puzzles.only_winning_move(puzzle.position()) != puzzle.solution:
            sys.exit(f"this puzzle is unsound: {puzzle.transcript}")
    print(len(shipped), "puzzles; by grade:", dict(Counter(puzzle.grade for puzzle in shipped)))


if __name__ == "__main__":
    main()
