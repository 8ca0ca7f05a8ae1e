"""Choosing each side's player on the command line."""

from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import chain, repeat

from retro_engine.command_line.terminal import said


def add_side_flags(
    parser: ArgumentParser, sides: Sequence[str], levels: Sequence[str], usual: str
) -> None:
    parser.add_argument(
        "--level",
        choices=levels,
        help=said(
            "le niveau de l'ordinateur (défaut : {})", "the computer's level (default {})"
        ).format(usual),
    )
    for side in sides:
        parser.add_argument(
            f"--{side}",
            choices=("human", *levels),
            metavar="WHO",
            help=said("human, ou un niveau", "human, or a level"),
        )


def chosen_levels(
    sides: Sequence[str | None], computer: str | None, demo: bool
) -> list[str | None]:
    """Unless the flags say otherwise, a person starts against the computer. None is a person."""
    levels = []
    for chosen, default in zip(sides, chain([None], repeat(computer))):
        level = None if chosen == "human" else chosen or default
        levels.append(level or computer if demo else level)
    return levels
