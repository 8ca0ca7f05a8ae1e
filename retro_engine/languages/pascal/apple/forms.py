"""Checking the calls of WRITE, READ and the like, by Apple Pascal's rules."""

from retro_engine.languages.pascal.checker import (
    mistakes,
    standard_functions,
    standard_procedures,
    typed,
    types,
)
from retro_engine.languages.pascal.checker.expressions import (
    ExpressionChecker,
    count_arguments,
    refused_argument,
)
from retro_engine.languages.pascal.checker.operators import family
from retro_engine.languages.pascal.checker.scope import literal
from retro_engine.languages.pascal.checker.standard_functions import only_argument
from retro_engine.languages.pascal.checker.standard_procedures import (
    file_and_items,
    formatted,
    string_set_to,
)
from retro_engine.languages.pascal.checker.typed import (
    Action,
    Address,
    Assign,
    Expression,
    Operation,
)
from retro_engine.languages.pascal.checker.types import ANY_LONG, ANY_STRING, BOOLEAN, CHAR, INTEGER
from retro_engine.languages.pascal.dialect import FunctionForm, ProcedureForm
from retro_engine.languages.pascal.syntax import tree

_CLOSINGS = ("NORMAL", "LOCK", "PURGE", "CRUNCH")


def _chr(checker: ExpressionChecker, call: tree.Call) -> Expression:
    return Operation(CHAR, "same", [checker.as_type(only_argument(call), INTEGER)])


def _odd(checker: ExpressionChecker, call: tree.Call) -> Expression:
    """It keeps all 16 bits, which programs use to make AND and OR work on integers."""
    return Operation(BOOLEAN, "same", [checker.as_type(only_argument(call), INTEGER)])


def _scan(checker: ExpressionChecker, call: tree.Call) -> Expression:
    count_arguments(call, 3, 3)
    limit, test, start = call.arguments
    if not isinstance(test, tree.Unary) or test.operator not in ("=", "<>"):
        raise mistakes.BAD_SCAN.at(test.span)
    return checker.helper(
        "scanned",
        call,
        checker.as_type(limit, INTEGER),
        literal(int(test.operator == "=")),
        checker.as_type(test.operand, CHAR),
        checker.byte_address(start),
    )


def _text_file(
    checker: ExpressionChecker, call: tree.Call, usual: str
) -> tuple[Expression, list[tree.Node]]:
    file, items = file_and_items(checker, call, usual)
    assert isinstance(file.type, types.File)
    if file.type.element is not CHAR:
        raise refused_argument(call, call.arguments[0], file)
    return Address(INTEGER, file), items


def _kind_of_text(type_: types.Type) -> str | None:
    """The last word of the name of the routine that writes or reads a type."""
    if types.is_a(type_, CHAR):
        return "char"
    return family(type_) if family(type_) in ("integer", "long", "real", "string") else None


def _write(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    file, items = _text_file(checker, call, "OUTPUT")
    actions = [_written(checker, call, file, item) for item in items]
    if call.name.key == "WRITELN":
        actions.append(checker.helper("end_line", call, file))
    return actions


def _written(
    checker: ExpressionChecker, call: tree.Call, file: Expression, item: tree.Node
) -> Action:
    node, sizes = formatted(item)
    value = checker.value(node)
    kind = "string" if types.is_an_array_of_text(value.type) else _kind_of_text(value.type)
    if not kind:
        raise mistakes.UNWRITABLE.at(node.span, found=types.described(value.type))
    if len(sizes) == 2 and kind != "real":
        raise mistakes.DECIMALS.at(item.span)
    routine = "write_integer" if kind == "long" else f"write_{kind}"
    return checker.helper(routine, call, file, value, *(checker.as_type(n, INTEGER) for n in sizes))


def _read(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    file, items = _text_file(checker, call, "INPUT")
    actions: list[Action] = []
    for item in items:
        place = checker.place(item)
        kind = _kind_of_text(place.type)
        if not kind:
            raise refused_argument(call, item, place)
        limit = [literal(place.type.capacity)] if isinstance(place.type, types.String) else []
        value: Expression = checker.helper(f"read_{kind}", call, file, *limit)
        if kind == "long":
            value = typed.Fitting(place.type, value, item.span, item.span.text)
        actions.append(Assign(place, value))
    if call.name.key == "READLN":
        actions.append(checker.helper("skip_line", call, file))
    return actions


def _open(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    is_new = call.name.key == "REWRITE"
    count_arguments(call, 2 if is_new else 1, 2)
    file = checker.place_of(types.File, call, call.arguments[0])
    if len(call.arguments) == 1:
        return [checker.helper("rewind", call, Address(INTEGER, file))]
    assert isinstance(file.type, types.File)
    element = file.type.element
    size = 1 if element is CHAR else 2 * element.cells if element else 0
    name = checker.as_type(call.arguments[1], ANY_STRING)
    manner = map(literal, (size, int(file.type.is_interactive), int(is_new)))
    return [checker.helper("open", call, Address(INTEGER, file), name, *manner)]


def _close(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 1, 2)
    file, closing = checker.place_of(types.File, call, call.arguments[0]), "NORMAL"
    for node in call.arguments[1:]:
        if not isinstance(node, tree.Name) or node.key not in _CLOSINGS:
            raise mistakes.BAD_CLOSING.at(node.span)
        closing = node.key
    return [checker.helper("close", call, Address(INTEGER, file), literal(closing.encode()))]


def _exit(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 1, 1)
    node = call.arguments[0]
    if isinstance(node, tree.Name) and node.key == "PROGRAM":
        return [typed.Exit(checker.scope.routine.outermost)]
    meaning = checker.scope.find(node) if isinstance(node, tree.Name) else None
    if not isinstance(meaning, typed.Routine):
        raise mistakes.NOT_A_ROUTINE.at(node.span)
    return [typed.Exit(meaning)]


def _str(checker: ExpressionChecker, call: tree.Call) -> list[Action]:
    count_arguments(call, 2, 2)
    number, string = call.arguments
    digits = checker.helper("digits", call, checker.as_type(number, ANY_LONG))
    return string_set_to(checker, call, string, digits)


FUNCTIONS: dict[str, FunctionForm] = {
    **standard_functions.FUNCTIONS,
    "CHR": _chr,
    "ODD": _odd,
    "SCAN": _scan,
}
PROCEDURES: dict[str, ProcedureForm] = {
    **standard_procedures.PROCEDURES,
    "WRITE": _write,
    "WRITELN": _write,
    "READ": _read,
    "READLN": _read,
    "RESET": _open,
    "REWRITE": _open,
    "CLOSE": _close,
    "EXIT": _exit,
    "STR": _str,
}
