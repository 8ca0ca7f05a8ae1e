"""The typed tree: every name has its meaning, and every conversion and check is spelt out."""

from __future__ import annotations

from dataclasses import dataclass, field

from retro_engine.languages.pascal.checker.layout import Layout
from retro_engine.languages.pascal.checker.library import Builtin
from retro_engine.languages.pascal.checker.types import Field, Ordinal, Type
from retro_engine.languages.pascal.syntax.tokens import Span

_FRAME_BYTES = 14  # what a call needs for itself; the first two lead to the enclosing frame


@dataclass(eq=False)
class Expression:
    type: Type


@dataclass(eq=False)
class Constant(Expression):
    value: int | float | bytes


@dataclass(eq=False)
class Operation(Expression):
    name: str  # a key of the generator's table
    operands: list[Expression]


@dataclass(eq=False)
class Call(Expression):
    routine: Routine
    arguments: list[Expression]


@dataclass(eq=False)
class BuiltinCall(Expression):
    builtin: Builtin
    arguments: list[Expression]
    checks_io: bool = True


@dataclass(eq=False)
class Address(Expression):
    place: Place
    in_bytes: bool = False


# Checks. Each knows what to call the value at fault, and what that was meant for.


@dataclass(eq=False)
class Check(Expression):
    value: Expression
    subject: Span
    holder: str


class InRange(Check):
    """Its type gives the bounds."""

    is_an_index = False


class Fitting(Check):
    """A string or a long integer, which must not be longer than its type allows."""


class OneCharacter(Check):
    """A string that stands for a character."""


class Nonzero(Check):
    pass


# Places


class Place(Expression):
    @property
    def is_packed(self) -> bool:
        """Whether it has only part of a word."""
        return False


@dataclass(eq=False)
class Variable(Place):
    name: str
    owner: Routine
    offset: int  # within its owner's frame; for the program's own, the address
    by_reference: bool = False


@dataclass(eq=False)
class Element(Place):
    array: Place
    index: Expression
    shares_a_word: bool

    @property
    def is_packed(self) -> bool:
        return self.shares_a_word


@dataclass(eq=False)
class Character(Place):
    string: Place
    index: Expression
    check: Check | None  # against the string's length at the time

    @property
    def is_packed(self) -> bool:
        return True


@dataclass(eq=False)
class FieldOf(Place):
    record: Place
    field: Field

    @property
    def is_packed(self) -> bool:
        return self.field.shift is not None


@dataclass(eq=False)
class Target(Place):
    pointer: Expression
    subject: Span


# Statements


@dataclass(eq=False)
class Assign:
    place: Place
    value: Expression


@dataclass(eq=False)
class Exit:
    routine: Routine


@dataclass(eq=False)
class Label:
    declared_at: Span
    is_placed: bool = False


@dataclass(eq=False)
class Goto:
    label: Label


Action = Assign | Call | BuiltinCall | Exit | Goto


@dataclass(eq=False)
class Simple:
    """A statement that holds no other. WRITE and its like are several actions."""

    span: Span
    actions: list[Action]


@dataclass(eq=False)
class If:
    branches: list[tuple[Span, Expression, list[Statement]]]
    otherwise: list[Statement]


@dataclass(eq=False)
class Case:
    span: Span
    selector: Expression
    arms: list[tuple[list[range], list[Statement]]]
    otherwise: list[Statement]


@dataclass(eq=False)
class While:
    span: Span
    condition: Expression
    body: list[Statement]


@dataclass(eq=False)
class Repeat:
    span: Span
    body: list[Statement]
    condition: Expression


@dataclass(eq=False)
class For:
    span: Span
    start: list[Assign]  # of the variable and of its limit
    goes_on: Expression
    checks: list[Expression]  # once, if the loop runs at all
    body: list[Statement]
    has_more: Expression | None  # if the loop ends on its last value, and not past it
    step: Assign


Statement = Simple | If | Case | While | Repeat | For | Label


@dataclass(eq=False)
class Routine:
    """Also the program itself, which has no parent."""

    name: str
    parent: Routine | None
    end: Span  # its END, once that is known
    layout: Layout
    parameters: list[Variable] = field(default_factory=list)
    result: Variable | None = None
    variables: list[Variable] = field(default_factory=list)  # as declared, parameters too
    first_values: list[Assign] = field(default_factory=list)  # of the typed constants
    body: list[Statement] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.cells = self.layout.cells(_FRAME_BYTES)

    @property
    def level(self) -> int:
        return self.parent.level + 1 if self.parent else 0

    @property
    def outermost(self) -> Routine:
        return self.parent.outermost if self.parent else self

    def is_within(self, other: Routine) -> bool:
        return self is other or bool(self.parent and self.parent.is_within(other))

    def allocate(self, name: str, type_: Type, by_reference: bool = False) -> Variable:
        offset = self.cells
        self.cells += self.layout.integer.cells if by_reference else type_.cells
        address = offset if self.parent else self.layout.stack_top - self.cells
        return Variable(type_, name, self, address, by_reference)


@dataclass(eq=False)
class Program:
    routines: list[Routine]  # the program itself is the first
    units: list[str]
    console_files: dict[str, Variable]


def is_within_range(value: Expression, bounds: Ordinal) -> bool:
    """Whether that is sure. A variable's type proves nothing, since it may never have been set."""
    return (
        isinstance(value, Constant)
        and isinstance(value.value, int)
        and bounds.low <= value.value <= bounds.high
    )
