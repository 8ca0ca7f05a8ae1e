"""Mine batang_lothar/club/puzzles.xz from the magazine's games and a file of others, or check it.

python -m tools.othello_puzzles GAMES
python -m tools.othello_puzzles --check 300
"""

import argparse
import lzma
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from batang_lothar import records
from batang_lothar.club import puzzles
from batang_lothar.club.puzzles import Puzzle
from batang_lothar.rules import final_score

# The long ones are dear to prove, and an odd grade needs a pass earlier in the game.
WANTED = {6: 720, 7: 720, 8: 720, 9: 720, 10: 720, 11: 600, 12: 600, 13: 350, 14: 450}
CLOSE = 12  # discs: a game that ended further apart seldom hung on one move


def mined(games: Path) -> Iterator[Puzzle]:
    """One puzzle a game of the file, so that none gives another away; the rarest grade first."""
    missing = Counter(WANTED)
    for entry in records.magazine_games():
        yield from puzzles.mine(entry.played()[0], f"{entry.black} - {entry.white}, 1983")
    seen = set()
    for game in records.read_games(games, print):
        if abs(final_score(*game.last.discs)) > CLOSE:
            continue
        for grade in sorted(+missing, key=lambda grade: (grade % 2 == 0, -grade)):
            puzzle = next(puzzles.mine(game.moves, f"WTHOR, No {game.number}", [grade]), None)
            if puzzle and puzzle.position() not in seen:
                seen.add(puzzle.position())
                missing[grade] -= 1
                yield puzzle
                break
        if not +missing:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_mutually_exclusive_group(required=True).add_argument
    add("games", nargs="?", type=Path)
    add("--check", type=int, metavar="N", help="prove a sample of so many again")
    args = parser.parse_args()
    if args.games:
        found: dict[object, Puzzle] = {}
        for puzzle in mined(args.games):
            found.setdefault(puzzle.position(), puzzle)
            print(len(found), end="\r", file=sys.stderr)
        easiest_first = sorted(found.values(), key=lambda puzzle: puzzle.grade)
        text = "".join(f"{p.transcript} {p.solution} {p.source}\n" for p in easiest_first)
        path = Path(puzzles.__file__).with_name(puzzles.PUZZLES_FILE)
        path.write_bytes(lzma.compress(text.encode()))
    shipped = puzzles.shipped()
    for puzzle in Random(1).sample(shipped, min(args.check or 0, len(shipped))):
        if puzzles.only_winning_move(puzzle.position()) != puzzle.solution:
            sys.exit(f"this puzzle is unsound: {puzzle.transcript}")
    print(len(shipped), "puzzles; by grade:", dict(Counter(puzzle.grade for puzzle in shipped)))


if __name__ == "__main__":
    main()
