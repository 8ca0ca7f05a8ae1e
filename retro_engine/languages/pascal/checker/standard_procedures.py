"""The procedures of every dialect with rules of their own. Each becomes plain actions."""

from retro_engine.languages.pascal.checker import types
from retro_engine.languages.pascal.checker.conversions import checked
from retro_engine.languages.pascal.checker.expressions import (
    ExpressionChecker,
    count_arguments,
    refused_argument,
)
from retro_engine.languages.pascal.checker.scope import literal
from retro_engine.languages.pascal.checker.typed import Action, Assign, Expression, Place
from retro_engine.languages.pascal.checker.types import ANY_STRING, INTEGER
from retro_engine.languages.pascal.dialect import ProcedureForm
from retro_engine.languages.pascal.syntax import tree

_MOST_TAGS = 50


def file_and_items(
    checker: ExpressionChecker, call: tree.Call, usual: str
) -> tuple[Place, list[tree.Node]]:
    """The file that READ or WRITE is given, or else the usual one; and the other arguments."""
    first = call.arguments[0] if call.arguments else None
    file = checker.scope.find(first) if isinstance(first, tree.Name) else None
    if isinstance(file, Place) and isinstance(file.type, types.File):
        return file, call.arguments[1:]
    return checker.console_files[usual], call.arguments


def formatted(item: tree.Node) -> tuple[tree.Node, list[tree.Node]]:
    """The value of X:8:2, and those of its width and its decimals that are given."""
    if not isinstance(item, tree.Formatted):
        return item, []
    return item.value, [item.width, item.decimals] if item.decimals else [item.width]


def _new(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    """A record always gets the room of its longest variant, whichever one is named."""
    count_arguments(call, 1, _MOST_TAGS)
    pointer = checker.place_of(types.Pointer, call, call.arguments[0])
    for tag in call.arguments[1:]:
        checker.scope.ordinal_constant(tag)
    assert isinstance(pointer.type, types.Pointer) and pointer.type.target
    return [Assign(pointer, checker.helper("allocated", call, literal(pointer.type.target.cells)))]


def _mark(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 1, 1)
    pointer = checker.place_of(types.Pointer, call, call.arguments[0])
    return [Assign(pointer, checker.helper("allocated", call, literal(0)))]


def string_set_to(
    checker: ExpressionChecker, call: tree.Call, string: tree.Node, value: Expression
) -> list[Action]:
    place = checker.place_of(types.String, call, string)
    return [Assign(place, checked(checker.dialect, value, place.type, call.span, string.span.text))]


def _delete(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 3, 3)
    string, *numbers = call.arguments
    place = checker.place_of(types.String, call, string)
    left = checker.helper("deleted", call, place, *(checker.as_type(n, INTEGER) for n in numbers))
    return [Assign(place, left)]


def _insert(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 3, 3)
    part, string, index = call.arguments
    added, place = checker.as_type(part, ANY_STRING), checker.place_of(types.String, call, string)
    whole = checker.helper("inserted", call, added, place, checker.as_type(index, INTEGER))
    return string_set_to(checker, call, string, whole)


def _fillchar(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 3, 3)
    start, count, filler = call.arguments
    address, length = checker.byte_address(start), checker.as_type(count, INTEGER)
    byte = checker.value(filler)
    if not isinstance(byte.type, types.Ordinal):
        raise refused_argument(call, filler, byte)
    return [checker.helper("fill", call, address, length, byte)]


PROCEDURES: dict[str, ProcedureForm] = {
    "NEW": _new,
    "MARK": _mark,
    "DELETE": _delete,
    "INSERT": _insert,
    "FILLCHAR": _fillchar,
}
