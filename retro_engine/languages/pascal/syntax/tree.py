"""The syntax tree: a program as it is written, before any name has a meaning."""

from __future__ import annotations

from dataclasses import dataclass

from retro_engine.languages.pascal.syntax.tokens import Span


@dataclass
class Node:
    span: Span


# Expressions


@dataclass
class Name(Node):
    key: str  # the letters that count


@dataclass
class Literal(Node):
    value: int | float | bytes | None  # None is NIL


@dataclass
class Index(Node):
    array: Node
    index: Node


@dataclass
class Select(Node):
    record: Node
    field: Name


@dataclass
class Follow(Node):
    pointer: Node  # or a file


@dataclass
class Call(Node):
    name: Name
    arguments: list[Node]


@dataclass
class Unary(Node):
    operator: str  # also "=" and "<>", as in SCAN(6, ='R', Q)
    operand: Node


@dataclass
class Binary(Node):
    operator: str
    left: Node
    right: Node


@dataclass
class Range(Node):
    """Also a subrange type."""

    low: Node
    high: Node


@dataclass
class Members(Node):
    members: list[Node]


@dataclass
class Formatted(Node):
    """An argument of WRITE, such as X:8:2."""

    value: Node
    width: Node
    decimals: Node | None


# Types


@dataclass
class Sized(Node):
    """STRING[20] or INTEGER[30]."""

    name: Name
    size: Node


@dataclass
class Enumeration(Node):
    names: list[Name]


@dataclass
class ArrayOf(Node):
    packed: bool
    indexes: list[Node]
    element: Node


@dataclass
class Group:
    """Variables, fields or parameters that are declared together."""

    names: list[Name]
    type: Node
    by_reference: bool = False


@dataclass
class Fields:
    groups: list[Group]
    tag: Group | None  # of the variants; it may have no name
    variants: list[tuple[list[Node], Fields]]


@dataclass
class RecordOf(Node):
    packed: bool
    fields: Fields


@dataclass
class SetOf(Node):
    member: Node


@dataclass
class FileOf(Node):
    element: Node | None


@dataclass
class PointerTo(Node):
    target: Name


# Statements. The span of one that holds others is that of its first part, such as `IF A > B`.


@dataclass
class Assign(Node):
    target: Node
    value: Node


@dataclass
class If(Node):
    branches: list[tuple[Span, Node, list[Node]]]  # each ELSE IF adds one
    otherwise: list[Node]


@dataclass
class Case(Node):
    selector: Node
    arms: list[tuple[list[Node], list[Node]]]
    otherwise: list[Node]


@dataclass
class While(Node):
    condition: Node
    body: list[Node]


@dataclass
class Repeat(Node):
    """Its span is that of UNTIL and the condition."""

    body: list[Node]
    condition: Node


@dataclass
class For(Node):
    variable: Name
    first: Node
    last: Node
    step: int
    body: list[Node]


@dataclass
class With(Node):
    records: list[Node]
    body: list[Node]


@dataclass
class Goto(Node):
    label: Name


@dataclass
class Label(Node):
    """It stands before the statement that it names. Also its declaration."""

    name: Name


# Declarations


@dataclass
class Constant:
    name: Name
    value: Node


@dataclass
class Elements(Node):
    """The first value of an array."""

    values: list[Node]


@dataclass
class FieldValues(Node):
    """The first value of a record."""

    values: list[tuple[Name, Node]]


@dataclass
class TypedConstant:
    name: Name
    type: Node
    value: Node


@dataclass
class Types:
    definitions: list[tuple[Name, Node]]


@dataclass
class Block:
    declarations: list[Declaration]
    body: list[Node]
    end: Span


@dataclass
class Routine:
    name: Name
    is_function: bool
    parameters: list[Group] | None  # None if it has no brackets
    result: Name | None
    block: Block | None  # None for FORWARD


Declaration = Label | Constant | TypedConstant | Types | Group | Routine


@dataclass
class Program:
    name: Name | None
    units: list[Name]
    block: Block
