"""Record the frames, sounds, trace and report of seeded runs, as digests.

    python -m tools.recorded_runs CHECKOUT

writes tests/fixtures/recorded-runs.json from the programs in CHECKOUT, through their command lines
alone. A test holds today's programs to it, so a redesign cannot change what they show.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageSequence

ROOT = Path(__file__).parent.parent
RECORD = ROOT / "tests" / "fixtures" / "recorded-runs.json"

_JUMPS = "click:132,68 click:132,100 click:84,84 click:132,84"
_SAVED = "{root}/tests/fixtures/version-1"
RUNS = (
    "-m batang_lothar --seed 1 --keys 'x o Zoé ENTER ENTER f5 a1 key:F2 key:F3 key:F4 DOWN ENTER'",
    "-m batang_lothar --seed 2 --demo --depth 2 --no-flash",
    "-m batang_lothar --seed 3 --lang en --keys 'y A ENTER B ENTER e6f4e3f6g5d6e7f5c5 r ENTER n'",
    "-m batang_lothar --seed 4 --level club --monitor colour --keys 'o ENTER A ENTER key:CTRL+L'",
    "-m batang_lothar --seed 5 --puzzles --keys 's t'",
    f"-m batang_lothar --seed 6 --games {_SAVED}/batang_lothar.json --keys 'RIGHT RIGHT LEFT'",
    f"-m dames_chinois --seed 1 --keys 'UP {_JUMPS} key:F2 key:F3 q'",
    "-m dames_chinois --seed 2 --demo",
    f"-m dames_chinois --seed 3 --listing pascal --as-printed --keys '{_JUMPS} q dir ENTER'",
    f"-m dames_chinois --seed 4 --replay {_SAVED}/dames_chinois.json",
    "-m puissance4 --seed 1 --keys 'LEFT RIGHT ENTER 4 v 3 v v v 9 key:F3 key:CTRL+P 5'",
    "-m puissance4 --seed 2 --demo --level novice --monitor green",
    "-m puissance4 --seed 3 --view annexe --lang en --keys 'UP UP ENTER 1 SPACE 2 ENTER x ENTER'",
    "-m puissance4 --seed 4 --red human --keys 'ENTER 1212121 wait:300 ENTER'",
    "-m esope --seed 1 --keys 'c4 ENTER click:90,90 o DOWN ENTER o p ENTER key:F1 ENTER ENTER'",
    "-m esope --seed 1 --demo",
    f"-m esope --seed 3 --lang en --load {_SAVED}/esope.json --keys 'r n n'",
    "{root}/examples/rosette.py --seed 1",
    "{root}/examples/walker.py --seed 1 --keys 'LEFT RIGHT RIGHT q'",
)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _frames(path: Path) -> str:
    with Image.open(path) as film:
        shown = [
            f"{_digest(frame.convert('RGB').tobytes())} {frame.info['duration']}"
            for frame in ImageSequence.Iterator(film)
        ]
    return _digest(" ".join(shown).encode())


def record(run: str, checkout: Path) -> dict[str, object]:
    """A whole demo is too long to film in a test: its last frame and its trace stand for it."""
    words = [word.format(root=checkout) for word in shlex.split(run)]
    filmed = "--demo" not in words
    words += ["--headless", "--trace", "--report", "report.json", "--screenshot", "last.png"]
    words += ["--gif", "film.gif", "--wav", "sound.wav"] if filmed else []
    environment = {**os.environ, "PYTHONPATH": str(checkout), "PYTHONUTF8": "1", "LANGUAGE": "en"}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        trace = subprocess.check_output([sys.executable, *words], cwd=folder, env=environment)
        report = json.loads((folder / "report.json").read_text())
        with Image.open(folder / "last.png") as last:
            found = {"last frame": _digest(last.tobytes())}
        if filmed:
            found["frames"] = _frames(folder / "film.gif")
            found["wav"] = _digest((folder / "sound.wav").read_bytes())
    # The drawing alone: sounds have a digest of their own, and the first release had no step of
    # the rules in its trace, nor the solitaire's true line numbers.
    others = re.compile(rb"SOUND|CHR\(7\)|^(INITJEU|TEST|GENERE|EXECO?) | cas:?=")
    lines = (line for line in trace.splitlines() if not others.search(line))
    drawing = [b" ".join(line.split()).lstrip(b"0123456789_") for line in lines]
    return {
        **found,
        "trace": _digest(b"\n".join(drawing)),
        "machine_ms": report.pop("machine_ms"),
        **{key: _digest(json.dumps(value).encode()) for key, value in report.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    checkout = parser.parse_args().checkout.resolve()
    runs = {run: record(run, checkout) for run in RUNS}
    RECORD.write_text(json.dumps(runs, indent=1) + "\n")


if __name__ == "__main__":
    main()
