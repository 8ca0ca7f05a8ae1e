"""The twin's trace, its prompt, and the ways from the game to its three texts."""

from pathlib import Path

import pytest

from dames_chinois import comparison
from dames_chinois.program import DamesChinois
from retro_engine.frontend.device import Typed
from retro_engine.frontend.keys import Dropped
from tests.cpc_pascal.programs import program, ran
from tests.dames_chinois.test_game import clicks, jumps
from tests.device import stroke, watch
from tests.support import Played

PASCAL = ("--listing", "pascal")


def traced(capsys, keys, *flags):
    played = Played(DamesChinois, keys, *PASCAL, "--trace", *flags)
    return played, [line.split(maxsplit=1)[1] for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("ending", ["", "q dir ENTER"])
def test_the_trace_is_pascal_that_compiles_and_draws_the_same_screen(capsys, ending):
    keys = f"{jumps('d2-d4 f3-d3 e5-e3')} {clicks('c1', 'c1', 'd1')} {ending}"
    played, statements = traced(capsys, keys)
    declarations = "Var t:Array[1..7,1..7] of Byte; cas:Byte; a:Char;"
    again = ran(program(";\n".join([*statements, "Read(Kbd,a)"]), declarations))
    same = slice(1 if ending else 25)
    assert again.text[same] == played.text[same] and any(played.text[same])


@pytest.mark.parametrize(("flags", "last"), [([], ["t[4,4]:=1"]), (["--as-printed"], [])])
def test_the_trace_shows_what_the_downward_branch_forgets(capsys, flags, last):
    _, statements = traced(capsys, jumps("d2-d4"), *flags)
    stored = [statement for statement in statements if ":=" in statement]
    assert stored == ["t[2,4]:=3", "cas:=3", "t[2,4]:=0", "t[3,4]:=0", *last]


def test_the_prompt_answers_as_cpm_does():
    text = Played(DamesChinois, "q dir ENTER lisy BACKSPACE t ENTER", *PASCAL).text
    assert [row[:8] for row in text[2:9]] == [
        *("A>dir", "A: TURBO", ""),
        *("A>list", "LIST?", ""),
        "A>█",
    ]


def sit(script, *flags):
    assert watch(DamesChinois, script, *flags).finished


def test_the_prompt_leads_to_the_pascal_and_back():
    def script(device):
        yield Typed("q")
        verdict = device.scene["text"]
        yield device.click("read the program")
        assert device.scene["source"]["text"].startswith("Program Solitaire")
        yield [*stroke("Escape"), *stroke("Escape")]
        assert (device.scene["program"], device.scene["text"]) == ("dames_chinois", verdict)
        yield stroke("Enter")
        assert "".join(device.scene["text"]).count("○") == 32

    sit(script, *PASCAL)


def test_a_basic_game_that_follows_a_pascal_one_has_basics_colours():
    Played(DamesChinois, jumps("d2-d4"), "--save", "basic.json")
    borders = []

    def script(device):
        borders.append(device.scene["picture"]["border"])
        yield Dropped(str(Path("basic.json")))
        borders.append(device.scene["picture"]["border"])

    sit(script, *PASCAL)
    assert borders == [[128, 255, 255], [0, 0, 128]]


@pytest.mark.parametrize("flags", [(), PASCAL, ("--keys", "q 5 SPACE REM ENTER")])
def test_a_routine_stands_in_three_languages(flags):
    def script(device):
        before = device.scene["text"]
        yield stroke("d", control=True)
        assert "three languages" not in [offer["label"] for offer in device.offers]
        yield stroke("Enter")
        basic, pascal, python = device.scene["dialog"]["blocks"][-1]["columns"]
        assert "310 rm=(r+r0)\\2:cm=(c+c0)\\2" in basic["lines"]
        assert "  case cas of" in pascal["lines"] and "def jump(self) -> None:" in python["lines"]
        yield [*stroke("Escape"), *stroke("Escape")]
        assert (device.scene["dialog"], device.scene["text"]) == (None, before)

    sit(script, *flags)


def test_every_routine_has_its_three_texts_and_the_last_row_opens_the_editor():
    def script(device):
        yield stroke("d", control=True)
        for routine in comparison.ROUTINES:
            yield stroke("Enter")
            basic, *others = device.scene["dialog"]["blocks"][-1]["columns"]
            assert "REM" in basic["lines"][0]
            assert all(routine.names[0] in column["lines"][0] for column in others)
            yield [*stroke("Escape"), *stroke("ArrowDown")]
        yield stroke("Enter")
        assert device.scene["program"] == "cpc_pascal"

    sit(script)
