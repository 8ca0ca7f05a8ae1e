"""Each main screen, on a phone, a tablet, a laptop and a projector."""

import os
from pathlib import Path

import pytest

from tests.support import ROOT
from tests.web.visitor import PHONE

FAULTS = (Path(__file__).parent / "layout_faults.js").read_text("utf-8")
AXE = ROOT / "node_modules/axe-core/axe.min.js"

BY_TOUCH = [(320, 568), (390, 720), (720, 360), (768, 1024), (1024, 768)]
BY_MOUSE = [(1280, 720), (1366, 680), (1024, 768), (1920, 1080)]
OTHELLO = "program=batang_lothar&keys=o+ANNE+ENTER+ENTER"
SCREENS = {
    "menu": "",
    "options": "keys=DOWN+DOWN+o",
    "othello": OTHELLO,
    "viewer": "program=batang_lothar&games",
    "solitaire": "program=dames_chinois",
    "review": "program=puissance4&red=human&keys=ENTER+4455667+r",
    "esope": "program=esope",
    "help": "program=dames_chinois&keys=key:F1",
    "basic": "program=cpc_basic&trace",
    "pascal": "program=apple_pascal&trace",
    "python": "program=python&example=rosette.py",
    "lesson": "lesson=2&step=2",
    "lesson with an editor": "lesson=1&step=2",
    "kiosk": "kiosk&keys=1",
}


def resize(visitor, width, height):
    visitor.page.set_viewport_size({"width": width, "height": height})
    for _ in range(4):  # the picture is fitted a frame after its room has changed
        visitor.page.evaluate("new Promise(requestAnimationFrame)")


def turn_to_english(visitor, name):
    """The key is quicker than a new start, but it closes the help, and an editor may keep it."""
    if name in ("help", "python"):
        visitor.open(f"speed=0&text-size=150&lang=en&{SCREENS[name]}")
    else:
        visitor.page.keyboard.press("Control+g")
    visitor.page.wait_for_function("() => document.documentElement.lang === 'en'")
    visitor.report()


def layout_faults(visitor, name, sizes):
    """With RETRO_PICTURES naming a folder, it leaves a picture of each size there."""
    language = visitor.page.get_attribute("html", "lang")
    for width, height in sizes:
        resize(visitor, width, height)
        screen = f"{name}-{width}x{height}-{language}"
        yield from (f"{screen}: {fault}" for fault in visitor.page.evaluate(FAULTS))
        if folder := os.environ.get("RETRO_PICTURES"):
            visitor.page.screenshot(path=Path(folder, f"{screen}.png"), scale="css")


def accessibility_faults(visitor, name):
    visitor.page.evaluate(AXE.read_text("utf-8"))
    for rule in visitor.page.evaluate("axe.run()")["violations"]:
        yield from (f"{name}: {rule['id']}: {node['html'][:100]}" for node in rule["nodes"])


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: npm install")
@pytest.mark.parametrize(
    ("device", "sizes"), [(PHONE, BY_TOUCH), ({}, BY_MOUSE)], ids=["touch", "mouse"]
)
def test_at_the_largest_text_nothing_overlaps_or_is_cut_and_axe_finds_no_fault(
    visit, device, sizes
):
    visitor, faults = visit(**device), []
    for name, query in SCREENS.items():
        visitor.open(f"speed=0&text-size=150&lang=fr&{query}").report()
        faults += layout_faults(visitor, name, sizes)
        turn_to_english(visitor, name)
        faults += layout_faults(visitor, name, sizes)
        faults += accessibility_faults(visitor, name)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("#bar { margin-top: 0 !important }", "overlaps message"),
        ("#panel, #actions { min-width: 200vw }", "is too wide"),
        ("#stage { max-width: 90px }", "the picture is"),
    ],
)
def test_the_search_for_faults_finds_those_that_are_planted(visit, style, fault):
    visitor = visit("speed=0", viewport={"width": 1366, "height": 680}, bypass_csp=True)
    visitor.report()
    visitor.page.add_style_tag(content=style)
    resize(visitor, 1366, 680)
    assert fault in " ".join(visitor.page.evaluate(FAULTS))


@pytest.mark.parametrize(
    ("query", "size", "square", "taps", "moves"),
    [
        (OTHELLO, (280, 192), 14, [(90, 107)], "f5"),
        ("program=dames_chinois", (320, 200), 16, [(132, 68), (132, 100)], "d2-d4"),
        ("program=puissance4&keys=ENTER", (320, 200), 24, [(164, 100)], "7"),
        ("program=puissance4&variant=party&keys=ENTER", (320, 200), 22, [(190, 100)], "9"),
        ("program=esope", (320, 200), 16, [(170, 169)], "j10"),
    ],
)
def test_on_an_upright_phone_a_square_is_32_px_at_least(visit, query, size, square, taps, moves):
    visitor = visit(f"speed=0&{query}", **PHONE)
    visitor.report()
    for width, height in ((390, 720), (320, 568)):
        resize(visitor, width, height)
        picture = visitor.page.locator("#screen").bounding_box()
        assert square * picture["height"] / size[1] >= 31.99
    for tap in taps:
        visitor.point(*tap, *size, touch=True)
    assert visitor.moves().startswith(moves)
    visitor.button("whole screen").tap()
    resize(visitor, 320, 568)
    assert visitor.page.locator("#screen").bounding_box()["width"] == pytest.approx(320, abs=1)


def test_the_panel_takes_nothing_from_the_picture_beside_an_editor(visit):
    visitor = visit("speed=0&program=apple_pascal&trace", viewport={"width": 1280, "height": 720})
    visitor.report()
    visitor.page.locator("#source").wait_for()
    resize(visitor, 1280, 720)
    assert visitor.page.locator("#screen").bounding_box()["width"] >= 560
