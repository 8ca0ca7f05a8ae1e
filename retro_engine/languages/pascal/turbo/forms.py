"""Checking the calls of WRITE, READ and the like, by Turbo Pascal's rules."""

from retro_engine.languages.pascal.checker import (
    mistakes,
    standard_functions,
    standard_procedures,
    typed,
    types,
)
from retro_engine.languages.pascal.checker.conversions import converted
from retro_engine.languages.pascal.checker.expressions import (
    ExpressionChecker,
    count_arguments,
    refused_argument,
)
from retro_engine.languages.pascal.checker.operators import family
from retro_engine.languages.pascal.checker.scope import literal
from retro_engine.languages.pascal.checker.standard_procedures import (
    file_and_items,
    formatted,
    string_set_to,
)
from retro_engine.languages.pascal.checker.typed import Action, Address, Assign, Expression, Place
from retro_engine.languages.pascal.checker.types import ANY_STRING, CHAR, INTEGER
from retro_engine.languages.pascal.dialect import FunctionForm, ProcedureForm
from retro_engine.languages.pascal.syntax import tree
from retro_engine.machines.cpc.firmware import NEW_LINE

_NUMBERS = ("integer", "real")


def _as_text(checker: ExpressionChecker, call: tree.Call, item: tree.Node) -> Expression:
    node, sizes = formatted(item)
    value = checker.value(node)
    value = converted(checker.dialect, value, ANY_STRING) or value
    kind = family(value.type)
    if kind not in (*_NUMBERS, "boolean", "string"):
        raise mistakes.UNWRITABLE.at(node.span, found=types.described(value.type))
    if len(sizes) == 2 and kind != "real":
        raise mistakes.DECIMALS.at(item.span)
    return checker.helper(
        f"{kind}_as_text", call, value, *(checker.as_type(size, INTEGER) for size in sizes)
    )


def _write(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    file, items = file_and_items(checker, call, "OUTPUT")
    if file.type is not types.TEXT:
        return _records(checker, call, file, items)
    texts = [_as_text(checker, call, item) for item in items]
    if call.name.key == "WRITELN":
        texts.append(literal(NEW_LINE))
    return [checker.helper("write", call, Address(INTEGER, file), text) for text in texts]


def _read(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    file, items = file_and_items(checker, call, "INPUT")
    if file.type is not types.TEXT:
        return _records(checker, call, file, items)
    address = Address(INTEGER, file)
    actions: list[Action] = [checker.helper("start_reading", call, address)]
    actions += [_read_into(checker, call, address, item) for item in items]
    if call.name.key == "READLN":
        actions.append(checker.helper("skip_line", call, address))
    return actions


def _read_into(
    checker: ExpressionChecker, call: tree.Call, file: Expression, item: tree.Node
) -> Action:
    place = checker.place(item)
    type_, target = place.type, Address(INTEGER, place)
    if types.is_a(type_, CHAR):
        return Assign(place, checker.helper("read_char", call, file))
    if isinstance(type_, types.String):
        return Assign(place, checker.helper("read_string", call, file, literal(type_.capacity)))
    if types.is_a(type_, INTEGER):
        return checker.helper("read_integer", call, file, target, literal(type_.cells))
    if isinstance(type_, types.Real):
        return checker.helper("read_real", call, file, target)
    raise refused_argument(call, item, place)


def _records(
    checker: ExpressionChecker, call: tree.Call, file: Place, items: list[tree.Node]
) -> list[Action]:
    assert isinstance(file.type, types.File)
    element = file.type.element
    if not element or call.name.key.endswith("LN"):
        raise refused_argument(call, call.arguments[0], file)
    routine, address = f"{call.name.key.lower()}_record", Address(INTEGER, file)
    return [
        checker.helper(routine, call, address, checker.reference(element, item)) for item in items
    ]


def _open(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 1, 1)
    file = checker.place_of(types.File, call, call.arguments[0])
    assert isinstance(file.type, types.File)
    record_size = 0
    if file.type is not types.TEXT and file.type.element:
        record_size = file.type.element.cells
    is_new = int(call.name.key == "REWRITE")
    return [
        checker.helper("open", call, Address(INTEGER, file), literal(record_size), literal(is_new))
    ]


def _exit(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 0, 0)
    return [typed.Exit(checker.scope.routine)]


def _str(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 2, 2)
    item, string = call.arguments
    node, _ = formatted(item)
    if family((number := checker.value(node)).type) not in _NUMBERS:
        raise refused_argument(call, node, number)
    return string_set_to(checker, call, string, _as_text(checker, call, item))


def _val(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 3, 3)
    string, number, code = call.arguments
    text, place = checker.as_type(string, ANY_STRING), checker.place(number)
    if family(place.type) not in _NUMBERS:
        raise refused_argument(call, number, place)
    fault = checker.reference(checker.dialect.layout.integer, code)
    return [Assign(place, checker.helper(f"{family(place.type)}_value", call, text, place, fault))]


def _random(checker: ExpressionChecker, call: tree.Call) -> Expression:
    count_arguments(call, 0, 1)
    if not call.arguments:
        return checker.helper("random_real", call)
    return checker.helper("random_integer", call, checker.as_type(call.arguments[0], INTEGER))


FUNCTIONS: dict[str, FunctionForm] = {**standard_functions.FUNCTIONS, "RANDOM": _random}
PROCEDURES: dict[str, ProcedureForm] = {
    **standard_procedures.PROCEDURES,
    "WRITE": _write,
    "WRITELN": _write,
    "READ": _read,
    "READLN": _read,
    "RESET": _open,
    "REWRITE": _open,
    "EXIT": _exit,
    "STR": _str,
    "VAL": _val,
}
