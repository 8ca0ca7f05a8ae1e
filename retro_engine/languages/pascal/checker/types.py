"""Pascal's types, and how much memory each takes. Sizes count cells: see `layout`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

MAXINT = 32767
_FILE_CELLS, _BUFFERED_FILE_CELLS = 40, 300


@dataclass(eq=False)
class Type:
    name: str = field(default="", kw_only=True)  # the first that was given to it
    cells: int = field(default=1, kw_only=True)
    depth: int = field(default=0, kw_only=True)  # how many types lie within each other in it

    @property
    def bits(self) -> int:
        """What it needs within a packed array or record. Only a machine of words packs."""
        return 16 * self.cells


@dataclass(eq=False)
class Ordinal(Type):
    low: int
    high: int
    names: tuple[str, ...] = ()  # of an enumeration's values
    part_of: Ordinal | None = None  # for a subrange

    @property
    def base(self) -> Ordinal:
        return self.part_of or self

    @property
    def bits(self) -> int:
        return max(1, self.high.bit_length()) if self.low >= 0 else 16

    def shown(self, value: int) -> str:
        """A value, as a program would write it."""
        if self.base is CHAR:
            return repr(chr(value)) if 32 <= value < 127 else f"CHR({value})"
        if self.base is BOOLEAN:
            value &= 1
        names = self.base.names
        return names[value] if 0 <= value < len(names) else str(value)


@dataclass(eq=False)
class Real(Type):
    pass


@dataclass(eq=False)
class Long(Type):
    """A word for the sign, and four decimal digits to each other word."""

    digits: int

    def __post_init__(self) -> None:
        self.cells = (self.digits + 3) // 4 + 1


@dataclass(eq=False)
class String(Type):
    """A byte for the length, then the characters."""

    capacity: int


@dataclass(eq=False)
class Set(Type):
    member: Ordinal | None  # None for []

    @property
    def bits(self) -> int:
        return self.member.high + 1 if self.member and self.cells == 1 else super().bits


@dataclass(eq=False)
class Array(Type):
    index: Ordinal
    element: Type
    packed: bool
    is_text: bool

    def __post_init__(self) -> None:
        self.length = self.index.high - self.index.low + 1
        self.to_a_word = max(1, 16 // self.element.bits) if self.packed else 1  # elements
        self.cells = -(-self.length // self.to_a_word) * self.element.cells
        self.depth = self.element.depth + 1


class Field(NamedTuple):
    name: str
    type: Type
    offset: int
    shift: int | None = None  # its lowest bit, if it has only part of a word


@dataclass(eq=False)
class Record(Type):
    fields: dict[str, Field]  # by key


@dataclass(eq=False)
class Pointer(Type):
    target: Type | None  # None for NIL


@dataclass(eq=False)
class File(Type):
    """Its first words are its window, F^."""

    element: Type | None  # None for a file of blocks
    is_interactive: bool = False

    def __post_init__(self) -> None:
        self.cells = _BUFFERED_FILE_CELLS + self.element.cells if self.element else _FILE_CELLS


INTEGER = Ordinal(-MAXINT - 1, MAXINT, name="INTEGER")
CHAR = Ordinal(0, 255, name="CHAR")
BOOLEAN = Ordinal(0, 1, ("FALSE", "TRUE"), name="BOOLEAN")
TEXT = File(CHAR, name="TEXT")
INTERACTIVE = File(CHAR, is_interactive=True, name="INTERACTIVE")
# The types of values that are worked out, and not those of any variable.
REAL = Real(name="REAL")
ANY_STRING, ANY_LONG = String(255, name="STRING"), Long(36, name="INTEGER[36]")
NIL = Pointer(None, name="NIL")


def is_a(type_: Type, base: Ordinal) -> bool:
    return isinstance(type_, Ordinal) and type_.base is base


def is_an_array_of_text(type_: Type) -> bool:
    return isinstance(type_, Array) and type_.is_text


def described(type_: Type) -> str:
    """For a message."""
    match type_:
        case Type(name=name) if name:
            return name
        case Ordinal(part_of=None):
            return f"({type_.names[0]}, …)"
        case Ordinal():
            return f"{type_.shown(type_.low)}..{type_.shown(type_.high)}"
        case Long():
            return f"INTEGER[{type_.digits}]"
        case String():
            return f"STRING[{type_.capacity}]"
        case Set(member=Ordinal() as member):
            return f"SET OF {described(member)}"
        case Array():
            packed = "PACKED " if type_.packed else ""
            return f"{packed}ARRAY[{described(type_.index)}] OF {described(type_.element)}"
        case Pointer(target=Type(name=target)):
            return f"^{target}"
    return type(type_).__name__.upper()


def match(first: Type, second: Type) -> bool:
    """As Apple Pascal does, we go by what two types are made of, and not by their names."""
    waiting, seen = [(first, second)], set()
    while waiting:
        pair = waiting.pop()
        if pair[0] is not pair[1] and pair not in seen:
            seen.add(pair)
            parts = _parts_to_match(*pair)
            if parts is None or any(a.cells != b.cells for a, b in parts):
                return False
            waiting += parts
    return True


def _parts_to_match(first: Type, second: Type) -> list[tuple[Type, Type]] | None:
    """None if the two differ outright."""
    match first, second:
        case Ordinal(), Ordinal() if first.base is second.base:
            return []
        case (Real(), Real()) | (Long(), Long()) | (String(), String()):
            return []
        case Set(member=one), Set(member=other) if not one or not other or one.base is other.base:
            return []
        case Pointer(target=one_target), Pointer(target=other_target):
            return [(one_target, other_target)] if one_target and other_target else []
        case Array(), Array() if _shape(first) == _shape(second):
            return [(first.element, second.element)]
        case Record(), Record() if _layout(first) == _layout(second):
            return [(a.type, b.type) for a, b in zip(first.fields.values(), second.fields.values())]
        case File(element=Type() as one_element), File(element=Type() as other_element):
            return [(one_element, other_element)]
        case File(element=None), File(element=None):
            return []
    return None


def _shape(array: Array) -> tuple[object, ...]:
    return array.index.base, array.length, array.element.bits if array.to_a_word > 1 else 0


def _layout(record: Record) -> list[tuple[int, int | None]]:
    return [(each.offset, each.shift) for each in record.fields.values()]
