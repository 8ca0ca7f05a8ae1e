"""Party, cube and ell. Expected counts of shapes: worked out by formula, as the manual shows."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from puissance4 import sprites
from puissance4.lineup import LINEUPS, Lineup
from puissance4.notation import read_variant
from puissance4.opponents import OPPONENTS
from puissance4.program import Puissance4
from puissance4.variants import BOARDS
from retro_engine.games.match import play_match
from retro_engine.games.search import SearchContext
from tests.support import ROOT, Played, answers, random_keys, refusal

PARTY, CROWD, CUBE, ELL = LINEUPS[1:]


def flags(lineup, people=False):
    words = ["--variant", lineup.variant] + ["--players", lineup.players] * (lineup.players > 2)
    sides = ("red", "blue", "green")[: lineup.players - 1] if people else ()
    return words + [f"--{side}=human" for side in sides]


def winner(lineup, moves):
    return lineup.rules().winner(read_variant(moves, lineup.rules()))


def test_the_numbers_of_winning_shapes():
    counts = {name: len(set(board.shapes)) for name, board in BOARDS.items()}
    assert counts == {
        "party": 6 * 7 + 9 * 4 + 2 * 6 * 4,
        "cube": (6**3 - 4**3) // 2,
        "ell": 4 * (24 + 25),
    }


@pytest.mark.parametrize(
    ("lineup", "moves", "side"),
    [
        (PARTY, "123 123 123 1", 0),
        (PARTY, "119 228 337 546", 2),
        (CROWD, "1239 1239 1239 4569", 3),
        (CUBE, "a1a2 b2a2 c3a2 d4", 0),
        (CUBE, "a1b2 b2c3 d4c3 c3d4 b1d4 d4", 0),  # from a corner to the far one, climbing
        (ELL, "17 27 36 1", 0),
        (ELL, "17 17 16 2", 0),
        (ELL, "17 27 36 4", None),
        (ELL, "17 17 16 1", None),
    ],
)
def test_who_wins(lineup, moves, side):
    assert winner(lineup, moves) == side


@pytest.mark.parametrize(
    ("lineup", "moves", "best"),
    [
        (PARTY, "159 159 158", "1"),
        (PARTY, "159 258 957", "5"),
        (CROWD, "1257 2257 9358 9", "5"),
        (CUBE, "a1d2 b1d2 c1d2", "d1"),
        (CUBE, "a1d2 b3d2 c1d2", "d2"),
        (ELL, "17 17 16", "2"),
        (ELL, "17 17 1", "2"),
    ],
)
def test_moyen_takes_a_win_and_blocks_one(lineup, moves, best):
    assert OPPONENTS["moyen"](read_variant(moves, lineup.rules()), SearchContext()) == best


@pytest.mark.parametrize("lineup", [PARTY, CUBE, ELL])
def test_moyen_beats_random(lineup):
    players = (OPPONENTS["moyen"], OPPONENTS["random"])
    results = play_match(lambda _: lineup.rules(), *players, 4, 0, 0, lineup.players)
    assert Counter(results) == {"wins": 4}


@pytest.mark.parametrize(("presses", "lineup"), list(enumerate(LINEUPS)))
def test_each_is_chosen_on_the_title_screen_by_key_or_by_click(presses, lineup):
    for keys in ("v " * presses + "ENTER", "click:250,84 " * presses + "click:160,180"):
        played = Played(Puissance4, keys)
        assert (played.program.lineup, len(played.program.game.players)) == (lineup, lineup.players)
    assert lineup == Lineup() or "suggests" in played.status.rules[1].en


def test_a_level_that_cannot_play_a_variant_says_so(capsys):
    for words in (
        ["--headless", "--level", "poids"],
        ["move", "a1", "--level", "poids"],
        ["match", "poids", "moyen"],
    ):
        assert "poids cannot play cube" in refusal(capsys, Puissance4, *words, "--variant", "cube")
    assert "fourchettes cannot play" in Played(Puissance4, "v", "--level", "fourchettes").said
    assert (
        Played(Puissance4, "vvvvv ENTER", "--level", "poids").program.game.players[1].level
        == "poids"
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--players", "3"], "needs --variant party"),
        (["--variant", "party", "--green", "human"], "only 3 players"),
        (["--variant", "ell", "--view", "annexe"], "only the classic"),
    ],
)
def test_flags_that_do_not_go_together(capsys, words, cause):
    assert cause in refusal(capsys, Puissance4, "--headless", *words)


@pytest.mark.parametrize("keys", ["c2", "C2", "UP ENTER", "click:133,125", "click:298,172"])
def test_a_peg_is_played_by_name_by_arrows_and_by_a_click_on_it_or_on_a_map(keys):
    assert Played(Puissance4, f"ENTER {keys}", *flags(CUBE, True)).state["moves"] == ["c2"]


def test_a_partys_pieces_differ_in_shape():
    shapes = {
        tuple(dot == "." for row in sprites.piece(side, 22, 2) for dot in row) for side in range(4)
    }
    assert len(shapes) == 4


@pytest.mark.parametrize("lineup", LINEUPS[1:])
@pytest.mark.slow
def test_any_input_leaves_the_screen_that_its_saved_game_shows(lineup):
    keys = random_keys(1, 30, list("1234abcd")).replace("key:F10", "")
    played = Played(Puissance4, f"ENTER {keys}", *flags(lineup, True), "--save", "g.json")
    aim = "LEFT " * 9 + "DOWN " * 4 * (lineup == CUBE)
    again = Played(Puissance4, f"ENTER {keys} {aim}", *flags(lineup, True))
    loaded = Played(Puissance4, aim, "--load", "g.json")
    assert played.state["moves"] and (loaded.state, loaded.pixels) == (again.state, again.pixels)


@pytest.mark.parametrize("lineup", LINEUPS[1:])
def test_demo_undo_and_hint(lineup):
    assert Played(Puissance4, "", *flags(lineup), "--demo", "--level", "novice").state["over"]
    played = Played(Puissance4, "ENTER 1 2 key:F3", *flags(lineup), "--level", "random")
    assert len(played.state["moves"]) == lineup.players


def test_a_hint_marks_the_winning_cell():
    played = Played(Puissance4, "ENTER a1d2b1d2c1d2 key:F2", *flags(CUBE, True))
    assert played.said == "Try peg d1." and len(played.status.hints) == 1


@pytest.mark.parametrize("name", ["party", "cube", "ell"])
def test_the_stored_games_of_the_variants_open(capsys, name):
    path = ROOT / f"tests/fixtures/variants-1/{name}.json"
    stored = json.loads(path.read_text())
    assert Played(Puissance4, "", "--load", path).state["moves"] == stored["moves"]
    stored["players"][0]["level"] = "fourchettes"
    Path("g.json").write_text(json.dumps(stored))
    assert "players" in refusal(capsys, Puissance4, "--headless", "--load", "g.json")


def test_the_move_command_reads_pegs_and_names_a_bad_one(capsys):
    assert answers(capsys, Puissance4, "move", "A1 d2 b1 d2 c1 d2", *flags(CUBE)) == [
        {"move": "d1"}
    ]
    assert "move 2, 'e1'" in refusal(capsys, Puissance4, "move", "a1e1", *flags(CUBE))


@pytest.mark.parametrize("lineup", [PARTY, ELL])
def test_moyen_blocks_the_next_player_even_when_all_seems_lost(lineup):
    rules, rng, blocks = lineup.rules(), Random(2), 0
    while blocks < 8:
        position = rules.start()
        while (moves := rules.legal_moves(position)) and len(position.columns) < 30:
            wins = [
                [
                    m
                    for m in moves
                    if lineup.rules().board.completed(
                        position.discs(side % lineup.players) | position.landing(int(m) - 1)
                    )
                ]
                for side in (position.side, position.side + 1)
            ]
            if wins[1] and not wins[0]:
                assert OPPONENTS["moyen"](position, SearchContext()) in wins[1]
                blocks += 1
            position = rules.play(position, rng.choice(moves))
