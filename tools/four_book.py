"""Rebuild puissance4/book.xz, or --check it. Needs NumPy; rebuilding needs BitBully too.

BitBully judges the positions of twelve discs, and min-max carries them back to the empty board.
The check repeats that min-max from the stored twelve, counts the verdicts at eight discs, and has
our own solver judge a sample of the twelve.
"""

import argparse
import lzma
import sys
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from puissance4 import book
from puissance4.rules import BOARD, BOTTOM, COLUMN_BITS, Position, threats
from puissance4.solver import Solver

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

# Losses, draws and wins in John Tromp's database of the unforced positions of eight discs.
PUBLISHED = [16_635, 6_449, 44_473]


def mirror(bits: Numbers) -> Numbers:
    return sum(((bits >> 7 * c & 127) << 7 * (6 - c) for c in range(7)), np.zeros_like(bits))


class Layer:
    """Every position of one number of discs, in the table's order."""

    def __init__(self, discs: int) -> None:
        orders = np.array(list(book.orders(discs)))
        colours = orders[:, None] >> np.arange(discs) & 1
        cells = np.array(
            [
                [1 << 7 * column + row for column, top in enumerate(heights) for row in range(top)]
                for heights in book.outlines(discs)
            ],
            np.int64,
        )
        self.mover: Numbers = (cells @ colours.T).ravel()
        self.filled: Numbers = np.repeat(cells.sum(axis=1), len(orders))
        self.playable = self.filled + BOTTOM & BOARD
        self.wins = threats(self.mover) & self.playable
        self.reached: Flags = np.full(len(self.mover), not discs)
        keys = self.mover + self.filled
        self._by_key = np.argsort(keys)
        self._keys = keys[self._by_key]

    def places(self, keys: Numbers) -> tuple[Numbers, Numbers]:
        """Where each position is stored, and where its mirror image is: mostly the same place."""
        images = (keys, mirror(keys))
        ranks = [np.searchsorted(self._keys, image) % len(self._keys) for image in images]
        stored = [self._keys[rank] == image for rank, image in zip(ranks, images)]
        first, second = (self._by_key[rank] for rank in ranks)
        return np.where(stored[0], first, second), np.where(stored[1], second, first)

    def moves(self, column: int, among: Flags) -> tuple[Flags, Numbers]:
        """The positions in which a column can be played without winning, and the keys after it."""
        bit = self.playable & COLUMN_BITS[column]
        can = among & (bit != 0) & (bit & self.wins == 0)
        return can, (self.mover[can] ^ self.filled[can]) + (self.filled[can] | bit[can])

    @property
    def needed(self) -> Flags:
        needed: Flags = self.reached & (self.wins == 0)
        return needed


def layers() -> list[Layer]:
    found = [Layer(discs) for discs in range(book.MOST_DISCS + 1)]
    for layer, following in pairwise(found):
        for column in range(7):
            for places in following.places(layer.moves(column, layer.reached)[1]):
                following.reached[places] = True
    return found


def verdicts(found: list[Layer], judge: Callable[[Layer], Numbers]) -> list[Numbers]:
    """`judge` gives the verdicts that are needed in the last layer."""
    values = [np.ones(len(layer.mover), np.int64) for layer in found]
    values[-1][found[-1].needed] = judge(found[-1])
    for discs in reversed(range(book.MOST_DISCS)):
        layer, best = found[discs], values[discs]
        best[layer.needed] = book.LOSS
        for column in range(7):
            can, keys = layer.moves(column, layer.needed)
            best[can] = np.maximum(best[can], -values[discs + 1][found[discs + 1].places(keys)[0]])
    eight = found[8]
    unforced = eight.needed & (threats(eight.mover ^ eight.filled) & eight.playable == 0)  # type: ignore[arg-type]
    keys = eight.mover + eight.filled
    once = (eight.filled != mirror(eight.filled)) | (keys <= mirror(keys))
    if (counts := np.bincount(values[8][unforced & once] + 1).tolist()) != PUBLISHED:
        sys.exit(f"at eight discs there are {counts}; the published counts are {PUBLISHED}")
    return values


def ask_bitbully(layer: Layer) -> Numbers:
    import bitbully

    peer, board = bitbully.BitBully()._core, bitbully.bitbully_core.BoardCore()

    def spread(bits: Numbers) -> list[int]:  # its columns are nine bits apart
        wide = sum(((bits >> 7 * c & 63) << 9 * c for c in range(7)), np.zeros_like(bits))
        return list(wide[layer.needed].tolist())

    def score(filled: int, mover: int) -> int:
        board.setRawState(filled, mover, 42 - book.MOST_DISCS)
        return int(peer.mtdf(board, 0))

    return np.sign(list(map(score, spread(layer.filled), spread(layer.mover))))


def packed(values: list[Numbers]) -> bytes:
    """A place that is never read holds a win, the commonest verdict."""
    digits = np.concatenate(values) + 1
    digits = np.pad(digits, (0, -len(digits) % book.PER_BYTE)).reshape(-1, book.PER_BYTE)
    return bytes((digits @ 3 ** np.arange(book.PER_BYTE)).astype(np.uint8))


def stored(found: list[Layer]) -> Numbers:
    """The verdicts that are needed in the last layer, as the table has them."""
    data = np.frombuffer(book.table(), np.uint8).astype(np.int64)
    digits = (data[:, None] // 3 ** np.arange(book.PER_BYTE) % 3).ravel()
    start = sum(len(layer.mover) for layer in found[:-1])
    last: Numbers = digits[start : start + len(found[-1].mover)][found[-1].needed] - 1
    return last


def check(found: list[Layer], sample: int) -> None:
    last, needed = stored(found), np.flatnonzero(found[-1].needed)
    if packed(verdicts(found, lambda layer: last)) != book.table():
        sys.exit("the table does not follow from its positions of twelve discs")
    for n in Random(sample).sample(range(len(last)), sample):
        mover, filled = int(found[-1].mover[needed[n]]), int(found[-1].filled[needed[n]])
        if Solver().search_verdict(Position(mover, filled, "?" * book.MOST_DISCS)) != last[n]:
            sys.exit(f"our solver disagrees about the position {mover:#x}, {filled:#x}")
    print(f"the table is consistent; our solver agrees on {sample} of {len(last):,} positions")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", type=int, metavar="SAMPLE")
    sample, found = parser.parse_args().check, layers()
    if sample is not None:
        return check(found, sample)
    data = lzma.compress(packed(verdicts(found, ask_bitbully)), preset=9)
    Path(book.__file__).with_name(book.TABLE_FILE).write_bytes(data)
    return print(f"{len(data):,} bytes")


if __name__ == "__main__":
    main()
