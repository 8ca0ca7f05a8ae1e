"""Making a value fit the place that it is meant for."""

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.types import BOOLEAN, CHAR, INTEGER, REAL, is_a
from retro_engine.languages.pascal.syntax.tokens import Span


def converted(value: typed.Expression, wanted: types.Type) -> typed.Expression | None:
    """None if it cannot be a value of that type."""
    found = value.type
    if is_a(found, INTEGER) and wanted is REAL:
        return typed.Operation(REAL, "float", [value])
    if is_a(found, INTEGER) and isinstance(wanted, types.Long):
        return value
    if isinstance(value, typed.Constant) and (text := _text_of(value)) is not None:
        if isinstance(wanted, types.String):
            return typed.Constant(types.ANY_STRING, text)
        if isinstance(wanted, types.Array) and types.is_packed_text(wanted):
            return typed.Constant(wanted, text) if len(text) == wanted.length else None
    return value if types.match(found, wanted) else None


def _text_of(constant: typed.Constant) -> bytes | None:
    if is_a(constant.type, CHAR):
        return bytes([int(constant.value)])
    return constant.value if isinstance(constant.value, bytes) else None


def required(
    value: typed.Expression, wanted: types.Type, span: Span, number: int
) -> typed.Expression:
    """`number` is that of the error, if there is one."""
    if fitted := converted(value, wanted):
        return fitted
    is_too_real = value.type is REAL and is_a(wanted, INTEGER)
    mistake = mistakes.REAL_FOR_INTEGER if is_too_real else mistakes.CONFLICT
    found, needed = types.described(value.type), types.described(wanted)
    raise mistake._replace(number=number).at(span, found=found, wanted=needed)


def checked(
    value: typed.Expression, wanted: types.Type, span: Span, holder: str
) -> typed.Expression:
    """With the check that the machine makes when it runs. `holder` names the place."""
    if isinstance(wanted, types.String | types.Long):
        return typed.Fitting(wanted, value, span, holder)
    if not isinstance(wanted, types.Ordinal) or not span.first.options.checks_ranges:
        return value
    if wanted in (INTEGER, BOOLEAN) or typed.is_within_range(value, wanted):
        return value
    return typed.InRange(wanted, counted(value), span, holder)


def counted(value: typed.Expression) -> typed.Expression:
    """As an index or in a comparison. A boolean is a whole word, of which only one bit counts."""
    if is_a(value.type, BOOLEAN) and not isinstance(value, typed.Constant):
        return typed.Operation(value.type, "truth", [value])
    return value
