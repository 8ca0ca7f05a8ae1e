"""The screen and its controls. Expected behaviour: the manual."""

import pytest

from esope import screen, sprites
from esope.program import Esope
from esope.zones import NAMES, Tile
from retro_engine.machines.monitors import cpc_colour
from tests.support import Played, random_keys

NEW, BACK, OPTIONS, ABOUT, QUIT = (f"click:{x},188" for x in (40, 100, 160, 230, 285))


def two(keys, *flags):
    return Played(Esope, keys, "--green", "human", *flags)


def typed(names):
    return " ".join(f"{name} ENTER" for name in names)


def test_the_first_screen_points_to_the_rules_on_a_board_that_is_not_empty():
    played = Played(Esope)
    assert "F1" in "".join(played.text) and len(played.state["board"]) == 4
    assert played.text[23].split() == ["Nouveau", "Retour", "Options", "À", "propos", "Fin"]
    assert (played.state["to_move"], played.state["scores"]) == ("R", [2, 2])


@pytest.mark.parametrize(
    "keys", ["click:106,169", "f10 ENTER", "RIGHT DOWN DOWN DOWN DOWN DOWN ENTER"]
)
def test_the_mouse_plays_and_so_does_the_keyboard_alone(keys):
    assert two(keys).state["moves"] == ["f10"]


def test_the_arrows_reach_the_buttons():
    assert two(typed(["e10"]) + " DOWN ENTER").state["moves"] == []


def test_a_click_outside_does_nothing():
    played = two("click:5,5 click:250,60 click:-4,50 click:500,500")
    assert (played.pixels, played.pitches) == (two("").pixels, [])


def test_the_grey_box_gives_the_length_of_active_zones_only():
    assert two(typed(["c3"])).text[20].endswith(" 4")
    closed = two(typed(NAMES[:22] + NAMES[23:27] + NAMES[28:40]) + " a1 ENTER")
    assert "closed" in closed.said and closed.text[20].strip() in ("", "10")


@pytest.mark.slow
def test_retour_restores_everything_cut_arms_included():
    squares = [name for name in NAMES if name not in two("").state["board"]]
    whole = two(typed(squares))
    assert pytest.approx(min(whole.pitches), abs=0.01) == 62500 / 1100  # a cut was heard
    assert whole.state["over"] and "gagne" in "".join(whole.text) and whole.report["flashes"]
    back, early = two(typed(squares) + f" {BACK}" * 70), two(typed(squares[:26]))
    assert (back.state, back.pixels) == (early.state, early.pixels)


def test_options_change_the_board_before_the_first_move_and_the_players_at_any_time():
    assert two(f"{OPTIONS} click:20,40 click:110,188").state["board"] == {}
    assert two(f"{OPTIONS} click:20,40 ESC").state == two("").state
    changed = two(f"{typed(['a1'])} o click:20,40 click:295,75 o")
    assert [player.level for player in changed.program.game.players] == [None, "1"]
    assert len(changed.state["moves"]) == 2 and len(changed.state["board"]) == 6


def test_the_players_can_be_changed_while_two_computers_play():
    played = Played(Esope, "wait:2000 o click:190,25 o", "--red", "random", "--green", "random")
    assert 0 < len(played.state["moves"]) < 10


def test_nouveau_asks_before_it_gives_a_game_up():
    assert two(f"{typed(['a1'])} {NEW}").state["moves"] == ["a1"]
    assert two(f"{typed(['a1'])} {NEW} {NEW}").state["moves"] == []


def test_nouveau_keeps_the_board_of_a_loaded_game():
    two(typed(["a1"]), "--layout", "central", "--save", "game.json")
    assert len(two(f"{NEW} {NEW}", "--load", "game.json").state["board"]) == 8


def test_a_propos_credits_the_author_and_fin_leaves():
    assert "Luc Rivière" in "".join(two(ABOUT).text)
    assert two(f"{ABOUT} ENTER").pixels == two("").pixels
    assert two(f"{QUIT} a1 ENTER").state["moves"] == []


def test_f1_teaches_and_gives_the_game_back():
    before, after = two(typed(["a1"])), two(typed(["a1"]) + " key:F1" + " ENTER" * 12)
    assert (after.state, after.pixels) == (before.state, before.pixels)
    assert after.report["flashes"] == 3


def test_red_and_green_differ_in_shape_and_in_brightness():
    for arms in range(1, 16):
        red, green = (sprites.tile(Tile(side, arms), pen=1)[7][5:11] for side in (0, 1))
        assert (red, green) == ("111111", "100001")  # across the hub: a square, and a ring
    assert cpc_colour(sprites.INKS[3], "green")[1] > 2 * cpc_colour(sprites.INKS[2], "green")[1]


@pytest.mark.parametrize("seed", range(5))
def test_any_input_leaves_a_screen_that_agrees_with_the_state(seed):
    keys = [
        key
        for key in random_keys(seed, 150, NAMES).split()
        if not key.startswith("click") or int(key.split(",")[1]) < 180
    ]
    played = Played(Esope, " ".join(keys), "--level", "random")
    if "Nouveau" not in played.text[23]:  # a window of the program is open
        played = Played(Esope, " ".join([*keys, "ESC"]), "--level", "random")
    board = played.program.game.position.board
    for square in range(100):
        x, y, *_ = screen.square_rect(square)
        rows = (played.pixels[320 * line + x :][:16] for line in range(y, y + 16))
        assert tuple("".join(map(str, row)) for row in rows) == sprites.on_board(board, square)
