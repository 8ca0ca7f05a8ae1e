"""Choosing each side's player on the command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence


def add_side_flags(
    parser: ArgumentParser, sides: Sequence[str], levels: Sequence[str], usual: str
) -> None:
    parser.add_argument("--level", choices=levels, help=f"the computer's level (default {usual})")
    for side in sides:
        parser.add_argument(
            f"--{side}", choices=("human", *levels), metavar="WHO", help="human, or a level"
        )


def chosen_levels(args: Namespace, sides: Sequence[str], usual: str | None) -> list[str | None]:
    """Unless the flags say otherwise, a person starts against the computer. None is a person."""
    computer = args.level or usual
    levels = []
    for side, default in zip(sides, (None, computer)):
        chosen = getattr(args, side) or default
        level = None if chosen == "human" else chosen
        levels.append(level or computer if args.demo else level)
    return levels
