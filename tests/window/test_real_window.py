"""The real window, under Xvfb, driven by xdotool."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
    reason="needs Xvfb, xdotool and setxkbmap",
)

DESKTOP_WIDTH = 1440

# X key codes name places on the keyboard, whatever the layout prints on them.
RIGHT_OF_TAB, RIGHT_OF_CAPS_LOCK, DIGIT_2, DIGIT_5 = "24", "38", "11", "14"
LEFT_OF_X, KEYPAD_4 = "52", "83"
# Each layout, the keys of a line with its dead key, and what that must type. 65 is the space bar.
DEAD_KEYS = [
    ("fr", "shift+10 53 34 shift+11 34 65 53", "1x^2^x"),
    ("de", "11 53 49 11 49 65 53", "2x^2^x"),
    ("es", "12 53 shift+34 11 shift+34 65 53", "3x^2^x"),
    ("us -variant intl", "13 53 shift+15 11 shift+15 65 53 shift+48 65", '4x^2^x"'),
]


@pytest.fixture
def x_server(monkeypatch):
    read, write = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(write), "-noreset", "-screen", "0", f"{DESKTOP_WIDTH}x900x24"],
        pass_fds=[write],
        stderr=subprocess.DEVNULL,
    )
    os.close(write)
    with open(read) as pipe:
        monkeypatch.setenv("DISPLAY", f":{pipe.readline().strip()}")
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    yield
    server.terminate()
    server.wait()


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def run(*words):
    return subprocess.run(list(map(str, words)), capture_output=True, text=True).stdout


@contextmanager
def running(*words):
    with subprocess.Popen(words) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()  # SDL does not hear the signal while it waits for its window


@contextmanager
def desktop():
    """Openbox may overlook a window that asks to be shown while it is still starting."""
    started = Path("started").absolute()
    with running("openbox", "--startup", shlex.join(["touch", str(started)])) as manager:
        eventually(started.exists)
        yield manager


def focused_window(process):
    search = ["xdotool", "search", "--onlyvisible", "--pid", process.pid]
    window = eventually(lambda: run(*search).split())[0]
    run("xdotool", "mousemove", "--window", window, 5, 5, "windowfocus", "--sync", window)
    time.sleep(0.3)
    return window


@pytest.mark.parametrize(("layout", "name"), [("us", "QA2"), ("fr", "AQE")])
@pytest.mark.slow
def test_a_game_is_typed_clicked_and_picked(x_server, layout, name):
    def saved():
        return json.loads(Path("game.json").read_text()) if Path("game.json").exists() else {}

    def moves_after_a_click():
        """A move is saved before its discs have turned, and a click is ignored until they have."""
        run("xdotool", "click", 1, "sleep", 1)
        return saved()["moves"]

    run("setxkbmap", layout)
    flags = ["--scale", "2", "--speed", "8", "--save", "game.json", "--report", "report.json"]
    with running(sys.executable, "-m", "batang_lothar", *flags) as game:
        window = focused_window(game)
        keys = ["o", RIGHT_OF_TAB, RIGHT_OF_CAPS_LOCK, DIGIT_2, "KP_Enter", "b", "Return"]
        run("xdotool", "key", "--delay", 40, *keys, "f", DIGIT_5)
        eventually(lambda: saved().get("moves") == ["f5"])
        run("xdotool", "mousemove", "--window", window, 18 + 2 * 63, 18 + 2 * 121)
        eventually(lambda: moves_after_a_click() == ["f5", "d6"])
        run("xdotool", "key", "--delay", 40, "Left", "Return")
        eventually(lambda: len(saved()["moves"]) == 3)
        assert "libGL" not in Path(f"/proc/{game.pid}/maps").read_text()  # it would take 100 MB
    assert saved()["players"][0]["name"] == name
    assert json.loads(Path("report.json").read_text())["state"]["moves"] == ["f5", "d6", "c3"]


def width_and_right_edge():
    fields = run("xdotool", "getactivewindow", "getwindowgeometry", "--shell").split()
    place = {name: int(value) for name, value in (field.split("=") for field in fields)}
    return place.get("WIDTH", 0), place.get("X", 0) + place.get("WIDTH", 0)


needs_openbox = pytest.mark.skipif(
    not shutil.which("openbox"), reason="needs the window manager Openbox"
)


@needs_openbox
@pytest.mark.slow
def test_a_window_that_is_widened_late_stays_on_the_desktop(x_server):
    words = (sys.executable, "-m", "batang_lothar", "--scale", "3")
    with desktop() as manager, running(*words) as game:
        focused_window(game)
        narrow, _ = width_and_right_edge()
        manager.send_signal(signal.SIGSTOP)
        run("xdotool", "key", "Tab")
        time.sleep(1)
        manager.send_signal(signal.SIGCONT)
        eventually(lambda: width_and_right_edge()[0] > narrow)
        eventually(lambda: width_and_right_edge()[1] <= DESKTOP_WIDTH)


@needs_openbox
@pytest.mark.slow
def test_the_window_stays_on_the_desktop_through_the_panel_and_full_screen(x_server):
    def after(key, wanted):
        run("xdotool", "key", key)
        eventually(lambda: wanted(*width_and_right_edge()))
        time.sleep(0.3)
        return width_and_right_edge()[0]

    with desktop(), running(sys.executable, "-m", "batang_lothar", "--scale", "3") as game:
        focused_window(game)
        narrow, _ = width_and_right_edge()
        wide = after("Tab", lambda width, right: width > narrow and right <= DESKTOP_WIDTH)
        after("F11", lambda width, right: width == DESKTOP_WIDTH)
        assert after("F11", lambda width, right: width < DESKTOP_WIDTH) == wide
        run("xdotool", "getactivewindow", "windowmove", 20, 40)
        time.sleep(0.3)
        before = width_and_right_edge()
        after("F11", lambda width, right: width == DESKTOP_WIDTH)
        after("F11", lambda *place: place == before)


@pytest.mark.slow
def test_shortcuts_work_under_a_russian_layout_and_the_keypad_without_num_lock(x_server):
    run("setxkbmap", "ru")
    flags = ["--kiosk", "--speed", "0", "--keys", "3 4", "--report", "report.json"]
    with running(sys.executable, "-m", "retro_menu", *flags) as kiosk:
        focused_window(kiosk)
        strokes = [f"ctrl+{LEFT_OF_X}", KEYPAD_4, "Return", f"ctrl+shift+{RIGHT_OF_TAB}"]
        run("xdotool", "key", "--delay", 500, *strokes)
        assert kiosk.wait(30) == 0
    assert json.loads(Path("report.json").read_text())["state"]["moves"][::2] == ["3"]


@pytest.mark.parametrize(("layout", "keys", "line"), DEAD_KEYS)
@pytest.mark.slow
def test_dead_keys_of_real_layouts(x_server, layout, keys, line):
    run("setxkbmap", *layout.split())
    with running(sys.executable, "-m", "cpc_basic", "--speed", "0", "--report", "r.json") as basic:
        focused_window(basic)
        run("xdotool", "key", "--delay", 60, *keys.split(), "Return", "Escape", "Escape")
        assert basic.wait(30) == 0
    assert line in json.loads(Path("r.json").read_text())["text"]


@pytest.mark.slow
def test_the_editor_with_dead_keys_the_pointer_and_the_clipboard(x_server):
    Path("a.pas").write_text("one\n" * 60)
    run("setxkbmap", "fr")
    words = ("-m", "apple_pascal", "--load", "a.pas", "--report", "r.json")
    with running(sys.executable, *words) as pascal:
        focused_window(pascal)
        circumflex_e = ("34", "26")
        run("xdotool", "key", "--delay", 60, *circumflex_e, DIGIT_2, "shift+Home", "ctrl+c")
        run("xdotool", "mousemove", 400, 400, "click", 1, "sleep", 0.2)
        run("xdotool", "key", "--delay", 60, "ctrl+v", "Escape", "Escape")
        assert pascal.wait(30) == 0
    first, *others = json.loads(Path("r.json").read_text())["state"]["source"]
    assert first == "êéone" and set(others) == {"one", "oneêé"}
