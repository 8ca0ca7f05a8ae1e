"""BASIC's speed beside PC-BASIC's, and its own pace beside the machine's. Needs the extra `tables`.

python -m tools.bench_basic ../shared/captures/basic
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 7
OURS = [sys.executable, "-m", "cpc_basic", "--headless", "--speed", "0", "--report", "-"]
PEER = [sys.executable, "-m", "pcbasic", "--interface=none", "--quit"]


def timed(*command: str | Path) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=True, input="", text=True)
    return time.perf_counter() - start, done.stdout


def speed(listing: Path) -> None:
    """Whole processes, in turn; then without what each takes to run a lone END."""
    with tempfile.TemporaryDirectory() as folder:
        (empty := Path(folder, "end.bas")).write_text("10 END\n")
        runs = [(*program, str(file)) for file in (listing, empty) for program in (OURS, PEER)]
        rounds = [[timed(*run) for run in runs] for _ in range(ROUNDS)]
    print(f"they print {json.loads(rounds[0][0][1])['text'][0]} and {rounds[0][1][1].strip()}")
    ours, peer, our_start, its_start = (
        statistics.median(seconds for seconds, _ in column) for column in zip(*rounds)
    )
    print(f"whole process: {ours:.3f} s against {peer:.2f} s, {peer / ours:.1f} times as fast")
    ours, peer = ours - our_start, peer - its_start
    print(f"the listing alone: {ours:.3f} s against {peer:.2f} s, {peer / ours:.1f} times as fast")


def pace(folder: Path) -> None:
    ratios = {}
    for case in json.loads((folder / "cases.json").read_bytes()):
        if "ms" in case:
            with tempfile.TemporaryDirectory() as drive:
                report = timed(*OURS, folder / case["file"], "--disc", drive)[1]
            ratios[case["name"]] = json.loads(report)["machine_ms"] / case["ms"]
    low, *_, high = sorted(ratios, key=ratios.__getitem__)
    print(
        f"own pace, {len(ratios)} cases: median {statistics.median(ratios.values()):.2f} × the "
        f"machine, from {ratios[low]:.2f} ({low}) to {ratios[high]:.2f} ({high})"
    )
    ms = json.loads(timed(*OURS, folder / "benchmark.bas")[1])["machine_ms"]
    print(f"own pace, benchmark.bas: {ms / 1000:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("captures", type=Path)
    folder = parser.parse_args().captures.resolve()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    speed(folder / "benchmark.bas")
    pace(folder)


if __name__ == "__main__":
    main()
