"""The text commands."""

from argparse import ArgumentParser, Namespace

from batang_lothar import opponents
from batang_lothar.program import add_depth_flag
from batang_lothar.rules import Othello, Position, perft
from retro_engine.games.commands import Command, answer, whole_number
from retro_engine.games.match import add_match_arguments, check_level, run_match


def _perft(args: Namespace) -> None:
    nodes = perft(*Position()[:2], args.depth)
    answer(args, str(nodes), {"nodes": nodes})


def _match_arguments(parser: ArgumentParser) -> None:
    add_match_arguments(parser, opponents.LEVELS, opening=4)
    add_depth_flag(parser)


def _match(args: Namespace) -> None:
    sides = [
        opponents.opponent(check_level(n, opponents.LEVELS), args.depth) for n in (args.a, args.b)
    ]
    run_match(args, lambda seed: Othello(), *sides)


COMMANDS = {
    "perft": Command(
        "count the games of N plies",
        lambda parser: parser.add_argument("depth", metavar="N", type=whole_number(0, 14)),
        _perft,
    ),
    "match": Command("play two levels against each other", _match_arguments, _match),
}
