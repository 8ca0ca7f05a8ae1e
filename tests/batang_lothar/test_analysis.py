"""The analysis and the review, against a plain solver, and the review's graph."""

import zlib
from itertools import pairwise
from pathlib import Path

import pytest

from batang_lothar import texts
from batang_lothar.club import analysis
from batang_lothar.notation import as_board
from batang_lothar.program import BatangLothar
from batang_lothar.rules import PASS, Position
from retro_engine.frontend.status import Status
from retro_engine.games.rules import replay
from tests.batang_lothar.positions import RULES, random_position, slow_score
from tests.batang_lothar.test_club import view
from tests.batang_lothar.test_study import LEADER, spots
from tests.device import stroke, watch
from tests.support import Played


def judgements(position, *deepest):
    return list(analysis.analyse(position, lambda: None, *deepest))


def forced_passes():
    for seed in range(200):
        position = random_position(seed, 4)
        if RULES.legal_moves(position) == [PASS] and slow_score(position):
            yield position


def test_a_forced_pass_has_the_value_of_the_side_that_passes():
    position = next(forced_passes())
    last = judgements(position)[-1]
    assert last.values == [(PASS, slow_score(position), True)] and last.line[0] == PASS


@pytest.mark.parametrize("seed", range(4))
def test_the_best_line_ends_the_game_with_the_best_score(seed):
    position = start = random_position(seed, 7)
    for move in judgements(start)[-1].line:
        after = RULES.play(position, move)
        assert slow_score(after) == -slow_score(position)
        position = after
    assert not RULES.legal_moves(position) and judgements(position) == []


def test_estimates_deepen_and_then_give_way_one_by_one():
    position = random_position(1, 8)
    found, count = judgements(position), len(RULES.legal_moves(position))
    assert [each.depth for each in found] == [1, 2, 3, 4, *[4] * count]
    exact = [sum(value.exact for value in each.values) for each in found]
    assert exact == [0, 0, 0, 0, *range(1, count + 1)]
    for each in found:
        assert each.line[0] == each.values[0].move
        assert all(a.value >= b.value for a, b in pairwise(each.values))


def test_a_glance_solves_only_what_is_within_twice_its_depth():
    assert judgements(random_position(1, 6), 3)[-1].values[0].exact
    last = judgements(random_position(1, 7), 3)[-1]
    assert last.depth == 3 and all(
        round(v.value, 1) == v.value and not v.exact for v in last.values
    )


def test_the_review_gives_blacks_lead_and_the_better_move():
    start = position = random_position(3, 7)
    moves, polled = [], set()
    while legal := RULES.legal_moves(position):
        moves.append(legal[0])
        position = RULES.play(position, legal[0])
    verdicts = analysis.review(start, moves, polled.add)
    assert polled == {verdict.number for verdict in verdicts} and any(v.loss for v in verdicts)
    for verdict in verdicts:
        before = start
        for move in moves[: verdict.number - 1]:
            before = RULES.play(before, move)
        after = RULES.play(before, verdict.move)
        assert verdict.black_lead == (-slow_score(after) if after.side else slow_score(after))
        assert -slow_score(RULES.play(before, verdict.best)) == slow_score(before)


def test_a_loss_of_under_half_a_disc_is_no_mistake():
    def worst(*losses):
        found = analysis.worst(
            [analysis.Verdict(1, 0, "", "", loss, 0, False) for loss in losses], 0
        )
        return found and found.loss

    assert (worst(0.4), worst(0.5), worst(3, 9, 2)) == (None, 0.5, 9)


def reviewed(monkeypatch, leads, keys="", exact_from=99):
    """The review of a game with these verdicts. Black's tenth loses five discs."""
    verdicts = [
        analysis.Verdict(
            number, 0, "a1", "b2", 5 if number == 10 else 0, lead, exact=number >= exact_from
        )
        for number, lead in leads.items()
    ]
    monkeypatch.setattr(analysis, "review", lambda *_: verdicts)
    Path("game.txt").write_text("".join(LEADER[:54]))
    return view(f"r {keys}", "game.txt")


@pytest.mark.parametrize(("lead", "scale"), [(16, 16), (17, 32), (-32, 32), (33, 64), (-99, 64)])
def test_the_graphs_scale_is_the_smallest_that_holds_the_game(monkeypatch, lead, scale):
    played = reviewed(monkeypatch, {1: 0, 30: lead})
    assert {f"+{scale}", f"-{scale}"} <= set(played.text)
    height = round(54 * max(-1, lead / scale))
    assert played.machine.screen_bit(32 + 4 * 30, 116 + height)


def test_the_graph_rises_when_black_leads_and_boxes_the_worst_move(monkeypatch):
    played = reviewed(monkeypatch, {10: 8, 20: 8, 40: -8, 50: -8})
    lit = played.machine.screen_bit
    assert lit(92, 143) and lit(212, 89) and not (lit(92, 89) or lit(212, 143))
    box = [(x, y) for x in (69, 75) for y in range(140, 147)]
    assert all(lit(x, y) for x, y in box) and not (lit(68, 146) or lit(72, 147))
    assert played.text[-2:] == ["NOIR  10.A1 PERD  5 ; MIEUX : B2", "BLANC AUCUNE FAUTE"]


@pytest.mark.parametrize(
    ("click", "moves"), [("112,75", 19), ("0,7", 0), ("279,143", 53), ("112,144", 0), ("112,6", 0)]
)
def test_a_click_on_the_graph_goes_to_just_before_that_move(monkeypatch, click, moves):
    assert len(reviewed(monkeypatch, {1: 0}, f"click:{click}").state["moves"]) == moves


def test_the_bar_gives_the_value_and_the_line_until_the_analysis_is_switched_off():
    position = replay(RULES, LEADER[:53])[-1]
    last = judgements(position)[-1]
    assert (
        view("54 j v").said == f"White: {slow_score(position):+}, exact, by {' '.join(last.line)}"
    )
    assert (view("54 j v v").said, spots(view("54 j v v"))) == ("", {})


def test_with_the_analysis_on_the_marks_add_only_the_last_move():
    assert spots(view("54 j v m")) == {**spots(view("54 j v")), LEADER[52]: ("", True)}


def test_a_forced_pass_has_no_square_to_mark():
    Path("a.obf").write_text(f"{as_board(next(forced_passes()))};\n")
    played = Played(BatangLothar, "v m", "--games", "a.obf")
    assert spots(played) == {} and "by pass" in played.said


def test_the_review_looks_as_it_did(monkeypatch):
    """It is our invention, so the digest is our own snapshot: see puissance4/test_boards.py."""
    played = reviewed(monkeypatch, {5: -3, 10: 8, 30: 99, 54: -20})
    assert f"{zlib.crc32(played.pixels):08x}" == "f59b346b"


def test_the_graph_breaks_and_says_so_where_estimates_give_way_to_exact_values(monkeypatch):
    played = reviewed(monkeypatch, {46: 12, 47: 12, 48: -12, 49: -12}, exact_from=48)
    assert {"ESTIME", "EXACT"} <= set(played.text)

    def lit(x):
        return sum(bool(played.pixels[280 * y + x]) for y in range(40, 110))

    divider = 32 + 4 * 48 - 2
    assert lit(divider) > 25 and max(lit(divider - 1), lit(divider + 1)) <= 1


def test_the_last_thirteen_squares_are_reviewed_exactly():
    verdicts = analysis.review(Position(), LEADER[:50], lambda number: None)
    assert [verdict.number for verdict in verdicts if verdict.exact] == [48, 49, 50]


def test_the_review_counts_the_moves_as_it_works_and_then_falls_silent(monkeypatch):
    said = []
    monkeypatch.setattr(Status, "say", lambda status, message: said.append(message))
    Path("game.txt").write_text("f5d6")
    view("r", "game.txt")
    assert said[-2:] == [texts.REVIEWING.format(number=2), None]


def test_the_bar_says_exact_only_once_every_move_is_solved(monkeypatch):
    values = [analysis.Value("d3", 2, True), analysis.Value("c4", 1, False)]
    monkeypatch.setattr(analysis, "analyse", lambda *_: [(4, values, ["d3"])])
    assert view("v").said == "Black: about +2.0 (depth 4) by d3"


def test_switching_the_analysis_off_takes_its_line_and_any_message_from_the_bar():
    def script(device):
        assert "exact" in device.scene["bar"]["message"]
        yield stroke("7")
        yield stroke("v")
        assert device.scene["bar"]["message"] == "1983 world final."

    assert watch(BatangLothar, script, "--games", "--keys", "54 j v").finished


@pytest.mark.parametrize("seed", range(3))
def test_the_last_estimate_of_an_ending_is_near_the_true_score(seed):
    position = random_position(seed, 3)
    estimate = [each for each in judgements(position) if not any(v.exact for v in each.values)][-1]
    assert estimate.values[0].value == pytest.approx(slow_score(position), abs=6)


@pytest.mark.parametrize(("empties", "solved"), [(18, True), (19, False)])
def test_the_analysis_turns_to_solving_at_eighteen_empty_squares(empties, solved, monkeypatch):
    monkeypatch.setattr(analysis, "_NODES", 3000)
    monkeypatch.setattr(analysis, "_solutions", lambda *_: ["solved"])
    assert (judgements(random_position(1, empties))[-1] == "solved") == solved


@pytest.mark.parametrize("seed", range(4))
def test_in_the_middle_game_the_review_agrees_with_the_analysis(seed):
    """To within three discs, since its search leaves out unlikely lines."""
    position = random_position(seed, 30)
    values = {move: value for move, value, _ in judgements(position, 5)[-1].values}
    worst = min(values, key=values.get)
    (verdict,) = analysis.review(position, [worst], lambda number: None)
    assert values[verdict.best] == pytest.approx(max(values.values()), abs=3)
    assert verdict.loss == pytest.approx(values[verdict.best] - values[worst], abs=0.2)
