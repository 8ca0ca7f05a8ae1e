"""The first value of a typed constant, as assignments that are made before the program starts."""

from collections.abc import Iterator

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.expressions import ExpressionChecker, field_of
from retro_engine.languages.pascal.checker.scope import literal
from retro_engine.languages.pascal.syntax import tree


def first_values(
    checker: ExpressionChecker, place: typed.Place, node: tree.Node
) -> Iterator[typed.Assign]:
    match place.type, node:
        case types.Array() as array, tree.Elements(values=values):
            if len(values) != array.length:
                raise mistakes.ELEMENT_COUNT.at(node.span, given=len(values), wanted=array.length)
            for index, value in enumerate(values, start=array.index.low):
                element = typed.Element(array.element, place, literal(index), shares_a_word=False)
                yield from first_values(checker, element, value)
        case types.Record() as record, tree.FieldValues(values=fields):
            for name, value in fields:
                yield from first_values(checker, field_of(place, record, name), value)
        case _, tree.Elements() | tree.FieldValues():
            raise mistakes.NOT_OF_THE_TYPE.at(node.span, wanted=types.described(place.type))
        case _:
            yield typed.Assign(place, _single_value(checker, place.type, node))


def _single_value(
    checker: ExpressionChecker, wanted: types.Type, node: tree.Node
) -> typed.Expression:
    _require_constants(checker, node)
    value = checker.meant_for("", wanted, node, mistakes.CONFLICT.number)
    if isinstance(wanted, types.Ordinal) and not typed.is_within_range(value, wanted):
        raise mistakes.NOT_OF_THE_TYPE.at(node.span, wanted=types.described(wanted))
    return value


def _require_constants(checker: ExpressionChecker, node: tree.Node) -> None:
    if isinstance(node, tree.Members):
        for member in node.members:
            _require_constants(checker, member)
    elif isinstance(node, tree.Range):
        _require_constants(checker, node.low)
        _require_constants(checker, node.high)
    else:
        checker.scope.constant(node)
