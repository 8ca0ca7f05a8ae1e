"""The files that a program reads and writes."""

from pathlib import Path

import pytest

from cpc_pascal.program import CpcPascal
from tests.cpc_pascal.programs import printed, program, ran
from tests.support import Played

TEXT = "Var f:Text; s:String[40]; i:Integer; x:Real;"
RECORDS = "Type R=Record name:String[3]; n:Integer end; Var f:File of R; r1:R; i:Integer;"
EACH_LINE = "Assign(f,'a.txt'); Reset(f); while not Eof(f) do begin Readln(f,s); Write(s,'|') end"


def written():
    return {path.name.upper(): path.read_bytes() for path in Path().glob("[Aa].*")}


def test_a_text_is_written_and_read_again():
    statements = """
        Assign(f,'B:a.txt'); Rewrite(f); Writeln(f,12,2.5:4:1); Writeln(f,'ab'); Close(f);
        Reset(f); Read(f,i,x); Write(i+x:4:1,Eoln(f)); Readln(f); Readln(f,s); Write(s,Eof(f))"""
    assert printed(statements, TEXT) == "14.5TRUEabTRUE"
    assert written() == {"A.TXT": b"12 2.5\nab\n"}


@pytest.mark.parametrize(
    "data",
    [
        "un\n\nété\n".encode(),
        "un\r\n\r\nété".encode("utf-8-sig"),
        "un\r\n\r\nété\r\n".encode("utf-16"),
        b"un\r\n\r\nete\r\n\x1a\xe5\0\0\0\0\0junk",
    ],
    ids=range(4),
)
def test_a_text_reads_alike_however_it_was_saved(data):
    Path("a.txt").write_bytes(data)
    assert printed(EACH_LINE, TEXT) == "un||ete|"


def test_every_character_of_the_cpc_comes_back_from_a_text():
    statements = """
        Assign(f,'a.txt'); Rewrite(f); for i:=32 to 255 do Write(f,Chr(i)); Close(f);
        Reset(f); for i:=32 to 255 do begin Read(f,c); if Ord(c)<>i then Write(i:4) end;
        Write('.')"""
    assert printed(statements, TEXT + "c:Char;") == "."


def test_a_source_from_a_cpm_disc_ends_at_its_control_z():
    Path("a.pas").write_bytes(b"begin Write('ok') end.\r\n\x1a\xe5\xe5\0\0\0\0\0end")
    assert Played(CpcPascal, "", "a.pas").state["source"] == ["begin Write('ok') end."]


def test_a_file_that_was_not_closed_is_kept_and_that_is_said():
    run = ran(program("Assign(f,'a.txt'); Rewrite(f); Write(f,'x')", TEXT))
    assert written() == {"A.TXT": b"x"} and "was not closed" in run.said


def test_records_have_the_machines_bytes_and_are_sought():
    statements = """
        Assign(f,'a.dat'); Rewrite(f); r1.name:='abc';
        for i:=1 to 2 do begin r1.n:=i; Write(f,r1) end; Close(f);
        Reset(f); Seek(f,1); Read(f,r1); Write(r1.n,FileSize(f),FilePos(f),Eof(f)); Read(f,r1)"""
    assert printed(statements, RECORDS) == "222TRUE\nI/O error 99\nProgram aborted"
    assert written() == {"A.DAT": b"\3abc\1\0\3abc\2\0"}


def test_ioresult_keeps_a_failure_until_it_is_read():
    statements = "Assign(f,'none'); {$I-} Reset(f) {$I+}; Write('?'); Write(IOResult,IOResult)"
    assert printed(statements, TEXT) == "?10"
    assert "I/O error 01" in printed("Assign(f,'none'); Reset(f)", TEXT)
    assert "I/O error 03" in printed("Write(f,1)", TEXT)


def test_rename_and_erase():
    Path("B.TXT").write_text("x")
    assert printed("Assign(f,'b.txt'); Rename(f,'a.txt');" + EACH_LINE + "; Erase(f)", TEXT) == "x|"
    assert not list(Path().glob("*.TXT"))


@pytest.mark.parametrize("name", ["../OUT", "A:../OUT", "..\\OUT"])
def test_files_stay_inside_the_drive(name):
    Path("disc").mkdir()
    source = program(f"Assign(f,'{name}'); Rewrite(f); Close(f)", TEXT)
    assert "I/O error F1" in ran(source, "", "--disc", "disc").text
    assert not list(Path().rglob("[Oo][Uu][Tt]*"))


def test_the_screen_is_a_file_too_and_the_missing_printer_is_named():
    run = ran(program("Assign(f,'con:'); Rewrite(f); Write(f,'a'); Write(Lst,'b')", TEXT))
    assert run.text[0] == "a" and "no printer" in run.said


def test_an_included_file_comes_from_the_drive():
    Path("more.pas").write_text("Procedure P; begin Write('in') end;")
    assert printed("P", "{$I more}") == "in"
