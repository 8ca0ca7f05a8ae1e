"""A site that is built for a curator's exhibition."""

import os

import pytest

from retro_web import cli
from tests.support import ROOT
from tests.web.visitor import PHONE
from tools.browsers import PlainServer

FILE = ROOT / "tests/fixtures/exhibition-1/exhibition.toml"


@pytest.fixture
def server(tmp_path):
    if not os.environ.get("RETRO_SITE"):
        pytest.skip("it builds a site, so it runs with those that need one: set RETRO_SITE")
    assert cli.main(["build", str(tmp_path / "site"), "--exhibition", str(FILE)]) == 0
    server = PlainServer(tmp_path / "site")
    yield server
    server.stop()


def test_it_opens_on_her_show_where_her_words_stay_text_and_a_tap_on_the_card_takes_over(visit):
    visitor = visit("idle=3", **PHONE)
    page = visitor.page
    assert "LE PROGRAMME DU CLUB" in "".join(visitor.report()["text"])
    assert page.title() == "La micro des années 80" and page.locator("header").is_hidden()
    page.wait_for_function("() => document.querySelector('#panel .logo').naturalWidth === 60")
    visitor.point(160, 92, touch=True)
    assert visitor.sees("Tapé en 1986, <b>à la main</b> & sans {faute}.", "#panel")
    assert not page.locator("#panel b").count()
    assert visitor.sees("Le club salue ANNE", "#screen-text")  # idle, it has become a demo
    assert visitor.sees("Touchez l'écran", "#message")
    page.locator("#panel p").first.tap()
    page.locator("#actions button", has_text="menu").wait_for()
    page.reload()
    assert "LA TORTUE" in "".join(visitor.report()["text"])


def test_during_a_demo_the_whole_card_is_in_sight_and_a_visitor_has_the_large_text_back(visit):
    visitor = visit("text-size=150", viewport={"width": 1366, "height": 680})
    page = visitor.page
    scrolls = "() => panel.scrollHeight > panel.clientHeight"
    page.locator("body.show").wait_for(timeout=60_000)
    page.wait_for_function("() => document.querySelector('#panel .logo').naturalWidth === 60")
    page.wait_for_function(f"() => !({scrolls})()")
    page.locator("#panel p").first.click()
    page.locator("#actions button", has_text="menu").wait_for()
    assert page.evaluate("getComputedStyle(panel).fontSize") == "24px" and page.evaluate(scrolls)


def test_a_mistake_in_the_file_builds_nothing(tmp_path, capsys):
    (tmp_path / "x.toml").write_text("version = 1\n[[exhibit]]\nfile = 'gone.bas'")
    words = ["build", str(tmp_path / "site"), "--exhibition", str(tmp_path / "x.toml")]
    assert cli.main(words) == 2 and "exhibit 1: file: " in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
