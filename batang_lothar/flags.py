"""The flag that the game shares with its text commands."""

from argparse import ArgumentParser

from batang_lothar.opponents import lothar
from retro_engine.command_line.commands import whole_number
from retro_engine.command_line.terminal import said


def add_depth_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--depth",
        type=whole_number(1, lothar.MAX_DEPTH),
        default=lothar.DEFAULT_DEPTH,
        metavar="N",
        help=said(
            "demi-coups que voit le niveau lothar, de 1 à 9 (défaut : %(default)s)",
            "plies that the level lothar looks ahead, 1 to 9 (default %(default)s)",
        ),
    )
