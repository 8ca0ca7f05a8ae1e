"""The text commands."""

from argparse import ArgumentParser
from random import Random

from puissance4.notation import read_position
from puissance4.opponents import LEVELS, OPPONENTS
from puissance4.paper import base3
from puissance4.rules import FourInARow
from puissance4.solver import Solver
from retro_engine.commands import (
    Command,
    Output,
    for_each_position,
    node_progress,
    whole_number,
)
from retro_engine.errors import InputError
from retro_engine.games.match import add_match_arguments, check_level, play_match, report_match
from retro_engine.games.search import SearchContext


def _columns_argument(parser: ArgumentParser) -> None:
    parser.add_argument("columns", metavar="COLUMNS", help="as in 4453; - reads one game a line")


def _solve(out: Output, columns: str) -> None:
    def solve(text: str) -> None:
        position = read_position(text)
        solver = Solver(poll=lambda: node_progress(solver.nodes))
        if FourInARow().winning_cells(position):
            score = (len(position.columns) + 1) // 2 - 22
        else:
            score = solver.score(position)
        verdict = "wins" if score > 0 else "loses" if score < 0 else "draws"
        sentence = f"{score} ({('yellow', 'red')[position.side]} {verdict}; {solver.nodes} nodes)"
        out.answer(sentence, {"score": score, "nodes": solver.nodes})

    for_each_position(columns, solve)


def _move_arguments(parser: ArgumentParser) -> None:
    _columns_argument(parser)
    parser.add_argument("--level", choices=LEVELS, default="fourchettes")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="chooses among equals")


def _move(out: Output, columns: str, level: str, seed: int) -> None:
    def move(text: str) -> None:
        position = read_position(text)
        if not FourInARow().legal_moves(position):
            raise InputError(f"the game is over after move {len(position.columns)}")
        column = OPPONENTS[level](position, SearchContext(Random(seed)))
        out.answer(column, {"move": column})

    for_each_position(columns, move)


def _match(out: Output, a: str, b: str, games: int, seed: int, opening: int) -> None:
    first, second = (OPPONENTS[check_level(name, LEVELS)] for name in (a, b))
    results = play_match(lambda seed: FourInARow(), first, second, games, seed, opening)
    report_match(out, a, b, games, results)


def _base3(out: Output, row: int | None) -> None:
    if row is None:
        for right, printed in zip(base3.winning_rows(), base3.printed_winning_rows()):
            digits = base3.digits(right)
            fields = {"row": digits, "number": right, "printed": printed}
            out.answer(f"{digits} is {right:4}; the paper prints {printed:4}", fields)
        return
    for name, formula in (
        ("f", base3.first_attempt),
        ("f_c as printed", base3.printed_formula),
        ("f_c as worked", base3.worked_formula),
        ("f_c mended", base3.digit),
    ):
        found = [formula(row, c) for c in range(7, 0, -1)]
        sentence = f"{name:<15}" + "".join(f"{value:7}" for value in found)
        out.answer(sentence, {"formula": name, "digits": found})


COMMANDS = {
    "solve": Command("give a position's exact score", _columns_argument, _solve),
    "move": Command("give the column that a level plays", _move_arguments, _move),
    "match": Command(
        "play two levels against each other",
        lambda parser: add_match_arguments(parser, LEVELS, opening=2),
        _match,
    ),
    "base3": Command(
        "list the winning rows, or read one row's digits: the paper's way beside the right one",
        lambda parser: parser.add_argument(
            "row", nargs="?", metavar="N", type=whole_number(0, base3.ROW_COUNT - 1)
        ),
        _base3,
    ),
}
