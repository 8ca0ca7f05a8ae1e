"""The operators: how tightly each binds, what it costs, and what does its work."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from retro_engine.languages.basic.runtime.commands import maths
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.languages.basic.runtime.variables import Kind


class Rank(IntEnum):
    """From the loosest to the tightest."""

    NONE = auto()
    XOR = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARISON = auto()
    SUM = auto()
    MOD = auto()
    WHOLE_DIVISION = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()


class Operator(NamedTuple):
    rank: Rank
    gives: Kind
    ms: float
    python: str | Callable[[Runtime, float, float], float]  # its sign, or a function of ours


OPERATORS = {
    "XOR": Operator(Rank.XOR, Kind.INTEGER, 0.3, "^"),
    "OR": Operator(Rank.OR, Kind.INTEGER, 0.3, "|"),
    "AND": Operator(Rank.AND, Kind.INTEGER, 0.3, "&"),
    "=": Operator(Rank.COMPARISON, Kind.INTEGER, 0.3, "=="),
    "<>": Operator(Rank.COMPARISON, Kind.INTEGER, 0.3, "!="),
    "<": Operator(Rank.COMPARISON, Kind.INTEGER, 0.3, "<"),
    "<=": Operator(Rank.COMPARISON, Kind.INTEGER, 0.3, "<="),
    ">": Operator(Rank.COMPARISON, Kind.INTEGER, 0.3, ">"),
    ">=": Operator(Rank.COMPARISON, Kind.INTEGER, 0.3, ">="),
    "+": Operator(Rank.SUM, Kind.REAL, 0.33, "+"),
    "-": Operator(Rank.SUM, Kind.REAL, 0.33, "-"),
    "MOD": Operator(Rank.MOD, Kind.INTEGER, 0.9, maths.remainder),
    "\\": Operator(Rank.WHOLE_DIVISION, Kind.INTEGER, 0.9, maths.quotient),
    "*": Operator(Rank.PRODUCT, Kind.REAL, 0.53, "*"),
    "/": Operator(Rank.PRODUCT, Kind.REAL, 1.67, maths.divide),
    "^": Operator(Rank.POWER, Kind.REAL, 3, maths.power),
}
