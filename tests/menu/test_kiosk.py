"""The kiosk's cards, its curator, and its visitors."""

import tempfile
from pathlib import Path

import pytest

from retro_engine.frontend.device import Pressed
from retro_engine.machines.geometry import Click
from retro_menu import cli
from retro_menu.exhibits import IN_THE_MENU
from tests.device import FakeDevice
from tests.menu.test_launcher import visit
from tests.menu.test_no_terminal import row, sit


def screen(run):
    return "\n".join(run.report()["text"])


@pytest.mark.parametrize("exhibit", IN_THE_MENU, ids=lambda exhibit: exhibit.name)
def test_each_exhibit_shows_its_card_in_the_show_and_to_a_visitor(exhibit):
    for keys in ("wait:21000", "1"):
        status = visit(keys, "--kiosk", "--exhibits", exhibit.program.NAME).front_end.status
        assert (status.name, status.card) == (exhibit.program.NAME, exhibit.reading)
    assert [kind for kind, _ in status.card.paragraphs] == ["heading", "text"] * 6


def test_what_the_sources_do_not_say_is_marked():
    esope = IN_THE_MENU[3].card.machine
    assert "inferred" in esope.en and "déduit" in esope.fr


def test_othellos_title_is_part_of_the_show():
    assert "VOULEZ-VOUS" in screen(visit("", "--kiosk", "--until", "21500"))
    assert "COUP No" in screen(visit("", "--kiosk", "--until", "40000"))


def test_only_the_chosen_exhibits_are_on_the_menu(capsys):
    shown = screen(visit("", "--kiosk", "--exhibits", "esope, cpc_basic"))
    assert (
        "1 ESOPE" in shown
        and "2 BASIC" in shown
        and "LOTHAR" not in shown
        and "options" not in shown
    )
    assert cli.main(["--kiosk", "--headless", "--exhibits", "esope,chess"]) == 2
    assert "'chess' is not one of" in capsys.readouterr().err


def test_a_visitor_switches_language_without_ending_the_show_and_only_for_themselves():
    front_end = visit("wait:21000 key:CTRL+G", "--kiosk", "--lang", "fr").front_end
    assert front_end.controls.language == "en" and front_end.status.caption
    assert (
        visit("key:CTRL+G wait:21000", "--kiosk", "--lang", "fr").front_end.controls.language
        == "fr"
    )


def test_a_language_chosen_during_a_demo_lasts_until_the_next_demo():
    front_end = visit("wait:21000 key:CTRL+G wait:46000", "--kiosk", "--lang", "fr").front_end
    assert front_end.controls.language == "fr" and front_end.status.caption


def test_the_language_is_a_button_on_every_screen():
    def script(device):
        yield device.click("français")
        yield Click(150, 130)
        assert device.scene["panel"]["blocks"][0]["text"] == "Qui"
        yield device.click("English")
        assert device.scene["panel"]["blocks"][0]["text"] == "Who"

    sit(script, "--kiosk")


def test_a_visitors_program_and_files_vanish_with_the_visitor(monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(Path.cwd()))
    flags = ["--kiosk", "--exhibits", "cpc_basic", "--idle", "10"]
    saved = '1 10 SPACE REM SPACE SECRET ENTER SAVE"MINE ENTER CLS ENTER'
    look = "LIST ENTER CAT ENTER"
    assert {"SECRET", "MINE"} <= set(screen(visit(f"{saved} {look}", *flags)).split())
    next_one = screen(visit(f"{saved} wait:12000 x {look}", *flags))
    assert "free" in next_one and "SECRET" not in next_one and "MINE" not in next_one
    assert not list(Path().iterdir())


def test_a_curator_sets_the_kiosk_up_from_the_menu():
    def script(device):
        yield device.click("kiosk")
        for words in ("BATANG", "PUISSANCE", "Monitor", "Monitor", "Language", "Start"):
            yield row(device, words)
        assert "1 DAMES" in "".join(device.scene["text"]) and device.scene["language"] == "fr"
        yield Pressed("ESC")

    device = FakeDevice(script)
    run = cli.serve(*cli.parse(["--speed", "0"]), device.host)
    assert device.finished and (run.settings.kiosk, run.front_end.monitor) == (True, "green")
