"""Expected values: the manual's examples and counts, and the model-labelled shared cases."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from esope import program, tutorial, zones
from esope.opponents import LEVELS, OPPONENTS, outline
from esope.rules import LAYOUTS, VISIBLE, Esope, tiles_for
from esope.zones import SQUARES, Tile, board_of, lay, length
from retro_engine.games.search import SearchContext
from tests.support import SHARED, answers, needs_shared, refusal


def random_game(seed):
    rules, rng = Esope(list(LAYOUTS)[seed % len(LAYOUTS)], seed), Random(seed)
    position = rules.start()
    while moves := rules.legal_moves(position):
        move = rng.choice(moves)
        yield position, move, (position := rules.play(position, move))


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (1, {"e5": ("R", 12)}),
        (2, {"e5": ("G", 15), "f4": ("G", 15)}),
        (3, {"e5": ("G", 6), "f5": ("R", 6)}),
        (4, {"e5": ("R", 15), "d5": ("R", 15)}),
        (5, {"e5": ("G", 5), "e6": ("G", 5), "d5": ("R", 3), "e4": ("R", 3)}),
    ],
)
def test_the_tutorial_plays_out_the_manuals_examples(number, expected):
    example = tutorial.EXAMPLES[number]
    board = lay(board_of(example.board), SQUARES[example.square], Tile.parse(example.tile)).board
    found = {
        name: (str(board[SQUARES[name]])[0], length(board, SQUARES[name])) for name in expected
    }
    assert found == expected


@needs_shared
def test_the_shared_cases_pass_through_resolve(capsys):
    path = SHARED / "data/esope/cases.json"
    for case, found in zip(
        json.loads(path.read_text()), answers(capsys, program.Esope, "resolve", path), strict=True
    ):
        assert found == {"board": case["after"]}
        board = {SQUARES[name]: Tile.parse(tile) for name, tile in found["board"].items()}
        assert {name: length(board, SQUARES[name]) for name in case["lengths"]} == case["lengths"]


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"board": {"k1": "R:N"}, "play": ["a1", "G:S"]}, "'k1' is not a square"),
        ({"board": {"a1": "R:NN"}, "play": ["a2", "G:S"]}, "'R:NN' is not a tile"),
        ({"board": {"a1": "R:N"}, "play": ["A1", "g:s"]}, "a1 is taken"),
        ({"board": []}, "expected"),
    ],
)
def test_resolve_names_a_bad_case(capsys, case, cause):
    Path("cases.json").write_text(json.dumps([case]))
    assert f"case 1: {cause}" in refusal(capsys, program.Esope, "resolve", "cases.json").replace(
        "the square ", ""
    )


def test_each_side_has_the_manuals_tiles():
    def sizes(layout):
        return [Counter(arms.bit_count() for arms in tiles_for(layout))[n] for n in (1, 2, 3, 4)]

    assert sizes("empty") == [4, 18, 20, 8]
    assert (sizes("two")[3], sizes("four")[3], sizes("central")) == (7, 6, [0, 18, 20, 8])


def test_a_zone_is_active_while_an_arm_points_to_an_empty_square():
    board = board_of("a1 R:NE b1 R:WS")
    assert zones.is_active(board, 0)
    assert not zones.is_active({**board, SQUARES["b2"]: Tile.parse("G:S")}, 0)


def test_absorption_spreads_outward_from_the_new_tile():
    waves = lay(board_of("a1 G:NESW c1 R:EW d1 R:W"), SQUARES["b1"], Tile.parse("G:EW")).waves
    assert waves == [[SQUARES["c1"]], [SQUARES["d1"]]]


@pytest.mark.parametrize("seed", range(16))
def test_no_link_joins_two_colours_and_the_board_fills_exactly(seed):
    for before, _, after in random_game(seed):
        board = after.board
        assert all(
            board[s].side == board[to].side for s in board for _, to in zones.links(board, s)
        )
        assert sum(after.scores) == len(board) == len(before.board) + 1
    assert (len(after.board), after.stacks) == (100, ((), ()))


@pytest.mark.parametrize("seed", range(8))
def test_the_searchs_outline_follows_the_rules(seed):
    for before, move, after in random_game(seed):
        quick = outline.after(outline.outline_of(before.board), *before.next_tile, SQUARES[move])
        exact = outline.outline_of(after.board)
        assert (sorted(quick.zones), *quick[1:]) == (sorted(exact.zones), *exact[1:])


@pytest.mark.parametrize("level", LEVELS)
def test_reordering_the_hidden_tiles_changes_no_move(level):
    position = list(random_game(2))[60][0]
    stacks = tuple(stack[:VISIBLE] + stack[: VISIBLE - 1 : -1] for stack in position.stacks)
    assert stacks != position.stacks
    other = position._replace(stacks=stacks)
    assert OPPONENTS[level](position, SearchContext()) == OPPONENTS[level](other, SearchContext())


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_can_play_the_last_moves(level):
    for position, _, _ in list(random_game(3))[-4:]:
        assert SQUARES[OPPONENTS[level](position, SearchContext())] not in position.board


def test_a_match_counts_for_the_first_level(capsys):
    assert answers(capsys, program.Esope, "match", "1", "random", "--games", 4)[0]["wins"] == 4
