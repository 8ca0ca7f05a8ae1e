"""The lessons in the page: followed to the letter, reloaded, and printed."""

import re
import time

import pytest

from retro_engine.language import LANGUAGES
from retro_menu import cli
from retro_menu.course import LESSONS, PUPIL
from retro_menu.sheets import all_sheets
from retro_web.worker.menu import sheet_address
from tests.lessons.to_the_letter import (
    Button,
    Dot,
    Drag,
    Key,
    Lesson,
    Point,
    Replace,
    Sees,
    Type,
    squeezed,
)
from tests.web.visitor import PHONE

PLACES = {"screen": "#screen-text", "bar": "#bar", "panel": "#panel", "guide": "#guide"}
PATIENCE = 60  # seconds


def on_screen(visitor, dot):
    """The lessons use both machines, so the screen's size is read from the page."""
    _, _, width, height = map(int, visitor.page.get_attribute("#marks", "viewBox").split())
    return visitor.middle_of(dot.x, dot.y, width, height)


def follow(visitor, doings):
    """The pupil acts only once the program waits, since a click while it is busy does not count."""
    for doing in doings:
        if not isinstance(doing, Sees):
            visitor.report()
        do(visitor, doing)


def do(visitor, doing):
    page = visitor.page
    match doing:
        case Sees(where, text):
            end = time.monotonic() + PATIENCE
            while squeezed(text) not in squeezed(seen := page.text_content(PLACES[where])):
                assert time.monotonic() < end, (doing, seen)
                page.wait_for_timeout(100)
        case Button(label):
            page.locator("main button:visible", has_text=re.compile(f"{label}$")).first.click()
        case Key(name):
            page.keyboard.press(name)
        case Type(text):
            page.keyboard.type(text, delay=10)
        case Point():
            page.mouse.move(*on_screen(visitor, doing))
        case Dot():
            page.mouse.click(*on_screen(visitor, doing))
        case Drag(start, end):
            page.mouse.move(*on_screen(visitor, start))
            page.mouse.down()
            visitor.report()
            page.mouse.move(*on_screen(visitor, end))
            page.mouse.up()
        case Replace(old, new):
            page.locator("#source").click()
            page.keyboard.press("Control+Home")
            page.keyboard.press("Control+f")
            page.keyboard.type(old)
            page.keyboard.press("Enter")
            page.keyboard.press("Escape")
            page.keyboard.insert_text(new)


@pytest.mark.parametrize("number", LESSONS)
def test_a_french_lesson_goes_as_its_sheets_say_in_an_english_browser(visit, server, number):
    visitor = visit(server.url + sheet_address("fr", number, PUPIL))
    link = visitor.page.get_by_role("link", name="Suivre cette leçon").get_attribute("href")
    visitor.open(f"{link.partition('?')[2]}&speed=0")
    follow(visitor, Lesson("fr", number).doings())
    assert f"step={len(LESSONS[number].set_ups)}" in visitor.page.url


def test_a_reload_keeps_the_step_and_the_game_and_back_leaves_the_lesson(visit):
    visitor = visit("speed=0")
    page = visitor.page
    for name in ("lessons", "Four ways", "Step 1"):
        visitor.report()
        visitor.button(name).click()
    visitor.sees("A matrix", "#guide")
    visitor.keys("Control+j")
    visitor.sees("One number", "#guide")
    assert visitor.keys("7").moves() == "443357"
    page.reload()
    assert visitor.sees("One number", "#guide") and visitor.moves() == "443357"
    assert visitor.shared_link().endswith("?lesson=4&step=2")
    page.go_back()
    assert visitor.sees("recent games", "#bar") and page.is_hidden("#guide")


def test_a_pupils_python_outlasts_an_endless_loop_and_a_reload(visit):
    visitor = visit("lesson=1&step=2&lang=en")
    page = visitor.page
    visitor.sees("Drive the turtle", "#guide")
    follow(visitor, [Replace("apple.turn(90)", "while True: pass"), Button("run")])
    for doing in (Sees("bar", "stop"), Key("Escape"), Key("Escape"), Sees("bar", "stopped")):
        do(visitor, doing)
    page.reload()
    assert "while True: pass" in visitor.source() and visitor.sees("Drive the turtle", "#guide")


def test_on_a_phone_the_step_and_the_machine_are_both_in_sight(visit):
    visitor = visit("lesson=2&speed=0", **PHONE)
    visitor.sees("Learn the rule", "#guide")
    guide, screen = (visitor.page.locator(name).bounding_box() for name in ("#guide", "#stage"))
    assert guide["y"] + guide["height"] <= screen["y"]
    assert screen["y"] + screen["height"] <= PHONE["viewport"]["height"]


def test_the_pupils_path_has_no_link_to_the_answers(visit, server):
    visitor = visit("speed=0&lang=fr")
    for name in ("leçons", "Un écran", "Imprimer"):
        visitor.report()
        visitor.button(name).click()
    visitor.page.wait_for_url("**/fr/1-ecran-pupil.html")
    assert "Nom" in visitor.page.inner_text("main") and "teacher" not in visitor.page.content()
    visitor.open(f"{server.url}manual/lessons/fr/index.html")
    assert "-teacher" not in visitor.page.content()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sheet_prints_on_both_sides_of_one_a4(visit, server, language, tmp_path):
    page = visit().page
    assert cli.main(["sheets", str(tmp_path), "--lang", language]) == 0
    for sheet in all_sheets(language):
        for is_the_file in (False, True):
            if is_the_file:
                page.goto("about:blank")
                page.set_content(
                    (tmp_path / f"{sheet.number}-{sheet.reader}.html").read_text("utf-8")
                )
            else:
                page.goto(server.url + sheet_address(*sheet))
            printed = page.pdf(prefer_css_page_size=True)
            sides = len(re.findall(rb"/Type /Page\b", printed))
            assert sides == 2, sheet
            assert re.search(rb"/MediaBox \[0 0 59[45][.\d]* 84[12]", printed)
