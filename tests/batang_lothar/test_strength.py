"""The solver, the evaluation and the book. Expected: a plain min-max, and the FFO's problems."""

import signal
import subprocess
import sys
from random import Random

import pytest

from batang_lothar import patterns, records, solver
from batang_lothar.notation import parse_position
from batang_lothar.opponents import book, champion, lothar, opponent
from batang_lothar.program import BatangLothar
from batang_lothar.rules import FULL, LANE, MASKS, NAMES, SYMMETRIES, Position, moves_of, squares_of
from retro_engine.games.rules import replay
from retro_engine.games.search import SearchContext
from tests.batang_lothar.positions import RULES, random_position, slow_score
from tests.support import ROOT, SHARED, answers, needs_shared, refusal


@pytest.mark.parametrize("seed", range(27))
def test_the_solver_agrees_with_plain_min_max(seed):
    position = random_position(seed, empties=seed % 9)
    score, square = solver.Solver().solve(position)
    assert score == slow_score(position)
    assert square is None or -slow_score(position.after(square)) == score


def test_a_full_table_is_thinned_without_changing_the_answer(monkeypatch):
    position = random_position(2, empties=13)
    expected = solver.Solver().score(position)
    monkeypatch.setattr(solver, "_MOST_ENTRIES", 200)
    small = solver.Solver()
    assert small.score(position) == expected and len(small._table) < 600


@needs_shared
@pytest.mark.parametrize("number", range(7))
def test_solve_gives_the_federations_score_and_a_best_move(capsys, number):
    line = (SHARED / "data/othello/fforum-1-19.obf").read_text().splitlines()[number]
    scores = {m.strip().lower(): int(s) for m, s in (p.split(":") for p in line.split(";")[1:-1])}
    (found,) = answers(capsys, BatangLothar, "solve", line)
    assert found["score"] == scores[found["move"]] == max(scores.values())


def test_solve_takes_transcripts_boards_passes_and_finished_games(capsys):
    def solved(*words):
        (found,) = answers(capsys, BatangLothar, "solve", *words)
        return found["score"], found["move"]

    board = "-" + "X" * 62 + "O"
    assert solved(board, "X") == solved(board + "X") == (48, "pass")
    assert solved(f"{board} O; A1:-48;") == (-48, "a1")
    assert solved("1. E6 F4 2. E3 F6 3. G5 D6 4. E7 F5 5. C5") == (-64, None)
    assert "move 2, 'a1'" in refusal(capsys, BatangLothar, "solve", "f5a1")
    assert "64 squares" in refusal(capsys, BatangLothar, "solve", board[1:] + " X")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_long_solve_warns_and_ends_cleanly_at_ctrl_c():
    words = [sys.executable, "-m", "batang_lothar", "solve", "f5"]
    with subprocess.Popen(
        words,
        cwd=ROOT,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "will be slow" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("batang_lothar: interrupted\n", 130)


def test_the_evaluation_is_the_same_under_every_symmetry():
    me, them, _ = random_position(4, empties=25)
    turned = (
        Position(*(sum(1 << turn[s] for s in squares_of(side)) for side in (me, them)))
        for turn in SYMMETRIES
    )
    assert len(set(map(patterns.evaluate, turned))) == 1


def test_the_stored_weights_predict_exact_scores_far_better_than_the_disc_count():
    errors = counting_errors = 0
    for entry in records.magazine_games():
        position = next(p for p in replay(RULES, entry.played()[0]) if p.empties == 10)
        score = solver.Solver().score(position)
        errors += abs(patterns.evaluate(position) / patterns.DISC - score)
        counting_errors += abs(position.mover.bit_count() - position.other.bit_count() - score)
    assert errors < counting_errors / 2


def plain_value(position, depth):
    if not depth:
        return patterns.evaluate(position)
    moves = squares_of(moves_of(position.mover, position.other))
    return max(-plain_value(position.after(square), depth - 1) for square in moves)


@pytest.mark.parametrize("seed", range(4))
def test_the_tuned_search_agrees_with_plain_min_max(seed):
    position, context = random_position(seed, empties=44), SearchContext()
    champion.Search(position, context).deepen(3)
    assert context.value == round(plain_value(position, 3) / patterns.DISC, 1)


def test_the_champion_plays_endgames_exactly():
    position = random_position(7, empties=12)
    after = RULES.play(position, champion.choose(position, SearchContext()))
    assert -solver.Solver().score(after) == solver.Solver().score(position)


def test_the_book_holds_legal_moves_and_turns_with_the_board():
    for (mover, other), squares in book.entries().items():
        assert all(moves_of(mover, other) >> square & 1 for square in squares)
    for opening in RULES.legal_moves(Position()):
        position = RULES.play(Position(), opening)
        assert NAMES[book.choose(position, Random(0))] in RULES.legal_moves(position)


def test_the_weights_and_the_book_are_small():
    assert sum(path.stat().st_size for path in (ROOT / "batang_lothar").rglob("*.xz")) < 2_000_000


def test_lothar_tries_first_the_square_that_was_best_next_door(monkeypatch):
    def nodes():
        context = SearchContext()
        opponent("lothar", 5)(parse_position("f5d6c3d3c4f4"), context)
        return context.total

    with_promotion = nodes()
    monkeypatch.setattr(lothar, "promote", lambda liste, square: None)
    assert with_promotion < 0.9 * nodes()


def test_many_boards_in_one_integer_have_the_moves_that_each_has_alone():
    boards = [random_position(seed, 4 + 2 * seed) for seed in range(25)]
    movers, others = (sum(b[i] << LANE * at for at, b in enumerate(boards)) for i in (0, 1))
    together = moves_of(movers, others, *MASKS[len(boards)])
    assert [together >> LANE * at & FULL for at in range(25)] == [moves_of(*b[:2]) for b in boards]
