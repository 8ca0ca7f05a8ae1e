"""What the paper leaves open. Expected values: its own examples, and slower ways to them."""

from collections import Counter
from itertools import permutations, product
from pathlib import Path

import pytest

from puissance4 import panel
from puissance4.opponents import OPPONENTS
from puissance4.paper import base3, fork_patterns, fork_tree, forks, matrices, weights
from puissance4.program import Puissance4
from puissance4.rules import Position, cell, parse_columns, threats
from retro_engine.frontend.tree import Tree, drawing
from retro_engine.games.match import play_match
from retro_engine.games.search import SearchContext
from tests.puissance4.test_players import RULES, quiet_position
from tests.support import SHARED, answers, needs_shared, refusal

NUMBERED = [[7 * row + column for column in range(7)] for row in range(6)]


def test_every_pattern_is_a_fork_and_the_papers_two_are_among_them():
    families = fork_patterns.families()
    drawn = {pattern: family.kind for family in families for pattern in family.patterns}
    assert (len(families), len(drawn), sum(f.placements for f in families)) == (12, 236, 3262)
    for pattern in drawn:
        cells = {(y, x): mark for y, row in enumerate(pattern) for x, mark in enumerate(row)}
        discs, holes = (sum(cell(*at) for at in cells if cells[at] == mark) for mark in "Ox")
        assert threats(discs) & holes == holes and holes.bit_count() == 2
    assert drawn["xOOOx",] == forks.DOUBLE
    assert drawn["...O", "..O.", ".x..", "OxOO"] == forks.STACKED


def routes_by_trying_every_order(columns):
    goal, count = parse_columns(columns), 0
    for order in set(permutations(columns)):
        position, fair = Position(), order[0] == "4"
        for name in order:
            fair &= not threats(position.mover) & position.playable
            position = position.after(int(name) - 1)
        count += fair and position[:2] == goal[:2]
    return count


@pytest.mark.parametrize("columns", ["44335", "44556", "4147353", "4737115"])
def test_the_backward_search_finds_every_order_and_merges_them(columns):
    tree = fork_tree.search_back(parse_columns(columns))
    assert tree.route_count == routes_by_trying_every_order(columns) > 0
    assert [len(tree.levels[i]) for i in (0, -1)] == [1, 1] and len(tree.levels) == len(columns)


def test_the_forks_command_and_page(capsys):
    assert answers(capsys, Puissance4, "forks", "22334")[0]["routes"] == 0
    assert "no fork" in refusal(capsys, Puissance4, "forks", "44")
    which, tree, _ = panel.forks_page(parse_columns("4737566"))
    assert isinstance(tree, Tree) and "move 5" in which.en
    lines = [stroke for stroke in drawing(tree, "en")["strokes"] if stroke["shape"] == "line"]
    assert len(lines) == sum(len(node.children) for level in tree.levels for node in level)


def test_a_block_of_any_size_is_cut_out_by_products():
    for top, left, height, width in ((0, 0, 6, 7), (2, 3, 1, 4), (1, 5, 5, 2)):
        block = [row[left : left + width] for row in NUMBERED[top : top + height]]
        assert matrices.sub_matrix(NUMBERED, top, left, height, width) == block


def test_a_diagonal_is_checked_without_being_extracted():
    for top, left in product(range(3), range(4)):
        block = matrices.sub_matrix(NUMBERED, top, left)
        assert matrices.diagonal_sum(NUMBERED, top, left) == matrices.trace(block)
    grid = parse_columns("12233434474").grid()
    assert (matrices.diagonal_sum(grid, 2, 0, rising=True), matrices.diagonal_sum(grid, 2, 0)) == (
        4,
        0,
    )


def test_the_operators_are_shown_on_the_move_just_played(capsys):
    steps = {s["step"]: s["matrix"] for s in answers(capsys, Puissance4, "matrices", "44335 ")}
    assert steps["line"] == [steps["AddL"][0]] == [[0, 0, 0, 0, 1, 0, 0]]
    assert (steps["S"], steps["complex"]) == (parse_columns("44335").grid(), [[3, 2]])


def test_the_winning_numbers_follow_their_logic():
    spelled = {n: p for n in range(3**7) for p in (1, 2) if str(p) * 4 in base3.digits(n)}
    assert base3.winning_rows() == spelled
    for seed in range(5):
        assert len(list(base3.windows(base3.row_numbers(quiet_position(seed, 20).grid())))) == 69


def written(capsys, *flags):
    answers(capsys, Puissance4, "base3", "--write", ".", *flags)
    return {path.name: path.read_text().splitlines() for path in Path().glob("*.txt")}


def test_base3_writes_the_files_of_annex_3(capsys):
    right, printed = written(capsys), written(capsys, "--as-printed")
    assert right["possibilites_trinaire.txt"] == printed["possibilites_trinaire.txt"]
    assert right["possibilites_trinaire.txt"][46] == "0001201 : 46"
    right, printed = (files["gagant_trinaire.txt"] for files in (right, printed))
    assert (right[0], printed[0]) == ("0001111 : 40", "0001111 : 41")
    assert "162 combinaisons gagnantes pour 2187" in right[-1] and "2188" in printed[-1]
    assert "annexe1.txt" in refusal(capsys, Puissance4, "base3", "--write", "annexe1.txt")


@needs_shared
def test_the_table_is_laid_out_as_annex_1(capsys):
    paper = (SHARED / "sources/puissance4-paper.txt").read_text("utf-8").splitlines()
    table = written(capsys)["annexe1.txt"]
    assert len(set(table) & {line.strip() for line in paper}) > 0.95 * len(table)


def test_annex_5_takes_the_leftmost_heaviest_cell():
    position = parse_columns("4")
    assert weights.by_first_rule(position) == dict(enumerate([2, 3, 5, 7, 5, 3, 2]))
    assert OPPONENTS["annexe5"](parse_columns("444444"), SearchContext()) == "3"


def test_more_rules_beat_the_papers_three():
    results = play_match(lambda _: RULES, OPPONENTS["poids-plus"], OPPONENTS["poids"], 20, 0, 2)
    assert Counter(results)["wins"] >= 15


def test_a_tournament_ranks_its_levels(capsys):
    table = answers(capsys, Puissance4, "tournament", "random", "poids", "novice", "--games", 4)
    assert table[-1]["level"] == "random" and sum(row["points"] for row in table) == 12
    assert "two levels" in refusal(capsys, Puissance4, "tournament", "poids", "poids")
