"""Expected values: the paper's own worked examples. Its letters become distinct numbers."""

import re
from random import Random

import pytest

from puissance4.paper import base3, forks, matrices, weights
from puissance4.rules import FourInARow, Position, cell, has_four, parse_columns
from tests.support import SHARED, needs_shared

a, b, c, d, e, f, g, h, i, j, k, ell, m, n, p, q = (2**power for power in range(16))
SQUARE = [[a, b, c, d], [e, f, g, h], [i, j, k, ell], [m, n, p, q]]
SCATTERED = [
    [e, 0, 0, 0, 0, 0, 0],
    [0, 0, c, 0, d, 0, d],
    [0, 0, 0, 0, 0, a, 0],
    [0, a, a, b, 0, 0, 0],
]


def board(*lowest_rows):
    return [[0] * 7] * (6 - len(lowest_rows)) + list(lowest_rows)


def bits(grid, *players):
    return sum(cell(r, c) for r in range(6) for c in range(7) if grid[r][c] in players)


def test_whose_turn_it_is_by_both_sums():
    grid = board([0, 0, 0, 0, -1, 0, 0], [0, 0, 0, -1, 1, 0, 0], [0, 0, 1, 1, -1, 0, 0])
    assert matrices.complex_sum(grid) == 3 + 3j
    assert matrices.player_to_move(grid) == matrices.player_to_move_by_complex(grid) == 1


def test_s_lets_everything_fall():
    assert matrices.settle(board(*SCATTERED)) == board([0, 0, c, 0, 0, 0, 0], [e, a, a, b, d, a, d])


def test_addl_fills_only_the_zeros_of_the_top_row():
    grid = [[e, 0, 0, 0, 0, 0, 0], [0] * 7, *SCATTERED]
    assert matrices.add_line([a, b, c, d, 0, e, 0], grid) == [[e, b, c, d, 0, e, 0], *grid[1:]]


def test_the_winning_diagonal():
    grid = board(
        [0, 0, 0, 0, 1, 0, 0],
        [0, 0, 0, 1, -1, 0, 0],
        [0, 0, 1, -1, -1, 0, 0],
        [0, 1, -1, -1, 1, 0, 0],
    )
    assert matrices.winner(grid) == 1


def test_the_row_column_and_both_diagonals():
    assert matrices.row_sum(SQUARE, 1) == e + f + g + h
    assert matrices.column_sum(SQUARE, 1) == b + f + j + n
    assert matrices.trace(SQUARE) == a + f + k + q  # the paper prints l for q
    assert matrices.mirror(SQUARE) == [[d, c, b, a], [h, g, f, e], [ell, k, j, i], [q, p, n, m]]
    assert matrices.trace(matrices.mirror(SQUARE)) == d + g + j + m


def test_any_block_is_cut_out_by_two_products():
    grid = [[10 * row + column for column in range(1, 8)] for row in range(1, 7)]
    for top in range(3):
        for left in range(4):
            assert matrices.sub_matrix(grid, top, left) == [
                r[left : left + 4] for r in grid[top : top + 4]
            ]


def test_rows_as_numbers():
    assert [base3.weight(c) for c in range(7, 0, -1)] == [729, 243, 81, 27, 9, 3, 1]
    assert base3.number([0, 0, 0, 1, 2, 0, 1]) == 46
    grid = board([0, 0, 0, 1, -1, 0, 0], [0, 0, -1, -1, 1, 0, 0], [0, -1, 1, 1, 1, -1, 0])
    assert base3.row_numbers(grid) == [0, 0, 0, 45, 225, 609]


def test_reading_columns_back_their_way_and_the_right_way():
    rows = [0, 0, 0, 45, 225, 609]
    assert [base3.digits(base3.diagonal(rows, c, 0))[1:] for c in (7, 6, 5)] == [
        "000000",
        "000002",
        "000021",
    ]
    assert [base3.first_attempt(row, 5) for row in rows] == [0, 0, 0, 0, 2, 7]  # the paper prints 4
    assert [base3.worked_formula(row, 5) for row in rows] == [0, 0, 0, 0, 2, 1]
    assert (base3.printed_formula(609, 5), base3.worked_formula(609, 4), base3.digit(609, 4)) == (
        -6,
        -17,
        1,
    )


def test_162_rows_of_2187_win():
    assert (len(base3.winning_rows()), base3.ROW_COUNT, min(base3.winning_rows())) == (
        162,
        2187,
        40,
    )


@needs_shared
def test_their_table_of_winners_is_one_too_high_and_annex_1_is_right():
    body, _, annex = (
        (SHARED / "sources/puissance4-paper.txt").read_text("utf-8").partition("ANNEXES :\n\n")
    )
    printed, listed = (re.findall(r"([012]{7}) : (\d+)", text) for text in (body, annex))
    assert sorted(int(number) for _, number in printed) == base3.printed_winning_rows()
    assert len(listed) == 2187 and all(base3.digits(int(number)) == row for row, number in listed)


def test_the_table_of_weights_on_an_empty_board():
    assert weights.by_weight(Position()) == dict(enumerate([2, 3, 4, 5, 4, 3, 2]))
    assert [weights.weight(Position(), cell(row, 3)) for row in range(6)] == [5, 6, 7, 7, 6, 5]


def test_the_first_rule_adds_one_next_door_and_a_half_beyond():
    assert list(weights.by_weight(parse_columns("4")).values()) == [2, 3.5, 5, 7, 5, 3.5, 2]


@pytest.mark.parametrize(("second", "bonus"), [((5, 2), 3), ((5, 3), 3), ((5, 4), 0)])
def test_the_second_rule_raises_the_line_through_two_near_discs(second, bonus):
    discs = cell(5, 1) | cell(*second)
    assert (weights.pair_bonus(discs, 5, 6), weights.pair_bonus(discs, 4, 6)) == (bonus, 0)


def test_the_second_rule_sees_columns_and_both_diagonals():
    for discs in (cell(5, 3) | cell(4, 3), cell(5, 0) | cell(4, 1), cell(5, 6) | cell(3, 4)):
        assert weights.pair_bonus(discs, 2, 3) == 3


@pytest.mark.parametrize(("columns", "best"), [("11224", 2), ("121212", 0)])
def test_the_third_rule_comes_first_in_every_kind_of_look_ahead(columns, best):
    position = parse_columns(columns)
    for worth in (
        weights.by_weight(position),
        weights.by_mean(position, 3),
        weights.by_difference(position, 4),
    ):
        assert max(worth, key=worth.get) == best


def test_looking_ahead_by_mean_and_by_difference():
    # Yellow takes 5; Red's best is 6 + 1, on top of it; then Yellow's is 7 + 1, on top again.
    assert weights.by_mean(Position(), 2)[3] == (5 + 8) / 2
    assert weights.by_difference(Position(), 2)[3] == 5 - 7


def test_the_simple_fork():
    grid = board([0, 0, -1, -1, 0, 0, 0], [0, 0, 1, 1, 1, 0, 0])
    assert forks.find_forks(bits(grid, 1), bits(grid, 1, -1)) == [
        (forks.DOUBLE, ((5, 1), (5, 5)), True)
    ]
    assert forks.find_forks(bits(grid, -1), bits(grid, 1, -1)) == []


def test_the_fork_with_one_cell_on_another():
    grid = board(
        [0, 0, 0, 1, 0, 0, 0],
        [0, 0, 0, -1, 1, 0, 0],
        [0, 0, 0, -1, -1, 0, 0],
        [0, 0, -1, 1, 1, 0, 1],
    )
    assert forks.find_forks(bits(grid, 1), bits(grid, 1, -1)) == [
        (forks.STACKED, ((5, 5), (4, 5)), True)
    ]


@pytest.mark.parametrize("seed", range(40))
def test_matrices_base_3_and_bitboards_always_agree(seed):
    rules, rng, position = FourInARow(), Random(seed), Position()
    while moves := rules.legal_moves(position):
        move, before = rng.choice(moves), position
        position = rules.play(position, move)
        grid, line = (
            position.grid(),
            [(1 - 2 * before.side) * (c == int(move)) for c in range(1, 8)],
        )
        assert matrices.gravity(line, before.grid()) == grid
        assert (
            matrices.player_to_move(grid)
            == matrices.player_to_move_by_complex(grid)
            == position.side + 1
        )
        winner = before.side + 1 if has_four(position.other) else 0
        assert matrices.winner(grid) == base3.winner(base3.row_numbers(grid)) == winner
