"""Which operation an operator means, given the types of its operands."""

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.conversions import converted, counted
from retro_engine.languages.pascal.checker.scope import is_a_number, literal
from retro_engine.languages.pascal.checker.typed import Expression, Operation
from retro_engine.languages.pascal.checker.types import ANY_LONG, BOOLEAN, INTEGER, REAL, is_a
from retro_engine.languages.pascal.mistakes import CompileError, Mistake
from retro_engine.languages.pascal.syntax import tree
from retro_engine.languages.pascal.syntax.expressions import COMPARISONS

_DIVISIONS = ("/", "DIV", "MOD")
_OPERATORS = {
    "integer": ("+", "-", "*", "DIV", "MOD"),
    "long": ("+", "-", "*", "DIV"),
    "real": ("+", "-", "*", "/"),
    "set": ("+", "-", "*"),
    "boolean": ("AND", "OR"),
}


def family(type_: types.Type) -> str:
    """The first word of the names of the operations on a type."""
    if isinstance(type_, types.Ordinal):
        return {INTEGER: "integer", BOOLEAN: "boolean"}.get(type_.base, "ordinal")
    return type(type_).__name__.lower()


def unary(node: tree.Unary, operand: Expression) -> Expression:
    if node.operator == "NOT":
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


def binary(node: tree.Binary, left: Expression, right: Expression) -> Expression:
    if node.operator == "IN":
        member = left.type
        if not isinstance(member, types.Ordinal) or not types.match(types.Set(member), right.type):
            raise _refusal(mistakes.INCOMPARABLE, node, left, right)
        return Operation(BOOLEAN, "IN", [counted(left), right])
    if node.operator in COMPARISONS:
        return _comparison(node, left, right)
    if node.operator == "/":
        left = converted(left, REAL) or left
    pair = _of_one_type(left, right)
    if not pair or node.operator not in _OPERATORS.get(family(pair[0]), ()):
        raise _refusal(_why_not(node.operator, left), node, left, right)
    type_, left, right = pair
    if node.operator in _DIVISIONS and not (isinstance(right, typed.Constant) and right.value):
        right = typed.Nonzero(type_, right, node.right.span, "")
    return Operation(widest(type_), f"{family(type_)} {node.operator}", [left, right])


def _why_not(operator: str, left: Expression) -> Mistake:
    if operator in _OPERATORS["boolean"]:
        return mistakes.UNBRACKETED
    if operator == "+" and (isinstance(left.type, types.String) or is_a(left.type, types.CHAR)):
        return mistakes.JOINED_TEXTS
    return mistakes.BAD_OPERANDS


def _of_one_type(
    left: Expression, right: Expression
) -> tuple[types.Type, Expression, Expression] | None:
    left_is_empty = isinstance(left.type, types.Set) and not left.type.member
    if not left_is_empty and (like_left := converted(right, left.type)):
        return left.type, left, like_left
    if like_right := converted(left, right.type):
        return right.type, like_right, right
    return None


def _comparison(node: tree.Binary, left: Expression, right: Expression) -> Expression:
    pair = _of_one_type(left, right)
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
    return ("=", "<>") if has_no_order and not types.is_packed_text(type_) else COMPARISONS


def _refusal(
    mistake: Mistake, node: tree.Binary, left: Expression, right: Expression
) -> CompileError:
    first, second = types.described(left.type), types.described(right.type)
    return mistake.at(node.span, operator=node.operator, left=first, right=second)
