"""The window's costs, beside a bare pygame window. Linux; needs a display of 1920 by 1080:

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.bench_window
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from retro_engine.command_line import cli
from retro_engine.frontend.console import Console
from retro_engine.frontend.real_time import TICK, RealTime
from retro_engine.machines.geometry import Rect
from retro_engine.runner import Run
from retro_menu.exhibits import GAMES, Exhibit

ROUNDS = 41
BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode((1336, 925), pygame.RESIZABLE).fill((0, 0, 128))
pygame.display.flip()
os._exit(0)
"""
# The same, kept from NumPy, setuptools and OpenGL, as we keep it.
LEAN = f"""
import os, sys
sys.modules["numpy"] = sys.modules["pkg_resources"] = None
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
{BARE}"""
OURS = """
import os, runpy
from retro_engine.hosts.window.sdl import pygame
pygame.display.update = lambda *rects: (pygame.display.flip(), os._exit(0))
runpy.run_module("{name}")
"""


def first_frames() -> None:
    scripts = {"bare": BARE, "lean": LEAN}
    scripts |= {e.program.NAME: OURS.format(name=e.program.NAME) for e in GAMES}
    times: dict[str, list[float]] = {name: [] for name in scripts}
    for _ in range(ROUNDS):
        for name, script in scripts.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", script], check=True, stdout=subprocess.DEVNULL)
            times[name].append(time.perf_counter() - start)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    for name, median in medians.items():
        ratios = f"{median / medians['bare']:.2f} × bare, {median / medians['lean']:.2f} × lean"
        print(f"first frame, {name}: {1000 * median:.0f} ms ({ratios})")


def _frame_seconds(front_end: RealTime, change: Callable[[int], None]) -> float:
    seconds = []
    for number in range(200):
        front_end.machine.changes += 1
        change(number)
        start = time.perf_counter()
        front_end.show()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def _frames_of(exhibit: Exhibit, effects: list[str]) -> dict[str, float]:
    """The window repaints only the rows that change, so marks say how many do."""
    program = exhibit.program
    flags = cli.parse(program, ["--headless", "--seed", "1", *exhibit.demo])
    machine = cli.play(program, flags)[0].front_end.machine
    front_end = Run("bench", cli.parse(program, ["--fullscreen", *effects]).common, []).front_end
    assert isinstance(front_end, RealTime)
    status = Console(front_end, machine, "fr").status

    def change_everywhere(number: int) -> None:
        status.hints = [Rect(number, 0, 1, 1), Rect(number, 199, 1, 1)]

    def change_one_piece(number: int) -> None:
        status.hints = [Rect(number, 80, 24, 24)]

    seconds = {
        "the whole picture": _frame_seconds(front_end, change_everywhere),
        "one piece": _frame_seconds(front_end, change_one_piece),
    }
    front_end.close()
    return seconds


def frames() -> None:
    for exhibit in GAMES:
        for effects in ([], ["--monitor", "colour", "--scanlines", "--aspect", "4:3"]):
            name = f"{exhibit.program.NAME}{' with every effect' if effects else ''}"
            for change, seconds in _frames_of(exhibit, effects).items():
                share = f"{seconds / TICK:.0%} of a tick"
                print(f"1080p frame, {name}, {change}: {1000 * seconds:.1f} ms ({share})")


def waiting() -> None:
    for exhibit in GAMES:
        with subprocess.Popen([sys.executable, "-m", exhibit.program.NAME]) as process:
            status = Path(f"/proc/{process.pid}")

            def cpu_seconds(status: Path = status) -> float:
                fields = (status / "stat").read_text().split()
                return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

            time.sleep(4)
            before = cpu_seconds()
            time.sleep(8)
            share = (cpu_seconds() - before) / 8
            peak = int((status / "status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
            process.kill()
        print(f"waiting for a key, {exhibit.program.NAME}: {share:.1%} of a core, {peak:.0f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        # Only the first round compiles the sources, as on a user's machine.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        first_frames()
        waiting()
        frames()


if __name__ == "__main__":
    main()
