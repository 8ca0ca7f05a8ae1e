"""Expected values: gtp-rhino's own answers to the same commands."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from batang_lothar.gtp.server import Server
from batang_lothar.opponents import opponent
from batang_lothar.program import BatangLothar
from tests.support import ROOT, answers, refusal

RHINO = Path("/usr/games/gtp-rhino")
needs_rhino = pytest.mark.skipif(
    sys.platform != "linux" or not RHINO.exists(), reason="GRhino is not installed"
)

LAST_SQUARE = "-" + "X" * 62 + "O"
DIALOGUE = [
    ("protocol_version", "= 2"),
    ("7 known_command undo # a comment", "=7 true"),
    ("boardsize 10", "? unacceptable size"),
    ("dance", "? unknown command"),
    ("undo", "? cannot undo"),
    ("genmove white", "= pass"),
    ("play b F5", "="),
    ("play black d6", "? illegal move"),
    ("play white z9", "? syntax error"),
    ("play white d6", "="),
    ("grhino-show_history", "= F5 D6"),
    ("3 final_score", "?3 cannot score"),
    (f"grhino-setup_board {LAST_SQUARE} X", "="),
    ("genmove black", "= pass"),
    ("genmove white", "= A1"),
    ("final_score", "= B+48"),
    ("undo", "="),
    ("reg_genmove w", "= A1"),
    ("quit", "="),
]


def ours(commands):
    return "".join(Server(opponent("novice"), 0).replies(commands))


def test_the_server_holds_a_dialogue():
    commands, replies = zip(*DIALOGUE)
    assert ours([*commands, "name"]) == "".join(f"{reply}\n\n" for reply in replies)


@needs_rhino
def test_gtp_rhino_answers_the_same():
    commands = ["list_commands", "showboard", *(command for command, _ in DIALOGUE)]
    rhino = subprocess.run(
        [RHINO], input="\n".join(commands) + "\n", capture_output=True, text=True
    )
    assert ours(commands) == rhino.stdout


def test_a_match_through_the_protocol_is_the_same_as_without(capsys, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    engine = f"gtp:{shlex.quote(sys.executable)} -m batang_lothar gtp --level lothar --depth 2"
    words = ["random", "--games", 2, "--depth", 2]
    direct = answers(capsys, BatangLothar, "match", "lothar", *words)
    assert answers(capsys, BatangLothar, "match", engine, *words) == direct


@needs_rhino
def test_we_can_play_gtp_rhino_through_passes(capsys):
    (tally,) = answers(capsys, BatangLothar, "match", "random", f"gtp:{RHINO} -l 1", "--games", 4)
    assert tally["losses"] >= 3


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("exit(3)", "died, with status 3"),
        ("import time; time.sleep(60)", "hangs: no answer to 'boardsize 8' in 2 s"),
        ("while input() != 'quit': print('= a1\\n', flush=True)", "illegal move, 'a1'"),
        ("while input() != 'quit': print('? no\\n', flush=True)", "refused 'boardsize 8'"),
        ("print('y' * 99999)", "does not speak GTP"),
    ],
)
def test_a_broken_engine_is_named(capsys, script, cause):
    Path("engine.py").write_text(script)
    engine = f"gtp:{shlex.quote(sys.executable)} engine.py"
    assert cause in refusal(capsys, BatangLothar, "match", "random", engine, "--timeout", 2)


@pytest.mark.parametrize("engine", ["gtp:", "gtp:./no-such-engine", "gtp:'open"])
def test_an_engine_that_cannot_start_is_named(capsys, engine):
    assert "cannot start the engine" in refusal(capsys, BatangLothar, "match", engine, "random")


def test_an_engine_that_resigns_loses_that_game(capsys):
    script = (
        "while (c := input()) != 'quit': print('= resign\\n' if 'gen' in c else '=\\n', flush=True)"
    )
    Path("engine.py").write_text(script)
    engine = f"gtp:{shlex.quote(sys.executable)} engine.py"
    tally = answers(capsys, BatangLothar, "match", engine, "random", "--games", 4)
    assert tally == [{"wins": 0, "draws": 0, "losses": 4}]
