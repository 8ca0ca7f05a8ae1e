"""What a player sees and can click, read from the Scene."""

import pytest

from batang_lothar.program import BatangLothar
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from retro_engine.frontend.device import Pad, Pointed, Pressed
from retro_engine.frontend.scene import FIRST_PIXEL
from retro_engine.machines.geometry import Click
from retro_menu import cli as menu
from tests.device import FakeDevice, stroke, watch
from tests.programs import FIRST, QUICK, START, each_program


def moves(device):
    return device.program.state()["moves"]


@each_program
def test_the_scene_has_the_machines_frame_and_text(program):
    device = watch(program, lambda device: iter(()), "--keys", START[program])
    machine, picture = device.program.machine, device.scene["picture"]
    assert bytes(ord(c) - FIRST_PIXEL for c in picture["pixels"]) == machine.frame().pixels
    assert (device.scene["text"], device.scene["program"]) == (machine.text(), program.NAME)


@each_program
def test_hint_and_undo_are_reached_by_clicks_alone(program):
    def script(device):
        for label in ("hint", "undo"):
            if program is Esope:  # whose F1 is a tutorial, and only then the keys
                yield device.click("the rules")
                yield device.click("all the keys")
            else:
                yield device.click("help")
            assert device.scene["dialog"]["title"] == program.TITLE.en
            yield device.click(label)
            assert not device.scene["dialog"]
            assert (label == "hint") == any(m["role"] == "hint" for m in device.scene["marks"])
            if program is Esope and label == "hint":
                yield device.click("back to the game")

    device = watch(program, script, *QUICK[program], "--keys", f"{START[program]} {FIRST[program]}")
    assert device.finished and moves(device) == []


def test_othello_is_started_and_played_by_its_buttons():
    def script(device):
        yield device.click("yes (or Y)")
        assert device.scene["typing"]
        yield device.click("a person")
        yield device.click("done; with no name, the program plays")
        assert not device.scene["typing"] and not device.scene["marks"]
        yield device.click("aim", "↓")
        yield device.click("aim", "←")
        assert device.scene["marks"] == [
            {"shape": "outline", "role": "cursor", "at": [43, 87, 13, 13]}
        ]
        yield Pressed("ENTER")

    assert moves(watch(BatangLothar, script, "--depth", 1))[0] == "c4"


def test_the_key_that_closes_the_help_does_nothing_else():
    def script(device):
        yield stroke("F1")
        assert device.scene["dialog"]
        yield stroke("4")
        assert not device.scene["dialog"]

    device = watch(Puissance4, script, "--keys", "ENTER")
    assert device.finished and moves(device) == []


def test_the_panels_tabs_are_clicked_and_its_lens_follows_the_pointer():
    def script(device):
        yield stroke("Tab")
        yield Pressed(device.scene["panel"]["tabs"][2]["command"])
        yield Pointed(9, 1)
        table = next(b for b in device.scene["panel"]["blocks"] if b["kind"] == "table")
        assert table["rows"][2] == ["Address", "C802 (51202)"]
        assert device.scene["marks"][0]["at"] == [8, 1, 4, 1]
        yield Pressed(device.scene["panel"]["tabs"][-1]["command"])
        assert not device.scene["panel"]

    assert watch(DamesChinois, script).finished


@pytest.mark.parametrize(
    ("program", "flags", "buttons", "move"),
    [
        (BatangLothar, [], "A A A DOWN LEFT A", "c4"),
        (DamesChinois, [], "RIGHT RIGHT RIGHT DOWN A DOWN DOWN A START", "d2-d4"),
        (Puissance4, [], "A RIGHT A", "5"),
        (Puissance4, ["--view", "annexe"], "UP UP A", "2"),
        (Esope, [], "DOWN A", "e6"),
    ],
)
def test_a_gamepad_alone_plays_every_game(program, flags, buttons, move):
    presses = ([Pad(name, True), Pad(name, False)] for name in buttons.split())
    assert moves(watch(program, lambda device: presses, *flags))[0] == move


@pytest.mark.parametrize(("flags", "offered"), [([], True), (["--kiosk"], False)])
def test_a_kiosk_offers_no_key_that_it_refuses(flags, offered):
    def script(device):
        yield Click(100, 120)
        yield Pressed("F1")

    device = FakeDevice(script)
    menu.serve(*menu.parse(["--speed", "0", *flags]), device.host)
    caps = [button["cap"] for offer in device.offers for button in offer["buttons"]]
    assert "F10" in caps and device.scene["look"]["full_screen"] != offered
    assert [key in caps for key in ("F5", "F8", "F12", "Ctrl+O")] == [offered] * 4
