"""Exact verdicts: of every column of a position, and of every move of a game."""

from collections.abc import Iterator
from typing import NamedTuple

from puissance4.book import DRAW, LOSS, WIN
from puissance4.rules import NAMES, Position, has_four, unchecked
from puissance4.solver import Solver, promising_first
from retro_engine.games.search import OutOfNodes
from retro_engine.language import Text

WORDS = {WIN: Text("gagne", "wins"), DRAW: Text("nulle", "draws"), LOSS: Text("perd", "loses")}
RESULTS = {WIN: "win", DRAW: "draw", LOSS: "loss"}  # in JSON

_FROM = {WIN: Text("du gain", "a win"), DRAW: Text("de la nulle", "a draw")}
_TO = {DRAW: Text("à la nulle", "a draw"), LOSS: Text("à la défaite", "a loss")}
_SLIP = Text(
    "la colonne {column} fait passer {before} {after} ; il fallait la {better}",
    "column {column} turns {before} into {after}; {better} kept it",
)
_FIRST_SHARE = 4_000  # nodes


def column_verdicts(position: Position, solver: Solver) -> Iterator[tuple[int, int]]:
    """Each open column and its verdict. They share the time, so that the easy ones come first."""
    waiting, share = promising_first(position), _FIRST_SHARE
    while waiting:
        for column in list(waiting):
            try:
                with solver.within(share if len(waiting) > 1 else None):
                    verdict = solver.column_verdict(position, column)
            except OutOfNodes:
                continue
            waiting.remove(column)
            yield column, verdict
        share *= 4


class Slip(NamedTuple):
    """A move that changed the result. The verdicts are for the side that played it."""

    number: int
    column: str
    before: int
    after: int
    better: str  # a column that would have kept the result

    @property
    def side(self) -> int:
        return (self.number - 1) % 2

    def sentence(self) -> Text:
        return _SLIP.format(
            column=self.column, before=_FROM[self.before], after=_TO[self.after], better=self.better
        )


def slips(columns: str, solver: Solver) -> list[Slip]:
    """It works from the last move backwards, since each proof shortens the one before."""
    found, position = [], unchecked(columns)
    verdict = LOSS if has_four(position.other) else solver.verdict(position)
    for played in reversed(range(len(columns))):
        position, after = unchecked(columns[:played]), -verdict
        verdict = WIN if after == WIN else solver.verdict(position)
        if after != verdict:
            better = next(
                c for c in promising_first(position) if solver.reaches(position, c, verdict)
            )
            found.append(Slip(played + 1, columns[played], verdict, after, NAMES[better]))
    return found[::-1]
