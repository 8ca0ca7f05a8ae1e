"""The real window, under Xvfb, driven by xdotool."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
    reason="needs Xvfb, xdotool and setxkbmap",
)

# X key codes name places on the keyboard, whatever the layout prints on them.
RIGHT_OF_TAB, RIGHT_OF_CAPS_LOCK, DIGIT_2, DIGIT_5 = "24", "38", "11", "14"


@pytest.fixture
def display():
    read, write = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(write), "-noreset", "-screen", "0", "1280x800x24"],
        pass_fds=[write],
        stderr=subprocess.DEVNULL,
    )
    os.close(write)
    with open(read) as pipe:
        yield f":{pipe.readline().strip()}"
    server.terminate()
    server.wait()


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


@pytest.mark.parametrize(("layout", "name"), [("us", "QA2"), ("fr", "AQE")])
def test_a_game_is_typed_clicked_and_picked(display, layout, name):
    env = {**os.environ, "DISPLAY": display, "PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8"}
    env["SDL_VIDEODRIVER"] = "x11"

    def run(*words):
        return subprocess.run(list(map(str, words)), env=env, capture_output=True, text=True).stdout

    def saved():
        return json.loads(Path("game.json").read_text()) if Path("game.json").exists() else {}

    run("setxkbmap", layout)
    flags = ["--scale", "2", "--speed", "8", "--save", "game.json", "--report", "report.json"]
    game = subprocess.Popen([sys.executable, "-m", "batang_lothar", *flags], env=env)
    try:
        window = eventually(
            lambda: run("xdotool", "search", "--onlyvisible", "--pid", game.pid).split()
        )[0]
        run("xdotool", "mousemove", "--window", window, 5, 5, "windowfocus", "--sync", window)
        time.sleep(0.3)
        keys = ["o", RIGHT_OF_TAB, RIGHT_OF_CAPS_LOCK, DIGIT_2, "KP_Enter", "b", "Return"]
        run("xdotool", "key", "--delay", 40, *keys, "f", DIGIT_5)
        eventually(lambda: saved().get("moves") == ["f5"])
        run("xdotool", "mousemove", "--window", window, 18 + 2 * 63, 18 + 2 * 121, "click", 1)
        eventually(lambda: saved()["moves"] == ["f5", "d6"])
        run("xdotool", "key", "--delay", 40, "Left", "Return")
        eventually(lambda: len(saved()["moves"]) == 3)
        assert "libGL" not in Path(f"/proc/{game.pid}/maps").read_text()  # it would take 100 MB
    finally:
        game.send_signal(signal.SIGTERM)
        game.wait(30)
    assert saved()["players"][0]["name"] == name
    assert json.loads(Path("report.json").read_text())["state"]["moves"] == ["f5", "d6", "c3"]
