"""Expected values: captures made under the machines' own system software."""

import json

import pytest

from batang_lothar.discs import own_discs
from batang_lothar.program import BatangLothar
from dames_chinois.program import DamesChinois
from retro_engine.machines.apple2 import Apple2
from tests.support import CAPTURES, Played, bare, needs_shared, same_picture, scenes

APPLE, CPC = CAPTURES / "apple2", CAPTURES / "cpc"


@pytest.mark.parametrize("scene", scenes("cpc"))
def test_solitaire_equals_its_capture(scene):
    for flags in [["--as-printed"]] + ([] if scene["as_printed_only"] else [[]]):
        shot = ["--charset", CPC / "charset.png", "--screenshot", "shot.png"]
        played = Played(DamesChinois, scene["keys"], *shot, *flags)
        assert played.text == scene["text"]
        assert played.report["sounds"] == [{"hz": 156.25, "ms": 200}] * scene["beeps"]
        assert same_picture("shot.png", CPC / f"{scene['name']}.png")


@pytest.mark.parametrize("scene", scenes("apple2"))
def test_othello_equals_its_capture(scene):
    fonts = ["--charset", APPLE / "charset.png", "--charset", APPLE / "text-charset.png"]
    played = Played(BatangLothar, scene["keys"], *fonts, "--screenshot", "shot.png")
    if "text" in scene:
        assert played.text == scene["text"]
    else:
        assert played.state["board"] == scene["board"]
    assert same_picture("shot.png", APPLE / f"{scene['name']}.png")


@needs_shared
def test_the_turtle_equals_its_capture_down_to_the_colour_bits():
    apple = bare(Apple2, "--charset", APPLE / "charset.png")
    methods = {name.replace("_", "").upper(): name for name in dir(Apple2) if name[0] != "_"}
    discs = dict(zip(("black", "white"), own_discs()))
    for name, *args in json.loads((APPLE / "turtle.json").read_text()):
        getattr(apple, methods[name])(*(discs.get(arg, arg) for arg in args))
    assert apple.memory == (APPLE / "turtle.hgr").read_bytes()
    with open("shot.png", "wb") as file:
        file.write(apple.frame().png())
    assert same_picture("shot.png", APPLE / "turtle.png")
