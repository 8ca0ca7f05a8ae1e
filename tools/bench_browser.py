"""The site's costs in Chromium, each beside its baseline. Needs the extra `browsers`.

python -m tools.bench_browser SITE
"""

import argparse
import gzip
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page, sync_playwright

from retro_engine.frontend.real_time import TICK
from retro_menu.exhibits import PROGRAMS
from retro_web import runtime
from tools.browsers import CHROMIUM_FLAGS, SUB_PATH, PlainServer

ROUNDS = 5
SEARCHES = (
    ("batang_lothar", "match champion random --games 1"),
    ("puissance4", "match expert moyen --games 2"),
    ("esope", "match ete94 1 --games 1"),
)
BARE_PAGE = """<script>new Worker("bare.js", {type: "module"}).onmessage =
    () => window.frames_ = [performance.now()]</script>"""
BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
(await loadPyodide()).runPython("1"); postMessage(0)"""
# Notes when each frame is painted, each key goes down, and the worker starts and ends a run.
WATCH = """
const paint = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...all) {
    paint.apply(this, all);
    (window.frames_ ??= []).push(performance.now());
};
addEventListener("keydown", (event) => window.key_ = event.timeStamp, true);
window.told_ = {};
window.Worker = class extends Worker { constructor(...all) {
    super(...all);
    this.addEventListener("message", ({data}) => told_[data.slice?.(0, 22).split('"')[3]] ??= performance.now());
} }"""  # noqa: E501


@contextmanager
def first_visit(browser: Browser, url: str, until: str = "window.frames_") -> Iterator[Page]:
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(url)
        page.wait_for_function(f"() => {until}", timeout=300_000, polling=100)
        yield page


def starts(browser: Browser, site: PlainServer, bare: PlainServer) -> None:
    urls = {"bare": bare.url, "menu": site.url}
    urls |= {name: f"{site.url}?program={name}" for name in PROGRAMS}
    times: dict[str, list[float]] = {name: [] for name in urls}
    asked: dict[str, set[str]] = {}
    for _ in range(ROUNDS):
        for name, url in urls.items():
            site.asked.clear()
            with first_visit(browser, url) as page:
                times[name].append(page.evaluate("frames_[0]"))
                asked[name] = {path.removeprefix(SUB_PATH).partition("?")[0] for path in site.asked}
                early = page.evaluate(
                    "[performance.getEntriesByType('resource').find(e => /poster/.test(e.name))"
                    "?.responseEnd, told_.progress]"
                )
    print(f"picture at {early[0]:.0f} ms, true progress from {early[1]:.0f} ms")
    for name, before in (("esope", "the first game"), ("apple_pascal", "Pascal's first frame")):
        files = (site.folder / (path or "index.html") for path in asked[name])
        size = sum(len(gzip.compress(file.read_bytes())) for file in files)
        print(f"before {before}: {size / 1e6:.2f} MB gzipped")
    medians = {name: statistics.median(ms) for name, ms in times.items()}
    for name, ms in medians.items():
        print(f"first frame, {name}: {ms:.0f} ms ({ms / medians['bare']:.2f} × bare)")


def _delay(page: Page, key: str) -> float:
    page.keyboard.press(key)
    page.wait_for_timeout(150)
    return float(page.evaluate("frames_.find((at) => at > key_) - key_"))


def _say_delays(label: str, delays: list[float]) -> None:
    median, worst = statistics.median(delays), max(delays)
    print(f"{label}: {median:.0f} ms ({median / 1000 / TICK:.1f} ticks), worst {worst:.0f} ms")


def answers(browser: Browser, site: PlainServer, bare: PlainServer) -> None:
    def processor_seconds() -> float:
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        return sum(process["cpuTime"] for process in processes["processInfo"])

    def share_of_a_core() -> float:
        time.sleep(10)
        before = processor_seconds()
        time.sleep(10)
        return (processor_seconds() - before) / 10

    with first_visit(browser, bare.url) as page:
        baseline = share_of_a_core()
        page.evaluate("addEventListener('gamepadconnected', () => {})")
        print(f"a bare page that listens for gamepads: {share_of_a_core():.1%} of a core")
    with first_visit(browser, f"{site.url}?program=puissance4&keys=ENTER") as page:
        page.evaluate("retro.report()")
        _say_delays("key to frame", [_delay(page, k) for k in ("ArrowLeft", "ArrowRight") * 15])
        print(f"waiting for a key: {share_of_a_core():.1%} of a core (bare: {baseline:.1%})")
    flags = "program=batang_lothar&speed=0&depth=9&no-pruning&keys=o+A+ENTER+ENTER+f5"
    with first_visit(browser, f"{site.url}?{flags}") as page:
        page.wait_for_timeout(500)
        _say_delays("key to frame during a search", [_delay(page, "F10") for _ in range(10)])


def searches(browser: Browser, site: PlainServer) -> None:
    for program, command in SEARCHES:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", program, *command.split()], capture_output=True)
        native = time.perf_counter() - start
        url = f"{site.url}?{urlencode({'program': program, 'command': command})}"
        with first_visit(browser, url, until="told_.ended") as page:
            seconds = page.evaluate("told_.ended - told_.started") / 1000
        print(f"{program} {command}: {seconds:.1f} s ({seconds / native:.2f} × native)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    site = PlainServer(parser.parse_args().site)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        runtime.fetch(folder := Path(name))
        (folder / "index.html").write_text(BARE_PAGE)
        (folder / "bare.js").write_text(BARE_WORKER)
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
        )
        starts(browser, site, bare := PlainServer(folder))
        answers(browser, site, bare)
        searches(browser, site)


if __name__ == "__main__":
    main()
