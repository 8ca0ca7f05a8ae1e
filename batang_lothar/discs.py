"""The two discs, from text art: what the lost file OTHELLO.PIONS held."""

from collections.abc import Sequence
from pathlib import Path

from retro_engine.errors import InputError, quoted
from retro_engine.files import read_text
from retro_engine.tables import read_carried

SIZE = 13
_NAMES = {"black": 0, "noir": 0, "white": 1, "blanc": 1}

Discs = Sequence[Sequence[str]]


def own_discs() -> Discs:
    return parse_discs(read_carried("batang_lothar", "discs.txt").decode())


def load_discs(path: Path) -> Discs:
    text = read_text(path)
    try:
        return parse_discs(text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def parse_discs(text: str) -> Discs:
    """The word "black", 13 rows of 13 "#" or ".", then the same for "white"."""
    discs: dict[int, list[str]] = {}
    headings: dict[int, int] = {}
    rows = None
    for number, line in enumerate(text.split("\n"), start=1):
        line = line.strip().replace("…", "...")  # as a word processor rewrites three dots
        colour = _NAMES.get(line.lower().rstrip(" :"))
        if not line or line.startswith(";"):
            continue
        if colour in discs:
            raise InputError(f"line {number}: a second {quoted(line)} disc")
        if colour is not None:
            rows = discs[colour] = []
            headings[colour] = number
        elif rows is None:
            raise InputError(f"line {number}: expected 'black' or 'white', not {quoted(line)}")
        else:
            rows.append(_checked_row(line, number, len(rows)))
    for colour, name in enumerate(("black", "white")):
        if colour not in discs:
            raise InputError(f"there is no '{name}' disc")
        if (count := len(discs[colour])) != SIZE:
            raise InputError(f"line {headings[colour]}: the {name} disc has {count} rows, not 13")
    return discs[0], discs[1]


def _checked_row(row: str, number: int, rows_so_far: int) -> str:
    if wrong := row.strip("#.")[:1]:
        raise InputError(f"line {number}: {quoted(wrong)} is neither '#' nor '.'")
    if len(row) != SIZE:
        raise InputError(f"line {number}: the row has {len(row)} dots, not 13")
    if rows_so_far == SIZE:
        raise InputError(f"line {number}: a disc has only 13 rows")
    return row
