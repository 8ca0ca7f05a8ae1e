"""What is wrong is said, and where. The numbers are those of Turbo Pascal 3's published lists."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from cpc_pascal.program import CpcPascal
from retro_engine.command_line import cli
from retro_engine.errors import InputError
from retro_engine.languages.pascal.bench import examples
from retro_engine.languages.pascal.mistakes import CompileError
from tests.cpc_pascal.programs import program, ran, rows

VARIABLES = "Var i:Integer; b:Byte; x:Real; c:Char; s:String[255]; a:Array[1..3] of Byte;"


@pytest.mark.parametrize(
    ("declarations", "statements", "number", "advice"),
    [
        (VARIABLES, "i:=1 i:=2", 1, "semicolon is missing"),
        (VARIABLES, "Write('a' 'b')", 5, "is needed here"),
        ("Var s:String;", "", 8, "String[80]"),
        ("uses Crt;", "", 12, "remove the uses line"),
        ("", "Writln", 41, "did you mean WRITELN"),
        (VARIABLES, "i:=7/2", 44, "use DIV"),
        (VARIABLES + "Procedure P(Var n:Integer); begin end;", "P(b)", 44, "of type BYTE"),
        ("Const b:Byte=256;", "", 45, "256 is not a value of type BYTE"),
        ("", "Write(#256)", 45, "from 0 to 255"),
        ("Const a:Array[1..3] of Byte=(1,2);", "", 41, "the array takes 3"),
        (VARIABLES, "s:='a'+1", 47, "does not apply"),
        (VARIABLES, "x:=40000", 56, "40000.0"),
        (VARIABLES, "x:=1E39", 57, "1.7E38"),
        ("Var s:Set of 0..256;", "", 70, "0 to 255"),
        ("", "Inline($C9)", 41, "Inline asks for machine code"),
        ("", "Bdos(2,65)", 41, "Bdos calls on CP/M"),
        ("", "Mem[0]:=1", 41, "Mem reaches into"),
        ("", "Write(Port[1])", 41, "Port reaches into"),
        ("Var i:Integer absolute $80;", "", 41, "absolute reaches into"),
        ("Overlay Procedure P; begin end;", "", 41, "remove the word Overlay"),
        ("", "TextColor(1)", 41, "on the PC"),
    ],
)
def test_a_compile_error_has_its_number_and_advice(declarations, statements, number, advice):
    with pytest.raises(CompileError) as caught:
        ran(program(statements, declarations))
    assert (caught.value.number, advice in caught.value.advice.en) == (number, True)


def test_a_refused_name_may_be_the_programs_own():
    assert rows(ran(program("port:=2; Write(port)", "Var port:Byte;"))) == "2"


@pytest.mark.parametrize(
    ("statements", "message", "explanation"),
    [
        ("x:=1E38; x:=x*x", "Run-time error 01", "1.7E38"),
        ("i:=0; i:=1 div i", "Run-time error 02", "i is 0"),
        ("x:=0; x:=1/x", "Run-time error 02", "x is 0"),
        ("x:=Sqrt(-1)", "Run-time error 03", "SQRT does not take -1"),
        ("x:=Ln(0)", "Run-time error 04", "LN does not take 0"),
        ("s:='ab'; repeat s:=s+s until False", "Run-time error 10", "256 characters"),
        ("s:='ab'; c:=s", "Run-time error 10", "s has 2 characters"),
        ("s:=Copy(s,0,1)", "Run-time error 11", "this one is 0"),
        ("{$R+} i:=4; a[i]:=0", "Run-time error 90", "i is 4, and a goes from 1 to 3"),
        ("{$R+} i:=256; b:=i", "Run-time error 91", "b goes from 0 to 255"),
        ("i:=Round(1E9)", "Run-time error 92", "does not fit"),
        ("Readln(i)", "I/O error 10", "'1x' came"),
    ],
)
def test_a_run_time_error_has_the_machines_message_and_ours(statements, message, explanation):
    run = ran(program(statements, VARIABLES), "1x ENTER" if "Readln" in statements else "")
    assert f"{message}\nProgram aborted\n\nA>█" in "\n".join(run.text)
    assert run.said.startswith("Line 4: ") and explanation in run.said


def test_endless_recursion_fills_the_memory():
    run = ran(program("P", "Procedure P; begin P end;"))
    assert "Run-time error FF" in run.text and "What stops P?" in run.said


def test_check_gives_the_place_and_the_number(capsys):
    Path("a.pas").write_text("begin\n  Mem[1]:=0\nend.")
    assert cli.main(CpcPascal, ["check", "a.pas", "--json"]) == 2
    answer = json.loads(capsys.readouterr().out)
    assert (answer["line"], answer["column"], answer["number"]) == (2, 3, 41)


@pytest.mark.parametrize("seed", range(40))
def test_a_mangled_program_is_refused_in_one_line_or_runs(seed):
    rng = Random(seed)
    source = examples.example("cpc_pascal", rng.choice(list(examples.OF_THE_CPC)), "en", "en")
    words = re.findall(r"(?s)\(\*.*?\*\)|'[^']*'|[#^]?\w+|:=|\.\.|[<>]=|<>|\S", source)
    words[rng.randrange(len(words))] = rng.choice(words)
    try:
        assert len(ran(" ".join(words), "ENTER q", "--until", "1500").text) == 25
    except InputError as error:
        assert "\n" not in error.reason.en
