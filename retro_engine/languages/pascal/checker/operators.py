"""Which operation an operator means, given the types of its operands."""

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.conversions import converted, counted
from retro_engine.languages.pascal.checker.scope import is_a_number, literal
from retro_engine.languages.pascal.checker.typed import Expression, Operation
from retro_engine.languages.pascal.checker.types import (
    ANY_LONG,
    ANY_STRING,
    BOOLEAN,
    CHAR,
    INTEGER,
    REAL,
    is_a,
)
from retro_engine.languages.pascal.dialect import Dialect
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.mistakes import CompileError, Mistake
from retro_engine.languages.pascal.syntax import tree
from retro_engine.languages.pascal.syntax.expressions import COMPARISONS
from retro_engine.languages.pascal.syntax.tokens import Span

_DIVISIONS = ("/", "DIV", "MOD")
_OPERATORS = {
    "integer": ("+", "-", "*", "DIV", "MOD"),
    "long": ("+", "-", "*", "DIV"),
    "real": ("+", "-", "*", "/"),
    "set": ("+", "-", "*"),
    "boolean": ("AND", "OR", "XOR"),
}
_ON_BITS = ("AND", "OR", "XOR", "SHL", "SHR")


def family(type_: types.Type) -> str:
    """The first word of the names of the operations on a type."""
    if isinstance(type_, types.Ordinal):
        return {INTEGER: "integer", BOOLEAN: "boolean"}.get(type_.base, "ordinal")
    return type(type_).__name__.lower()


def unary(dialect: Dialect, node: tree.Unary, operand: Expression) -> Expression:
    if node.operator == "NOT":
        if is_a(operand.type, INTEGER) and dialect.has(Extra.BITS):
            return Operation(INTEGER, "integer NOT", [operand])
        if not is_a(operand.type, BOOLEAN):
            raise mistakes.NOT_A_CONDITION.at(
                node.operand.span, found=types.described(operand.type)
            )
        return Operation(BOOLEAN, "NOT", [operand])
    if not is_a_number(operand.type):
        raise mistakes.SIGNED.at(node.span)
    if node.operator == "+":
        return operand
    match operand:
        case typed.Constant(value=int() | float() as value) if value != INTEGER.low:
            return literal(-value)  # the lowest integer is its own opposite
    return Operation(widest(operand.type), f"{family(operand.type)} negate", [operand])


def widest(type_: types.Type) -> types.Type:
    """The type of what is worked out from values of this one."""
    if isinstance(type_, types.Ordinal):
        return type_.base
    return ANY_LONG if isinstance(type_, types.Long) else type_


def binary(dialect: Dialect, node: tree.Binary, left: Expression, right: Expression) -> Expression:
    if node.operator == "IN":
        member = left.type
        if not isinstance(member, types.Ordinal) or not types.match(types.Set(member), right.type):
            raise _refusal(mistakes.INCOMPARABLE, node, left, right)
        return Operation(BOOLEAN, "IN", [counted(left), right])
    if node.operator in COMPARISONS:
        return _comparison(dialect, node, left, right)
    if node.operator == "+" and dialect.has(Extra.STRING_VALUES):
        first, second = (converted(dialect, each, ANY_STRING) for each in (left, right))
        if first and second:
            return joined([first, second], node.span)
    if node.operator == "/":
        left = converted(dialect, left, REAL) or left
    pair = _of_one_type(dialect, left, right)
    if not pair or node.operator not in _operators_of(dialect, pair[0]):
        raise _refusal(_why_not(dialect, node.operator, left), node, left, right)
    type_, left, right = pair
    if node.operator in _DIVISIONS and not (isinstance(right, typed.Constant) and right.value):
        right = typed.Nonzero(type_, right, node.right.span, "")
    return Operation(widest(type_), f"{family(type_)} {node.operator}", [left, right])


def joined(strings: list[Expression], span: Span) -> Expression:
    return typed.Fitting(ANY_STRING, Operation(ANY_STRING, "CONCAT", strings), span, "STRING")


def _operators_of(dialect: Dialect, type_: types.Type) -> tuple[str, ...]:
    usual = _OPERATORS.get(family(type_), ())
    return (*usual, *_ON_BITS) if is_a(type_, INTEGER) and dialect.has(Extra.BITS) else usual


def _why_not(dialect: Dialect, operator: str, left: Expression) -> Mistake:
    if operator in _OPERATORS["boolean"]:
        return mistakes.UNBRACKETED
    is_a_text = isinstance(left.type, types.String) or is_a(left.type, CHAR)
    if operator == "+" and is_a_text and not dialect.has(Extra.STRING_VALUES):
        return mistakes.JOINED_TEXTS
    return mistakes.BAD_OPERANDS


def _of_one_type(
    dialect: Dialect, left: Expression, right: Expression
) -> tuple[types.Type, Expression, Expression] | None:
    left_is_empty = isinstance(left.type, types.Set) and not left.type.member
    if not left_is_empty and (like_left := converted(dialect, right, left.type)):
        return left.type, left, like_left
    if like_right := converted(dialect, left, right.type):
        return right.type, like_right, right
    return None


def _comparison(
    dialect: Dialect, node: tree.Binary, left: Expression, right: Expression
) -> Expression:
    pair = _of_one_type(dialect, left, right)
    if not pair or node.operator not in _comparisons_of(pair[0]):
        raise _refusal(mistakes.INCOMPARABLE, node, left, right)
    type_, left, right = pair
    is_inclusion = isinstance(type_, types.Set) and node.operator in ("<=", ">=")
    name = f"set {node.operator}" if is_inclusion else node.operator
    return Operation(BOOLEAN, name, [counted(left), counted(right)])


def _comparisons_of(type_: types.Type) -> tuple[str, ...]:
    if isinstance(type_, types.File):
        return ()
    if isinstance(type_, types.Set):
        return ("=", "<>", "<=", ">=")
    has_no_order = isinstance(type_, types.Array | types.Record | types.Pointer)
    return ("=", "<>") if has_no_order and not types.is_an_array_of_text(type_) else COMPARISONS


def _refusal(
    mistake: Mistake, node: tree.Binary, left: Expression, right: Expression
) -> CompileError:
    first, second = types.described(left.type), types.described(right.type)
    return mistake.at(node.span, operator=node.operator, left=first, right=second)
