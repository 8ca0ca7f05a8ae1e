"""Files in and out, pupils' listings, and all that can go wrong in a page."""

import base64
import json
from pathlib import Path

import pytest

from dames_chinois.program import DamesChinois
from puissance4.program import Puissance4
from retro_engine.machines.art import CPC
from tests.engine.test_charset import specimen, upside_down
from tests.support import ORDINARY, ROOT, Played, same_picture
from tests.web.test_playing import WITHOUT_JSPI, link

PLAYING = link(Puissance4, red="human", keys="ENTER 12")
SAVED = ROOT / "tests/fixtures/version-1"


def test_downloads_are_the_desktops_files(visit):
    visitor = visit(PLAYING)
    visitor.report()
    visitor.button("Tools").click()
    Played(Puissance4, "ENTER 12", "--red", "human", "--save", "g.json", "--screenshot", "g.png")
    assert visitor.downloaded("quick save") == ("puissance4-001.json", Path("g.json").read_bytes())
    Path("page.png").write_bytes(visitor.downloaded("screenshot")[1])
    assert same_picture("page.png", "g.png")


@pytest.mark.parametrize("script", [None, WITHOUT_JSPI])
def test_files_open_by_picker_and_by_drop(visit, script):
    visitor = visit("speed=0", script=script)
    visitor.page.wait_for_selector("#picture")
    visitor.pick(SAVED / "esope.json")
    visitor.page.wait_for_url("**program=esope*")
    assert visitor.report()["state"] == json.loads((SAVED / "states.json").read_text())["esope"]
    text = (ORDINARY / "squares.sgf").read_text().replace("Noir", "<b>Zoé") + " " * 900_000
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "club.sgf"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    visitor.page.evaluate(drop, text)
    assert visitor.sees("<B>ZOE", "#screen-text") and visitor.keys("ArrowRight").moves() == "f5"


def pick_a_font(visitor):
    visitor.pick(specimen(upside_down(CPC, 256), 8, (320, 200), "P", (0, 0, 0, 0), (0, 0, 0, 255)))


def test_a_font_picture_is_read_by_the_browser(visit):
    visitor = visit(link(DamesChinois))
    visitor.report()
    before = visitor.page.evaluate("picture.toDataURL()")
    pick_a_font(visitor)
    visitor.page.wait_for_function("before => picture.toDataURL() !== before", arg=before)
    visitor.report()
    visitor.button("Tools").click()
    Path("page.png").write_bytes(visitor.downloaded("screenshot")[1])
    Played(DamesChinois, "", "--charset", "font.png", "--screenshot", "native.png")
    assert same_picture("page.png", "native.png")


def test_a_wrong_or_huge_file_is_named_and_the_game_goes_on(visit):
    visitor = visit(PLAYING)
    impossible = {**json.loads((SAVED / "puissance4.json").read_text()), "moves": ["9"]}
    for name, data, cause in [
        ("<i>letter.txt", b"Dear diary", "<i>letter.txt is not a saved game"),
        ("cut.json", (SAVED / "esope.json").read_bytes()[:70], "damaged or cut off"),
        ("photo.png", b"\x89PNG\r\n\x1a\n", "not a character set"),
        ("film.mp4", bytes(33 << 20), "too large"),
        ("impossible.json", json.dumps(impossible).encode(), "move 1, '9'"),
    ]:
        Path(name).write_bytes(data)
        visitor.report()
        visitor.pick(name)
        assert visitor.sees(cause, "#alert") and visitor.moves() == "12"


def test_a_bad_link_is_named_over_the_menu(visit):
    visitor = visit()
    game = base64.urlsafe_b64encode((SAVED / "esope.json").read_bytes()).decode()
    for query, cause in [
        ("program=<img src=x>", "no program '<img src=x>'"),
        (f"program=esope&game={game[:80]}", "cut off"),
        ("program=esope&level=god", "god"),
        ("program=esope&save=/programs.zip", "cannot carry 'save'"),
    ]:
        assert (
            visitor.open(query).sees(cause, "#alert")
            and visitor.report()["program"] == "retro_menu"
        )
    assert visitor.open("program=python&source=print(1)").sees("Write a listing")
    assert "print(1)" not in visitor.source()


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('') }})",
    ],
)
def test_full_or_forbidden_storage_is_said_and_the_game_goes_on(visit, script):
    visitor = visit(PLAYING, script=script)
    assert (
        visitor.sees("storage is full or forbidden", "#alert")
        and visitor.keys("3").moves() == "123"
    )


@pytest.mark.parametrize("file", [".wasm", "programs.zip", "worker.js", "pyodide.asm.js"])
def test_a_failed_download_is_said_and_can_be_tried_again(visit, server, file):
    server.refused = lambda path: path.endswith(file)
    visitor = visit(PLAYING)
    assert visitor.sees("The download failed", "#alert") and visitor.page.is_visible("#poster")
    server.refused = lambda path: False
    with visitor.page.expect_navigation():
        visitor.button("Try again").click()
    assert visitor.moves() == "12"


def test_a_table_that_fails_to_come_loses_no_game(visit, server):
    server.refused = lambda path: "/tables/" in path
    visitor = visit(link(Puissance4, yellow="human", red="fourchettes", keys="ENTER 4"))
    assert visitor.moves().startswith("4")
    visitor.open(link(DamesChinois, keys="click:132,68 click:132,100 key:F2"))
    assert visitor.sees("could not be downloaded") and visitor.moves() == "d2-d4"


def test_a_crashed_worker_is_said_and_its_game_comes_back(visit):
    visitor = visit(PLAYING).keys("3")
    assert visitor.moves() == "123"
    visitor.page.workers[0].evaluate("setTimeout(() => { throw new Error('out of memory') })")
    assert visitor.sees("Your game is kept", "#alert")
    visitor.button("Try again").click()
    assert visitor.moves() == "123"


def test_the_policy_keeps_the_page_to_its_own_site(visit, server):
    other = server.url.replace("127.0.0.1", "classroom.test")
    visitor = visit()
    attempt = f"fetch('{other}?other', {{mode: 'no-cors'}}).then(() => 'fetched', () => 'refused')"
    assert visitor.page.evaluate(attempt) == "refused"
    assert not [path for path in server.asked if "?other" in path]


def listing(body):
    return f"from retro_engine.listing import Cpc, run\ndef main(cpc):\n    {body}\nrun(Cpc, main)"


def test_a_pupil_writes_runs_stops_and_finds_a_listing_again(visit):
    visitor = visit("program=python")
    page = visitor.page

    def run(source):
        page.fill("#source", source)
        visitor.button("Run").click()

    run(listing("cpc.print('HI', input('name?')); print('<b>out</b>')"))
    assert "HIa" in visitor.keys("a", "Enter").report()["text"] and visitor.sees(
        "<b>out</b>", "#output"
    )
    run(listing("cpc.locate(0, 1)"))
    assert visitor.sees("line 3", "#output")
    run("if:")
    assert visitor.sees("line 1: SyntaxError", "#output")
    run(listing("cpc.print('ONE')\n    while True: pass"))
    assert visitor.sees("ONE", "#screen-text")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    assert visitor.sees("has stopped")
    run("print('TWO')\nwhile True:\n    try:\n        while True: pass\n    except: pass")
    assert visitor.sees("TWO", "#output")
    run(last := listing("cpc.print('THREE')\n    while True: cpc.border(3)"))
    assert visitor.sees("THREE", "#screen-text")
    visitor.button("Stop").click()
    assert visitor.sees("has stopped")
    page.close()
    assert visitor.new_tab("program=python").source() == last


def test_changing_an_example_or_opening_a_file_never_replaces_a_listing(visit):
    visitor = visit("program=python&example=stripes.py")
    page = visitor.page
    page.fill("#source", "# mine")
    page.select_option("#listings", "examples/stripes.py")
    page.fill("#source", "# another")
    visitor.pick(ROOT / "examples/stripes.py")
    visitor.sees("GHOST", "#code")
    page.select_option("#listings", "listings/stripes.py")
    assert visitor.source() == "# mine" and page.evaluate("localStorage.length") == 3
