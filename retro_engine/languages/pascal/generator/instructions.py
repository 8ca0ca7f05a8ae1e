"""The code of a program: a flat list of instructions, most of which hold a line of Python.

That Python knows these names, beside the runtime's helpers:

    m       the memory, as cells
    fp      the address of the running routine's frame
    held    its values that are waiting for a function to return
    result  what the last function gave
"""

from dataclasses import dataclass
from typing import NamedTuple

from retro_engine.languages.pascal.checker import typed
from retro_engine.languages.pascal.dialect import Dialect
from retro_engine.languages.pascal.syntax.tokens import Span


class Label:
    """A place in the list. It does nothing."""


class Start(NamedTuple):
    """A statement starts here. It is where a step ends."""

    span: Span


@dataclass
class Do:
    python: str
    ms: float  # what it would cost Apple Pascal
    uses_machine: bool = False


@dataclass
class Jump:
    target: Label
    ms: float = 0
    unless: str | None = None  # a condition


@dataclass
class Switch:
    selector: str
    targets: list[tuple[range, Label]]
    otherwise: Label
    ms: float


@dataclass
class Enter:
    """A call. Its arguments are in the new frame already."""

    routine: typed.Routine
    ms: float


@dataclass
class Return:
    pass


Instruction = Label | Start | Do | Jump | Switch | Enter | Return
Site = typed.Check | typed.Target  # what the Python names by a number, in case of a fault


class Ends(NamedTuple):
    entry: Label
    exit: Label


class Code:
    def __init__(
        self,
        program: typed.Program,
        bodies: dict[typed.Routine, list[Instruction]],
        ends: dict[typed.Routine, Ends],
        sites: list[Site],
        dialect: Dialect,
    ) -> None:
        self.program, self.ends, self.sites, self.dialect = program, ends, sites, dialect
        self.instructions: list[Instruction] = []
        self.places: dict[Label, int] = {}
        # For each instruction, what it is part of.
        self.routines: list[typed.Routine] = []
        self.statements: list[Span] = []
        for routine, body in bodies.items():
            self._add(routine, body)

    def _add(self, routine: typed.Routine, body: list[Instruction]) -> None:
        statement = next(each.span for each in body if isinstance(each, Start))
        for instruction in body:
            if isinstance(instruction, Label):
                self.places[instruction] = len(self.instructions)
                continue
            if isinstance(instruction, Start):
                statement = instruction.span
            self.instructions.append(instruction)
            self.routines.append(routine)
            self.statements.append(statement)
