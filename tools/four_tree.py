"""Rebuild puissance4/opponents/tree.txt. Needs BitBully, which picks the stored moves."""

from functools import cache
from multiprocessing import Pool
from pathlib import Path
from typing import Any

import bitbully

from puissance4.opponents import fourchettes
from puissance4.rules import CENTRE_FIRST, NAMES
from tools.four_proof import replies


@cache
def oracle() -> Any:
    return bitbully.BitBully()


def move_to_store(columns: str) -> str | None:
    """The quickest win, unless our own solver can prove one unaided."""
    if fourchettes.Proof(columns).move(columns):
        return None
    scores = oracle().score_all_moves(bitbully.Board([int(name) - 1 for name in columns]))
    best = max((column for column in CENTRE_FIRST if column in scores), key=scores.get)
    assert scores[best] > 0
    return NAMES[best]


def main() -> None:
    lines: list[str] = []
    level = [""]
    with Pool() as pool:
        while level:
            moves = pool.map(move_to_store, level, chunksize=8)
            stored = [columns + move for columns, move in zip(level, moves) if move]
            print(
                f"{len(level[0])} discs: {len(level)} positions, {len(stored)} stored", flush=True
            )
            lines += stored
            level = replies(stored)
    path = Path(fourchettes.__file__).with_name(fourchettes.TREE_FILE)
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="ascii")


if __name__ == "__main__":
    main()
