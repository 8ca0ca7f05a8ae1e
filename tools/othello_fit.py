"""Fit batang_lothar/weights.xz to a file of transcripts, one game a line. Needs NumPy.

Each stage is a ridge regression of the games' results on the patterns, over its own moves and
two more on either side. Stages are fitted from the end of the game backwards, each pulled towards
the last, so that a pattern that is rare early on inherits what it is worth later.
"""

import argparse
import lzma
from array import array
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from batang_lothar import patterns
from batang_lothar.patterns import DISC, OFFSETS, PATTERNS, SHAPES, STAGES, TABLE_SIZE
from batang_lothar.rules import SYMMETRIES
from tools.wthor import finished_games, turns

Boards = NDArray[np.uint64]
Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

RIDGE = 100.0
ITERATIONS = 40
HELD_OUT = 40  # one game in so many, to measure the error


def load(path: Path) -> tuple[Boards, Boards, Floats]:
    """Mover, opponent and the mover's final lead, by game and by move. Zero after the end."""
    movers, others, leads = array("Q"), array("Q"), array("d")
    for moves, lead in finished_games(path):
        for position, _ in turns(moves):
            movers.append(position.mover)
            others.append(position.other)
            leads.append(-lead if position.side else lead)
        for column in (movers, others, leads):
            column.extend([0] * (-len(column) % 60))
    return tuple(np.array(column).reshape(-1, 60) for column in (movers, others, leads))  # type: ignore[return-value]


def twins() -> Indexes:
    """For each table entry, the first entry that is its mirror image: they share one weight."""
    shared = np.arange(TABLE_SIZE)
    for offset, shape in zip(OFFSETS, SHAPES):
        numbers = np.arange(3 ** len(shape))
        for symmetry in SYMMETRIES:
            image = [symmetry[square] for square in shape]
            if set(image) == set(shape):
                moved = sum(numbers // 3**i % 3 * 3 ** shape.index(s) for i, s in enumerate(image))
                part = shared[offset : offset + len(numbers)]
                np.minimum(part, offset + moved, out=part)
    return shared


def features(movers: Boards, others: Boards) -> Indexes:
    """One row for each pattern."""
    own, opposed = (
        np.unpackbits(side.astype("<u8").view(np.uint8).reshape(-1, 8).T, axis=0, bitorder="little")
        for side in (movers, others)
    )
    digits = (2 * own + opposed).astype(np.uint16)
    rows = np.empty((len(PATTERNS), len(movers)), np.intp)
    for row, (offset, squares) in zip(rows, PATTERNS):
        number = digits[squares[-1]].copy()
        for square in reversed(squares[:-1]):
            number *= 3
            number += digits[square]
        row[:] = number
        row += offset
    return rows


def predict(weights: Floats, rows: Indexes) -> Floats:
    total = np.zeros(rows.shape[1])
    for row in rows:
        total += weights[row]
    return total


def ridge(rows: Indexes, targets: Floats, prior: Floats) -> Floats:
    """Preconditioned conjugate gradients."""

    def spread(values: Floats) -> Floats:
        total = np.zeros(TABLE_SIZE)
        for row in rows:
            total += np.bincount(row, values, TABLE_SIZE)
        return total

    scale = spread(np.ones(len(targets))) + RIDGE
    weights, residual = prior.copy(), spread(targets - predict(prior, rows))
    direction = residual / scale
    size = residual @ direction
    for _ in range(ITERATIONS):
        effect = spread(predict(direction, rows)) + RIDGE * direction
        step = size / (direction @ effect)
        weights += step * direction
        residual -= step * effect
        size, before = residual @ (residual / scale), size
        direction = residual / scale + size / before * direction
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    movers, others, leads = load(parser.parse_args().games)
    shared, weights = twins(), np.zeros(TABLE_SIZE)
    testing = np.arange(len(movers)) % HELD_OUT == 0
    stages: list[NDArray[np.int8]] = []
    for stage in reversed(range(STAGES)):
        own = [move for move in range(60) if patterns.stage(60 - move) == stage]
        near = range(max(0, own[0] - 2), min(60, own[-1] + 3))
        parts = []
        for games, moves in ((~testing, near), (testing, own)):
            chosen = np.ix_(games, list(moves))
            real = movers[chosen] != 0
            rows = shared[features(movers[chosen][real], others[chosen][real])]
            parts.append((rows, leads[chosen][real]))
        weights = ridge(*parts[0], 0.9 * weights)
        error = np.sqrt(np.mean((predict(weights, parts[1][0]) - parts[1][1]) ** 2))
        print(f"moves {own[0] + 1} to {own[-1] + 1}: held-out error {error:.2f} discs", flush=True)
        stages.insert(0, np.clip(np.round(weights[shared] * DISC), -127, 127).astype(np.int8))
    path = Path(patterns.__file__).with_name(patterns.WEIGHTS_FILE)
    path.write_bytes(lzma.compress(np.concatenate(stages).tobytes()))


if __name__ == "__main__":
    main()
