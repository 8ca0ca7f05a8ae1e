"""Mine batang_lothar/club/puzzles.txt from the magazine's games and our own, or --check it."""

import argparse
import sys
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from batang_lothar import records
from batang_lothar.club import puzzles
from batang_lothar.club.puzzles import GRADES, Puzzle
from batang_lothar.opponents import champion
from batang_lothar.rules import NAMES, Othello
from retro_engine.games.rules import replay
from retro_engine.games.search import SearchContext

EACH_EVEN_GRADE = 42  # an odd grade needs a pass earlier in the game, and is taken as it comes


def own_game(seed: int) -> list[str]:
    """Puzzles arise in close games, so the side that is ahead eases off until the endgame."""
    rules, rng = Othello(), Random(seed)
    position, moves = rules.start(), list[str]()
    while position.empties >= GRADES[0] and (legal := rules.legal_moves(position)):
        search = champion.Search(position, SearchContext(rng))
        values = {NAMES[s]: search.discs_after(s, 3) + rng.gauss(0, 1) for s in search.moves}
        enough = 2 if position.empties > 10 else 64
        moves.append(min(values, key=lambda m: abs(values[m] - enough), default=legal[0]))
        position = rules.play(position, moves[-1])
    return moves


def mine_all() -> list[Puzzle]:
    found = [
        puzzle
        for entry in records.magazine_games()
        for puzzle in puzzles.mine(entry.played()[0], f"{entry.black} - {entry.white}, 1983")
    ]
    for seed in count():
        have = Counter(puzzle.grade for puzzle in found)
        if all(have[grade] >= EACH_EVEN_GRADE for grade in GRADES[::2]):
            break
        wanted = [grade for grade in GRADES if have[grade] < EACH_EVEN_GRADE]
        # One puzzle a game, so that none gives another away; the rarest grade first.
        mined = puzzles.mine(own_game(seed), "LOTHAR - LOTHAR", wanted)
        best = min(mined, key=lambda puzzle: have[puzzle.grade], default=None)
        if best and all(best.transcript != puzzle.transcript for puzzle in found):
            found.append(best)
    return sorted(found, key=lambda puzzle: puzzle.grade)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        lines = (f"{p.transcript} {p.solution} {p.source}\n" for p in mine_all())
        Path(puzzles.__file__).with_name(puzzles.PUZZLES_FILE).write_text("".join(lines), "utf-8")
    for number, puzzle in enumerate(puzzles.shipped(), start=1):
        if puzzles.only_winning_move(replay(Othello(), puzzle.history())[-1]) != puzzle.solution:
            sys.exit(f"puzzle {number} is unsound")
    print("all proved; by grade:", dict(Counter(puzzle.grade for puzzle in puzzles.shipped())))


if __name__ == "__main__":
    main()
