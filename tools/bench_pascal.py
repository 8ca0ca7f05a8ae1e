"""Pascal's speed beside plain Python's, its pace beside the Apple's, and its compiler's speed.

python -m tools.bench_pascal ../shared/captures/pascal
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from apple_pascal.program import ApplePascal
from retro_engine.command_line import cli
from retro_engine.languages.pascal.apple.dialect import APPLE_PASCAL
from retro_engine.languages.pascal.compiler import compiled

ROUNDS = 15
APPLE_SECONDS = 60.6  # for pace-benchmark.pas


@dataclass
class Point:
    x: int
    y: int


def plain_python() -> list[str]:
    """The work of pace-benchmark.pas."""

    def fibonacci(n: int) -> int:
        return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)

    def step(point: Point, distance: int) -> None:
        point.x = (point.x + distance) % 280
        point.y = (point.y + point.x) % 192

    is_prime, primes = [True] * 2001, 0
    for number in range(2, 2001):
        if is_prime[number]:
            primes += 1
            for multiple in range(2 * number, 2001, number):
                is_prime[multiple] = False
    point, total, word = Point(0, 0), 0.0, "OTHELLO"
    for distance in range(1, 3001):
        step(point, distance)
    for number in range(1, 1001):
        total += 1 / number
    for _ in range(300):
        word = word[1:] + word[0]
    return [f"{primes} {fibonacci(19)}", f"{point.x} {point.y}", f"{total:8.3f}", word]


def played(*words: str) -> dict[str, Any]:
    flags = cli.parse(ApplePascal, ["--headless", "--speed", "0", "--seed", "1", *words])
    run, _ = cli.play(ApplePascal, flags)
    return run.report()


def medians(*actions: Callable[[], object]) -> list[float]:
    """Of each one's seconds. They take turns."""

    def seconds(action: Callable[[], object]) -> float:
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    rounds = [[seconds(action) for action in actions] for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*rounds)]


def speed(source: Path) -> None:
    report = played(str(source), "--keys", "ENTER")
    if [row for row in report["text"] if row] != plain_python():
        sys.exit("the two do not print the same")
    whole, before_enter, python = medians(
        lambda: played(str(source), "--keys", "ENTER"), lambda: played(str(source)), plain_python
    )
    for part, ours in (("compiled and run", whole), ("the run alone", whole - before_enter)):
        print(f"{part}: {1000 * ours:.1f} ms, {ours / python:.1f} × plain Python's time")
    seconds = report["machine_ms"] / 1000
    print(f"own pace: {seconds:.1f} s, {seconds / APPLE_SECONDS:.2f} × the Apple's time")


def compiling(source: Path) -> None:
    """The window is a whole process, which shows its first frame and ends."""
    text = source.read_text("utf-8")
    window = [sys.executable, "-m", "batang_lothar", "--until", "1"]
    with tempfile.TemporaryDirectory() as data:
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": data}
        ours, opening = medians(
            lambda: compiled(text, APPLE_PASCAL, lambda name: ""),
            lambda: subprocess.run(window, env=os.environ | drivers, check=True),
        )
    print(f"compiling {source.name}: {1000 * ours:.0f} ms, {ours / opening:.2f} × a window's start")


def opening_move() -> None:
    """From the drawn board until the program's first move is on it, in the machine's time."""

    def shows(words: str, ms: int) -> bool:
        report = played("--example", "lothar", "--keys", "o ENTER A ENTER", "--until", str(ms))
        return any(words in row for row in report["text"])

    board, move = (
        next(ms for ms in range(100, 60_000, 100) if shows(words, ms))
        for words in ("No :  1", "No :  2")
    )
    print(f"lothar's opening move, with its flash: {(move - board) / 1000:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("captures", type=Path)
    folder = parser.parse_args().captures.resolve()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    speed(folder / "pace-benchmark.pas")
    compiling(folder / "marchal.pas")
    opening_move()


if __name__ == "__main__":
    main()
