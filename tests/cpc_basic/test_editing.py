"""Making and mending a program at Ready. Expected values: the language's documented behaviour."""

from pathlib import Path

import pytest

from cpc_basic.program import CpcBasic
from retro_engine.frontend.keys import Dropped
from retro_engine.languages.basic.prompt.variable_tables import variable_tables
from retro_engine.languages.basic.stored import program_files
from tests.cpc_basic.typist import at_ready, run, shown, typed
from tests.device import watch
from tests.support import Played

THREE = "1 GOTO 3\n2 GOSUB 9\n3 ON a GOTO 1,2\n"


def with_listing(listing, keys):
    Path("test.bas").write_text(listing)
    return Played(CpcBasic, keys, "--load", "test.bas")


@pytest.mark.parametrize(
    ("command", "listing"),
    [
        ("RENUM", "10 GOTO 30,20 GOSUB 9,30 ON a GOTO 10,20"),
        ("RENUM 100,2,5", "1 GOTO 105,100 GOSUB 9,105 ON a GOTO 1,100"),
        ("RENUM ,,1", "10 GOTO 12,11 GOSUB 9,12 ON a GOTO 10,11"),
        ("RENUM 65533,,1", "65533 GOTO 65535,65534 GOSUB 9,65535 ON a GOTO 65533,65534"),
        ("RENUM 1,,2", "1 GOTO 5,3 GOSUB 9,5 ON a GOTO 1,3"),
        ("DELETE 2", "1 GOTO 3,3 ON a GOTO 1,2"),
        ("DELETE -2", "3 ON a GOTO 1,2"),
        ("DELETE 2-", "1 GOTO 3"),
        ("NEW", ""),
        ('MERGE "other"', "1 GOTO 3,2 CLS,3 ON a GOTO 1,2,4 END"),
        ('LOAD "other"', "2 CLS,4 END"),
        ('CHAIN MERGE "other",4,DELETE 1', "2 CLS,3 ON a GOTO 1,2,4 END"),
    ],
)
def test_a_command_changes_the_program(command, listing):
    Path("other.bas").write_text("2 CLS\n4 END\n")
    assert ",".join(with_listing(THREE, typed(command)).state["listing"]) == listing


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("RENUM", ["Undefined line 9 in 20"]),
        ("RENUM 1,2", ["Improper argument"]),
        ("RENUM 10,1,0", ["Improper argument"]),
        ("RENUM 65534,,1", ["Improper argument"]),
        ("LIST 2", ["2 GOSUB 9"]),
        ("LIST -1:PRINT 5", ["1 GOTO 3"]),
        ("LIST 2-", ["2 GOSUB 9", "3 ON a GOTO 1,2"]),
        ("EDIT 4", ["Line does not exist"]),
        ("0 CLS", ["Syntax error"]),
        ("65536 CLS", ["Syntax error"]),
        ("DEF FNa=1", ["Invalid direct command"]),
        ("FOR i=1 TO 2:?i;:NEXT", [" 1  2"]),
        ("FOR i=1 TO 2", ["NEXT missing"]),
        ("STOP", ["Break"]),
        ('LOAD "none"', ["NONE    .    not found"]),
        ("TAG:PRINT CHR$(21);", []),
    ],
)
def test_a_command_answers_and_ready_follows(command, answer):
    played = with_listing(THREE, typed(command))
    assert shown(played)[4:] == answer
    assert [row for row in played.text if row][-2:] == ["Ready", "█"]


@pytest.mark.parametrize("command", ["NEW", 'MERGE "test"', 'LOAD "test"', "RUN 5"])
def test_the_variables_go(command):
    assert shown(with_listing("5 END", typed("a=1", command, "PRINT a")))[-1] == " 0"


@pytest.mark.parametrize(
    ("command", "listing"),
    [
        ("AUTO", ["10 CLS", "20 END"]),
        ("AUTO 5,2", ["5 CLS", "7 END"]),
        ("AUTO 65535", ["65535 CLS"]),
    ],
)
def test_auto_numbers_the_lines_until_esc(command, listing):
    played = Played(CpcBasic, f"{typed(command, 'CLS', 'END')} ESC {typed('PRINT 1')}")
    assert (played.state["listing"], shown(played)[-1]) == (listing, " 1")


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("' ENTER", "10 'abc"),
        ("RIGHT x ENTER", "10 axbc"),
        ("RIGHT key:DELETE ENTER", "10 ac"),
        ("RIGHT BACKSPACE ENTER", "10 bc"),
        ("DOWN LEFT x ENTER", "10 abxc"),
        ("DOWN key:DELETE x ENTER", "10 abcx"),
        ("UP BACKSPACE key:DELETE 1 ENTER", "10 abc"),
        ("x ESC", "10 abc"),
    ],
)
def test_edit_mends_a_line_at_the_cursor(keys, line):
    played = with_listing("10 abc", f"{typed('EDIT 10')} {keys}")
    assert played.state["listing"] == [line]
    assert shown(played)[2] == (line if keys.endswith("ENTER") else "10 xabc*Break*")


def test_a_syntax_error_offers_its_line_for_mending():
    assert shown(run("10 PRNT 1", f"RIGHT RIGHT I ENTER {typed('RUN')}"))[-1] == " 1"


def test_a_line_that_is_left_as_it_stood_keeps_all_its_digits():
    played = with_listing("10 PRINT 4294967295-4294967290", f"{typed('EDIT 10', '', 'RUN')}")
    assert shown(played)[-1] == " 5"


def test_the_copy_cursor_reads_from_the_screen():
    up, right = "key:SHIFT+UP", "key:SHIFT+RIGHT"
    played = with_listing("12 CLS", f"{up} {up} {right} {'key:COPY ' * 5} ENTER")
    assert played.state["listing"] == ["2 CLS", "12 CLS"]
    played = with_listing("12 CLS", f"UP UP RIGHT {'key:COPY ' * 5} ENTER")
    assert played.state["listing"] == ["2 CLS", "12 CLS"]


def test_the_copy_cursor_follows_its_text_when_the_screen_scrolls():
    start = typed('LOCATE 1,23:PRINT "abc"') + " key:SHIFT+UP" * 2
    keys = f"{start} 1'{'x' * 40} {'key:COPY ' * 3} ENTER"
    assert Played(CpcBasic, keys).state["listing"] == [f"1 '{'x' * 40}abc"]


def test_the_copy_cursor_moves_within_a_window():
    keys = typed('WINDOW 5,30,3,20:CLS:PRINT "1 END"') + " key:SHIFT+UP" * 2 + " key:COPY" * 5
    assert Played(CpcBasic, f"{keys} ENTER").state["listing"] == ["1 END"]


def test_esc_twice_stops_a_long_list():
    listing = "".join(f"{n} REM {'x' * 30}\n" for n in range(1, 200))
    whole, stopped = (with_listing(listing, f"LIST ENTER {then}") for then in ("", "ESC ESC"))
    assert shown(whole)[-1].startswith("199 REM") and shown(stopped)[-1] == "Break"


def test_the_advice_on_an_error_goes_with_the_next_line():
    assert at_ready("NEXT").said and not at_ready("NEXT", "10 END").said


def test_a_listing_that_is_run_or_loaded_finds_a_fresh_screen():
    def script(device):
        yield Dropped("a.bas")
        assert (
            device.scene["text"][:2] == ["10 END", "Ready"]
            and "1" in device.scene["bar"]["message"]
        )

    Path("a.bas").write_text("10 END\n")
    assert watch(CpcBasic, script, "--keys", typed("MODE 0:LOCATE 5,5:NEXT")).finished


def test_a_line_holds_255_characters_and_then_rings():
    played = at_ready("1 '" + "x" * 253)
    assert len(played.state["listing"][0]) == 255 and played.pitches


def test_list_shows_a_control_code_and_does_not_obey_it():
    Path("a.bas").write_bytes(b'10 PRINT "\x0c"\r\n\x1a\x1a')
    played = Played(CpcBasic, typed("LIST", 'OPENOUT "b":LIST #9', "CLOSEOUT"), "--load", "a.bas")
    assert [row[:10] for row in shown(played)[:3]] == ['10 PRINT "', "LIST", '10 PRINT "']
    assert Path("B").read_bytes() == b'10 PRINT "\x0c"\r\n'


def test_a_loaded_listing_shows_its_last_lines_and_says_how_many_it_has():
    played = with_listing("".join(f"{n} REM\n" for n in range(1, 31)), "")
    assert shown(played) == [f"{n} REM" for n in range(11, 31)]
    assert "30" in played.said


@pytest.mark.parametrize(
    ("line", "stored"),
    [
        ("a=9", "0d0000e1 ef 17"),
        ("b%=10", "020000e2 ef 190a"),
        ("ab$=255", "03000061e2 ef 19ff"),
        ("c!=256", "040000e3 ef 1a0001"),
        ("32767+32768", "1aff7f f4 1f0000000090"),
        ("&FFFF+&X11", "1cffff f4 1b0300"),
        ("goto 65535:?5", "a0 20 1effff 01 bf 13"),
        ("run a,5", "ca 20 0d0000e1 2c 13"),
        ("list 1-2", "a7 20 1e0100 f5 1e0200"),
        ("else'a:?", "0197 01c0 613a3f"),
        ('data a,":":end', "8c 20612c223a22 01 98"),
        ("|era", "7c00 4552c1"),
        ("sin(pi)max", "ff15 28 ff44 29 ff76"),
        ("sqr abs fix log10 eof", "ff18 20 ff00 20 ff08 20 ff10 20 ff40"),
    ],
)
def test_a_line_is_stored_as_the_cpcs_own_tokens(line, stored):
    """So that a file saved here loads there, and the other way round."""
    assert program_files.from_typing(f"1 {line}").lines[1] == bytes.fromhex(stored)


def tables(line):
    variables = run(f"10 {line}").program.prompt.run.variables
    return {table.title.en: table.rows for table in variable_tables(variables)}


def test_the_variables_tab_shows_values_as_basic_writes_them():
    assert tables('b%=2:A=0.5:c$=STRING$(14,"x"):d$=c$+"y"') == {
        "Simple variables": [["a = 0.5", "b% = 2"], [f'c$ = "{"x" * 14}"', f'd$ = "{"x" * 14}…"']]
    }


def test_the_variables_tab_shows_an_array_as_a_grid():
    assert tables('DIM a(1,2),b$(1):a(1,2)=7:b$(1)="x"') == {
        "a(1,2)": [["", "0", "1", "2"], ["0", "0", "0", "0"], ["1", "0", "0", "7"]],
        "b$(1)": [["", "0", "1"], ["", '""', '"x"']],
    }


def test_the_variables_tab_has_its_limits():
    found = tables("DIM a(20,20),b(1),c(1),d(1):" + ":".join(f"v{n}=1" for n in range(41)))
    assert list(found) == ["Simple variables", "a(20,20)", "b(1)", "c(1)"]
    assert sum(map(len, found["Simple variables"])) == 40
    assert [len(row) for row in found["a(20,20)"]] == [11] * 11
