"""Our own programs, and the way from Batang Lothar to its Pascal."""

import pytest

from apple_pascal.program import ApplePascal
from batang_lothar.program import BatangLothar
from retro_engine.frontend import keys
from retro_engine.frontend.device import Pressed
from retro_engine.languages.pascal.bench import examples
from retro_menu import cli as menu
from tests.apple_pascal.programs import ran
from tests.device import FakeDevice, stroke, watch
from tests.support import Played

TWO_PEOPLE = "o ANNE ENTER PAUL ENTER "
BY_ITSELF = "o ENTER ORIGINAL ENTER"


def lothar(keys, *flags):
    return Played(ApplePascal, keys, "--example", "lothar", "--speed", 0, *flags)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("name", examples.OF_THE_APPLE)
def test_each_example_runs_and_shows_something(name, language):
    run = Played(ApplePascal, "", "--example", name, "--lang", language, "--until", 3000)
    assert any(run.pixels) and run.status.editor.mistake is None
    assert not any("||" in line or len(line) > 80 for line in run.state["source"])


def test_the_tune_is_in_tune():
    low, *_, high = Played(ApplePascal, "", "--example", "tune").pitches[:5]
    assert high / low == pytest.approx(2 ** (4 / 12), rel=0.03)  # from C to E


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize(
    "typed",
    [
        "",
        "n",
        "o ANNE ENTER ENTER",
        TWO_PEOPLE + "a1 e6f6f5f4e3c5c4e7",
        TWO_PEOPLE + "click:76,120 click:90,120",
        TWO_PEOPLE + "e6f4c3c6e3f3g3g2c4e2g1g5e1d3c2h1b7d6c7g4g6b3a3f1d1",  # with a pass
    ],
)
def test_lothar_has_batang_lothars_screens_and_sounds(typed, language):
    ours, theirs = (
        lothar(typed, "--lang", language),
        Played(BatangLothar, typed, "--lang", language),
    )
    assert ours.pixels == theirs.pixels and ours.pitches == theirs.pitches


def test_lothar_answers_its_first_move_within_ten_of_the_machines_seconds():
    waiting = lothar("o ANNE ENTER ENTER").report["machine_ms"]
    answered = lothar("o ANNE ENTER ENTER e6")
    assert "COUP No :  3" in answered.text and answered.report["machine_ms"] - waiting < 10_000


def test_a_spoilt_evaluation_loses_to_the_unchanged_one():
    source = examples.example("apple_pascal", "lothar", "en", "en").replace(
        "EVALUE := TOTAL", "EVALUE := -TOTAL"
    )
    text = ran(source, BY_ITSELF, "--speed", 0).text
    assert "ORIGINAL" in text and any(row.startswith("WINS BY") for row in text)


def test_the_pruning_changes_the_time_and_not_the_moves():
    source = examples.example("apple_pascal", "lothar", "en", "en")
    whole = source.replace("IF ALPHA >= BETA THEN", "IF FALSE THEN")
    pruned, unpruned = (ran(text, BY_ITSELF, "--speed", 0) for text in (source, whole))
    assert pruned.pitches == unpruned.pitches and pruned.pixels == unpruned.pixels
    assert pruned.report["machine_ms"] < 0.8 * unpruned.report["machine_ms"]


def at_the_caret(device):
    return device.scene["source"]["text"][device.scene["editor"]["selection"][1] :]


@pytest.mark.parametrize(
    ("typed", "heading"),
    [("", "INITJOUEURS"), ("o AN", "INJR"), (TWO_PEOPLE + "e6", "PARTIE")],
)
def test_batang_lothar_leads_to_the_routine_in_hand_and_back(typed, heading):
    def script(device):
        before = device.scene
        yield device.click("Pascal")
        assert at_the_caret(device).startswith(f"PROCEDURE {heading}")
        assert "not the magazine's text" in device.scene["bar"]["message"]
        yield [*stroke("Escape"), *stroke("Escape")]
        assert device.scene == before

    assert watch(BatangLothar, script, "--keys", typed).finished


def test_from_a_step_of_the_trace_it_leads_to_that_steps_routine():
    def script(device):
        yield [Pressed(keys.STEP), *stroke("e"), *stroke("6")]
        assert device.scene["panel"]["blocks"][-1]["calls"][-1][0] == "TEST"
        yield stroke("d", control=True)
        assert at_the_caret(device).startswith("FUNCTION TEST")
        yield [*stroke("Escape"), *stroke("Escape")]
        yield device.click("go on")

    assert watch(BatangLothar, script, "--keys", TWO_PEOPLE).program.state()["moves"] == ["e6"]


@pytest.mark.parametrize("typed", ["6", "click:250,85"])
def test_the_menu_opens_it(typed):
    menu.serve(*menu.parse(["--keys", typed]), (device := FakeDevice()).host)
    assert device.scene["program"] == "apple_pascal" and device.scene["editor"]["has_focus"]
