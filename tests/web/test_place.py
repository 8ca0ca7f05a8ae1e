"""A reload, Back and Share, in the page. tests/frontend/test_place.py has the many small cases."""

import json
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from dames_chinois.program import DamesChinois
from puissance4.program import Puissance4
from tests import journeys
from tests.cpc_basic.test_files import disc
from tests.support import ROOT
from tests.web.test_basic import enter, rows
from tests.web.test_files_and_faults import pick_a_font
from tests.web.test_playing import WITHOUT_JSPI, link

PLAYING = link(Puissance4, red="human", keys="ENTER 12")
PGN = '[Black "Anne"]\n[White "{}"]\n\n1. f5 d6 2. c3 d3 *\n\n'
# These take long, watch a demo, or lead to another page.
AVOIDED = (*journeys.AVOIDED, "R", "V", "L", "O", "X", "F5", "F12", "S")


def screen(visitor):
    report, page = visitor.report(), visitor.page
    if page.is_visible("#dialog"):
        return page.inner_text("#dialog h2"), page.locator("#dialog [aria-current=true]").count()
    return report["text"], page.is_visible("#panel")


def comes_back(visitor):
    """Whether a reload gives the same screen. The picture may be flashing."""
    before, page = screen(visitor), visitor.page
    picture = None if page.is_visible("#dialog") else page.evaluate("picture.toDataURL()")
    page.reload()
    assert screen(visitor) == before
    page.wait_for_function("before => !before || picture.toDataURL() === before", arg=picture)
    return True


def act_at_random(visitor, rng):
    page, lot = visitor.page, rng.random()
    visitor.report()
    buttons = page.locator("main [data-command]:visible")
    commands = buttons.evaluate_all("all => all.map(button => button.dataset.command)")
    allowed = [place for place, command in enumerate(commands) if command not in AVOIDED]
    if lot < 0.3 and "TYPE:LIST" in commands:
        page.keyboard.type(f"{rng.choice(journeys.LINES)}\n")
    elif lot < 0.45:
        visitor.point(rng.randrange(240), rng.randrange(20, 200))
    elif lot < 0.75 and allowed:
        buttons.nth(rng.choice(allowed)).click()
    elif (key := rng.choice(journeys.KEYS)).upper() not in AVOIDED:
        page.keyboard.press(key)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_reload_at_any_moment_of_a_random_journey_shows_the_same_screen(visit, seed):
    rng, visitor = Random(seed), visit("speed=0")
    for digit in rng.sample("12345", 5):
        visitor.page.click("#home")
        visitor.keys(digit)
        for _ in range(rng.randint(4, 14)):
            act_at_random(visitor, rng)
        assert comes_back(visitor)


def test_the_puzzles_and_the_games_of_1983_come_back_and_are_shared(visit):
    visitor = visit("program=batang_lothar&puzzles&speed=0").keys("n", "n")
    assert comes_back(visitor) and "PROBLEME 3" in visitor.report()["text"]
    puzzle, address = screen(visitor), visitor.shared_link()
    visitor.open("program=batang_lothar&games&speed=0").keys("ArrowDown", *["ArrowRight"] * 3)
    assert comes_back(visitor) and len(visitor.report()["state"]["moves"]) == 3
    assert screen(visitor.new_tab(address)) == puzzle


@pytest.mark.parametrize(("script", "encoding"), [(None, "cp1252"), (WITHOUT_JSPI, "utf-8")])
def test_an_opened_file_of_games_comes_back_whole(visit, script, encoding):
    Path("club.pgn").write_text(PGN.format("Bruno") + PGN.format("Chloé"), encoding)
    visitor = visit("speed=0", script=script)
    visitor.page.wait_for_selector("#picture")
    visitor.pick("club.pgn")
    visitor.sees("BRUNO", "#screen-text")
    assert comes_back(visitor.keys("ArrowDown", "ArrowRight")) and visitor.moves() == "f5"
    assert "CHLOE ." in "".join(rows(visitor)) and visitor.page.is_hidden("#output")
    assert "PARTIE 1/2" in visitor.keys("ArrowUp").report()["text"]


def test_a_file_that_the_browser_has_not_kept_is_named_and_its_open_game_stays(visit):
    Path("club.pgn").write_text(PGN.format("Bruno"))
    visitor = visit("speed=0", script="delete window.indexedDB")
    visitor.page.wait_for_selector("#picture")
    visitor.pick("club.pgn")
    visitor.sees("BRUNO", "#screen-text")
    assert comes_back(visitor.keys("ArrowRight")) and visitor.sees("not kept club.pgn", "#alert")


@pytest.mark.parametrize("script", [None, WITHOUT_JSPI])
def test_no_key_is_lost_while_a_font_is_being_opened(visit, script):
    line = f"10 REM {ascii_lowercase * 6}"
    visitor = visit("program=cpc_basic", script=script)
    visitor.report()
    pick_a_font(visitor)
    visitor.page.keyboard.type(f"{line}\nPRINT 6*7\n", delay=5)
    visitor.sees("42", "#screen-text")
    assert visitor.report()["state"]["listing"] == [line]


def test_a_program_that_never_waits_does_not_keep_a_font_waiting(visit):
    """It starts again, on a cleared screen."""
    visitor = enter(visit("program=cpc_basic"), "10 PRINT 6*7", "20 GOTO 20", "RUN")
    visitor.sees("42", "#screen-text")
    pick_a_font(visitor)
    visitor.page.locator("#screen-text").get_by_text("GOTO").wait_for(state="detached")
    assert visitor.sees("42", "#screen-text")


def test_a_disc_stays_in_the_drive_and_a_font_on_the_screen(visit):
    Path("d.dsk").write_bytes(disc({"A.BAS": b"10 REM loaded\r\n"}))
    visitor = visit("speed=0")
    visitor.report()
    visitor.pick("d.dsk")
    visitor.sees("BASIC 1.1", "#screen-text")
    enter(visitor, "10 REM typed", 'SAVE"mine', 'LOAD"a').report()
    before = visitor.page.evaluate("picture.toDataURL()")
    pick_a_font(visitor)
    visitor.page.wait_for_function("before => picture.toDataURL() !== before", arg=before)
    assert comes_back(visitor) and visitor.report()["state"]["listing"] == ["10 REM loaded"]
    assert enter(visitor, 'LOAD"mine').report()["state"]["listing"] == ["10 REM typed"]


def test_the_mended_solitaire_comes_back_and_is_shared(visit):
    visitor = enter(visit(link(DamesChinois, keys="q")), "315 REM mended")
    assert comes_back(visitor)
    for page in (visitor, visit(visitor.shared_link())):
        assert "315 REM mended" in rows(enter(page, "CLS", "LIST 315"))


def test_the_address_and_the_shared_link_follow_the_game(visit):
    visitor = visit(f"{PLAYING}&ref=mail")
    first = visitor.shared_link()
    assert visitor.keys("F3", "F3").moves() == "" and "speed" not in first
    later = visitor.page.input_value("#alert-link")
    assert later != first and comes_back(visitor) and visitor.keys("4").moves() == "4"
    address = visitor.page.url
    assert visitor.open(later).moves() == "" and visitor.open(address).moves() == "4"


def test_reopening_a_link_offers_the_moves_played_since(visit):
    visitor = visit(PLAYING)
    address = visitor.shared_link()
    visitor.keys("3").report()
    assert visitor.new_tab(address).moves() == "12"
    visitor.button("resume").click()
    assert visitor.moves() == "123"


def test_back_and_forward_return_to_each_place(visit):
    visitor = visit("speed=0&lang=en").keys("3", "Enter", "4")
    moves = visitor.moves()
    visitor.keys("Escape", "Escape", "Control+g").report()
    visitor.page.go_back()
    assert visitor.moves() == moves and visitor.sees("conseil", "#bar")
    visitor.page.go_forward()
    assert visitor.report()["program"] == "retro_menu"


def test_quick_typing_stays_within_safaris_limit_and_loses_nothing(visit):
    count = """const replace = history.replaceState.bind(history); window.changes = 0;
        history.replaceState = (...values) => { changes++; replace(...values) }"""
    visitor = visit("program=cpc_basic&speed=0", script=count)
    for letter in "ab" * 60:
        visitor.keys(letter)
    seconds = visitor.page.evaluate("performance.now() / 1000")
    assert visitor.page.evaluate("changes") <= 35 + 2 * seconds and comes_back(visitor)


def test_a_language_or_a_monitor_chosen_after_a_kiosk_survives_a_reload(visit):
    visitor = visit("kiosk&lang=fr&monitor=green&speed=0").keys("Control+Shift+Q")
    visitor.page.wait_for_selector("header")
    visitor.keys("Control+g", "F10")
    assert comes_back(visitor) and visitor.sees("Lessons") and "monitor=amber" in visitor.page.url


def test_a_page_that_the_last_release_left_open_goes_on_after_a_reload(visit):
    stored = json.loads((ROOT / "tests/fixtures/site-1.json").read_text())["localStorage"]
    (game,) = (key.split()[-1] for key in stored if "games/puissance4/" in key)
    script = f"""Object.assign(localStorage, {json.dumps(stored)});
        history.replaceState({{game: "{game}"}}, "")"""
    assert visit(link(Puissance4, keys="ENTER 1"), script=script).moves() == "4453"


def test_an_edited_example_comes_back_and_its_link_offers_it(visit):
    address = "program=python&example=stripes.py"
    visitor = visit(address)
    page = visitor.page
    page.fill("#source", "# mine")
    page.reload()
    assert visitor.sees("Write a listing") and visitor.source() == "# mine"
    visitor.open(address).button("Open my version").click()
    assert visitor.source() == "# mine"
