"""Never wrong. Expected verdicts: BitBully's with its book, and the published opening results."""

from random import Random

import pytest

from puissance4 import analysis, book
from puissance4.opponents import OPPONENTS, fourchettes
from puissance4.program import Puissance4
from puissance4.rules import parse_columns, unchecked
from puissance4.solver import Solver
from retro_engine.games.search import SearchContext
from tests.puissance4.test_players import DRAWN, RULES, quiet_position, slow_score
from tests.support import ROOT, SHARED, Played, answers, needs_shared, python, refusal


def letters(capsys, columns):
    (answer,) = answers(capsys, Puissance4, "analyse", columns)
    return "".join(verdict[0].upper() if verdict else "." for verdict in answer["columns"])


def test_only_the_middle_wins_from_the_empty_board(capsys):
    assert letters(capsys, "") == "LLDWDLL"


@needs_shared
@pytest.mark.slow
def test_analyse_meets_the_reference_columns(capsys):
    for line in (SHARED / "data/puissance4/columns.txt").read_text().splitlines()[::4]:
        columns, expected = line.split()
        assert letters(capsys, columns) == expected


def test_a_full_column_has_no_verdict_and_a_finished_game_none_at_all(capsys):
    assert letters(capsys, "444444")[3] == "."
    for columns in (DRAWN, "1212121"):
        assert "over" in refusal(capsys, Puissance4, "analyse", columns)


def test_the_book_is_small_and_is_not_loaded_for_a_game_that_needs_none():
    assert (ROOT / "puissance4" / book.TABLE_FILE).stat().st_size < 2_000_000
    book.table.cache_clear()
    Played(Puissance4, "ENTER 4")
    assert book.table.cache_info().currsize == 0


@pytest.mark.parametrize("seed", [3, 5, 8])
def test_the_book_agrees_with_the_search_and_with_its_mirror(seed):
    position = quiet_position(seed, 12)
    mirror = unchecked(position.columns.translate(str.maketrans("1234567", "7654321")))
    assert book.verdict(position) == book.verdict(mirror) == Solver().search_verdict(position)


@pytest.mark.parametrize(("columns", "good"), [("", "4"), ("14444", "46"), ("1444456", "6")])
def test_fourchettes_and_the_hint_keep_the_verdict_in_the_opening(columns, good):
    assert fourchettes.choose(parse_columns(columns), SearchContext()) in good
    said = Played(Puissance4, f"ENTER {columns} key:F2", "--red", "human").said
    assert said.startswith(tuple(f"Try column {column}" for column in good))


@pytest.mark.parametrize(("start", "other"), [("", "novice"), ("1", "moyen"), ("3", "poids")])
@pytest.mark.slow
def test_fourchettes_never_lets_its_verdict_slip(start, other):
    position, own = parse_columns(start), len(start)
    while RULES.legal_moves(position):
        level = "fourchettes" if position.side == own else other
        position = RULES.play(position, OPPONENTS[level](position, SearchContext(Random(1))))
    assert RULES.winner(position) == own
    assert own not in {s.side for s in analysis.slips(position.columns, Solver()) if s.number > 1}


def test_when_lost_it_blocks_for_as_long_as_it_can():
    lost = [p for p in (quiet_position(seed, 31) for seed in range(12)) if slow_score(p) < 0]
    for position in lost:
        after = RULES.play(position, fourchettes.choose(position, SearchContext()))
        assert -slow_score(after) == slow_score(position)
    assert lost and fourchettes.choose(parse_columns("41414"), SearchContext()) == "4"


def test_a_hint_stands_over_each_column_in_order():
    hints = Played(Puissance4, "ENTER key:F2").status.hints
    labels = sorted((hint.place.x, hint.text.en) for hint in hints[:-1])
    assert [word[0] for _, word in labels] == list("lldwdll")


def test_the_review_names_the_moves_that_changed_the_result(capsys):
    slips = answers(capsys, Puissance4, "review", "1212121")
    first, last = slips[0], slips[-1]
    assert (first["number"], first["before"], first["after"], first["better"]) == (
        1,
        "win",
        "loss",
        "4",
    )
    assert (last["number"], last["after"], last["better"]) == (6, "loss", "1")
    assert answers(capsys, Puissance4, "review", "4") == []


def test_choosing_a_move_in_the_review_goes_back_to_it():
    played = Played(Puissance4, "ENTER 1212121 r" + " DOWN" * 9 + " ENTER", "--red", "human")
    assert played.state["moves"] == list("12121") and played.said == "Try column 1."


def test_a_long_solve_gives_its_verdict_first():
    script = (
        "import sys; from puissance4 import commands; commands._LONG_NODES = 0; "
        "commands.warn = lambda text: sys.exit(text.en); "
        "import runpy; runpy.run_module('puissance4')"
    )
    assert python("-c", script, "solve", "4").stderr.startswith("red loses. The exact score may")
