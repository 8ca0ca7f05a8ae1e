"""The solvers: every expected score, and their time beside BitBully's and GRhino's.

DATA is the folder that holds puissance4/, othello/ and solitaire/. Needs BitBully and GRhino.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

import bitbully

from batang_lothar import solver as othello
from batang_lothar.notation import parse_position
from batang_lothar.rules import NAMES
from dames_chinois import solver as solitaire
from dames_chinois.rules import Solitaire
from puissance4 import book
from puissance4 import solver as four
from puissance4.analysis import column_verdicts
from puissance4.rules import parse_columns
from retro_engine.games.rules import replay
from tools.bench_strength import RHINO


def expect(found: object, expected: object, case: str) -> None:
    if found != expected:
        sys.exit(f"{case}: found {found}, expected {expected}")


def four_in_a_row(path: Path) -> None:
    """Both solvers start each position with an empty table; clearing BitBully's is not timed.

    They take turns, and each has the best of three, since a shared machine's speed wanders.
    """
    peer = bitbully.BitBully(opening_book=None)
    cases = [line.split() for line in path.read_text().splitlines()]
    ours, theirs, nodes = 0.0, 0.0, 0
    for columns, score in cases:
        board, position = (
            bitbully.Board([int(name) - 1 for name in columns]),
            parse_columns(columns),
        )
        times = []
        for _ in range(3):
            peer.reset_transposition_table()
            solver, start = four.Solver(), time.perf_counter()
            peer.mtdf(board)
            middle = time.perf_counter()
            expect(solver.score(position), int(score), columns)
            times.append((middle - start, time.perf_counter() - middle))
        theirs += min(peers for peers, _ in times)
        ours += min(own for _, own in times)
        nodes += solver.nodes
    print(
        f"{path.name}: {len(cases)} right; {ours:.2f} s, {ours / theirs:.1f} × BitBully;",
        f"{nodes:,} nodes against its {peer.get_node_counter() // 3:,}",
    )


def all_columns(path: Path) -> None:
    """Every column's verdict, each position from an empty table. Both books are loaded first."""
    peer, ours, theirs = bitbully.BitBully(opening_book="12-ply-dist"), [], []
    book.table()
    for columns, expected in (line.split() for line in path.read_text().splitlines()):
        board = bitbully.Board([int(name) - 1 for name in columns])
        peer.reset_transposition_table()
        start = time.perf_counter()
        peer.score_all_moves(board)
        middle = time.perf_counter()
        found = dict(column_verdicts(parse_columns(columns), four.Solver()))
        ours.append(time.perf_counter() - middle)
        theirs.append(middle - start)
        expect("".join("DWL"[found[c]] if c in found else "." for c in range(7)), expected, columns)
    print(
        f"{path.name}: {len(ours)} right; median {1000 * median(ours):.1f} ms,",
        f"nine in ten under {quantiles(ours, n=10)[-1]:.2f} s, worst {max(ours):.2f} s;",
        f"in all {sum(ours):.1f} s, {sum(ours) / sum(theirs):.1f} × BitBully with its book,",
        f"whose median is {1000 * median(theirs):.1f} ms",
    )


def endgames(path: Path) -> None:
    lines = [line for line in path.read_text().splitlines() if line.strip()]
    script = "".join(
        f"grhino-setup_board {line[:66]}\ngenmove {'black' if line[65] == 'X' else 'white'}\n"
        for line in lines
    )
    start = time.perf_counter()
    words = [RHINO, "-b", "0", "-e", "20", "-w", "20"]
    subprocess.run(words, input=script.encode(), check=True, capture_output=True)
    theirs, nodes = time.perf_counter() - start, 0
    start = time.perf_counter()
    for line in lines:
        scores = {m.strip(): int(s) for m, s in (p.split(":") for p in line.split(";")[1:-1])}
        solver = othello.Solver()
        score, square = solver.solve(parse_position(line))
        expect((score, scores[NAMES[square or 0].upper()]), (max(scores.values()),) * 2, line)
        nodes += solver.nodes
    ours = time.perf_counter() - start
    ratio = f"{ours / theirs:.2f} × GRhino"
    print(f"{path.name}: {len(lines)} right; {ours:.1f} s, {ratio}; {nodes:,} nodes")


def verdicts(path: Path) -> None:
    start = time.perf_counter()
    solitaire.table()
    loading, worst = time.perf_counter() - start, 0.0
    for case in json.loads(path.read_text()):
        start = time.perf_counter()
        positions = replay(Solitaire(), case["jumps"].split())
        found = (not solitaire.losing_jump(positions), solitaire.good_jumps(positions[-1].pegs))
        worst = max(worst, time.perf_counter() - start)
        expect(found, (case["winnable"], case["good_jumps"]), case["jumps"])
    print(f"{path.name}: all right; loaded in {loading:.2f} s, then {1000 * worst:.1f} ms at worst")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    for name in ("middle", "end", "early"):
        four_in_a_row(data / "puissance4" / f"{name}.txt")
    all_columns(data / "puissance4" / "columns.txt")
    endgames(data / "othello" / "fforum-1-19.obf")
    verdicts(data / "solitaire" / "verdicts.json")


if __name__ == "__main__":
    main()
