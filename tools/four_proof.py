"""Prove that `fourchettes`, moving first, wins against every defence, with our solver alone."""

import sys
from collections.abc import Iterable
from multiprocessing import Pool

from puissance4.opponents.fourchettes import Proof, folded, stored_move, tree
from puissance4.rules import FourInARow, mirrored, parse_columns


def replies(games: Iterable[str]) -> list[str]:
    """Every position after a reply, each once, and turned the way that the tree stores it."""
    found: dict[int, str] = {}
    for game in games:
        for reply in FourInARow().legal_moves(parse_columns(game)):
            key, flip = folded(game + reply)
            found.setdefault(key, mirrored(game + reply) if flip else game + reply)
    return sorted(found.values())


def leaves() -> list[str]:
    """Walk the tree through every reply. No branch may end in a loss or a draw."""
    found, level = [], [""]
    while level:
        if ended := [game for game in level if not FourInARow().legal_moves(parse_columns(game))]:
            sys.exit(f"the game {ended[0]} is not won")
        moves = [stored_move(game) for game in level]
        found += [game for game, move in zip(level, moves) if not move]
        level = replies(game + move for game, move in zip(level, moves) if move)
    return found


def proof_size(leaf: str) -> int | None:
    proof = Proof(leaf)
    return proof.solver.nodes if proof.move(leaf) else None


def main() -> None:
    games = leaves()
    with Pool() as pool:
        sizes = pool.map(proof_size, games, chunksize=32)
    if None in sizes:
        sys.exit(f"no win is proved after {games[sizes.index(None)]}")
    print(f"{len(tree()):,} stored positions; all {len(games):,} leaves are proved won")
    print(f"the largest proof takes {max(size or 0 for size in sizes):,} nodes")


if __name__ == "__main__":
    main()
