"""The viewer, the review and the puzzles."""

from collections import Counter
from pathlib import Path

import pytest

from batang_lothar import records
from batang_lothar.club import analysis, puzzles
from batang_lothar.club.commentary import LEADER_ISHII
from batang_lothar.program import BatangLothar
from batang_lothar.rules import BLACK, NAMES, Position
from retro_engine.games.rules import replay
from tests.batang_lothar.positions import RULES, slow_score
from tests.batang_lothar.test_game import discs_on_screen
from tests.support import Played, random_keys, refusal


def view(keys, *file):
    return Played(BatangLothar, keys, "--games", *file)


def said_on_screen(played):
    return " ".join(text for text in played.text if len(text) > 1)


def test_stepping_back_restores_the_screen_and_sounds_the_flips():
    there, back = view("RIGHT " * 7), view("RIGHT " * 9 + "LEFT LEFT")
    assert (back.pixels, back.state) == (there.pixels, there.state)
    assert len(back.pitches) > len(view("RIGHT " * 9).pitches)


def test_the_verdict_on_leaders_move_comes_only_after_the_vote():
    assert "VOTEZ" in " ".join(view("RIGHT " * 38).text)
    assert not any("PERD" in LEADER_ISHII.get(moves, ("",))[0] for moves in range(40))
    assert "VERDICT EXACT :" in view("41 j").text and "perd de 6" in LEADER_ISHII[40].fr


def test_games_are_chosen_by_arrow_or_number():
    assert "PARTIE 18/18" in view("UP").text
    assert {"PARTIE 12/18", "DUPRE ........  2"} <= set(view("12 ENTER").text)


def test_a_long_game_number_takes_the_place_of_its_word(monkeypatch):
    Path("mine.txt").write_text("f5d6\n")
    games = records.collection_in(Path("mine.txt"), print)
    games.entries[0] = games.read_all()[0]._replace(number=136_055)
    games.reading = iter([None])
    monkeypatch.setattr(records, "collection_in", lambda *_: games)
    assert "136055/136055" in view("", "mine.txt").text


def test_one_can_play_on_from_any_move():
    played = view("RIGHT RIGHT ENTER c4")
    assert played.state["moves"][:3] == ["e6", "f6", "c4"] and len(played.state["moves"]) == 4


def test_the_viewer_leaves_out_a_bad_game_and_says_so(capsys):
    Path("mine.txt").write_text("f5a1\nd3c3\n")
    assert "game 1: move 2" in view("", "mine.txt").said
    assert view("RIGHT", "mine.txt").state["moves"] == ["d3"]
    capsys.readouterr()
    assert "cannot read none.pgn" in refusal(
        capsys, BatangLothar, "--headless", "--games", "none.pgn"
    )


def test_the_review_finds_the_move_that_threw_the_game_away():
    played = Played(BatangLothar, "o A ENTER B ENTER e6f4e3f6g5d6e7f5c5 r")
    assert any(text.startswith("BLANC  8.F5 PERD") for text in played.text)


def test_the_review_is_exact_at_the_end():
    moves = records.magazine_games()[0].played()[0]
    positions = [p for p, move in zip(replay(RULES, moves), moves) if move != "pass"]
    for position, verdict in list(
        zip(positions, analysis.review(Position(), moves, lambda _: None))
    )[-7:]:
        assert verdict.loss == slow_score(position) + slow_score(RULES.play(position, verdict.move))


def test_there_are_enough_different_puzzles_in_every_grade():
    shipped = puzzles.shipped()
    grades = Counter(puzzle.grade for puzzle in shipped)
    assert len({puzzle.transcript for puzzle in shipped}) == len(shipped) >= 5500
    assert set(grades) == set(range(6, 15)) and min(grades[n] for n in range(6, 15, 2)) >= 300


def test_the_puzzles_have_exactly_one_winning_move():
    for number, puzzle in enumerate(puzzles.shipped()[::25]):
        position = replay(RULES, puzzle.history())[-1]
        assert (position.side, position.empties) == (BLACK, puzzle.grade)
        if puzzle.grade <= 7:
            moves = RULES.legal_moves(position)
            assert [m for m in moves if slow_score(RULES.play(position, m)) < 0] == [
                puzzle.solution
            ]
        elif number % 12 == 0:
            assert puzzles.only_winning_move(position) == puzzle.solution


def solve(keys, *file):
    return Played(BatangLothar, keys, "--puzzles", *file)


def test_a_right_try_is_praised_and_a_wrong_one_refuted_by_perfect_defence():
    puzzle = puzzles.shipped()[0]
    position = replay(RULES, puzzle.history())[-1]
    wrong = next(move for move in RULES.legal_moves(position) if move != puzzle.solution)
    assert "JUSTE" in said_on_screen(solve(puzzle.solution))
    refuted = solve(wrong)
    assert f"NON : APRES {wrong.upper()}" in said_on_screen(refuted)
    assert slow_score(refuted.program.game.position) == -slow_score(RULES.play(position, wrong))
    for again in ("t", "key:F3 key:F3"):
        assert solve(f"{wrong} {again}").state == solve("").state


def test_the_solution_is_played_out_and_the_game_can_be_retraced():
    shown = solve("s")
    assert shown.state["over"] and shown.state["board"].count("X") > shown.state["board"].count("O")
    retraced = solve("r")
    assert retraced.state == solve("").state and retraced.pitches.count(1337) == 54


def test_the_grade_goes_up_and_down():
    assert solve("+ + + + + + + + +").state["board"].count("-") == 14
    assert solve("+ -").state == solve("n p").state == solve("").state


def test_a_users_games_are_mined(capsys):
    puzzle = puzzles.shipped()[0]
    Path("mine.txt").write_text(f"f5d6\n{puzzle.transcript}{puzzle.solution}\n")
    assert solve("", "mine.txt").state == solve("").state
    Path("mine.txt").write_text("f5d6\n")
    assert "no game in it has" in refusal(
        capsys, BatangLothar, "--headless", "--puzzles", "mine.txt"
    )


@pytest.mark.parametrize(("mode", "keys"), [(view, ["RIGHT"] * 9), (solve, [*NAMES, *"npt" * 3])])
@pytest.mark.parametrize("seed", range(3))
def test_any_input_leaves_a_screen_that_agrees_with_the_state(mode, keys, seed):
    played = mode(random_keys(seed, 150, keys))
    assert discs_on_screen(played) == played.state["board"]
