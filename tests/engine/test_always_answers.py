"""Endless loops, --until, and outputs that fail."""

import json
import os
import subprocess
import sys
import tracemalloc
import wave
from pathlib import Path

import pytest

from dames_chinois.program import DamesChinois
from puissance4.program import Puissance4
from retro_engine.command_line import cli
from retro_engine.errors import Closed
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from tests.support import ORDINARY, ROOT, Played, bare, python, refusal

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")

LOOPS = {
    "pass": "while True: pass",
    "inkey": "while True: m.inkey()",
    "catch-all": "while True:\n        try:\n            while True: pass\n        except: pass",
    "input": "input()",
    "wait": "m.wait(float('inf'))",
    **({} if sys.platform == "win32" else {"sleep": "import time; time.sleep(999)"}),
}
# Once the window has painted a frame, a thread posts what a person would do.
PLAYER = """
import runpy, sys, threading
from retro_engine.hosts.window.sdl import pygame
E, update = pygame.event.Event, pygame.display.update
esc = E(pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=41, mod=0, unicode="")
events = [esc, esc] if sys.argv[1] == "esc" else [E(pygame.QUIT)]
def first_update(rects):
    pygame.display.update = update
    threading.Timer(0.2, lambda: [pygame.event.post(event) for event in events]).start()
pygame.display.update = first_update
sys.argv = sys.argv[2:]
runpy.run_path(sys.argv[0])
"""


def listing(body, name="mine.py"):
    text = f"from retro_engine.listing import Cpc, run\ndef main(m):\n    {body}\nrun(Cpc, main)\n"
    Path(name).write_text(text)
    return name


def report():
    return json.loads(Path("r.json").read_text())


@pytest.mark.parametrize("how", ["esc", "close"])
@pytest.mark.parametrize("loop", [*LOOPS, *(p.name for p in (ORDINARY / "listings").glob("*.py"))])
@pytest.mark.slow
def test_any_loop_shows_a_window_and_is_ended_by_the_player(loop, how):
    path = (
        listing(f"m.print('hi')\n    {LOOPS[loop]}")
        if loop in LOOPS
        else ORDINARY / "listings" / loop
    )
    words = [sys.executable, "-c", PLAYER, how, str(path), "--report", "r.json"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        words, env=environment, stdin=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        try:
            assert (run.wait(30), run.stderr.read()) == (0, b"")
        finally:
            run.kill()
    assert loop not in LOOPS or report()["text"][0] == "hi"


def test_pythons_own_input_still_reads_the_terminal_under_a_window():
    mine = listing("m.print(input('name? '))")
    done = python(mine, "--keys", "ESC", "--report", "r.json", stdin="Anne\n")
    assert (done.returncode, done.stdout, report()["text"][0]) == (0, "name? ", "Anne")


def test_pythons_own_input_raises_eoferror_when_standard_input_ends():
    mine = listing("try: input()\n    except EOFError: m.print('no more')")
    done = python(mine, "--keys", "ESC", "--report", "r.json", stdin="")
    assert (done.returncode, report()["text"][0]) == (0, "no more")


def test_a_listings_own_files_are_closed_when_the_run_ends():
    mine = listing("with open('out', 'w') as f:\n        while True: f.write(m.wait_key())")
    assert python(mine, "--headless", "--keys", "abc").returncode == 0
    assert Path("out").read_text() == "abc"


@pytest.mark.parametrize("path", sorted((ORDINARY / "listings").glob("*.py")), ids=lambda p: p.name)
def test_a_headless_loop_stops_at_until(path):
    done = python(path, "--headless", "--until", 3000, "--report", "r.json")
    assert (done.returncode, done.stderr, report()["machine_ms"]) == (0, "", 3000)


def test_a_bare_except_cannot_hold_a_headless_run():
    assert python(ORDINARY / "listings/loop_bare_except.py", "--headless").returncode == 0


@pytest.mark.parametrize(
    ("model", "call"),
    [
        *((Apple2, c) for c in ("wait(0)", "turn(1)", "move(0)", "wstring('')", "note(0, 0)")),
        *((Apple2, c) for c in ("write('')", "goto_xy(0, 0)", "text_mode()", "pen_color('NONE')")),
        *((Cpc, c) for c in ("pen(1)", "locate(1, 1)", "print(end='')", "symbol(250, 0)")),
        *((Cpc, c) for c in ("box(0, 0, 1, 1, 1)", "ink(0, 0)", "inkey()", "wait_key()")),
    ],
)
def test_every_call_costs_time(model, call):
    machine = bare(model, "--until", 100)
    with pytest.raises(Closed):
        for _ in range(500):
            eval(f"machine.{call}")
    assert machine.host.clock.now == pytest.approx(100)


@pytest.mark.parametrize("flags", [[], ["--demo"]])
@pytest.mark.slow
def test_until_goes_on_without_keys_and_past_a_demos_first_game(flags):
    played = Played(Puissance4, "", "--until", 90_000, "--level", "random", *flags)
    assert played.report["machine_ms"] == 90_000
    assert Played(Puissance4, "ENTER 4", "--until", 50).state["moves"] == []


@pytest.mark.parametrize("listing_name", ["basic", "pascal"])
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_demo_ends_even_as_printed(listing_name, seed):
    words = ["--demo", "--as-printed", "--listing", listing_name, "--seed", seed]
    assert len(Played(DamesChinois, "", *words).state["moves"]) <= 100


def test_waiting_for_ever_ends_a_headless_run():
    done = python(listing(LOOPS["wait"]), "--headless", "--report", "r.json")
    assert (done.returncode, done.stderr, report()["machine_ms"]) == (0, "", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes")
def test_a_listings_name_need_not_be_utf_8():
    mine = listing("m.print('hi')", os.fsdecode(b"\xe9toile.py"))
    done = python(mine, "--keys", "key:F12 wait:50 ESC", "--report", "r.json")
    assert (done.returncode, done.stderr, len(list(Path().glob("*.png")))) == (0, "", 1)


def test_a_screenshot_is_fresh_whatever_the_listings_name():
    python(listing("pass", "star[1].py"), "--headless", "--keys", "key:F12 key:F12")
    assert len(list(Path().glob("*.png"))) == 2


@posix_only
@pytest.mark.parametrize(
    ("command", "status", "line"),
    [
        ("puissance4 solve - <&-", 2, "standard input is closed"),
        ("batang_lothar gtp <&-", 2, "standard input is closed"),
        ("esope resolve - <&-", 2, "standard input is closed"),
        ("batang_lothar perft 1 >&-", 2, "standard output is closed"),
        ("batang_lothar games --export pgn >&-", 2, "standard output is closed"),
        ("esope --headless --report - >&-", 2, "standard output is closed"),
        ("esope --headless --trace <&- >&-", 0, ""),
        ("esope --nonsense 2>&-", 2, ""),
    ],
)
@pytest.mark.slow
def test_a_closed_standard_stream_gets_one_line(command, status, line):
    shell = f"PYTHONPATH='{ROOT}' '{sys.executable}' -m {command}"
    done = subprocess.run(shell, shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.partition(": ")[2].strip()) == (
        status,
        "",
        line,
    )


def test_a_reader_that_leaves_early_is_no_error():
    words = [sys.executable, "-m", "dames_chinois", "--headless", "--demo", "--trace"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(words, env={**os.environ, "PYTHONPATH": str(ROOT)}, **pipes) as run:
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)


@pytest.mark.skipif(
    not os.path.exists("/dev/full") or sys.platform != "linux", reason="needs /dev/full"
)
def test_one_failed_output_leaves_the_others(capsys):
    words = ["--headless", "--screenshot", "/dev/full", "--report", "r.json", "--wav", "a.wav"]
    assert "/dev/full" in refusal(capsys, DamesChinois, *words)
    assert report()["text"] and Path("a.wav").exists()


@pytest.mark.parametrize("flag", ["--save", "--report", "--wav", "--gif", "--screenshot"])
def test_every_path_is_checked_before_the_run(capsys, flag):
    assert cli.main(DamesChinois, ["--headless", "--trace", flag, "nowhere/a"]) == 2
    out, err = capsys.readouterr()
    assert not out and "no folder nowhere" in err


def test_a_long_wav_is_streamed():
    tracemalloc.start()
    Played(DamesChinois, "wait:600000 UP", "--wav", "a.wav")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    with wave.open("a.wav") as file:
        assert file.getnframes() > 600 * 44100 and peak < file.getnframes() / 10
