"""The menu and the kiosk in the page, by pointer and in French."""

import pytest

from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from tests.support import ROOT, Played
from tests.web.test_playing import link
from tests.web.visitor import PHONE

FRENCH = {"locale": "fr-FR", "viewport": {"width": 1366, "height": 660}}


def choose(visitor, *rows):
    for words in rows:
        visitor.report()
        visitor.page.locator("#dialog button", has_text=words).first.click()


def test_a_variant_is_chosen_from_the_menu_and_the_text_size_survives_a_reload(visit):
    visitor = visit("speed=0", **FRENCH)
    page = visitor.page
    visitor.button("réglages").click()
    choose(visitor, "Taille du texte")
    visitor.report()
    visitor.button("fermer").click()
    visitor.point(196, 132)
    choose(visitor, "classique", "en cube", "Jouer")
    visitor.point(160, 180)
    visitor.point(133, 125)
    assert visitor.moves().startswith("c2")
    page.reload()
    assert visitor.moves().startswith("c2")
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "20px"


def test_the_menus_file_is_the_browsers_picker(visit):
    visitor = visit("speed=0", **FRENCH)
    with visitor.page.expect_file_chooser() as chooser:
        visitor.button("fichier").click()
    chooser.value.set_files(ROOT / "tests/fixtures/variants-1/party.json")
    visitor.page.wait_for_url("**program=puissance4*")
    assert visitor.moves().startswith("5643")


def test_a_curator_starts_a_kiosk_whose_visitor_switches_language(visit):
    visitor = visit("speed=0", **FRENCH)
    visitor.button("borne").click()
    choose(visitor, "Othello", "Lancer")
    visitor.page.wait_for_url("**kiosk*")
    visitor.point(150, 50)
    visitor.page.locator("#panel", has_text="Solitaire").wait_for()
    visitor.page.locator("#actions button", has_text="English").click()
    visitor.page.locator("#panel", has_text="How to play").wait_for()


def at(visitor, x, y):
    box = visitor.page.locator("#screen").bounding_box()
    return box["x"] + x * box["width"] / 320, box["y"] + y * box["height"] / 200


def test_a_peg_is_dragged_and_a_square_is_previewed(visit):
    visitor = visit(link(DamesChinois))
    visitor.report()
    mouse = visitor.page.mouse
    mouse.move(*at(visitor, 132, 68))
    mouse.down()
    mouse.move(*at(visitor, 132, 100), steps=3)
    mouse.up()
    assert visitor.moves() == "d2-d4" and "pegs: 31" in visitor.page.inner_text("#actions")
    visitor.open(link(Esope)).report()
    mouse.move(*at(visitor, 25, 25))
    visitor.page.locator("#message", has_text="a1:").wait_for()


@pytest.mark.parametrize("variant", ["party", "cube", "ell"])
def test_a_variant_gives_the_native_report(visit, variant):
    native = Played(Puissance4, "ENTER 2 3", "--variant", variant)
    assert visit(link(Puissance4, variant=variant, keys="ENTER 2 3")).report() == native.report


def test_the_verdicts_and_the_tree_of_a_fork_are_drawn(visit):
    visitor = visit(link(Puissance4, red="human", keys="ENTER 14444 key:F2", trace=""))
    visitor.report()
    assert visitor.page.locator("#marks text", has_text="wins").count() == 2
    visitor.page.locator("#panel button", has_text="Forks").click()
    visitor.page.locator("#panel figure line").first.wait_for(state="attached")


def test_the_menus_python_is_the_pages_own_editor_and_back_returns(visit):
    visitor = visit("speed=0", **FRENCH)
    visitor.point(250, 135)
    visitor.page.wait_for_url("**program=python*")
    visitor.page.locator("#source").wait_for()
    visitor.page.go_back()
    assert visitor.sees("OTHELLO", "#screen-text")


def test_a_line_is_mended_on_a_phone_and_its_keyboard_stays_up(visit):
    visitor = visit("program=cpc_basic&speed=0", **PHONE)
    visitor.report()
    visitor.page.tap("#typing")
    visitor.page.keyboard.insert_text("PRINT 1+x2")
    for name in ("cursor ←", "rub out"):
        visitor.report()
        visitor.button(name).tap()
    assert visitor.page.evaluate("document.activeElement.id") == "typing"
    assert " 3" in visitor.keys("Enter").report()["text"]
