"""python -m tools.mutants [--seed N] [--each N] [--skip N]: see docs/measurements.md."""

import os
import tempfile
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from queue import SimpleQueue

from tools.mutants.faults import Mutant, mutants_of
from tools.mutants.trial import TOP, Copy

AREAS = {
    "languages": ["retro_engine/languages/**/*.py", "retro_engine/workbench/*.py"],
    "storage": ["retro_engine/storage/*.py"],
    "front end": ["retro_engine/frontend/*.py"],
    "study tools": ["batang_lothar/club/*.py", "batang_lothar/study.py"],
    "variants": [
        f"puissance4/{name}.py"
        for name in ("variants", "lineup", "board", "board_view", "rack", "pegs")
    ],
}


def shuffled(area: str, seed: int) -> list[Mutant]:
    """A mutant's lot comes from its own line, so an edit elsewhere does not deal them again."""
    lots = []
    for path in sorted(path for pattern in AREAS[area] for path in TOP.glob(pattern)):
        lines = path.read_text("utf-8").splitlines()
        for mutant in mutants_of(TOP, path.relative_to(TOP).as_posix()):
            line, column = lines[mutant.original.lineno - 1], mutant.original.col_offset
            name = f"{seed} {mutant.path} {line} {column} {mutant.change}"
            lots.append((sha256(name.encode()).digest(), mutant))
    return [mutant for _, mutant in sorted(lots, key=lambda lot: lot[0])]


def try_all(sample: list[Mutant], folder: Path) -> list[bool]:
    survey = Copy(folder / "survey").survey()
    tests = {mutant: survey.tests_for(mutant) for mutant in sample}
    free: SimpleQueue[Copy] = SimpleQueue()
    for number in range(os.cpu_count() or 1):
        free.put(Copy(folder / str(number)))

    def is_caught(mutant: Mutant) -> bool:
        copy = free.get()
        patience = 20 + 2 * sum(survey.seconds[test] for test in tests[mutant])
        caught = copy.catches(mutant, tests[mutant], patience)
        free.put(copy)
        if not caught:
            print(f"missed: {mutant}", flush=True)
        return caught

    with ThreadPoolExecutor(free.qsize()) as pool:
        return list(pool.map(is_caught, sample))


def main() -> None:
    parser = ArgumentParser(description="Count the planted faults that the tests catch.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=30, help="mutants from each of the five areas")
    parser.add_argument("--skip", type=int, default=0, help="pass over those already tried")
    flags = parser.parse_args()
    wanted = slice(flags.skip, flags.skip + flags.each)
    areas = {mutant: area for area in AREAS for mutant in shuffled(area, flags.seed)[wanted]}
    with tempfile.TemporaryDirectory() as folder:
        verdicts = try_all(list(areas), Path(folder))
    tried = Counter(areas.values())
    caught = Counter(area for area, verdict in zip(areas.values(), verdicts) if verdict)
    for area in AREAS:
        print(f"{area}: {caught[area]} of {tried[area]}")
    print(f"in all: {caught.total()} of {tried.total()} ({caught.total() / tried.total():.0%})")


if __name__ == "__main__":
    main()
