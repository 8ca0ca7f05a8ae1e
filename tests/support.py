"""Running the programs from tests, and finding the reference material."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from retro_engine.command_line import cli
from retro_engine.command_line.flags import Parser, add_machine_flags, pick
from retro_engine.frontend.settings import Settings
from retro_engine.runner import Run

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
CAPTURES = SHARED / "captures"
ORDINARY = ROOT / "tests" / "fixtures" / "ordinary"
PACKAGES = (
    "retro_engine",
    "retro_menu",
    "retro_web",
    "batang_lothar",
    "dames_chinois",
    "puissance4",
    "esope",
    "cpc_basic",
    "apple_pascal",
    "cpc_pascal",
)

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


def scenes(machine):
    path = CAPTURES / machine / "scenes.json"
    found = json.loads(path.read_text("utf-8")) if path.exists() else []
    absent = [pytest.param(None, marks=needs_shared)]
    return [pytest.param(scene, id=scene["name"]) for scene in found] or absent


class Played:
    """A finished headless run."""

    def __init__(self, program, keys="", *flags):
        words = ["--headless", "--seed", "1", f"--keys={keys}", *map(str, flags)]
        run, self.program = cli.play(program, cli.parse(program, ["--report", os.devnull, *words]))
        self.host = run.front_end
        self.machine, self.status = self.host.machine, self.host.status
        self.report = run.report()
        self.state, self.text = self.report["state"], self.report["text"]
        self.pitches = [sound["hz"] for sound in self.report["sounds"]]
        self.pixels = self.machine.frame().pixels

    @property
    def said(self):
        texts = [self.status.message or self.status.notice, *self.status.remarks]
        return " ".join(text.en for text in texts if text)


def bare(model, *flags):
    """A machine with no program in it."""
    parser = Parser("test", "")
    add_machine_flags(parser)
    values = parser.read(["--headless", "--report", os.devnull, *map(str, flags)])
    return Run("test", pick(Settings, values), [model]).power_on(model).machine


def python(*words, stdin=None, env=None, cwd=None):
    """Run Python in a process of its own."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **(env or {})}
    return subprocess.run(
        [sys.executable, *map(str, words)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={name: value for name, value in environment.items() if value is not None},
        timeout=100,
    )


def answers(capsys, program, *words):
    """The JSON lines of a text command that succeeds."""
    assert cli.main(program, [*map(str, words), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def refusal(capsys, program, *words):
    """The one line with which bad input is refused."""
    assert cli.main(program, list(map(str, words))) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def same_picture(first, second):
    with Image.open(first) as a, Image.open(second) as b:
        return a.size == b.size and a.convert("RGB").tobytes() == b.convert("RGB").tobytes()


def random_keys(seed, count, tokens):
    """A stream of the given tokens, mixed with stray keys, commands and clicks anywhere."""
    rng = Random(seed)
    strays = ["UP", "DOWN", "LEFT", "RIGHT", "ENTER", "SPACE", "BACKSPACE", "é", "?", "0", "中"]
    commands = ["key:F3", "key:F4", "key:F10", "wait:30"]

    def token():
        lot = rng.random()
        if lot < 0.3:
            return f"click:{rng.randrange(-20, 340)},{rng.randrange(-20, 220)}"
        return rng.choice(commands if lot < 0.32 else strays if lot < 0.55 else tokens)

    return " ".join(token() for _ in range(count))
