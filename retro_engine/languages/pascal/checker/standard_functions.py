"""The functions of every dialect that take more than one type, or any number of arguments."""

from retro_engine.languages.pascal.checker import operators, typed, types
from retro_engine.languages.pascal.checker.conversions import counted
from retro_engine.languages.pascal.checker.expressions import (
    ExpressionChecker,
    count_arguments,
    refused_argument,
)
from retro_engine.languages.pascal.checker.scope import is_a_number, literal
from retro_engine.languages.pascal.checker.typed import Expression, Operation
from retro_engine.languages.pascal.checker.types import ANY_STRING, INTEGER
from retro_engine.languages.pascal.dialect import FunctionForm
from retro_engine.languages.pascal.syntax import tree

_MOST_JOINED = 255


def only_argument(call: tree.Call) -> tree.Node:
    count_arguments(call, 1, 1)
    return call.arguments[0]


def _of_a_number(checker: ExpressionChecker, call: tree.Call) -> Expression:
    value = checker.value(only_argument(call))
    if not is_a_number(value.type):
        raise refused_argument(call, call.arguments[0], value)
    name = f"{operators.family(value.type)} {call.name.key}"
    return Operation(operators.widest(value.type), name, [value])


def _neighbour(checker: ExpressionChecker, call: tree.Call) -> Expression:
    value = checker.value(only_argument(call))
    if not isinstance(value.type, types.Ordinal):
        raise refused_argument(call, call.arguments[0], value)
    name = "integer +" if call.name.key == "SUCC" else "integer -"
    return Operation(value.type.base, name, [counted(value), literal(1)])


def _ord(checker: ExpressionChecker, call: tree.Call) -> Expression:
    value = checker.value(only_argument(call))
    if not isinstance(value.type, types.Ordinal | types.Pointer):
        raise refused_argument(call, call.arguments[0], value)
    return Operation(INTEGER, "same", [value])


def _trunc(checker: ExpressionChecker, call: tree.Call) -> Expression:
    value = checker.value(only_argument(call))
    if not is_a_number(value.type):
        raise refused_argument(call, call.arguments[0], value)
    return checker.helper("truncated", call, value)


def _sizeof(checker: ExpressionChecker, call: tree.Call) -> Expression:
    node = only_argument(call)
    meaning = checker.scope.find(node) if isinstance(node, tree.Name) else None
    type_ = meaning if isinstance(meaning, types.Type) else checker.place(node).type
    return literal(checker.dialect.layout.cell_bytes * type_.cells)


def _concat(checker: ExpressionChecker, call: tree.Call) -> Expression:
    count_arguments(call, 1, _MOST_JOINED)
    parts = [checker.as_type(node, ANY_STRING) for node in call.arguments]
    return operators.joined(parts, call.span)


def _file_state(checker: ExpressionChecker, call: tree.Call) -> Expression:
    count_arguments(call, 0, 1)
    file: typed.Place = checker.console_files["INPUT"]
    if call.arguments:
        file = checker.place_of(types.File, call, call.arguments[0])
    return checker.helper(f"at_{call.name.key.lower()}", call, typed.Address(INTEGER, file))


FUNCTIONS: dict[str, FunctionForm] = {
    "ABS": _of_a_number,
    "SQR": _of_a_number,
    "SUCC": _neighbour,
    "PRED": _neighbour,
    "ORD": _ord,
    "TRUNC": _trunc,
    "SIZEOF": _sizeof,
    "CONCAT": _concat,
    "EOF": _file_state,
    "EOLN": _file_state,
}
