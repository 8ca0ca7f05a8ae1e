"""The flags of a program that is a workbench: what it starts with, and its drive."""

from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from retro_engine.command_line.terminal import said
from retro_engine.language import Text


class BenchSettings(NamedTuple):
    file: Path | None
    disc: Path | None
    load: Path | None
    example: str | None


def add_bench_flags(
    parser: ArgumentParser, about_file: Text, about_disc: Text, examples: Iterable[str]
) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help=said(*about_file))
    add(
        "--load",
        type=Path,
        metavar="F",
        help=said("un listing à charger, sans le lancer", "a listing to load, without running it"),
    )
    add(
        "--example",
        choices=list(examples),
        help=said("l'un des nôtres, à lancer", "one of ours, to run"),
    )
    parser.add_argument("--disc", type=Path, metavar="PATH", help=said(*about_disc))
