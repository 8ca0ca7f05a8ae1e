"""Making a value fit the place that it is meant for."""

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.types import (
    ANY_STRING,
    BOOLEAN,
    CHAR,
    INTEGER,
    REAL,
    is_a,
)
from retro_engine.languages.pascal.dialect import Dialect
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.syntax.tokens import Span


def converted(
    dialect: Dialect, value: typed.Expression, wanted: types.Type
) -> typed.Expression | None:
    """None if it cannot be a value of that type."""
    found = value.type
    if is_a(found, INTEGER) and isinstance(wanted, types.Real):
        return typed.Operation(REAL, "float", [value])
    if is_a(found, INTEGER) and isinstance(wanted, types.Long):
        return value
    if isinstance(value, typed.Constant) and (text := _text_of(value)) is not None:
        if isinstance(wanted, types.String):
            return typed.Constant(ANY_STRING, text)
        if isinstance(wanted, types.Array) and wanted.is_text:
            return typed.Constant(wanted, text) if len(text) == wanted.length else None
    if isinstance(wanted, types.String) and dialect.has(Extra.STRING_VALUES):
        if is_a(found, CHAR):
            return typed.Operation(ANY_STRING, "string of one", [value])
        if isinstance(found, types.Array) and found.is_text and found.length <= ANY_STRING.capacity:
            return typed.Operation(ANY_STRING, "same", [value])
    return value if types.match(found, wanted) else None


def _text_of(constant: typed.Constant) -> bytes | None:
    if is_a(constant.type, CHAR):
        return bytes([int(constant.value)])
    return constant.value if isinstance(constant.value, bytes) else None


def required(
    dialect: Dialect, value: typed.Expression, wanted: types.Type, span: Span, number: int
) -> typed.Expression:
    """`number` is that of the error, if there is one."""
    if fitted := converted(dialect, value, wanted):
        return fitted
    may_have_one = isinstance(value.type, types.String) and not isinstance(value, typed.Constant)
    if may_have_one and is_a(wanted, CHAR) and dialect.has(Extra.STRING_VALUES):
        return typed.OneCharacter(CHAR, value, span, "")
    is_too_real = isinstance(value.type, types.Real) and is_a(wanted, INTEGER)
    mistake = mistakes.REAL_FOR_INTEGER if is_too_real else mistakes.CONFLICT
    found, needed = types.described(value.type), types.described(wanted)
    raise mistake.at(span, found=found, wanted=needed).numbered(number)


def checked(
    dialect: Dialect, value: typed.Expression, wanted: types.Type, span: Span, holder: str
) -> typed.Expression:
    """With the check that the machine makes when it runs. `holder` names the place."""
    if isinstance(wanted, types.String) and dialect.has(Extra.STRING_VALUES):
        return typed.Operation(wanted, "cut", [value, typed.Constant(INTEGER, wanted.capacity)])
    if isinstance(wanted, types.String | types.Long):
        return typed.Fitting(wanted, value, span, holder)
    if not isinstance(wanted, types.Ordinal) or not span.first.options.checks_ranges:
        return value
    if wanted in (dialect.layout.integer, BOOLEAN) or typed.is_within_range(value, wanted):
        return value
    return typed.InRange(wanted, counted(value), span, holder)


def counted(value: typed.Expression) -> typed.Expression:
    """As an index or in a comparison. A boolean is a whole cell, of which only one bit counts."""
    if is_a(value.type, BOOLEAN) and not isinstance(value, typed.Constant):
        return typed.Operation(value.type, "truth", [value])
    return value
