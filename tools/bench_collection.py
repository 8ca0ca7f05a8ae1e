"""A large file of Othello games in the viewer, beside checking its games one by one. Linux.

python -m tools.bench_collection GAMES
"""

import argparse
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from batang_lothar import records
from batang_lothar.notation import parse_position
from batang_lothar.records import collection


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def viewer(path: Path, keys: str) -> float:
    words = ["-m", "batang_lothar", "--headless", "--games", str(path), "--keys", keys]
    return seconds(lambda: subprocess.run([sys.executable, *words], check=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    path = parser.parse_args().games
    first, whole = viewer(path, "ESC ESC"), viewer(path, "k")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    one_by_one = seconds(lambda: sum(1 for _ in records.read_games(path, print)))
    entries = records.collection_in(path, print).read_all()
    times = {
        "from launch to the first game": first,
        f"from launch to all {len(entries):,} games, in {peak:.0f} MB": whole,
        "a search by name": seconds(lambda: collection.named(entries, "a")),
    }
    for count in (0, 1, 6, 12, 30):
        position = parse_position(entries[-1].game.text[: 2 * count])
        times[f"a search by position, after {count} moves"] = seconds(
            partial(collection.continuations, entries, position)
        )
    for name, taken in times.items():
        print(f"{name}: {taken:.2f} s, {taken / one_by_one:.3f} × one by one ({one_by_one:.1f} s)")


if __name__ == "__main__":
    main()
