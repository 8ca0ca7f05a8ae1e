"""Writing, running, stepping and keeping, as a person does them."""

from pathlib import Path

from apple_pascal.program import ApplePascal
from retro_engine.frontend import keys
from retro_engine.frontend.device import Pad, Pressed, Typed
from retro_engine.machines.geometry import Click
from retro_engine.storage.folders import data_folder
from retro_web import links
from tests.apple_pascal.programs import program, ran
from tests.device import stroke, watch

CALLS = """PROGRAM CALLS;
VAR N: INTEGER;
PROCEDURE ADD(K: INTEGER);
BEGIN
  N := N + K;
  WRITE(N)
END;
BEGIN
  N := 1;
  ADD(2);
  ADD(3)
END.
"""
RUN, SELECT_ALL = stroke("Enter", control=True), stroke("a", control=True)


def sit(script, source=None, *flags):
    if source is not None:
        Path("a.pas").write_text(source, "utf-8")
        flags = ("--load", "a.pas", *flags)
    device = watch(ApplePascal, script, *flags)
    assert device.finished
    return device


def kept():
    return sorted(path.read_text("utf-8") for path in data_folder().glob("games/apple_pascal/*"))


def text(device):
    return device.scene["source"]["text"]


def line(device):
    return device.scene["editor"]["running"]


def tables(device):
    blocks = device.scene["panel"]["blocks"]
    return {block["title"]: block["rows"] for block in blocks if block["kind"] == "table"}


# Running


def test_a_mistake_is_marked_mended_and_run():
    def script(device):
        yield RUN
        start, end = device.scene["editor"]["mistake"]
        assert text(device)[start:end] == "RITE" and device.scene["editor"]["has_focus"]
        assert device.scene["bar"]["message"].startswith("Line 4, error 104")
        yield Typed("W")
        assert device.scene["editor"]["mistake"] is None
        yield RUN
        assert device.scene["text"][0] == "7" and device.scene["editor"]["has_focus"]

    sit(script, program("RITE(7)"))


def test_keys_that_were_meant_for_a_program_never_reach_its_source():
    source = program("READ(C)", "VAR C:CHAR;")

    def script(device):
        yield [*RUN, Typed("abc")]
        yield Typed("def")
        assert text(device) == source and device.scene["text"][0] == "A"
        yield stroke("Enter")
        yield Typed(" ")
        assert text(device) == " " + source

    sit(script, source)


def test_the_button_that_leads_to_the_editor_types_nothing_in_it():
    def script(device):
        yield [*RUN, *stroke("Enter")]
        yield [keys.Placed(0), device.click("edit")]
        yield [Pad("START", down=True), Pad("START", down=False)]
        assert text(device) == program("READLN") and device.scene["editor"]["has_focus"]

    sit(script, program("READLN"))


def test_the_source_can_be_changed_while_it_runs_and_the_bar_says_which_text_runs():
    def script(device):
        yield RUN
        yield [keys.Placed(0), Typed("{}")]
        assert kept() == [text(device)] and "old text" in device.scene["bar"]["message"]
        yield [Click(5, 5), Typed("x")]
        assert device.scene["text"][0] == "X" and text(device).startswith("{}PROGRAM")

    sit(script, program("READLN"))


def test_with_text_on_the_other_half_ctrl_a_shows_it_and_selects_nothing():
    def script(device):
        yield RUN
        assert "right half" in device.scene["bar"]["message"]
        yield SELECT_ALL
        assert device.scene["text"][0] == "R" and device.scene["editor"]["selection"] == [0, 0]
        yield device.click("other half")
        assert device.scene["text"][0] == ""

    sit(script, program("GOTOXY(40,0); WRITE('R')"))


def test_space_after_an_error_clears_the_screen_and_returns_to_the_editor():
    def script(device):
        yield RUN
        assert "DIVIDE BY ZERO" in device.scene["text"] and not device.scene["editor"]["has_focus"]
        yield Typed(" ")
        assert not any(device.scene["text"]) and device.scene["editor"]["has_focus"]

    sit(script, program("WRITE(1 DIV 0)"))


# Stepping


def test_steps_go_into_a_call_or_over_it():
    def script(device):
        yield device_button(device, "step through")
        seen = [line(device)]
        for shift in (False, False, False, False, False, True):
            yield stroke("PageDown", shift=shift)
            seen.append(line(device))
            if line(device) == 6:
                assert tables(device) == {
                    "Call stack": [["ADD", "line 6"], ["CALLS", "line 10"]],
                    "In ADD": [["K", "2"]],
                    "Global variables": [["N", "3"]],
                }
        assert seen == [9, 10, 5, 6, 7, 11, 12] and device.scene["text"][0] == "36"
        yield stroke("PageDown")
        yield stroke("PageDown")
        assert device.scene["bar"]["message"] == "The program has ended."

    sit(script, CALLS)


def device_button(device, label):
    offer = next(offer for offer in device.scene["editor"]["actions"] if offer["label"] == label)
    return Pressed(offer["buttons"][0]["command"])


def test_a_stop_pauses_each_time_and_follows_its_line():
    def script(device):
        yield [Pressed("LINE:4"), *stroke("Enter")]  # on BEGIN, which stands for the next line
        assert device.scene["editor"]["stops"] == [5]
        yield RUN
        assert (line(device), tables(device)["In ADD"]) == (6, [["K", "2"]])
        yield device.click("go on")
        assert (line(device), tables(device)["In ADD"]) == (6, [["K", "3"]])
        yield device.click("stop")
        assert device.scene["bar"]["message"] == "The program was stopped."
        yield [Pressed("LINE:5"), *RUN]
        assert device.scene["text"][0] == "36"

    sit(script, CALLS)


def test_a_stop_pauses_before_its_own_line_and_once_for_all_that_line():
    def script(device):
        yield [Pressed("LINE:5"), *RUN]
        assert (line(device), device.scene["text"][0]) == (5, "1")
        yield device.click("go on")
        assert device.scene["text"][0] == "1234"

    sit(script, program("WRITE(1);\nWRITE(2); WRITE(3);\nWRITE(4)"))


def test_a_step_after_a_wait_for_a_key_skips_no_statement():
    def script(device):
        yield RUN
        yield stroke("PageDown")
        assert "waiting for a key" in device.scene["bar"]["message"]
        yield stroke("Enter")
        assert line(device) == 5

    sit(script, program("READLN;\nN:=1;\nN:=2", "VAR N:INTEGER;"))


def test_a_list_opens_during_a_pause_and_the_pause_outlasts_it():
    def script(device):
        yield stroke("d", control=True)
        yield stroke("F2")
        assert device.scene["dialog"]["title"] == "Examples"
        yield stroke("Escape")
        assert line(device) == 9 and device.scene["bar"]["message"] == "Paused."

    sit(script, CALLS)


def test_values_are_shown_by_their_types():
    declarations = """TYPE DAY=(MON,TUE); CELL=(EMPTY,BLACK);
        VAR R:PACKED RECORD D:DAY; C:CHAR; X:REAL END; S:STRING; E:SET OF DAY; P,Q:^INTEGER;
        L:INTEGER[9]; BOARD:ARRAY[1..2,0..4] OF CELL; BITS:PACKED ARRAY[1..12] OF 0..3;"""
    statements = """R.D:=TUE; R.C:='A'; R.X:=1.5; S:='L''A'; E:=[TUE]; NEW(P); P^:=4; Q:=NIL;
        L:=123456; BOARD[2,1]:=BLACK; BITS[12]:=3"""
    _, simple, board, bits = ran(program(statements, declarations)).program.bench.variables()
    assert dict(simple.rows) == {
        "R.D": "TUE",
        "R.C": "'A'",
        "R.X": "1.5",
        "S": "'L''A'",
        "E": "[TUE]",
        "P": "$0C00",
        "P^": "4",
        "Q": "NIL",
        "L": "123456",
    }
    assert board.title.en == "BOARD (B=BLACK, E=EMPTY)" and board.rows[2] == [*"2EBEEE"]
    assert bits.rows[2] == ["11", "0", "3"]


# Keeping


def test_each_keystroke_is_kept_and_resumed_in_the_same_file():
    def write(device):
        yield Typed("{")
        assert kept() == ["{" + CALLS]
        yield Typed("é}")

    def resume(device):
        yield device.click("resume a program")
        yield Typed(" ")

    sit(write, CALLS)
    sit(resume)
    assert kept() == [" {é}" + CALLS] and Path("a.pas").read_text() == CALLS


def test_opening_the_same_file_again_offers_the_changed_version():
    sit(lambda device: iter([Typed("{}")]), CALLS)
    assert (
        sit(lambda device: iter(()), CALLS).scene["bar"]["message"].startswith("You have changed")
    )


def test_replacing_everything_leaves_the_old_text_as_a_program_of_its_own():
    other = CALLS.replace("N", "M").replace("ADD", "SUM")
    steps = [Typed(" "), [*SELECT_ALL, keys.Pasted(other)], [*SELECT_ALL, *stroke("Delete")]]
    sit(lambda device: iter([*steps, Typed("x")]), CALLS)
    assert kept() == sorted([" " + CALLS, other, "x"])


def test_a_dropped_file_an_example_and_saving():
    def script(device):
        Path("b.pas").write_text(CALLS)
        yield keys.Dropped("b.pas")
        assert text(device) == CALLS
        yield [*stroke("F2"), *stroke("ArrowDown"), *stroke("Enter")]
        assert text(device).startswith("PROGRAM LOTHAR")
        yield stroke("F5")
        assert Path("apple_pascal-001.pas").read_text("utf-8") == text(device)

    sit(script)


def test_a_link_carries_the_source_and_only_for_this_program():
    place = ran(CALLS).program.place()
    query, _, fragment = links.to_share(place).partition("#")
    assert links.read(query, fragment).place.source == CALLS.encode()
    assert links.read(f"{query}&{fragment}").program == "apple_pascal"
    assert links.read(f"program=esope&{fragment}").place is None
