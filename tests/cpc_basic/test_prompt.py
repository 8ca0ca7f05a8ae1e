"""At Ready, as a person is."""

import shutil
from pathlib import Path

import pytest

from cpc_basic.program import CpcBasic
from retro_engine.frontend import keys
from retro_engine.frontend.device import KeyDown, KeyUp, Pad, Pressed, Typed
from retro_engine.storage.folders import Storage
from tests.cpc_basic.typist import at_ready, run, shown, typed
from tests.device import stroke, watch
from tests.support import ROOT, Played


def strokes(line):
    return [signal for key in (*line, "Enter") for signal in stroke(key)]


def listed(device):
    return device.program.state()["listing"]


def screen(device):
    return [row for row in device.program.machine.text() if row]


def test_esc_twice_breaks_and_cont_goes_on():
    played = run('10 WHILE INKEY$<>"x":WEND:PRINT "on"', f"ESC ESC {typed('CONT')} x")
    assert shown(played) == ["Break in 10", "CONT", "on"]


def test_keys_that_the_program_never_read_do_not_stand_between_two_escapes():
    played = run("10 j=JOY(0):GOTO 10", "UP LEFT ESC ESC")
    assert shown(played) == ["Break in 10"]


def test_delete_and_an_empty_line_remove_lines():
    played = at_ready(*(f"{n} REM" for n in range(1, 6)), "DELETE 2-3", "5")
    assert played.state["listing"] == ["1 REM", "4 REM"]


@pytest.mark.parametrize(("language", "word"), [("en", "GOSUB: is an END"), ("fr", "manque-t-il")])
def test_an_error_gets_a_sentence_in_the_users_language(language, word):
    def script(device):
        yield strokes("RETURN")
        assert word in device.scene["bar"]["message"]

    assert watch(CpcBasic, script, "--lang", language).finished


def test_a_french_keyboard_gives_its_quotes_brackets_and_altgr_signs():
    def script(device):
        yield strokes("10 REM ")[:-2]
        for sign, place in zip("\"('#|@", "354360"):
            place = f"Digit{place}"
            yield [KeyDown(sign, place), Typed(sign), KeyUp(place)]
        yield stroke("Enter")

    assert listed(watch(CpcBasic, script)) == ["10 REM \"('#|@"]


def test_a_listing_can_be_pasted_or_dropped():
    Path("other.bas").write_text("5 CLS\n")

    def script(device):
        yield keys.Pasted("Title\r\n10 print “a”\r\n20 goto 10\r\n")
        yield strokes("30 END")

    assert listed(watch(CpcBasic, script)) == ['10 PRINT "a"', "20 GOTO 10", "30 END"]
    dropped = watch(CpcBasic, lambda device: iter([keys.Dropped("other.bas"), None]))
    assert listed(dropped) == ["5 CLS"]


def test_a_program_is_kept_even_with_its_last_line_unfinished():
    watch(CpcBasic, lambda device: iter([strokes("10 CLS"), strokes('20 PRINT "ha')[:-2]]))
    resumed = watch(CpcBasic, lambda device: iter([Pressed(keys.RESUME), None]))
    assert listed(resumed) == ["10 CLS", '20 PRINT "ha']


def test_a_program_that_the_first_basic_kept_still_opens():
    shutil.copytree(ROOT / "tests/fixtures/kept-programs-1", Storage().folder)
    resumed = watch(CpcBasic, lambda device: iter([Pressed(keys.RESUME), None]))
    assert listed(resumed) == ['10 PRINT "♥\ue0fa";1.5', "20 GOTO 10"]


def test_joy_reads_a_gamepad_and_inkey_the_keyboard():
    Path("a.bas").write_text("10 CALL &BB18:j=JOY(0):CALL &BB18:PRINT j;INKEY(47);INKEY(69)")
    script = [Pad("LEFT", True), [KeyDown(" ", "Space"), Typed(" ")], None]
    assert screen(watch(CpcBasic, lambda device: iter(script), "a.bas"))[0] == " 4  0 -1"


def test_the_trace_goes_by_statement_and_names_the_line(capsys):
    run("10 a=1:b=2\n20 PRINT a", "", "--trace")
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[-3:] == ["10 a=1", "10 b=2", "20 PRINT a"]


def test_the_panel_shows_the_running_line_and_the_variables():
    Path("a.bas").write_text('10 total=42:n$="Anne"\n20 CALL &BB18\n30 END')

    def script(device):
        yield Pressed("PAGE:1")
        assert device.scene["panel"]["blocks"][-1]["rows"] == [['n$ = "Anne"', "total = 42"]]
        yield Pressed("PAGE:3")
        block = device.scene["panel"]["blocks"][-1]
        assert block["lines"][block["current"]] == "20 CALL &BB18"

    assert watch(CpcBasic, script, "a.bas").finished


def test_a_step_runs_one_statement():
    Path("a.bas").write_text('10 CALL &BB18\n20 PRINT "a":PRINT "b":PRINT "c"')
    seen = []

    def script(device):
        yield Pressed("PAGE:3")
        yield [*stroke("x"), Pressed(keys.STEP)]
        for _ in range(4):
            seen.append(sum(map(bool, device.scene["text"])))
            yield Pressed(keys.STEP)

    watch(CpcBasic, script, "a.bas")
    assert seen == [1, 2, 3, 5]  # the last adds Ready and the cursor


def test_esc_twice_at_ready_leaves():
    assert Played(CpcBasic, f"ESC ESC {typed('10 CLS')}").state["listing"] == []
