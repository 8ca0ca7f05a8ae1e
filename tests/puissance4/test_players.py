"""The solver and the levels. Expected scores: BitBully's, and a plain min-max."""

from functools import cache
from random import Random

import pytest

from puissance4 import solver
from puissance4.opponents import LEVELS, OPPONENTS, fourchettes, minmax
from puissance4.program import Puissance4
from puissance4.rules import FourInARow, Position, parse_columns
from retro_engine.games.search import SearchContext
from tests.support import SHARED, answers, needs_shared, python, refusal

RULES = FourInARow()
DRAWN = "547125662261271266215743771576315353334444"


def quiet_position(seed, discs):
    rng = Random(seed)
    while True:
        position = Position()
        while moves := [
            m for m in RULES.legal_moves(position) if RULES.winner(RULES.play(position, m)) is None
        ]:
            position = RULES.play(position, rng.choice(moves))
            if len(position.columns) == discs:
                return position


def slow_score(position):
    @cache
    def score(mover, filled):
        here = Position(mover, filled, "x" * filled.bit_count())
        if RULES.winning_cells(here):
            return (len(here.columns) + 1) // 2 - 22
        return max((-score(*here.after(c)[:2]) for c in here.open_columns()), default=0)

    return score(*position[:2])


@pytest.mark.parametrize("seed", range(30))
def test_the_solver_and_the_best_level_agree_with_plain_min_max(seed):
    position = quiet_position(seed, 32 + seed % 10)
    expected = slow_score(position)
    assert solver.Solver().score(position) == expected
    assert (
        -slow_score(RULES.play(position, fourchettes.choose(position, SearchContext()))) == expected
    )


@needs_shared
@pytest.mark.parametrize("name", ["end", "middle"])
def test_solve_gives_bitbullys_scores(capsys, name):
    for line in (SHARED / f"data/puissance4/{name}.txt").read_text().splitlines()[::3]:
        columns, score = line.split()
        assert answers(capsys, Puissance4, "solve", columns)[0]["score"] == int(score)


def test_a_full_table_is_emptied_without_changing_the_answer(monkeypatch):
    position = parse_columns("4453555533112277")
    expected = solver.Solver().score(position)
    monkeypatch.setattr(solver, "_MOST_ENTRIES", 100)
    assert solver.Solver().score(position) == expected


def test_finished_games_have_a_score_but_no_move(capsys):
    assert answers(capsys, Puissance4, "solve", DRAWN)[0]["score"] == 0
    assert answers(capsys, Puissance4, "solve", "1212121")[0]["score"] == -18
    assert "over" in refusal(capsys, Puissance4, "move", DRAWN)


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("448", "move 3, '8': The columns go from 1 to 7"),
        ("4444444", "move 7, '4': That column is full"),
        ("12121213", "move 8, '3': The game is over"),
    ],
)
def test_a_bad_move_is_refused_with_its_place(capsys, columns, cause):
    assert cause in refusal(capsys, Puissance4, "solve", columns)


def test_positions_come_from_standard_input_too():
    done = python(
        "-m", "puissance4", "move", "-", "--level", "novice", stdin="121212 18\r\n12121\n"
    )
    assert done.stdout == "1\n1\n"


@pytest.mark.parametrize("level", sorted({*LEVELS} - {"random", "annexe5"}))
def test_every_level_wins_when_it_can_and_blocks_when_it_must(level):
    assert OPPONENTS[level](parse_columns("171717"), SearchContext()) == "1"
    assert OPPONENTS[level](parse_columns("171727"), SearchContext()) == "7"


def test_the_evaluation_counts_open_lines_only():
    def value(columns):
        return minmax.evaluate(minmax.tally_of(parse_columns(columns)).to_bytes(69, "little"), 0)

    assert value("17273") == 1000 + 100 - 100  # a three in 1-4, a two in 2-5; Red's two in column 7
    assert value("172734") == -200  # Red has closed Yellow's lines, and has a two in 4-7


def test_pruning_changes_no_value():
    pruned, whole = SearchContext(), SearchContext(pruning=False)
    for context in (pruned, whole):
        minmax.to_depth(parse_columns("4453"), context, 4)
    assert pruned.value == whole.value and pruned.total < whole.total


def test_a_match_alternates_colours(capsys):
    (tally,) = answers(capsys, Puissance4, "match", "moyen", "random", "--games", 6)
    assert tally == {"wins": 6, "draws": 0, "losses": 0}
