"""The puzzles' verdicts, against a plain solver, and what is remembered of them."""

import json
import zlib
from pathlib import Path

import pytest

from batang_lothar import texts
from batang_lothar.club import puzzles
from batang_lothar.club.progress import Progress
from batang_lothar.game_view import GameView
from batang_lothar.program import BatangLothar
from batang_lothar.rules import PASS, Position
from retro_engine.storage.folders import Storage, data_folder
from tests.batang_lothar.positions import RULES, random_position, slow_score
from tests.batang_lothar.test_club import said_on_screen, solve
from tests.batang_lothar.test_game import discs_on_screen
from tests.device import watch

ALL = puzzles.shipped()
SOME = ALL[:60]


@pytest.fixture(autouse=True)
def few_puzzles(monkeypatch):
    """So that each test need not unpack them all."""
    monkeypatch.setattr(puzzles, "shipped", lambda: list(SOME))


def played_out(puzzle, first):
    """Black's moves from `first` on, the best after it, against the trainer's own defence."""
    moves = [first]
    while not (played := solve(f"{'n ' * SOME.index(puzzle)} {' '.join(moves)}")).state["over"]:
        position = played.program.game.position
        moves.append(
            min(RULES.legal_moves(position), key=lambda m: slow_score(RULES.play(position, m)))
        )
    return " ".join(moves), played


def a_wrong_try(holds):
    """The first puzzle's number, and a move, that draws or else loses."""
    for number, puzzle in enumerate(SOME):
        position = puzzle.position()
        for move in RULES.legal_moves(position):
            after = RULES.play(position, move)
            lead = slow_score(after)
            if lead >= 0 and holds == (lead == 0) and RULES.legal_moves(after) != [PASS]:
                return number, move, lead
    pytest.fail("none of these puzzles has such a move")


def remembered(pressed):
    flags = ["--puzzles", "--lang=en", "--keys", pressed]
    device = watch(BatangLothar, lambda device: iter(()), *flags)
    return device.scene["bar"], list(Progress(Storage()).solved.values())


@pytest.mark.parametrize(
    ("pressed", "number"), [("", 1), ("n n", 3), ("n t", 2), ("p", 60), ("p n", 1), ("- o", 1)]
)
def test_the_puzzles_go_round_and_each_states_its_task(pressed, number):
    played = solve(pressed)
    assert f"PROBLEME {number}" in played.text and "CASES VIDES : 6" in said_on_screen(played)
    assert played.program.game.position == SOME[number - 1].position()


@pytest.mark.parametrize("holds", [False, True])
def test_a_wrong_try_rings_and_is_told_what_it_comes_to(holds):
    number, move, lead = a_wrong_try(holds)
    played = solve(f"{'n ' * number} {move}")
    reply = played.state["moves"][len(SOME[number].history()) + 1].upper()
    outcome = "ANNULE" if holds else f"GAGNE DE {lead}"
    assert f"BLANC JOUE {reply} ET {outcome}." in said_on_screen(played)
    assert set(played.pitches) - set(solve(f"{'n ' * number} {SOME[number].solution}").pitches)


def test_a_win_is_praised_with_its_score_and_enter_goes_on():
    moves, played = played_out(SOME[0], SOME[0].solution)
    black, white = played.program.game.position.counts
    assert f"BRAVO ! NOIR GAGNE PAR {black} A {white}." in said_on_screen(played)
    assert "PROBLEME 2" in solve(f"{moves} ENTER").text
    bar, solved = remembered(f"{moves} t s t")
    assert (solved, bar["message"]) == ([True], "Solved: 1; missed: 0. This one: solved.")
    assert bar["message_actions"] == []


def test_a_draw_is_a_miss():
    number, move, _ = a_wrong_try(holds=True)
    assert "MANQUE" in said_on_screen(played_out(SOME[number], move)[1])


def test_a_wrong_try_is_remembered_at_once():
    number, move, _ = a_wrong_try(holds=False)
    bar, solved = remembered(f"{'n ' * number} {move}")
    assert (solved, bar["message"]) == ([False], "Solved: 0; missed: 1. This one: missed.")
    assert [offer["label"] for offer in bar["message_actions"]] == ["a missed one"]


def test_the_solution_names_its_move_and_counts_as_a_miss():
    puzzle, lead = SOME[0], slow_score(SOME[0].position())
    assert f"SOLUTION : {puzzle.solution.upper()}, QUI GAGNE DE {lead}." in said_on_screen(
        solve("s")
    )
    assert solve("s x").state == solve("").state and solve("s n").state == solve("n").state
    bar, solved = remembered("s n")
    assert (solved, bar["message"]) == ([False], "Solved: 0; missed: 1. This one: new.")


@pytest.mark.parametrize(("then", "number"), [("o", 2), ("o o", 4), ("p p o", 4), ("p p p o", 4)])
def test_o_goes_to_the_next_missed_one(then, number):
    assert f"PROBLEME {number}" in solve(f"n s n n s n {then}").text


def test_the_retracing_names_the_game_and_a_key_cuts_it_short():
    played = solve("r", "--until", solve("").report["machine_ms"] + 3000)
    assert "LA PARTIE :" in said_on_screen(played)
    assert [action.label.en for action in played.status.actions] != [
        action.label.en for action in solve("").status.actions
    ]
    cut = solve("r x")
    assert cut.state == solve("").state and not cut.pitches


def test_one_goes_on_after_the_last_try_and_round_to_those_passed_over():
    progress, three = Progress(None), SOME[:3]
    places = [progress.place_in(three)]
    for at in (1, 2, 1, 0):
        progress.note(three[at], solved=True)
        places.append(progress.place_in(three))
    assert places == [0, 2, 0, 0, 0]
    progress = Progress(None)
    for at in (5, 1, 5):
        progress.note(SOME[at], solved=False)
    assert progress.place_in(SOME) == 6


def test_a_damaged_file_of_progress_is_named_and_never_written_over():
    Storage().keep(path := data_folder() / "puzzles.json", damaged := b'{"solved": {"f5": true,}}')
    progress = Progress(Storage())
    progress.note(SOME[0], solved=True)
    assert path.read_bytes() == damaged and "damaged (line 1)" in progress.fault.en
    assert progress.solved == {SOME[0].transcript: True}


def test_two_copies_keep_each_others_progress():
    Storage().keep(path := data_folder() / "puzzles.json", b'{"solved": []}')
    first, second = Progress(Storage()), Progress(Storage())
    first.note(SOME[0], solved=True)
    second.note(SOME[1], solved=False)
    assert json.loads(path.read_text()) == {
        "format": "retro-listings puzzles",
        "version": 1,
        "solved": {SOME[0].transcript: True, SOME[1].transcript: False},
    }


def test_a_position_is_a_puzzle_only_with_a_choice_and_one_winning_move():
    found = 0
    for position in (random_position(seed, 4) for seed in range(60)):
        moves = RULES.legal_moves(position)
        wins = [move for move in moves if slow_score(RULES.play(position, move)) < 0]
        wanted = wins[0] if len(wins) == 1 and len(moves) > 1 else None
        assert puzzles.only_winning_move(position) == wanted
        found += bool(wanted)
    assert found > 2


def test_a_users_games_are_mined_only_as_far_as_they_are_needed(monkeypatch):
    def mine(moves, source, poll):
        sources.append(source)
        return [SOME[len(sources)]]

    sources = []
    monkeypatch.setattr(puzzles, "mine", mine)
    Path("mine.txt").write_text("f5\nd3\nc4\n")
    assert solve("n", "mine.txt").program.game.position == SOME[2].position()
    assert sources == ["No 1", "No 2"]


def test_the_puzzles_keys_are_offered_and_the_pads_button_goes_to_the_next():
    status = solve("").status
    assert (status.actions, status.pad) == (texts.PUZZLE_ACTIONS, {" ": "N"})


def test_trying_again_does_not_wait_for_the_board():
    first = solve("").report["machine_ms"]
    assert solve("t t").report["machine_ms"] - first < first / 2


def test_the_retracing_shows_the_game_from_its_first_move():
    played = solve("r", "--until", solve("").report["machine_ms"] + 50)
    assert discs_on_screen(played) == Position().board


def test_a_puzzle_looks_as_it_did():
    """It is our invention, so the digest is our own snapshot: see puissance4/test_boards.py."""
    assert f"{zlib.crc32(solve('').pixels):08x}" == "9d1c6c3e"


def test_a_win_by_one_disc_is_a_win(monkeypatch):
    monkeypatch.setattr("batang_lothar.club.trainer.final_score", lambda *discs: 1)
    assert "BRAVO" in said_on_screen(played_out(SOME[0], SOME[0].solution)[1])


def test_the_defence_announces_its_move(monkeypatch):
    announced = []
    monkeypatch.setattr(GameView, "announce", lambda view, move: announced.append(move))
    moves = solve(SOME[0].solution).state["moves"]
    assert announced == moves[len(SOME[0].history()) + 1 :] != []


def test_a_lost_puzzle_is_refuted_only_once():
    number, move, _ = a_wrong_try(holds=False)
    moves, _ = played_out(SOME[number], move)
    first, second, *_ = moves.split()
    assert f"APRES {first.upper()}" in said_on_screen(solve(f"{'n ' * number} {first} {second}"))


def test_the_solution_starts_from_the_puzzle_whatever_was_tried():
    number, move, _ = a_wrong_try(holds=False)
    assert solve(f"{'n ' * number} {move} s").state == solve(f"{'n ' * number} s").state


def test_the_solution_pauses_before_each_move(monkeypatch):
    monkeypatch.setattr(GameView, "announce", lambda view, move: None)
    monkeypatch.setattr(GameView, "make_move", lambda view, move: view.session.game.play(move))
    before, shown = solve(""), solve("s")
    moves = len(shown.state["moves"]) - len(before.state["moves"])
    assert shown.report["machine_ms"] - before.report["machine_ms"] >= 400 * moves


def test_the_grade_changes_by_the_smallest_step_that_there_is(monkeypatch):
    by_grade = {puzzle.grade: puzzle for puzzle in ALL}
    monkeypatch.setattr(puzzles, "shipped", lambda: [by_grade[grade] for grade in (6, 7, 8, 10)])
    paths = ("+", "+ + +", "+ + + +", "p -", "p - -", "-")
    assert [solve(path).state["board"].count("-") for path in paths] == [7, 10, 10, 8, 7, 6]


def test_progress_that_cannot_be_kept_is_said():
    (data_folder() / "puzzles.json").mkdir(parents=True)
    number, move, _ = a_wrong_try(holds=False)
    assert "puzzles.json" in remembered(f"{'n ' * number} {move}")[0]["message"]


def test_a_newcomer_is_shown_no_tally():
    assert remembered("n")[0]["message"] == ""
