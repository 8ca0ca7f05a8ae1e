"""What a program can put on a tab of the panel: tables, trees and notes."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from retro_engine.frontend.tree import Tree
from retro_engine.language import Text

Cell = Text | str | int


class Table(NamedTuple):
    title: Text
    rows: Sequence[Sequence[Cell]]
    headed: bool = False  # its first row and its first column are coordinates
    is_code: bool = False  # a program's own names and values


Part = Table | Tree | Text


def array(
    title: Text,
    rows: Sequence[Sequence[Cell]],
    across: Iterable[Cell] | None = None,
    down: Iterable[Cell] | None = None,
) -> Table:
    """A table with its coordinates, which count from 1 unless they are given."""
    heading = ["", *(across or range(1, len(rows[0]) + 1))]
    body = [[coordinate, *row] for coordinate, row in zip(down or count(1), rows)]
    return Table(title, [heading, *body], headed=True)
