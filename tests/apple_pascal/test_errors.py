"""What is wrong is said, and where. Nothing gives a traceback."""

import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from apple_pascal.program import ApplePascal
from retro_engine.command_line import cli
from retro_engine.errors import InputError
from retro_engine.languages.pascal.bench import examples
from retro_engine.languages.pascal.mistakes import CompileError
from tests.apple_pascal.programs import printed, program, ran
from tests.support import refusal


def mistake(source):
    with pytest.raises(CompileError) as caught:
        ran(source)
    line, column, length = caught.value.position
    return caught.value, source.split("\n")[line - 1][column - 1 :][:length]


@pytest.mark.parametrize(
    ("declarations", "statements", "number", "marked", "advice"),
    [
        ("", "J:=1", 104, "J", "is not declared"),
        ("VAR I:INTEGER;", "I:=1 I:=2", 6, "I", "semicolon is missing"),
        ("VAR I:INTEGER;", "I=1", 59, "=", "write :="),
        ("VAR I:INTEGER;", "I:=7/2", 129, "7/2", "use DIV"),
        ("", "IF TRUE THEN WRITE(1); ELSE WRITE(2)", 6, "ELSE", "remove the semicolon"),
        ("", "WRITE('A)", 202, "'A)", "close this text"),
        ("", "WRITE(1=1)", 125, "1=1", "BOOLEAN"),
        ("", "MOVE(1)", 104, "MOVE", "USES TURTLEGRAPHICS"),
        ("VAR POSITION1,POSITION2:CHAR;", "", 101, "POSITION2", "8 letters"),
        ("PROCEDURE P(A,B:CHAR); BEGIN END;", "P('A')", 126, "P('A')", "it takes 2"),
    ],
)
def test_a_compile_error_has_its_number_its_place_and_advice(
    declarations, statements, number, marked, advice
):
    error, text = mistake(program(statements, declarations))
    assert (error.number, text) == (number, marked) and advice in error.advice.en
    assert error.advice.fr != error.advice.en


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("UNIT MINE; INTERFACE IMPLEMENTATION BEGIN END.", "UNIT"),
        (program("", "USES MINE;"), "MINE"),
        (program("", "PROCEDURE P; EXTERNAL;"), "assembler"),
    ],
)
def test_what_we_do_not_do_is_refused_by_name(source, named):
    assert named in mistake(source)[0].advice.en


def test_p_code_is_refused_by_name(capsys):
    Path("a.code").write_bytes(b"\1\0\x20\0" + bytes(600) + b"\xc1\2")
    assert "p-code" in refusal(capsys, ApplePascal, "check", "a.code")


def test_check_says_nothing_or_the_first_error(capsys):
    Path("good.pas").write_text(program(""))
    Path("bad.pas").write_text(program("  J:=K"))
    assert cli.main(ApplePascal, ["check", "good.pas", "--json"]) == 0
    assert capsys.readouterr() == ("", "")
    assert cli.main(ApplePascal, ["check", "bad.pas", "--json", "--lang", "fr"]) == 2
    found = json.loads(capsys.readouterr().out)
    assert found.pop("message").startswith("J n'est pas déclaré")
    assert found == {"line": 4, "column": 3, "number": 104}
    assert "bad.pas: line 4, error 104" in refusal(capsys, ApplePascal, "check", "bad.pas")
    assert "line 4, error 104" in refusal(capsys, ApplePascal, "bad.pas", "--headless")


@pytest.mark.parametrize(
    ("statements", "message", "explanation"),
    [
        ("I:=9; T[I]:=0", "VALUE RANGE ERROR", "I is 9, and T goes from 1 to 8"),
        ("I:=0; I:=5 MOD I", "DIVIDE BY ZERO", "I is 0"),
        ("(*$R-*) I:=0; I:=5 DIV I", "DIVIDE BY ZERO", "I is 0"),
        ("S:='AB'; S:=CONCAT(S,S)", "STRING OVERFLOW", "4 characters, and S holds 3"),
        ("S:='AB'; WRITE(S[3])", "VALUE RANGE ERROR", "the length of S is 2"),
        ("D:=B; D:=SUCC(D)", "VALUE RANGE ERROR", "D goes from A to B"),
        ("I:=TRUNC(1E9)", "FLOATING POINT ERROR", "does not fit an INTEGER"),
        ("P:=NIL; P^:=1", "NIL POINTER REFERENCE", "P is NIL"),
        ("READ(I)", "IO ERROR: BAD INPUT FORMAT", "A number was wanted"),
        ("WHILE TRUE DO NEW(P)", "STACK OVERFLOW", "NEW has taken"),
        ("(*$R-*) I:=30000; T[I]:=0", "VALUE RANGE ERROR", "goes past"),
    ],
)
def test_a_run_time_error_shows_the_values_at_fault(statements, message, explanation):
    variables = "VAR I:INTEGER; T:ARRAY[1..8] OF INTEGER; S:STRING[3]; D:(A,B); P:^INTEGER;"
    run = ran(program(statements, variables), "x")
    assert message in run.text and run.said.startswith("Line 4: ") and explanation in run.said
    start, end = run.status.editor.mistake
    assert statements.endswith(run.program.bench.source.text[start:end]) and start < end


def test_endless_recursion_ends_and_names_its_routine():
    run = ran(program("AGAIN", "PROCEDURE AGAIN; BEGIN AGAIN END;"))
    assert "STACK OVERFLOW" in run.text and "What stops AGAIN?" in run.said
    stack = run.program.bench.variables()[0].rows
    assert len(stack) == 9 and stack[-1][0] == "TEST"


@pytest.mark.parametrize(
    "loop",
    ["WHILE TRUE DO", "1: GOTO 1", "REPEAT READ(C) UNTIL FALSE", "REPEAT WRITE(1:999) UNTIL FALSE"],
)
def test_esc_twice_stops_any_loop(loop):
    run = ran(program(loop, "(*$G+*) LABEL 1; VAR C:CHAR;"), "ESC ESC")
    assert run.said == "The program was stopped."


def test_one_esc_is_a_key_like_another():
    assert printed("READ(KEYBOARD,C); WRITE(ORD(C))", "VAR C:CHAR;", "ESC") == "27"


@pytest.mark.parametrize(
    ("declarations", "statements"),
    [
        ("", "BEGIN " * 5000),
        ("", "WRITE(" + "(" * 5000),
        ("", "WRITE(1" + "+1" * 5000 + ")"),
        ("", "IF " + "NOT " * 5000),
        ("", "IF TRUE THEN " * 5000),
        ("PROCEDURE P; " * 5000, ""),
        ("VAR A:" + "ARRAY[1..1] OF " * 5000, ""),
        ("VAR A:ARRAY[1..1" + ",1..1" * 5000 + "] OF CHAR;", ""),
        ("VAR A:" + "RECORD B:" * 5000, ""),
        ("TYPE P=^P; VAR A:P;", "A" + "^" * 5000 + ":=NIL"),
        ("VAR A:ARRAY[0..30000,0..30000] OF REAL;", ""),
    ],
    ids=range(11),
)
def test_past_a_limit_a_source_is_refused(declarations, statements):
    assert mistake(program(statements, declarations))[0].advice.en


def test_up_to_the_limits_it_runs():
    assert printed("WRITE(" + "(1+" * 40 + "1" + ")" * 41) == "41"
    assert printed("WRITE(1" + "+1" * 90 + ")") == "91"
    chain = " ELSE ".join(f"IF I={n} THEN WRITE({n})" for n in range(500))
    assert printed(f"I:=499; {chain}", "VAR I:INTEGER;") == "499"


def test_a_source_past_the_longest_is_refused(capsys):
    Path("long.pas").write_text(program(" " * 200_000))
    assert "200000" in refusal(capsys, ApplePascal, "check", "long.pas")
    assert "200000" in refusal(capsys, ApplePascal, "long.pas", "--headless")


def mangled(rng):
    name = rng.choice([name for name in examples.OF_THE_APPLE if name != "lothar"])
    words = re.findall(
        r"(?s)\(\*.*?\*\)|'[^']*'|\w+|:=|\.\.|\S",
        examples.example("apple_pascal", name, "en", "en"),
    )
    odd = ["0", "32767", "1E38", "NIL", "(*$R-*)", "'", "{", "é", "\t", "^", "1.", "𝄞", "(*$I X*)"]
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(words))
        words[place : place + rng.randint(0, 2)] = [rng.choice(rng.choice((words, odd)))]
    return " ".join(words)


@pytest.mark.parametrize("count", [300, pytest.param(10_000, marks=pytest.mark.slow)])
def test_a_mangled_source_is_refused_in_one_line_or_runs(count):
    rng, runs = Random(count), 0
    for _ in range(count):
        with suppress(CompileError):
            ran(mangled(rng), "", "--until", 900).program.bench.variables()
            runs += 1
    assert 0 < runs < count


def test_noise_is_refused():
    rng = Random(1)
    for _ in range(200):
        noise = "".join(rng.choices("AB19 .:;=()[]{}*'$^\n–’é", k=rng.randrange(60)))
        with pytest.raises(InputError):
            ran(f"PROGRAM P; {noise}")
