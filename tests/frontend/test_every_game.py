"""What every game has: a new game, the result in words, and messages that suit a finger."""

import re

import pytest

from batang_lothar.program import BatangLothar
from cpc_basic.program import CpcBasic
from cpc_pascal.program import CpcPascal
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from retro_engine.frontend.device import DoubleClick, Pressed, Typed
from retro_engine.machines.geometry import Click
from tests.device import FakeDevice, stroke, watch
from tests.support import Played

JUMP = "click:132,68 click:132,100"
OTHELLO_WON = "o A ENTER B ENTER e6f4e3f6g5d6e7f5c5"
FOUR_WON = "ENTER 1 2 1 2 1 2 1"
UNDER_WAY = [
    (BatangLothar, "o A ENTER B ENTER f5", []),
    (DamesChinois, JUMP, []),
    (Puissance4, "ENTER 4", ["--red=human"]),
    (Puissance4, "4 ENTER", ["--view=annexe"]),
    (Esope, "a1 ENTER", ["--green=human"]),
]


def message(device):
    return device.scene["bar"]["message"]


def looked_at(program, keys, *flags):
    return watch(program, lambda device: iter(()), f"--keys={keys}", *flags)


@pytest.mark.parametrize(("program", "keys", "flags"), UNDER_WAY)
def test_a_new_game_has_the_same_players_and_in_mid_game_takes_two_presses(program, keys, flags):
    def script(device):
        yield device.click("new game")
        assert "again" in message(device)
        yield device.click("new game")

    before, after = looked_at(program, keys, *flags), watch(program, script, "--keys", keys, *flags)
    assert before.program.game.moves and not after.program.game.moves and after.finished
    assert after.program.game.players == before.program.game.players


def test_a_double_click_does_not_give_a_game_up():
    def script(device):
        yield device.click("new game")
        yield [DoubleClick(), device.click("new game")]

    assert watch(DamesChinois, script, "--keys", JUMP).program.game.moves


@pytest.mark.parametrize(
    ("program", "keys", "flags", "result"),
    [
        (BatangLothar, OTHELLO_WON, [], "Black (A) wins by 13 to 0."),
        (Puissance4, FOUR_WON, ["--red=human"], "Yellow wins."),
        (Puissance4, "1 ENTER 2 ENTER " * 3 + "1 ENTER", ["--view=annexe"], "Yellow wins."),
        (DamesChinois, f"{JUMP} q", [], "31 pegs are left. To win, leave only one."),
    ],
)
def test_the_result_stands_beside_the_french_screen_until_a_new_game(program, keys, flags, result):
    def script(device):
        assert message(device) == result
        yield device.click("new game")
        assert result not in message(device) and not device.scene["bar"]["message_actions"]

    device = watch(program, script, "--keys", keys, *flags)
    assert device.finished and not device.program.game.moves


def test_esope_says_who_won():
    played = Played(Esope, "", "--red=1", "--green=random")
    red, green = played.state["scores"]
    assert played.status.legend.en == f"Red wins by {red} to {green}."


@pytest.mark.parametrize(
    ("room", "keys", "english"),
    [
        ("--puzzles", "", "Black to play and win. Only one move will do. Empty squares: 6."),
        ("--puzzles", "a7", "No: after a7, White plays a8 and wins by 22."),
        (
            "--games",
            "39 j",
            "Leader later wrote that 39.g1 won. Was he right? Vote before you go on.",
        ),
    ],
)
def test_an_english_reader_gets_the_french_screens_task_in_the_bar(
    monkeypatch, room, keys, english
):
    assert message(looked_at(BatangLothar, keys, room)).startswith(english)
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "Noir" not in message(looked_at(BatangLothar, keys, room))


def test_the_viewer_remembers_its_search_until_a_letter_replaces_it():
    def found(keys):
        def by_hand(device):
            for key in keys.split():
                yield Pressed(key) if key.isupper() else [Typed(letter) for letter in key]

        search, games = watch(BatangLothar, by_hand, "--games").scene["dialog"]["blocks"]
        return search["text"], [row["chosen"] for row in games["rows"]].index(True)

    assert found("l thill DOWN ENTER l") == ("Search: thill_", 1)
    assert found("l thill ENTER l BACKSPACE") == ("Search: thil_", 0)
    assert found("l thill ENTER l sury") == ("Search: sury_", 0)
    assert found("l DOWN ENTER l") == ("Search: _", 0)


def test_a_script_finds_the_viewers_whole_list_each_time_that_it_opens_it():
    device = looked_at(BatangLothar, "l thill DOWN ENTER l", "--games")
    assert device.scene["dialog"] == looked_at(BatangLothar, "l", "--games").scene["dialog"]


def test_the_review_of_puissance_4_stands_beside_the_board_and_numbers_its_discs():
    def script(device):
        scene = device.scene
        moves = [row["cells"][0] for row in scene["panel"]["blocks"][0]["rows"]]
        labels = [mark["text"] for mark in scene["marks"] if mark["shape"] == "label"]
        assert not scene["dialog"] and labels == [re.search(r"\d+", move)[0] for move in moves]
        yield Pressed("ROW:0")
        assert not device.scene["panel"] and not device.scene["marks"]

    assert watch(Puissance4, script, "--red=human", "--keys=ENTER 4 4 5 5 6 6 7 r").finished


def test_a_person_goes_through_the_levels_easiest_first_and_is_told_their_strength():
    def script(device):
        yield stroke("ArrowRight")
        assert message(device) == "Level: annexe5 (very easy)."
        yield device.click("start")
        yield Pressed("CTRL+L")
        assert message(device) == "Level: poids (easy)."

    assert watch(Puissance4, script, "--red=random").finished


@pytest.mark.parametrize("program", [BatangLothar, Puissance4, Esope])
def test_every_level_has_its_strength(program):
    assert sorted(program.STRENGTHS) == sorted(program.LEVELS)


KEYS = re.compile(
    r"\b(Esc|Échap|Enter|Entrée|ENTER|ENTR[EÉ]E|F\d|Ctrl|CTRL|Q|Shift|Maj|Click|Clic)\b"
)


@pytest.fixture
def by_touch(monkeypatch):
    monkeypatch.setattr(FakeDevice, "is_touched", True)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize(
    ("program", "keys", "flags"),
    [
        (BatangLothar, "o A ENTER B ENTER f5 ESC", []),
        (BatangLothar, "c4", ["--games"]),
        (DamesChinois, "click:132,68 click:108,68", []),
        (DamesChinois, "key:F1", []),
        (Puissance4, "", []),
        (Puissance4, FOUR_WON, ["--red=human"]),
        (Esope, "", []),
        (Esope, "key:F1", []),
        (Esope, "key:F1 key:F1", []),
        (CpcBasic, "ESC", []),
        (CpcBasic, "WHILE SPACE 1:WEND ENTER ESC", []),
        (CpcPascal, "key:F1", []),
    ],
)
def test_on_a_touch_screen_no_message_names_a_key(by_touch, program, keys, flags, language):
    scene = looked_at(program, keys, *flags, "--lang", language).scene
    blocks = scene["dialog"]["blocks"] if scene["dialog"] else []
    said = [scene["bar"]["message"], *scene["text"], *(b.get("text", "") for b in blocks)]
    said += [offer["how"] for offer in scene["bar"]["actions"]]
    assert not KEYS.search(" ".join(said))


@pytest.mark.parametrize(
    ("program", "keys"),
    [(CpcBasic, ""), (CpcBasic, "INPUT SPACE a$ ENTER"), (DamesChinois, "q")],
)
def test_a_finger_can_mend_a_line_at_each_of_basics_prompts(by_touch, program, keys):
    def script(device):
        yield Typed("abxd")
        yield device.click("cursor", "←")
        yield device.click("rub out")
        yield Typed("c")
        yield device.click("cursor", "→")
        assert any("abcd" in row for row in device.scene["text"])

    assert watch(program, script, f"--keys={keys}").finished


@pytest.mark.parametrize(
    ("program", "to_the_board", "away", "first_square", "last_square"),
    [
        (BatangLothar, "o A ENTER B ENTER", "e6f4e3f6g5d6e7f5c5 r", Click(15, 45), Click(125, 155)),
        (DamesChinois, "", "q", Click(56, 48), Click(207, 151)),
        (Puissance4, "ENTER", "v", Click(8, 32), Click(175, 175)),
        (Esope, "", "o", Click(18, 17), Click(177, 176)),
    ],
)
def test_a_close_up_holds_the_board_and_goes_with_it(
    program, to_the_board, away, first_square, last_square
):
    board = Played(program, to_the_board).status.close_up.board
    assert board.holds(*first_square) and board.holds(*last_square)
    assert Played(program, f"{to_the_board} {away}").status.close_up is None
