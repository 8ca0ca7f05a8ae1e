"""Rebuild batang_lothar/opponents/book.xz from a file of transcripts, one game a line."""

import argparse
import lzma
from collections import defaultdict
from itertools import islice
from pathlib import Path

from batang_lothar.opponents import book
from batang_lothar.rules import NAMES, Position
from tools.wthor import finished_games, turns

DEEPEST = 20
FEWEST_GAMES = 40
TOLERANCE = 1.0  # discs behind the best move's mean result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    played: dict[tuple[Position, int], list[int]] = defaultdict(list)
    for moves, lead in finished_games(parser.parse_args().games):
        for position, square in islice(turns(moves), DEEPEST):
            played[position, square].append(-lead if position.side else lead)
    results: dict[book.Key, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for (position, square), leads in played.items():
        if len(leads) >= FEWEST_GAMES // 4:
            key, turn = book.folded(position)
            results[key][turn[square]] += leads
    lines = []
    for (mover, other), by_move in sorted(results.items()):
        # A mean over few games is marked down by its likely error.
        means = {
            square: sum(leads) / len(leads) - 25 / len(leads) ** 0.5
            for square, leads in sorted(by_move.items())
            if len(leads) >= FEWEST_GAMES
        }
        if good := [NAMES[s] for s in means if means[s] >= max(means.values()) - TOLERANCE]:
            lines.append(f"{mover:x} {other:x} {' '.join(good)}\n")
    Path(book.__file__).with_name(book.BOOK_FILE).write_bytes(
        lzma.compress("".join(lines).encode())
    )
    print(f"{len(lines):,} positions")


if __name__ == "__main__":
    main()
