"""Where --keys leads, through every title and menu. Scripts rely on it, so none of it may change.

Expected values: release 5f7659d. A new row or level goes where it moves no other: see
docs/scripting.md.
"""

import pytest

from batang_lothar.program import BatangLothar
from cpc_basic.program import CpcBasic
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from retro_engine.command_line import cli
from retro_menu import cli as menu
from tests.device import FakeDevice
from tests.menu.test_launcher import visit
from tests.support import Played

MENU = ["batang_lothar", "dames_chinois", "puissance4", "esope", "cpc_basic"]
FOUR_LEVELS = [
    *("random", "poids", "annexe5", "base3", "poids-plus", "poids-moy", "poids-diff"),
    *("novice", "moyen", "expert", "fourchettes"),
]
OTHELLO_LEVELS = ["random", "novice", "lothar", "club", "champion"]
ESOPE_LEVELS = ["random", "1", "2", "3", "ete94"]
LAYOUTS = ["empty", "two", "four", "central", "red-2-0", "red-3-1", "green-2-0", "green-3-1"]
EXAMPLES = ["maze", "threads", "tunnel", "round", "guess", "snake", "solitaire"]


def row(number):
    return "DOWN " * number + "ENTER "


def levels(played):
    return [player.level for player in played.program.game.players]


@pytest.fixture
def opened(monkeypatch):
    """The program that the menu opens after these keys, with its flags."""

    class Opened(Exception):
        pass

    def stop(program, words, place=None):
        raise Opened(" ".join([program.NAME, *words]))

    def after(keys, *flags):
        monkeypatch.setattr(cli, "parse", stop)
        with pytest.raises(Opened) as found:
            visit(keys, *flags)
        return str(found.value)

    return after


@pytest.mark.parametrize("flags", [[], ["--kiosk"]])
def test_the_menu(opened, flags):
    for place, name in enumerate(MENU):
        paths = [str(place + 1), row(place), "RIGHT " * place + "SPACE"]
        paths += [f"{back} " * (len(MENU) - place) + "ENTER" for back in ("UP", "LEFT")]
        assert {opened(keys, *flags) for keys in paths} == {name}


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        ("o " + row(0), "batang_lothar --level=lothar"),
        *(
            ("o " + row(1) + "UP " * 9 + row(n) + "UP ENTER", f"batang_lothar --level={level}")
            for n, level in enumerate(OTHELLO_LEVELS)
        ),
        ("o " + row(2), "batang_lothar --level=lothar --games"),
        ("o " + row(3), "batang_lothar --level=lothar --puzzles"),
        ("o " + row(4), "batang_lothar --level=lothar --demo"),
        ("DOWN o " + row(1) + "UP ENTER", "dames_chinois --listing=pascal"),
        ("DOWN o " + row(2) + "UP UP ENTER", "dames_chinois --as-printed"),
        ("DOWN o " + row(3), "dames_chinois --demo"),
        *(("UP o " + row(n + 1), f"cpc_basic --example={name}") for n, name in enumerate(EXAMPLES)),
    ],
)
def test_the_options(opened, keys, command):
    assert opened(keys) == command


FOUR_OPTIONS = [
    [f"--level={level}" for level in FOUR_LEVELS],
    [
        *("--variant=classic", "--variant=party --players=3", "--variant=party --players=4"),
        *("--variant=cube", "--variant=ell"),
    ],
    ["", "--yellow=moyen --red=human", "--red=human"],
    ["", "--view=annexe", "--view=annexe --as-printed"],
]
ESOPE_OPTIONS = [
    [f"--level={level}" for level in ESOPE_LEVELS],
    ["", "--red=2 --green=human", "--green=human"],
    [f"--layout={name}" for name in dict.fromkeys(["four", *LAYOUTS])],
]


@pytest.mark.parametrize(("place", "options"), [(2, FOUR_OPTIONS), (3, ESOPE_OPTIONS)])
def test_the_options_that_open_a_list(opened, place, options):
    enter = "DOWN " * place + "o "
    for number, choices in enumerate(options, start=1):
        for chosen, flags in enumerate(choices):
            keys = enter + row(number) + "UP " * 12 + row(chosen) + "UP " * number + "ENTER"
            assert f" {flags}" in opened(keys)
    assert opened(enter + row(len(options) + 1)).endswith("--demo")


@pytest.mark.parametrize(
    ("lesson", "step", "command"),
    [
        (0, 0, "batang_lothar --trace --paused"),
        (1, 0, "dames_chinois"),
        (1, 1, "dames_chinois --as-printed --trace"),
        (1, 2, "dames_chinois --as-printed --listing pascal --trace"),
        (2, 0, "batang_lothar --level lothar --trace"),
        (2, 4, "batang_lothar --games"),
        (3, 0, "puissance4 --red human"),
        (3, 3, "puissance4 --yellow fourchettes --red human"),
        (4, 0, "esope --demo"),
        (4, 1, "esope"),
        (5, 0, "cpc_basic"),
        (5, 1, "cpc_basic --example snake"),
    ],
)
def test_the_lessons_steps_that_open_a_program(opened, lesson, step, command):
    assert opened("l " + row(lesson) + row(step)).split(" --keys")[0] == command


def labels(keys):
    """Of the list that the menu shows after these keys."""
    menu.serve(*menu.parse(["--keys", keys]), (device := FakeDevice()).host)
    return [row["cells"][0] for row in device.scene["dialog"]["blocks"][0]["rows"]]


def test_the_settings():
    picture = ["Language", "Text size", "Monitor", "Scanlines"]
    assert labels("s") == [*picture, "Sound", "Flashes", "Faster", "Slower"]


def test_the_kiosks_set_up():
    exhibits = ["Othello", "Solitaire", "Connect Four", "Esope", "BASIC", "Pascal", "Turbo Pascal"]
    assert labels("k")[:10] == ["Start the kiosk", "Monitor", "Language", *exhibits]


def test_the_levels_on_the_title_of_puissance_4():
    for presses, level in enumerate([*FOUR_LEVELS, None], start=1):
        played = Played(Puissance4, "RIGHT " * presses + "ENTER", "--red", "human")
        assert levels(played) == [None, level]


@pytest.mark.parametrize(
    ("keys", "variant", "sides"),
    [
        ("ENTER", None, [None, "moyen"]),
        ("LEFT SPACE", None, [None, "novice"]),
        ("UP RIGHT ENTER", None, ["random", "moyen"]),
        ("DOWN RIGHT ENTER", None, ["random", "moyen"]),
        ("DOWN DOWN RIGHT ENTER", None, [None, "expert"]),
        ("UP UP RIGHT ENTER", "party", [None, "moyen", "moyen"]),
        ("UP UP UP RIGHT RIGHT ENTER", "party", [None, "moyen", "moyen", "moyen"]),
        ("v v v ENTER", "cube", [None, "moyen"]),
        ("UP UP LEFT ENTER", "ell", [None, "moyen"]),
    ],
)
def test_the_rows_of_the_title_of_puissance_4(keys, variant, sides):
    played = Played(Puissance4, keys, "--until", "3000")
    assert (played.program.game.options.get("variant"), levels(played)) == (variant, sides)


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("o A ENTER ENTER", ["A", "BATANG LOTHAR"]),
        ("y ENTER B ENTER", ["BATANG LOTHAR", "B"]),
        ("O A ENTER B ENTER", ["A", "B"]),
        ("click:9,9 click:9,9 click:9,9", ["JOUEUR", "BATANG LOTHAR"]),
    ],
)
def test_othellos_title(keys, names):
    game = Played(BatangLothar, keys, "--depth", "1").program.game
    assert [player.name for player in game.players] == names


@pytest.mark.parametrize(
    ("program", "start", "order"),
    [
        (BatangLothar, "o A ENTER ENTER", OTHELLO_LEVELS),
        (Puissance4, "ENTER", FOUR_LEVELS),
        (Esope, "", ESOPE_LEVELS),
    ],
)
def test_the_next_level(program, start, order):
    for level, following in zip(order, [*order[1:], order[0]]):
        assert levels(Played(program, f"{start} key:CTRL+L", "--level", level))[1] == following


def test_esopes_options():
    for place, name in enumerate(LAYOUTS):
        keys = "o " + "RIGHT " * (place % 3) + row(place // 3) + "o"
        assert Played(Esope, keys, "--layout", LAYOUTS[0]).program.game.options["layout"] == name
    for place, level in enumerate([None, *ESOPE_LEVELS]):
        assert levels(Played(Esope, f"o click:290,{25 + 24 * place} o"))[1] == level


def test_basics_examples():
    for place, name in enumerate(EXAMPLES):
        wanted = Played(CpcBasic, "", "--example", name, "--until", "1").state["listing"]
        assert Played(CpcBasic, "key:F2 " + row(place)).state["listing"] == wanted


@pytest.mark.parametrize("listing", ["basic", "pascal"])
def test_the_solitaires_q_ends_a_game_at_once_and_enter_starts_another(listing):
    jump = "click:132,68 click:132,100"
    assert Played(DamesChinois, f"{jump} q", "--listing", listing).state["over"]
    assert Played(DamesChinois, f"{jump} q ENTER", "--listing", listing).state["pegs"] == 32
