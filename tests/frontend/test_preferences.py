"""What the controls set is remembered."""

import shutil

import pytest

from dames_chinois.program import DamesChinois
from retro_engine.storage.folders import data_folder
from retro_menu import cli as menu
from tests.device import FakeDevice, watch
from tests.support import ROOT, Played

CONTROLS = "key:F10 key:CTRL+M key:CTRL+B key:CTRL+U key:CTRL+G"


def settings_after(keys="", *flags):
    device = watch(DamesChinois, lambda device: iter(()), "--keys", keys, *flags)
    front_end = device.program.console.front_end
    look, language = device.scene["look"], device.scene["language"]
    return (
        front_end.monitor,
        front_end.controls.muted,
        look["scanlines"],
        front_end.controls.no_flash,
        language,
    )


def test_the_next_run_starts_as_this_one_ended_unless_a_flag_says_otherwise():
    assert settings_after(CONTROLS) == settings_after() == ("green", True, True, True, "fr")
    assert settings_after("", "--monitor", "amber", "--lang", "en")[::4] == ("amber", "en")


def test_version_1_opens_for_good():
    data_folder().mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/settings-1.json", data_folder() / "settings.json")
    assert settings_after() == ("green", True, True, True, "fr")


def test_a_value_that_is_not_known_counts_as_none():
    data_folder().mkdir(parents=True)
    (data_folder() / "settings.json").write_text('{"monitor": "pink", "speed": [], "mute": "no"}')
    assert settings_after() == ("colour", False, False, False, "en")


@pytest.mark.parametrize(("text", "line"), [("{", 1), ("[]", 1), ('{\n"mute": true,,\n}', 2)])
@pytest.mark.parametrize("keys", ["", "key:F10"])
def test_a_damaged_file_is_named_and_never_written_over(text, line, keys, capsys):
    data_folder().mkdir(parents=True)
    (path := data_folder() / "settings.json").write_text(text)
    device = watch(DamesChinois, lambda device: iter(()), "--keys", keys)
    said = f"settings.json is damaged (line {line})"
    assert said in device.scene["bar"]["message"] and said in capsys.readouterr().err
    assert path.read_text() == text


def test_headless_runs_and_the_kiosk_neither_read_nor_change_them():
    settings_after(CONTROLS)
    before = (data_folder() / "settings.json").read_text()
    assert Played(DamesChinois, "key:F10 key:F10").host.monitor == "amber"
    device = FakeDevice()
    menu.serve(*menu.parse(["--kiosk", "--keys", "key:CTRL+G"]), device.host)
    assert "et ses maths" in "".join(device.scene["text"])
    assert (data_folder() / "settings.json").read_text() == before
