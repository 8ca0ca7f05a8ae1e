"""The text commands."""

from argparse import ArgumentParser, Namespace
from random import Random

from puissance4.opponents import LEVELS, OPPONENTS
from puissance4.paper import base3
from puissance4.rules import FourInARow, Position, parse_columns
from puissance4.solver import Solver
from retro_engine.errors import InputError
from retro_engine.games.commands import (
    Command,
    answer,
    for_each_position,
    node_progress,
    whole_number,
)
from retro_engine.games.match import add_match_arguments, check_level, run_match
from retro_engine.games.search import Thought


def _columns_argument(parser: ArgumentParser) -> None:
    parser.add_argument("columns", metavar="COLUMNS", help="as in 4453; - reads one game a line")


def _position(args: Namespace, text: str) -> Position:
    """On standard input, what follows the moves on a line (often the score) is left alone."""
    return parse_columns(text.split()[0] if args.columns == "-" else text.strip())


def _solve(args: Namespace) -> None:
    def solve(text: str) -> None:
        position = _position(args, text)
        solver = Solver(poll=lambda: node_progress(solver.nodes))
        if FourInARow().winning_cells(position):
            score = (len(position.columns) + 1) // 2 - 22
        else:
            score = solver.score(position)
        verdict = "wins" if score > 0 else "loses" if score < 0 else "draws"
        sentence = f"{score} ({('yellow', 'red')[position.side]} {verdict}; {solver.nodes} nodes)"
        answer(args, sentence, {"score": score, "nodes": solver.nodes})

    for_each_position(args.columns, solve)


def _move_arguments(parser: ArgumentParser) -> None:
    _columns_argument(parser)
    parser.add_argument("--level", choices=LEVELS, default="fourchettes")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="chooses among equals")


def _move(args: Namespace) -> None:
    def move(text: str) -> None:
        position = _position(args, text)
        if not FourInARow().legal_moves(position):
            raise InputError(f"the game is over after move {len(position.columns)}")
        column = OPPONENTS[args.level](position, Thought(Random(args.seed)))
        answer(args, column, {"move": column})

    for_each_position(args.columns, move)


def _match(args: Namespace) -> None:
    first, second = (OPPONENTS[check_level(name, LEVELS)] for name in (args.a, args.b))
    run_match(args, lambda seed: FourInARow(), first, second)


def _base3(args: Namespace) -> None:
    if args.row is None:
        for right, printed in zip(base3.winning_rows(), base3.printed_winning_rows()):
            row = base3.digits(right)
            fields = {"row": row, "number": right, "printed": printed}
            answer(args, f"{row} is {right:4}; the paper prints {printed:4}", fields)
        return
    for name, formula in (
        ("f", base3.first_attempt),
        ("f_c as printed", base3.printed_formula),
        ("f_c as worked", base3.worked_formula),
        ("f_c mended", base3.digit),
    ):
        found = [formula(args.row, c) for c in range(7, 0, -1)]
        sentence = f"{name:<15}" + "".join(f"{value:7}" for value in found)
        answer(args, sentence, {"formula": name, "digits": found})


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
