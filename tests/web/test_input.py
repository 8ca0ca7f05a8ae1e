"""Clicks, keys and dead keys in the page, a pupil's Python, and the kiosk's walls."""

import os
import re
import shutil

import pytest

from puissance4.program import Puissance4
from tests.web.test_basic import enter, rows
from tests.web.test_playing import link
from tests.web.visitor import PHONE, Visitor
from tests.window.test_real_window import DEAD_KEYS, eventually, run, x_server  # noqa: F401
from tools.browsers import CHROMIUM_FLAGS


def double_click(visitor, x, y):
    visitor.report()
    box = visitor.page.locator("#screen").bounding_box()
    at = box["x"] + x * box["width"] / 320, box["y"] + y * box["height"] / 200
    visitor.page.mouse.dblclick(*at, delay=80)


def test_a_double_click_is_one_click(visit):
    visitor = visit("speed=0")
    double_click(visitor, 150, 175)
    assert visitor.moves() == "" and "esope" in visitor.page.url
    visitor.open(link(Puissance4, red="human", keys="ENTER 121212"))
    double_click(visitor, 20, 100)
    assert visitor.moves() == "1212121" and "GAGNE" in "".join(visitor.report()["text"])


def test_keys_reach_the_machine_after_a_click_in_the_listing(visit):
    visitor = enter(visit("program=cpc_basic&speed=0&trace"), "10 REM")
    visitor.page.locator("#panel button", has_text="Listing").click()
    visitor.page.click(".listing li")
    assert enter(visitor, "20 END").report()["state"]["listing"] == ["10 REM", "20 END"]


def test_tools_make_way_for_the_panel_and_close_at_escape(visit):
    visitor = visit(link(Puissance4, keys="ENTER 4"))
    page = visitor.page
    visitor.report()
    page.click("#more")
    visitor.keys("Escape").report()
    assert page.is_hidden("#tools") and "Esc again" not in page.inner_text("#message")
    page.click("#more")
    visitor.button("look inside").click()
    page.wait_for_selector("#panel")
    assert page.is_hidden("#tools")


def test_letting_go_of_cmd_lets_go_of_every_key(visit):
    visitor = enter(visit("program=cpc_basic"), "WHILE INKEY(0)<0:WEND:WHILE INKEY(0)>=0:WEND:?42")
    visitor.report()
    visitor.page.keyboard.down("ArrowUp")
    visitor.page.wait_for_timeout(500)
    visitor.page.keyboard.press("Meta")
    assert visitor.sees(re.compile(r"42\s+42"), "#screen-text")


@pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))), reason="needs X")
def test_dead_keys_of_real_layouts(server, chromium, x_server):  # noqa: F811
    browser = chromium.browser_type.launch(
        executable_path=shutil.which("chromium"),
        args=CHROMIUM_FLAGS,
        headless=False,
        env=dict(os.environ),
    )
    visitor = Visitor(browser.new_context(), server.url).open("program=cpc_basic&speed=0")
    visitor.report()
    window = eventually(lambda: run("xdotool", "search", "--name", "BASIC").split())[0]
    run("xdotool", "mousemove", "--window", window, 600, 400, "windowfocus", "--sync", window)
    for layout, keys, line in DEAD_KEYS:
        run("setxkbmap", *layout.split())
        visitor.page.wait_for_timeout(500)
        run("xdotool", "key", "--delay", 60, *keys.split(), "Return")
        assert rows(visitor)[-2] == line
    browser.close()


def run_python(visitor, source):
    visitor.page.fill("#source", source)
    visitor.button("Run").click()


def test_plain_python_runs_prints_and_asks(visit):
    visitor = visit("program=python")
    page = visitor.page
    run_python(visitor, "for i in range(3): print(i, end=' ')\nwhile True: pass")
    assert visitor.sees("0 1 2", "#output") and "running" in page.inner_text("#message")
    run_python(visitor, "print('a', end='')\nprint('Hello', input('Name? '), end='')")
    page.fill("#answer", "Zoé")
    page.keyboard.press("Enter")
    assert visitor.sees("has stopped") and visitor.sees("Hello Zoé")
    assert page.inner_text("#output") == "aName? Zoé\nHello Zoé"
    run_python(visitor, "print('next')")
    assert visitor.sees("next", "#output") and page.inner_text("#output").strip() == "next"


@pytest.mark.parametrize("printed", ["i", "'x' * 5000, i, end=' '"])
def test_an_endless_print_keeps_only_its_last_lines(visit, printed):
    visitor = visit("program=python")
    run_python(visitor, f"for i in range(10**9): print({printed})")
    visitor.page.wait_for_function(
        "() => Number(output.textContent.trim().split(/\\s/).at(-1)) > 2500"
    )
    visitor.button("Stop").click()
    output = visitor.page.inner_text("#output")
    assert visitor.sees("has stopped") and len(output) <= 200_000 and output.count("\n") <= 2001


def test_back_and_a_dropped_file_do_not_lead_out_of_the_kiosk(visit):
    visitor = visit("speed=0").keys("k", "Enter")
    page = visitor.page
    page.wait_for_url("**kiosk*")
    moves = visitor.keys("3", "4").moves()
    for _ in range(3):
        page.evaluate("history.back()")
        page.wait_for_timeout(300)
    drop = """() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["f5d6"], "club.pgn"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(drop)
    assert visitor.sees("No files at this kiosk") and visitor.moves() == moves
    with page.expect_navigation():
        page.evaluate("history.go(-2)")  # a long press on Back
    visitor.report()
    assert "kiosk" in page.url and page.is_hidden("header")


def test_the_kiosk_keeps_no_half_typed_line(visit):
    visitor = visit("kiosk&exhibits=cpc_basic&idle=2", **PHONE).keys("1")
    visitor.point(100, 100, touch=True)
    visitor.page.keyboard.insert_text("my secret")
    assert visitor.page.input_value("#typing") == "my secret"
    assert visitor.sees("it is your turn")
    assert visitor.page.input_value("#typing") == "" and visitor.page.is_hidden("#typing")
