"""The workbench beside the CPC, and how a source finds its dialect."""

import shutil
from pathlib import Path

import pytest

from apple_pascal.program import ApplePascal
from cpc_pascal.program import CpcPascal
from retro_engine.frontend.device import Typed
from retro_engine.frontend.keys import Dropped
from retro_engine.languages.pascal.bench import examples
from retro_engine.storage.folders import data_folder
from retro_menu import cli as menu
from retro_menu.opening import recognise
from tests.cpc_pascal.programs import program, ran, rows
from tests.device import FakeDevice, stroke, watch
from tests.support import CAPTURES, ROOT, Played, needs_shared, refusal

RUN = stroke("Enter", control=True)
APPLE = "PROGRAM P;\nUSES APPLESTUFF;\nBEGIN WRITE('APPLE') END."
TURBO = "Program P;\nbegin\nClrScr;\nWrite('Turbo') end."
EITHER = "program p;\nbegin write('either') end."


def sit(script, *flags, program=CpcPascal):
    device = watch(program, script, *flags)
    assert device.finished
    return device


def saved(source, name="a.pas"):
    Path(name).write_text(source, "utf-8")
    return Path(name)


def test_a_program_ends_at_the_prompt_which_says_that_it_takes_no_commands():
    run = ran(program("Writeln('end')"), "dir")
    assert run.text[:4] == ["end", "", "A>█", ""] and "takes no commands" in run.said


def test_what_is_typed_is_kept_apart_from_the_apples_sources():
    def script(device):
        yield Typed("{mine}")

    sit(script)
    (kept,) = data_folder().glob("games/*/*")
    assert kept.parent.name == "cpc_pascal" and kept.read_text().startswith("{mine}Program")


def test_a_source_that_was_kept_in_format_1_opens_whole():
    shutil.copytree(ROOT / "tests/fixtures/kept-sources-1", data_folder(), dirs_exist_ok=True)
    (kept,) = (data_folder() / "games/cpc_pascal").iterdir()
    run = Played(CpcPascal, "", kept)
    assert (
        run.text[0] == "○ Bonjour" and run.state["source"] == kept.read_text("utf-8").splitlines()
    )


def test_steps_start_at_the_first_statement_and_the_panel_reads_bytes():
    declarations = """Const k:Integer=-300; Var b:Array[1..3] of Byte; x:Real; s:String[4];
        Procedure P(Var n:Integer); begin n:=n+1 end;"""
    source = program("b[2]:=200; x:=1/3; s:='ab'; P(k)", declarations)

    def script(device):
        yield stroke("d", control=True)
        assert device.scene["editor"]["running"] == 5
        for _ in range(4):
            yield stroke("PageDown")
        tables = {b["title"]: b["rows"] for b in device.scene["panel"]["blocks"] if "rows" in b}
        assert tables["In P"] == [["n", "-300"]] and tables["b"][1] == ["", "0", "200", "0"]
        assert tables["Global variables"] == [["k", "-300"], ["x", "0.33333333333"], ["s", "'ab'"]]

    sit(script, "--load", saved(source))


def test_the_solitaire_can_be_played_with_the_bars_buttons():
    def script(device):
        for cap in "→→→↓":
            yield device.click("aim", cap)
        yield device.click("confirm")
        assert "●" in device.scene["text"][8]
        yield device.click("stop")
        assert "A>█" in device.scene["text"][10]

    sit(script, "--example", "solitaire")


def test_the_new_program_greets_and_the_snake_hits_the_wall():
    hello = Played(CpcPascal, "Zoé ENTER", "--example", "hello", "--lang", "en")
    assert rows(hello).count("Hello, Zoe") == 10
    snake = Played(CpcPascal, "UP", "--example", "snake", "--until", "9000", "--lang", "en")
    assert "Game over!" in snake.text[22] and "O" in snake.text[1]


# The solitaire's four bugs

TO_D2, TO_D6 = "RIGHT RIGHT RIGHT DOWN", "RIGHT RIGHT RIGHT DOWN DOWN DOWN DOWN DOWN"


def before_and_after(keys, faulty, mended):
    source = examples.example("cpc_pascal", "solitaire", "en", "en")
    assert source.count(faulty) == 1
    return [ran(text, keys) for text in (source, source.replace(faulty, mended))]


def test_a_peg_jumps_over_a_hole_until_one_line_is_added():
    keys = f"{TO_D6} ENTER UP UP ENTER DOWN DOWN DOWN ENTER UP UP ENTER"  # d6-d4, then d7-d5
    test = "if t[(li + lm) div 2, (co + cm) div 2] <> Peg then cas := 0;"
    runs = before_and_after(keys, "case cas of", f"{test} case cas of")
    assert [run.text[14][16] for run in runs] == ["○", " "]  # d5


@pytest.mark.parametrize(
    ("keys", "faulty", "mended", "counts"),
    [
        (
            f"{TO_D2} ENTER",
            "t[l, c] = Peg then pegs",
            "t[l, c] in [Peg, Chosen] then pegs",
            (31, 32),
        ),
        (f"{TO_D2} ENTER DOWN DOWN ENTER", "+ 1, cm)\n", "+ 1, cm); t[li, co] := Peg\n", (30, 31)),
        (
            "RIGHT RIGHT DOWN ENTER RIGHT DOWN DOWN ENTER LEFT UP UP ENTER",
            "Peg);\n  holding := False\nend;\n\nProcedure Selection",
            "Peg);\n  holding := cas = 0\nend;\n\nProcedure Selection",
            (31, 32),
        ),
    ],
    ids=["uncounted", "lost downwards", "stuck"],
)
def test_three_bugs_show_in_the_count_and_one_line_mends_each(keys, faulty, mended, counts):
    runs = before_and_after(f"{keys} q", faulty, mended)
    assert tuple(int(run.text[0].split()[0]) for run in runs) == counts


# Which dialect


@pytest.mark.parametrize(
    ("source", "programs"),
    [
        (APPLE, ["apple_pascal"]),
        (TURBO, ["cpc_pascal"]),
        ("begin end.", ["cpc_pascal"]),
        (APPLE.replace("END", "EDN"), ["apple_pascal"]),
        (TURBO.replace("end.", "edn."), ["cpc_pascal"]),
        ("{ USES TURTLEGRAPHICS }" + TURBO, ["cpc_pascal"]),
        (EITHER, ["apple_pascal", "cpc_pascal"]),
        ("program p;\nuses Crt;\nbegin end.", ["apple_pascal", "cpc_pascal"]),
    ],
)
def test_a_source_is_for_the_compiler_that_gets_furthest_in_it(source, programs):
    found = recognise(saved(source))
    assert [found.program, *found.rivals] == programs


@needs_shared
def test_the_magazines_two_listings_find_their_own():
    for path, name in (("pascal/marchal.pas", "apple_pascal"), ("turbo/dames.pas", "cpc_pascal")):
        found = recognise(CAPTURES / path)
        assert (found.program, found.rivals) == (name, [])


def in_the_menu(script):
    device = FakeDevice(script)
    menu.serve(*menu.parse(["--speed", "0"]), device.host)
    assert device.finished


def test_the_menu_asks_only_where_it_is_not_clear():
    def script(device):
        yield Dropped(str(saved(EITHER)))
        assert device.scene["dialog"]["title"] == "Which machine was a.pas written for?"
        yield [*stroke("ArrowDown"), *stroke("Enter")]
        assert (device.scene["program"], device.scene["source"]["text"]) == ("cpc_pascal", EITHER)
        yield [*stroke("Escape"), *stroke("Escape")]
        yield Dropped(str(saved(APPLE)))
        assert device.scene["program"] == "apple_pascal"

    in_the_menu(script)


def test_a_kept_source_goes_back_to_its_own_workbench_without_a_question():
    (folder := data_folder() / "games/cpc_pascal").mkdir(parents=True)
    saved(EITHER, folder / "2026-12-30-101500-0a1b2c3d.pas")

    def script(device):
        yield Typed("r")
        yield stroke("Enter")
        assert device.scene["program"] == "cpc_pascal"

    in_the_menu(script)


def test_a_drop_on_one_workbench_leads_to_the_other_and_back_and_loses_nothing():
    def script(device):
        yield Typed("{mine}")
        yield Dropped(str(saved(TURBO)))
        assert "has taken over" in device.scene["bar"]["message"]
        yield RUN
        assert device.scene["text"][0] == "Turbo"
        yield Dropped(str(saved(EITHER)))
        assert (device.scene["program"], device.scene["source"]["text"]) == ("cpc_pascal", EITHER)
        yield Dropped(str(saved(APPLE)))
        yield stroke("r", control=True)
        assert device.scene["source"]["text"].startswith("{mine}PROGRAM")

    sit(script, program=ApplePascal)


def test_a_command_keeps_its_dialect_and_offers_the_other(capsys):
    def script(device):
        assert "Turbo Pascal compiles this text" in device.scene["bar"]["message"]
        yield device.click("open it there")
        yield RUN
        assert device.scene["text"][0] == "Turbo"

    sit(script, saved(TURBO), program=ApplePascal)
    assert "python -m cpc_pascal compiles" in refusal(capsys, ApplePascal, "check", "a.pas")
