"""The trace, the panel's data, and a pupil's own listing."""

import json
from pathlib import Path

import pytest

from batang_lothar.program import BatangLothar
from dames_chinois.program import DamesChinois
from puissance4.program import Puissance4
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.geometry import Rect
from retro_engine.machines.trace import TraceStyle
from tests.programs import FIRST, QUICK, START, each_program
from tests.support import ROOT, Played, bare, python


def traced(capsys, program, keys, *flags):
    Played(program, keys, "--trace", *flags)
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]


def test_othello_is_traced_in_apple_pascal(capsys):
    lines = traced(capsys, BatangLothar, "o A ENTER B ENTER f5")
    at = lines.index("AFFCOUP NOTE(24,10)")
    assert lines[at - 1 : at + 3 : 2] == [
        "DRAWPION DRAWBLOCK(…,71,78,10)", "DRAWPION DRAWBLOCK(…,85,78,10)"
    ]  # fmt: skip
    assert "INITECRAN WSTRING('TRAIT aux')" in lines


def test_solitaire_is_traced_in_basic_or_in_turbo_pascal(capsys):
    keys = f"UP {FIRST[DamesChinois]}"
    basic = traced(capsys, DamesChinois, keys)
    assert {"1760 Vers le haut SOUND 1,400", "2330 Deplacement LOCATE 17,9"} <= set(basic)
    assert {"2330 Deplacement cas=3", "1090 Affichage MODE 1"} <= set(basic)
    assert "2230 Memorisation PRINT CHR$(231)" in basic
    pascal = traced(capsys, DamesChinois, keys, "--listing", "pascal")
    assert {"Deplacement GotoXY(17,9)", "Memorisation Writeln(#231)"} <= set(pascal)


@each_program
def test_the_trace_changes_nothing_and_every_program_shows_its_variables(program, capsys):
    keys = f"{START[program]} {FIRST[program]}"
    plain, watched = (Played(program, keys, *QUICK[program], *f) for f in ([], ["--trace"]))
    assert (watched.report, watched.pixels) == (plain.report, plain.pixels)
    assert len(capsys.readouterr().out.splitlines()) > 40
    assert all(sheet.rows for sheet in plain.program.variables()) and plain.program.variables()


def test_a_call_knows_the_pixels_that_it_touched():
    apple = bare(Apple2)
    apple.host.start_tracing()
    apple.draw_block(["##"] * 3, 10, 0)
    assert apple.tracer.lines[-1].touched == [Rect(10, 189, 2, 3)]


def test_a_program_can_tell_the_tracer_its_line(capsys):
    apple = bare(Apple2, "--trace")
    apple.host.status.trace_style = TraceStyle(where=lambda: "120")
    apple.turn(90)
    assert capsys.readouterr().out.split() == ["120", "TURN(90)"]


@pytest.mark.parametrize("program", [BatangLothar, Puissance4])
def test_the_pruning_key_repeats_the_search_for_comparison(program):
    played = Played(program, f"{START[program]} {FIRST[program]} key:CTRL+P")
    summary, *_, by_ply = (part for part in played.program.search_parts() if hasattr(part, "rows"))
    counts = {label.en: value for label, value in summary.rows}
    assert counts["Nodes"] > 2 * counts["With pruning"]
    assert counts["Nodes"] == sum(row[1] for row in by_ply.rows[1:])
    assert all(row[2] == 0 for row in by_ply.rows[1:])


@pytest.mark.parametrize(
    ("example", "sounds"), [("rosette.py", 12), ("stripes.py", 0), ("walker.py", 3)]
)
def test_the_examples_run_with_the_usual_flags(example, sounds):
    flags = ["--headless", "--keys", "LEFT LEFT q", "--report", "r.json", "--trace"]
    done = python(ROOT / "examples" / example, *flags, "--screenshot", "s.png")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("main ")
    assert len(json.loads(Path("r.json").read_text())["sounds"]) == sounds


@pytest.mark.parametrize("trace", [[], ["--trace"]])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cpc.locate(0, 1)", "column must be a whole number from 1 to 255, not 0"),
        ("cpc.locat(1, 1)", "no attribute 'locat'"),
        ("cpc.locate(1)", "missing 1 required"),
        ("cpc.print(1 / 0)", "division by zero"),
    ],
)
def test_a_pupils_mistake_shows_their_own_line(line, cause, trace):
    Path("mine.py").write_text(
        f"from retro_engine.listing import Cpc, run\ndef main(cpc):\n    {line}\nrun(Cpc, main)\n"
    )
    done = python("mine.py", "--headless", *trace)
    first, second = done.stderr.splitlines()
    assert first.startswith("mine.py, line 3: ") and cause in first
    assert (second.strip(), done.returncode) == (line, 1)
