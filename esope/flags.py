"""The flag that the game shares with its text commands."""

from argparse import ArgumentParser

from esope.rules import DEFAULT_LAYOUT, LAYOUTS
from retro_engine.command_line.terminal import said


def add_layout_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--layout",
        choices=list(LAYOUTS),
        default=DEFAULT_LAYOUT,
        help=said("défaut : %(default)s", "default: %(default)s"),
    )
