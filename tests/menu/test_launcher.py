"""The menu and the kiosk."""

import os
from pathlib import Path

import pytest

from batang_lothar import patterns, rules
from puissance4 import solver
from retro_menu import cli, kiosk, launcher
from retro_menu.exhibits import BASIC, GAMES
from tools import kiosk_soak


def visit(keys, *flags):
    words = ["--headless", "--seed", "1", "--report", os.devnull, f"--keys={keys}", *flags]
    return cli.serve(*cli.parse(words))


@pytest.fixture
def opened(monkeypatch):
    """Each program that the menu opens, and whether as a demo."""
    log, real = [], launcher.Opener._open

    def record(self, opening, **named):
        log.append((opening.program, self._front_end.policy.any_key_leaves))
        real(self, opening, **named)

    monkeypatch.setattr(launcher.Opener, "_open", record)
    monkeypatch.setattr(kiosk, "DEMO_MS", 5000)
    return log


def test_the_menu_names_the_games_the_languages_and_the_lessons():
    text = "\n".join(visit("", "--lang=fr").report()["text"])
    names = ("OTHELLO", "SOLITAIRE", "PUISSANCE 4", "ESOPE", "BASIC", "PASCAL", "PYTHON", "LEÇONS")
    assert [name for name in names if name not in text] == []


@pytest.mark.parametrize("language", ["fr", "en"])
def test_nothing_on_the_menu_touches_its_edges(language):
    pixels = visit("", "--lang", language).front_end.machine.frame().pixels
    lit = [divmod(at, 320) for at, pen in enumerate(pixels) if pen]
    assert all(7 <= y < 193 and 7 <= x < 313 for y, x in lit)


def test_the_bar_names_the_author_of_the_chosen_game():
    assert "Marchal" in visit("").front_end.status.notice.en
    assert "Rivière" in visit("DOWN DOWN DOWN").front_end.status.notice.en


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("click:250,60", "cpc_basic"),
        ("7", "cpc_pascal"),
        ("8", "python"),
        ("click:250,135", "python"),
        (f"UP o {'DOWN ' * 9} ENTER ENTER", "apple_pascal"),
        (f"UP o {'DOWN ' * 11} ENTER", "python"),
        ("8 ESC ESC", "menu"),
    ],
)
def test_each_language_opens_by_digit_by_click_and_by_the_arrows(keys, name):
    assert visit(keys).front_end.status.name == name


@pytest.mark.parametrize(
    ("system", "flags", "in_menu", "in_game"),
    [
        ("en_GB", [], "and its maths", "VOULEZ-VOUS"),
        ("fr_FR", [], "et ses maths", "VOULEZ-VOUS"),
        ("en_GB", ["--lang", "fr"], "et ses maths", "VOULEZ-VOUS"),
        ("fr_FR", ["--lang", "en"], "and its maths", "YOU"),
    ],
)
def test_the_menu_follows_the_system_and_a_game_does_not(
    monkeypatch, system, flags, in_menu, in_game
):
    monkeypatch.setenv("LANGUAGE", system)
    assert in_menu in "\n".join(visit("", *flags).report()["text"])
    assert in_game in "\n".join(visit("1", *flags).report()["text"])


@pytest.mark.parametrize(
    ("keys", "index"), [("ENTER", 0), ("DOWN ENTER", 1), ("3", 2), ("click:100,180", 3)]
)
def test_a_game_opens_and_esc_returns_to_the_menu(keys, index):
    assert visit(keys).front_end.status.name == GAMES[index].program.NAME
    leave = "q ESC" if index == 1 else "ESC ESC" if index == 3 else "ESC"
    assert visit(f"{keys} {leave}").front_end.status.name == "menu"


def test_an_idle_kiosk_cycles_through_its_demos_with_captions(opened):
    run = visit("", "--kiosk", "--until", "48000")
    assert opened[:6] == [(exhibit.program.NAME, True) for exhibit in (*GAMES, BASIC, GAMES[0])]
    assert run.front_end.status.caption


def test_a_key_hands_over_a_fresh_game_and_idleness_takes_it_back(opened):
    run = visit("wait:20500 x f5", "--kiosk")
    assert opened == [("batang_lothar", True), ("batang_lothar", False)]
    assert run.report()["state"]["moves"][0] == "f5"
    opened.clear()
    visit("3 4 wait:11000", "--kiosk", "--idle", "10")
    assert opened[:2] == [("puissance4", False), ("puissance4", True)]


def test_a_visitor_can_neither_quit_nor_write_but_the_chord_leaves():
    keys = "ESC ESC 1 f5 key:F5 key:F12 key:F9 ESC ESC ESC ESC 4 q 3"
    assert visit(keys, "--kiosk").front_end.status.name == "puissance4"
    assert not list(Path().iterdir())
    assert visit("key:CTRL+SHIFT+Q 3", "--kiosk").front_end.status.name == "menu"


@pytest.mark.parametrize(
    ("keys", "tables"),
    [
        ("1 f5 key:F2", [patterns.UNIT_SUMS, rules.FLIPPERS[1 << rules.SQUARES["f5"]][0]]),
        ("3 4 4 4 4 3 3 3 key:F2", [solver._CHOICES]),
    ],
)
def test_what_searches_have_cached_goes_with_the_visitor(keys, tables):
    visit(keys, "--kiosk")
    assert any(tables)
    visit(f"{keys} ESC ESC", "--kiosk")
    assert not any(tables)


@pytest.mark.slow
def test_ten_minutes_of_random_visitors_do_no_harm():
    assert kiosk_soak.soak(minutes=10, seed=1).clock.now >= 600_000
    assert not list(Path().iterdir())
