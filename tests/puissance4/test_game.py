"""The two screens. Expected words: Annex 4."""

import pytest

from puissance4.program import Puissance4
from puissance4.rules import parse_columns
from tests.puissance4.test_players import DRAWN
from tests.support import Played, random_keys

PROMPT = "A quelle case voulez-vous jouer ?"


def two(keys):
    return Played(Puissance4, f"ENTER {keys}", "--red", "human")


def annex(moves, *flags):
    return Played(
        Puissance4, " ".join(f"{move} ENTER" for move in moves), "--view", "annexe", *flags
    )


def grid_on_screen(played):
    def pen(row, column):
        return played.pixels[320 * (32 + 24 * row + 8) + 8 + 24 * column + 8]

    return [[{0: 0, 1: 1, 3: -1}[pen(row, column)] for column in range(7)] for row in range(6)]


def test_each_side_is_chosen_on_the_title_screen():
    for keys in ("RIGHT UP RIGHT LEFT ENTER", "click:250,132 click:160,172"):
        assert [p.level for p in Played(Puissance4, keys).program.game.players] == [None, "expert"]


@pytest.mark.parametrize(
    "keys", ["5", "RIGHT ENTER", "click:115,100", "click:300,100 click:115,10"]
)
def test_digits_arrows_and_the_mouse_all_play(keys):
    played = two(keys)
    assert played.state["moves"] == ["5"] and played.pixels == two("5").pixels


def test_a_disc_falls_for_longer_in_an_empty_column_with_a_falling_sound():
    first, sixth = two("1"), two("111111")
    assert first.pitches[:-1] == sorted(first.pitches[:-1], reverse=True)
    assert len(sixth.pitches) - len(two("11111").pitches) < len(first.pitches) / 2


def test_a_full_column_beeps_says_so_and_keeps_the_turn():
    before, after = two("111111"), two("1111111")
    assert (after.state, after.pitches) == (before.state, [*before.pitches, 156.25])
    assert "La colonne est pleine" in after.text[24] and after.said == "That column is full."


def test_a_win_flashes_and_a_full_board_is_a_draw():
    won, drawn = two("1212121"), two(DRAWN)
    assert (won.state["winner"], won.report["flashes"]) == (1, 1) and "JAUNE GAGNE" in won.text[24]
    assert (drawn.state["winner"], drawn.state["over"]) == (0, True) and "MATCH NUL" in drawn.text[
        24
    ]


def test_v_cycles_through_the_papers_notations():
    views = ["\n".join(two("44335" + " v" * count).text) for count in range(1, 5)]
    for view, expected in zip(views, ("3+2i", "0011100 =  117", "5½!!", "JAUNE : double")):
        assert expected in view
    assert two("44335 vvvvv").pixels == two("44335").pixels


def test_the_annex_word_for_word():
    assert annex("4490").text[4:10] == [
        " 0  0  0  R  0  0  0",
        " 0  0  0  J  0  0  0",
        "Cela vient au joueur 1 de joueur.",
        f"{PROMPT} 9",
        f"{PROMPT} 0",
        f"{PROMPT} █",
    ]
    assert annex("1111111").text[8] == "La colonne est pleine !!!"
    assert annex("1212121").text[6:8] == ["", "Le joueur 1 gagne !"]


def test_as_printed_a_row_counts_only_in_the_first_four_columns():
    assert annex("4455667").state["winner"] == annex("1122334", "--as-printed").state["winner"] == 1
    assert annex("4455667", "--as-printed").state["over"] is False


def test_as_printed_there_is_no_draw():
    assert annex(DRAWN).text[7] == "Match nul !"
    stuck = annex(DRAWN + "4", "--as-printed")
    assert not stuck.state["over"] and stuck.text[8] == "La colonne est pleine !!!"


def test_a_letter_is_asked_again_or_as_printed_jams_scanf():
    assert annex("x4").state["moves"] == ["4"]
    jammed = annex("x4", "--as-printed")
    assert jammed.state["moves"] == [] and "scanf" in jammed.said


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_any_input_leaves_a_screen_that_agrees_with_the_state(seed):
    keys = random_keys(seed, 25, list("1234567")).replace("SPACE", "")
    played = Played(Puissance4, f"ENTER {keys}", "--level", "random")
    position = parse_columns("".join(played.state["moves"]))
    assert played.state["over"] or grid_on_screen(played) == position.grid()
