"""Rebuild dames_chinois/winning.xz by exhaustive search, or --check it. Needs NumPy."""

import argparse
import lzma
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dames_chinois import solver
from dames_chinois.rules import BIT, FULL, HOLES, JUMPS, START

Positions = NDArray[np.uint64]

# Up to symmetry, as published by George Bell.
REACHABLE, WINNING = 23_475_688, 1_679_072


def image(pegs: Positions, symmetry: tuple[int, ...]) -> Positions:
    result = np.zeros_like(pegs)
    for first in range(0, len(HOLES), 11):
        moved = [sum(symmetry[first + i] for i in range(11) if n >> i & 1) for n in range(2048)]
        result |= np.array(moved, np.uint64)[(pegs >> np.uint64(first)) & np.uint64(2047)]
    return result


def canonical(pegs: Positions) -> Positions:
    smallest: Positions = np.min([image(pegs, symmetry) for symmetry in solver.SYMMETRIES], axis=0)
    return smallest


def successors(pegs: Positions) -> Positions:
    found = []
    for jump in JUMPS.values():
        bits, landing = np.uint64(jump.bits), np.uint64(BIT[jump.target])
        found.append(canonical(pegs[pegs & bits == bits ^ landing] ^ bits))
    ordered = np.sort(np.concatenate(found))
    distinct: Positions = ordered[np.diff(ordered, prepend=np.uint64(0)) != 0]
    return distinct


def winning_half() -> Positions:
    """A position wins exactly when both it and its complement can be reached."""
    levels = {32: canonical(np.array([START], np.uint64))}
    for pegs in range(31, 0, -1):
        levels[pegs] = successors(levels[pegs + 1])
    halves = [
        np.intersect1d(levels[pegs], canonical(levels[33 - pegs] ^ np.uint64(FULL)), True)
        for pegs in range(1, solver.MOST_PEGS + 1)
    ]
    half = np.sort(np.concatenate(halves))
    counts = (sum(map(len, levels.values())), 2 * len(half))
    print(f"{counts[0]:,} reachable positions, of which {counts[1]:,} win")
    if counts != (REACHABLE, WINNING):
        sys.exit(f"the published counts are {REACHABLE:,} and {WINNING:,}")
    return half


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    half = winning_half()
    if check:
        sys.exit(None if half.tolist() == list(solver.table()) else "the stored table differs")
    gaps = np.diff(half, prepend=np.uint64(0))
    assert gaps.max() < 1 << 8 * solver.PLANES
    planes = gaps.astype("<u4").view(np.uint8).reshape(-1, solver.PLANES).T.tobytes()
    Path(solver.__file__).with_name(solver.TABLE_FILE).write_bytes(lzma.compress(planes))


if __name__ == "__main__":
    main()
