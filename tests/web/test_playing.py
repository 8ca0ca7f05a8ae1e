"""Every program, by real keys, clicks and touches. Expected values: the native headless host."""

import json
from urllib.parse import urlencode

import pytest

from batang_lothar.program import BatangLothar
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from tests.programs import FIRST, SECOND, START, each_program
from tests.support import ROOT, Played
from tests.web.visitor import PHONE, SIDEWAYS

WITHOUT_JSPI = "delete WebAssembly.Suspending"


def link(program, **flags):
    return urlencode({"program": program.NAME, "seed": 1, "speed": 0, **flags})


def act(visitor, keys, touch=False):
    """Do what --keys would."""
    for token in keys.split():
        if token.startswith("click:"):
            visitor.point(*map(int, token[6:].split(",")), touch=touch)
        else:
            visitor.keys(
                *(["Enter"] if token == "ENTER" else [token[4:]] if ":" in token else token)
            )


@each_program
def test_real_keys_and_clicks_give_the_native_report(visit, server, program):
    keys = f"{START[program]} {FIRST[program]} key:F2 {SECOND[program]} key:F3 key:F4"
    visitor = visit(link(program), service_workers="block")  # the offline copy takes every table
    visitor.report()
    assert not [path for path in server.asked if "/tables/" in path]
    act(visitor, keys)
    assert visitor.report() == Played(program, keys).report


@pytest.mark.parametrize(("program", "flags"), [(Esope, {}), (DamesChinois, {"as-printed": ""})])
def test_a_whole_demo_gives_the_native_report(visit, program, flags):
    native = Played(program, "", "--demo", *(f"--{flag}" for flag in flags))
    assert visit(link(program, demo="", **flags)).report() == native.report


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS])
def test_touch_alone_plays_all_four_from_the_menu(visit, device):
    visitor = visit("speed=0", **device)
    page = visitor.page
    visitor.point(150, 40, touch=True)
    visitor.button("yes").tap()
    page.get_by_placeholder("Touch here to type").tap()
    page.keyboard.insert_text("Annz")
    page.fill("#typing", "Anne")
    for _ in range(2):
        visitor.report()
        visitor.button("done").tap()
    visitor.point(91, 107, 280, 192, touch=True)
    assert visitor.moves().startswith("f5") and "ANNE" in "".join(visitor.report()["text"])
    for row, keys, first in (
        (85, FIRST[DamesChinois], "d2-d4"),
        (130, "click:160,172 click:20,99", "1"),
        (175, FIRST[Esope], "a1"),
    ):
        page.tap("#home")
        visitor.point(150, row, touch=True)
        act(visitor, keys, touch=True)
        assert visitor.moves().startswith(first)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.tap("#more")
    visitor.button("undo").tap()
    assert visitor.moves() == ""


@pytest.mark.parametrize("ratio", [1, 1.25, 2.625])
def test_the_picture_takes_whole_dots_of_the_display(visit, ratio):
    visitor = visit(link(DamesChinois), device_scale_factor=ratio)
    visitor.report()
    width = visitor.page.locator("#picture").bounding_box()["width"] * ratio
    assert width == pytest.approx(int(visitor.page.get_attribute("#picture", "width")), abs=0.1)
    assert round(width) % 320 == 0


def test_help_panel_monitor_sound_and_screen_reader(visit):
    count = "const start = AudioBufferSourceNode.prototype.start; window.tones = 0; AudioBufferSourceNode.prototype.start = function (t) { tones++; start.call(this, t) }"  # noqa: E501
    visitor = visit(link(DamesChinois, speed=8), script=count)
    page = visitor.page
    visitor.keys("F1").sees("A peg jumps over its neighbour", "#dialog")
    page.locator("#dialog").get_by_role("button", name="look inside").press("Enter")
    visitor.button("Variables").click()
    assert visitor.sees("t(7,7)", "#panel table") and visitor.sees("Jeu de dames", "#screen-text")
    visitor.keys("F10", "ArrowUp").sees("The arrow is at the edge.", "[role=status]")
    page.wait_for_function("() => tones > 0")
    _, green, blue, _ = page.evaluate("[...picture.getContext('2d').getImageData(0, 0, 1, 1).data]")
    assert green > blue


def test_the_browsers_language_and_its_wish_for_less_motion_are_followed(visit):
    visitor = visit(
        link(BatangLothar, keys="o A ENTER ENTER f5"), locale="fr-CA", reduced_motion="reduce"
    )
    assert (
        visitor.report()["flashes"] == 0
        and visitor.sees("Leçons")
        and visitor.sees("conseil", "#bar")
    )


def test_a_game_and_the_settings_survive_a_reload_and_a_closed_tab(visit):
    visitor = visit(link(Puissance4, red="human", keys="ENTER 1"))
    assert visitor.keys("2", "3", "Control+g").moves() == "123"
    visitor.page.wait_for_selector("body[data-offline]")  # so that the reload isolates the page
    visitor.page.reload()
    assert visitor.keys("4").moves() == "1234"
    visitor.page.close()
    visitor.new_tab(link(Puissance4)).button("reprendre").click()
    assert visitor.moves() == "1234"


def test_two_tabs_on_one_game_each_keep_theirs(visit):
    visitor = visit(link(Puissance4, red="human", keys="ENTER 1"))
    first = visitor.keys("2").page
    visitor.new_tab(link(Puissance4)).button("resume").click()
    assert visitor.keys("5").moves() == "125"
    visitor.page = first
    assert visitor.keys("6").moves() == "126"
    kept = first.evaluate("Object.values(localStorage).map(v => JSON.parse(JSON.parse(v).text))")
    assert sorted("".join(game["moves"]) for game in kept) == ["125", "126"]


def test_what_the_first_site_stored_and_shared_still_opens(visit):
    stored = json.loads((ROOT / "tests/fixtures/site-1.json").read_text())
    script = f"Object.assign(localStorage, {json.dumps(stored['localStorage'])})"
    visitor = visit(link(Puissance4), script=script)
    visitor.button("reprendre").click()
    assert visitor.moves() == "4453" and visitor.open(stored["link"]).moves() == "4453"
    assert visitor.open("program=python").source() == "# à moi\n"


def test_share_gives_a_link_to_the_game_and_back_returns_to_the_menu(visit):
    visitor = visit("speed=0").keys("4", "c", "4", "Enter")
    state = visitor.report()["state"]
    visitor.button("Share").click()
    shared = visitor.page.locator("#alert-link:visible").input_value()
    assert "program=esope" in visitor.page.url
    visitor.page.go_back()
    assert visitor.sees("1 OTHELLO", "#screen-text") and visit(shared).report()["state"] == state


def test_a_kiosk_has_no_way_out_but_its_chord(visit):
    visitor = visit("kiosk&speed=0").keys("Escape", "3", "4")
    assert visitor.moves().startswith("4") and not visitor.page.is_visible("header")
    assert visitor.page.evaluate("localStorage.length") == 0
    visitor.keys("Control+Shift+Q").page.wait_for_selector("header")


def test_a_gamepad_plays(visit):
    pad = "window.pad = {index: 0, axes: [], buttons: [{pressed: false}]};"
    pad += "navigator.getGamepads = () => [pad]"
    visitor = visit(link(Puissance4, keys="ENTER"), script=pad)
    visitor.report()
    visitor.page.evaluate(
        "pad.buttons[0].pressed = true; dispatchEvent(new Event('gamepadconnected'))"
    )
    assert visitor.moves().startswith("4")


def test_shared_memory_serves_where_jspi_is_missing(visit):
    visitor = visit(link(Puissance4), script=WITHOUT_JSPI)
    visitor.page.wait_for_selector("#picture")
    assert visitor.page.evaluate("crossOriginIsolated")
    assert visitor.keys("Enter", "4", "F2").report() == Played(Puissance4, "ENTER 4 key:F2").report


def test_a_script_that_waits_for_the_report_is_not_cut_off_by_the_first_reload(visit):
    slow_to_reload = """{
        const container = navigator.serviceWorker, register = container.register.bind(container);
        const pause = () => new Promise((resolve) => setTimeout(resolve, 2000));
        container.register = (address) => pause().then(() => register(address));
    }"""
    visitor = visit(link(Puissance4, keys="ENTER 4"), script=f"{WITHOUT_JSPI}; {slow_to_reload}")
    assert visitor.moves().startswith("4")


def test_plain_http_plays_by_jspi_and_without_it_says_what_to_do(visit, server):
    url = server.url.replace("127.0.0.1", "classroom.test")
    assert visit(link(Puissance4, keys="ENTER 4"), url=url).moves().startswith("4")
    assert visit(url=url, script=WITHOUT_JSPI).sees("Open the site by https", "#alert")
    assert visit(script=WITHOUT_JSPI + "; delete Navigator.prototype.serviceWorker").sees(
        "private browsing", "#alert"
    )


def test_after_one_visit_it_works_offline_and_can_be_installed(visit, server):
    visitor = visit()
    visitor.page.wait_for_selector("[data-offline=ready]")
    devtools = visitor.context.new_cdp_session(visitor.page)
    objections = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {objection["errorId"] for objection in objections} <= {"in-incognito"}
    server.stop()
    assert visitor.open(link(DamesChinois, keys="key:F2")).sees("Can be won")
    assert visitor.open(f"{server.url}manual/lessons/fr/2-bogue.html").sees("Étape 1")


def test_the_manuals_commands_are_links(visit, server):
    visitor = visit(f"{server.url}manual/esope.html")
    page = visitor.page
    page.get_by_text("esope resolve").click()
    assert visitor.sees("zone has length 9", "#output")
    visitor.open("program=python&example=rosette.py&trace")
    assert len(visitor.report()["sounds"]) == 12 and visitor.sees("MOVE(60)", "#panel")


def test_the_analysis_stands_on_the_squares_and_the_list_is_searched(visit):
    visitor = visit("program=batang_lothar&games&speed=0&keys=49j")
    visitor.button("analysis").click()
    assert visitor.sees("Black: -22, exact")
    assert sorted(visitor.page.locator("#marks text").all_text_contents()) == ["-22", "-22", "-28"]
    visitor.button("list").click()
    visitor.keys(*"daunas ping").report()
    visitor.page.locator("#dialog").get_by_text("DAUNAS – PINGAUD").click()
    assert "PARTIE 7/18" in visitor.report()["text"]
