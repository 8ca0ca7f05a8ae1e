"""What Apple Pascal 1.2 made of the same programs."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from apple_pascal.program import ApplePascal
from retro_engine.command_line import cli
from tests.support import CAPTURES, Played, needs_shared, same_picture, scenes

PASCAL, APPLE = CAPTURES / "pascal", CAPTURES / "apple2"
CASES = json.loads((PASCAL / "cases.json").read_text()) if PASCAL.is_dir() else []


def each_case(kind):
    found = [pytest.param(case, id=case["name"]) for case in CASES if kind in case]
    return pytest.mark.parametrize("case", found or [pytest.param(None, marks=needs_shared)])


def played(name, keys):
    shutil.copy(PASCAL / f"{name}.pas", ".")
    run = Played(ApplePascal, keys, f"{name}.pas", "--charset", APPLE / "charset.png")
    Path("ours.png").write_bytes(run.machine.frame().png())
    return run


def lit_dots(path):
    with Image.open(path) as image:
        grey = image.convert("L")
    return {(x, y) for x in range(280) for y in range(192) if grey.getpixel((x, y)) > 127}


def lie_near(dots, others, distance):
    around = range(-distance, distance + 1)
    return all(any((x + i, y + j) in others for i in around for j in around) for x, y in dots)


@each_case("text")
def test_the_text_screen(case):
    theirs = [row[:40].rstrip() for row in case["text"] if not row.startswith("S# ")]
    ours = played(case["name"], case["keys"]).text
    assert "\n".join(ours).rstrip() == "\n".join(theirs).rstrip()


@each_case("picture")
def test_the_picture(case):
    played(case["name"], case["keys"])
    ours, theirs = lit_dots("ours.png"), lit_dots(PASCAL / case["picture"])
    distance = case.get("within", 0)
    assert lie_near(ours, theirs, distance) and lie_near(theirs, ours, distance)


@needs_shared
def test_the_colour_bits():
    assert played("colours", "").machine.memory == (PASCAL / "colours.hgr").read_bytes()


@each_case("refused")
def test_the_first_error(case, capsys):
    assert cli.main(ApplePascal, ["check", str(PASCAL / f"{case['name']}.pas"), "--json"]) == 2
    ours, theirs = json.loads(capsys.readouterr().out), case["refused"]
    assert ours["number"] == theirs["number"]
    assert ours["line"] in (theirs["line"], theirs["line"] - 1)


@pytest.mark.parametrize("scene", scenes("apple2"))
def test_the_magazines_own_listing(scene):
    run = played("marchal", scene["keys"])
    if "text" in scene:
        assert run.text == [row.rstrip() for row in scene["text"]]
    else:
        assert same_picture("ours.png", APPLE / f"{scene['name']}.png")


@needs_shared
def test_the_pace_is_within_a_quarter_of_the_machines():
    assert 0.75 < played("pace-benchmark", "ENTER").report["machine_ms"] / 60_600 < 1.25
