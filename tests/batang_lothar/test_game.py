"""Expected values: the listing, published perft counts, and the magazine's games."""

import json
from pathlib import Path
from random import Random

import pytest

from batang_lothar import opponents, records
from batang_lothar.discs import own_discs
from batang_lothar.opponents import lothar
from batang_lothar.program import BatangLothar
from batang_lothar.rules import NAMES, Othello
from retro_engine.games.search import SearchContext
from tests.batang_lothar.positions import random_position, slow_score
from tests.support import ROOT, SHARED, Played, answers, needs_shared, random_keys, refusal

TWO = "o ANNE ENTER PAUL ENTER "
WIPE_OUT = "e6f4e3f6g5d6e7f5c5"  # the shortest game


def discs_on_screen(played):
    def disc(square):
        left, top = 15 + 14 * (square % 8), 45 + 14 * (square // 8)
        rows = (played.pixels[280 * y + left :][:13] for y in range(top, top + 13))
        art = ["".join(".#"[dot] for dot in row) for row in rows]
        return "XO-"[[*own_discs(), ["." * 13] * 13].index(art)]

    return "".join(map(disc, range(64)))


def test_perft_to_depth_7(capsys):
    counts = [answers(capsys, BatangLothar, "perft", n)[0]["nodes"] for n in range(1, 8)]
    assert counts == [4, 12, 56, 244, 1396, 8200, 55092]


@pytest.mark.parametrize("number", range(18))
def test_a_magazine_game_typed_in_ends_on_its_score(number):
    entry = records.magazine_games()[number]
    played = Played(BatangLothar, TWO + entry.text)
    assert played.state["over"] and discs_on_screen(played) == played.state["board"]
    black, white = (played.state["board"].count(disc) for disc in "XO")
    results = (ROOT / "batang_lothar/records/fforum.pgn").read_text().split('[Result "')[1:]
    assert results[number].startswith(f'{black}-{white}"')
    assert {f"ANNE ......... {black:2}", f"PAUL ......... {white:2}"} <= set(played.text)


@needs_shared
def test_the_games_that_we_ship_are_the_magazines():
    games = json.loads((SHARED / "data/othello/fforum-games.json").read_text("utf-8"))
    assert [
        (e.black, e.white, e.text, list(e.played()[1].counts)) for e in records.magazine_games()
    ] == [(game["black"], game["white"], game["moves"], game["score"]) for game in games]


@pytest.mark.parametrize("yes", "oOyY")
def test_the_question_rings_until_it_is_answered(yes):
    played = Played(BatangLothar, f"x ENTER {yes}")
    assert played.pitches == [935] * 3 and played.text[13].endswith("? OUI")


def test_names_are_folded_and_cut():
    played = Played(BatangLothar, "o Éloïse-Marie-Thérèse ENTER 中œ{" + "x" * 200 + " ENTER")
    assert {"ELOISE-MARIE-T  2", "?OE{XXXXXXXXXX  2"} <= set(played.text)


def test_flips_sound_ray_by_ray_then_the_move():
    # c5 turns three discs eastwards, then one on each diagonal; the bell asks for more.
    pitches = Played(BatangLothar, TWO + WIPE_OUT).pitches
    assert pitches[-7:] == [338, 426, 533, 338, 338, 1337, 935]


def test_the_board_and_a_flash_take_their_measured_time():
    played = Played(BatangLothar, TWO)
    host, screen = played.host, played.program.view.screen
    for action, ms in ((played.program.view.draw, 3400), (lambda: screen.flash_move(11), 790)):
        start = host.clock.now
        action()
        assert host.clock.now - start == pytest.approx(ms, rel=0.02)


@pytest.mark.parametrize(
    "keys", ["F5", "click:91,107", "RIGHT RIGHT DOWN DOWN ENTER", "a f5 ENTER"]
)
def test_a_move_is_typed_clicked_or_picked(keys):
    assert Played(BatangLothar, TWO + keys).pixels == Played(BatangLothar, TWO + "f5").pixels


@pytest.mark.parametrize(
    ("keys", "reason"), [("a1", "turns nothing"), ("d4", "taken"), ("f9", "a1 to h8")]
)
def test_an_illegal_move_rings_the_bell_and_changes_nothing(keys, reason):
    before, after = Played(BatangLothar, TWO), Played(BatangLothar, TWO + keys)
    assert (after.pixels, after.state) == (before.pixels, before.state)
    assert after.pitches == [*before.pitches, 935] and reason in after.said


def test_the_program_flashes_its_move_and_leaves_the_square_clean():
    played = Played(BatangLothar, "o ENTER PAUL ENTER")
    assert played.report["flashes"] == 1 and discs_on_screen(played) == played.state["board"]


def test_a_forced_pass_needs_no_key_flashes_counts_and_is_named():
    played = Played(BatangLothar, TWO + "d3c3b3b2f5a3a1c1")
    assert played.state["moves"][-1] == "pass" and played.report["flashes"] == 1
    assert "COUP No : 10" in played.text and played.said == "Black has no move, and passes."


def test_keys_typed_while_the_program_plays_itself_are_kept():
    played = Played(BatangLothar, "o ENTER ENTER o A ENTER B ENTER d3", "--depth", 1)
    assert played.state["moves"] == ["d3"]


def test_the_end_gives_the_result_and_offers_another_game():
    assert {"ANNE", "GAGNE PAR 13 A 0", "UNE AUTRE PARTIE ?"} <= set(
        Played(BatangLothar, TWO + WIPE_OUT).text
    )
    assert Played(BatangLothar, f"{TWO} {WIPE_OUT} o A ENTER B ENTER d3").state["moves"] == ["d3"]
    assert "BONNE NUIT" in Played(BatangLothar, f"{TWO} {WIPE_OUT} n").text[17]


@pytest.mark.parametrize("names", [TWO, "o A ENTER ENTER "])
@pytest.mark.parametrize("seed", range(4))
def test_any_input_leaves_a_screen_that_agrees_with_the_state(seed, names):
    played = Played(BatangLothar, names + random_keys(seed, 300, NAMES), "--depth", 1)
    moves = played.state["moves"]
    assert len(moves) > 4 and discs_on_screen(played) == played.state["board"]
    assert f"COUP No : {len(moves) + 1:2}" in played.text


@pytest.mark.parametrize("seed", range(6))
def test_lothar_plays_the_last_nine_plies_to_the_end(seed):
    position, context = random_position(seed, empties=7 + seed % 3), SearchContext()
    lothar.choose(position, context, depth=1)
    assert context.value == slow_score(position, empties_to_the_winner=False)


def test_pruning_saves_nodes_and_changes_no_value():
    position, pruned, whole = (
        random_position(3, empties=40),
        SearchContext(),
        SearchContext(pruning=False),
    )
    for context in (pruned, whole):
        lothar.choose(position, context, depth=3)
    assert pruned.value == whole.value and len(pruned.line) == 3
    assert pruned.total < whole.total / 2 and sum(pruned.cutoffs) > sum(whole.cutoffs) == 0


def test_a_match_counts_for_the_first_level(capsys):
    (tally,) = answers(capsys, BatangLothar, "match", "club", "random", "--games", 4)
    assert tally == {"wins": 4, "draws": 0, "losses": 0}
    assert "unknown level 'x'" in refusal(capsys, BatangLothar, "match", "x", "random")


@pytest.mark.parametrize("level", opponents.LEVELS)
def test_every_level_answers_the_same_for_the_same_seed(level):
    position = random_position(1, empties=10)
    moves = {opponents.opponent(level, 2)(position, SearchContext(Random(5))) for _ in range(2)}
    assert len(moves) == 1 and moves <= set(Othello().legal_moves(position))


def test_the_level_changes_in_the_window():
    played = Played(BatangLothar, "o A ENTER ENTER key:CTRL+L")
    assert (played.program.game.players[1].level, played.said) == ("club", "Level: club (strong).")


def discs_file(change=lambda text: text, encoding="utf-8"):
    rows = ["#" * 13] * 13
    Path("discs.txt").write_bytes(
        change("\n".join(["black", *rows, "", "white", *rows])).encode(encoding)
    )
    return "discs.txt"


def test_discs_come_from_text_art_however_it_was_saved():
    path = discs_file(lambda text: text.upper().replace("\n", " \r\n"), "utf-16")
    pixels = Played(BatangLothar, TWO, "--discs", path).pixels
    assert pixels[280 * 87 + 57 :][:27] == b"\1" * 27


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("black\n#", "black\n", "line 2: the row has 12 dots"),
        ("white\n###", "white\n#x#", "line 17: 'x' is neither"),
        ("white\n" + "#" * 13, "white", "line 16: the white disc has 12 rows"),
        ("\n\nwhite", "", "line 15: a disc has only 13 rows"),
        ("black", "blue", "line 1: expected 'black'"),
    ],
)
def test_a_wrong_disc_is_named_by_line(capsys, old, new, cause):
    path = discs_file(lambda text: text.replace(old, new))
    assert cause in refusal(capsys, BatangLothar, "--headless", "--discs", path)
