"""The kiosk's cards, its curator, and its visitors."""

import re
import shutil
import tempfile
from pathlib import Path

import pytest

from retro_engine.frontend.device import Pressed
from retro_engine.machines.geometry import Click
from retro_engine.storage.folders import data_folder
from retro_menu import cli, exhibition_file
from retro_menu.exhibits import IN_THE_MENU
from tests.device import FakeDevice
from tests.menu.test_launcher import visit
from tests.menu.test_no_terminal import row, rows, sit
from tests.support import ROOT


def screen(run):
    return "\n".join(run.report()["text"])


@pytest.mark.parametrize("exhibit", IN_THE_MENU, ids=lambda exhibit: exhibit.program.NAME)
def test_each_exhibit_shows_its_card_in_the_show_and_to_a_visitor(exhibit):
    for keys in ("wait:21000", "1"):
        status = visit(keys, "--kiosk", "--exhibits", exhibit.program.NAME).front_end.status
        assert (status.name, status.card.title) == (exhibit.program.NAME, exhibit.name)
        assert status.card.paragraphs == exhibit.card.passages()


@pytest.mark.parametrize("exhibit", IN_THE_MENU, ids=lambda exhibit: exhibit.program.NAME)
def test_a_card_speaks_neither_as_the_developers_nor_of_keys(exhibit):
    words = " ".join(version for text in exhibit.card for version in text)
    assert not re.search(r"(?i)\b(nous|notre|nos|we|our|ours|Échap|Esc|Ctrl|Entrée|Enter)\b", words)


def test_the_menu_still_says_what_is_ours_and_what_is_inferred():
    about = " ".join(text.en for _, text in IN_THE_MENU[3].about.paragraphs)
    assert "What is ours" in about and "inferred" in about


def bar_of(device):
    return [offer["label"] for offer in device.scene["bar"]["actions"] if offer["buttons"]]


@pytest.mark.parametrize(
    ("digit", "buttons"),
    [
        ("1", ["hint", "undo", "new game"]),
        ("2", ["finish", "hint", "undo", "new game"]),
        ("3", ["next view", "hint", "undo", "new game"]),
        ("4", ["back", "hint", "new game", "the rules"]),
        ("5", ["run", "read", "cursor", "examples"]),
    ],
)
def test_a_visitors_bar_is_short_and_one_press_leads_back_to_the_menu(digit, buttons):
    def script(device):
        yield Pressed(digit)
        assert bar_of(device) == [*buttons, "menu", "français"]
        yield device.click("menu")
        assert device.scene["program"] == "menu"

    sit(script, "--kiosk", "--lang=en")


def test_othellos_title_is_part_of_the_show():
    assert "VOULEZ-VOUS" in screen(visit("", "--kiosk", "--until", "21500"))
    assert "COUP No" in screen(visit("", "--kiosk", "--until", "40000"))


def test_only_the_chosen_exhibits_are_on_the_menu(capsys):
    shown = screen(visit("", "--kiosk", "--exhibits", "esope, cpc_basic"))
    assert (
        "1 ESOPE" in shown
        and "2 BASIC" in shown
        and "OTHELLO" not in shown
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
        assert device.scene["panel"]["blocks"][1]["text"] == "Comment jouer"
        yield device.click("English")
        assert device.scene["panel"]["blocks"][1]["text"] == "How to play"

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
        for words in ("Othello", "Connect", "Monitor", "Monitor", "Language", "Start"):
            yield row(device, words)
        assert "1 SOLITAIRE" in "".join(device.scene["text"]) and device.scene["language"] == "fr"
        yield Pressed("ESC")

    device = FakeDevice(script)
    run = cli.serve(*cli.parse(["--speed", "0"]), device.host)
    assert device.finished and (run.settings.kiosk, run.front_end.monitor) == (True, "green")


def test_the_set_up_is_remembered_and_saved_as_an_exhibition():
    def set_up(device):
        yield device.click("kiosk")
        for words in ("Othello", "Turbo", "Monitor", "Language", "idle"):
            yield row(device, words)

    def save(device):
        yield device.click("kiosk")
        yield row(device, "Save")
        assert "saved as" in device.scene["bar"]["message"]

    sit(set_up)
    sit(save, "--mute", "--text-size=125")
    (path,) = Path().glob("*.toml")
    saved = exhibition_file.read(path)
    assert (saved.lang, saved.idle, saved.monitor) == ("fr", 120, "colour")
    assert (saved.sound, saved.text_size) == (False, 125)
    programs = [exhibit.program for exhibit in saved.exhibits]
    assert programs == ["dames_chinois", "puissance4", "esope", "cpc_basic", "cpc_pascal"]


def set_up_on_show():
    device = FakeDevice()
    cli.serve(*cli.parse(["--keys=k"]), device.host)
    return [each["cells"][1] for each in rows(device)][1:11]


def test_a_stored_set_up_opens_and_a_damaged_one_counts_as_none():
    usual = set_up_on_show()
    data_folder().mkdir(parents=True)
    settings = data_folder() / "settings.json"
    shutil.copy(ROOT / "tests/fixtures/settings-1-kiosk.json", settings)
    monitor, language, *exhibits, idle = set_up_on_show()
    assert (monitor, language, idle) == ("green", "français", "300 s")
    assert [at for at, state in enumerate(exhibits) if state == "on show"] == [0, 5]
    settings.write_text('{"kiosk": {"monitor": [], "language": {}, "idle": "x", "exhibits": 3}}')
    assert set_up_on_show() == usual
