"""Sources as people save them, and the files that a program reads and writes."""

import shutil
from pathlib import Path

import pytest

from apple_pascal.program import ApplePascal
from retro_engine.storage.folders import data_folder
from retro_menu.opening import recognise
from tests.apple_pascal.programs import printed, program, ran
from tests.support import ROOT, Played, refusal

SOURCE = program("  WRITE('OK')", "(* déjà vu, à l'été *)")
TEXT_FILE = "VAR F:TEXT; S:STRING; N:INTEGER;"


@pytest.mark.parametrize(
    "data",
    [
        SOURCE.encode("utf-8-sig"),
        SOURCE.encode("utf-16"),
        SOURCE.replace("\n", "\r\n").encode("cp1252") + b"\x1a",
        SOURCE.replace("\n", "\r").encode(),
    ],
    ids=range(4),
)
def test_a_source_reads_alike_however_it_was_saved(data):
    Path("a.pas").write_bytes(data)
    run = Played(ApplePascal, "", "a.pas")
    assert run.text[0] == "OK" and run.state["source"] == SOURCE.splitlines()


def test_a_text_file_from_the_apples_own_editor():
    page = b"PROGRAM P;\rBEGIN\r\x10\x22WRITE('OK')\rEND.\r"
    Path("A.TEXT").write_bytes(b"\1".ljust(1024, b"\0") + page.ljust(1024, b"\0"))
    run = Played(ApplePascal, "", "A.TEXT")
    assert run.text[0] == "OK" and run.state["source"][2] == "  WRITE('OK')"
    assert recognise(Path("A.TEXT")).program == "apple_pascal"


def test_load_shows_a_source_without_running_it():
    Path("a.pas").write_text(SOURCE, "utf-8")
    run = Played(ApplePascal, "", "--load", "a.pas")
    assert "OK" not in run.text and run.state["source"] == SOURCE.splitlines()


def test_an_included_file_comes_from_the_drive():
    Path("more.text").write_text("PROCEDURE P; BEGIN WRITE('IN') END;")
    assert printed("P", "(*$I #5:MORE*)") == "IN"


def test_a_text_is_written_kept_by_lock_and_read_again():
    statements = (
        "REWRITE(F,'#4:A.TEXT'); WRITELN(F,12,' AB'); CLOSE(F,LOCK);"
        "RESET(F,'a.text'); READ(F,N); READLN(F,S); WRITE(N+1,S,ORD(EOF(F)))"
    )
    assert printed(statements, TEXT_FILE) == "13 AB1"
    assert [path.read_text() for path in Path().glob("[Aa].*")] == ["12 AB\n"]


def test_without_lock_nothing_is_kept_and_that_is_said():
    run = ran(program("REWRITE(F,'B'); WRITELN(F,1); CLOSE(F)", TEXT_FILE))
    assert "CLOSE(F, LOCK)" in run.said and not list(Path().glob("[Bb]*"))


def test_records_are_put_sought_and_got():
    statements = (
        "REWRITE(F,'R'); FOR I:=0 TO 3 DO BEGIN F^.N:=I*I; PUT(F) END; CLOSE(F,LOCK);"
        "RESET(F,'R'); SEEK(F,3); GET(F); WRITE(F^.N); GET(F); WRITE(ORD(EOF(F)))"
    )
    assert printed(statements, "VAR F:FILE OF RECORD N:INTEGER; X:REAL END; I:INTEGER;") == "91"


def test_a_missing_file_sets_ioresult_or_stops_the_program():
    assert printed("(*$I-*) RESET(F,'NONE'); WRITE(IORESULT,IORESULT)", TEXT_FILE).startswith("10")
    assert "IO ERROR: FILE NOT FOUND" in printed("RESET(F,'NONE')", TEXT_FILE)


@pytest.mark.parametrize("name", ["../OUT", "#4:../OUT", "A/../../OUT", "..\\OUT"])
def test_files_stay_inside_the_drive(name):
    Path("disc").mkdir()
    source = program(f"REWRITE(F,'{name}'); CLOSE(F,LOCK)", TEXT_FILE)
    assert "IO ERROR: BAD FILE NAME" in ran(source, "", "--disc", "disc").text
    assert not list(Path().rglob("[Oo][Uu][Tt]*"))


def test_the_drive_must_be_a_folder(capsys):
    assert "is not a folder" in refusal(capsys, ApplePascal, "--headless", "--disc", "nowhere")


def test_a_source_that_was_kept_in_format_1_opens_whole():
    shutil.copytree(ROOT / "tests/fixtures/kept-sources-1", data_folder(), dirs_exist_ok=True)
    (kept,) = (data_folder() / "games/apple_pascal").iterdir()
    run = Played(ApplePascal, "", kept)
    assert run.text[0] == "BONJOUR" and run.state["source"] == kept.read_text("utf-8").splitlines()
