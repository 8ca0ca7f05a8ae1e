"""The faults that can be planted in a file."""

import ast
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import NamedTuple

_COMPARISONS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}
_OPERATORS: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
    ast.BitXor: ast.BitOr,
    ast.LShift: ast.RShift,
    ast.RShift: ast.LShift,
}
_FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any"}

Code = ast.expr | ast.stmt


class Mutant(NamedTuple):
    path: str  # from the top of the clone
    original: Code
    changed: Code

    def __str__(self) -> str:
        return f"{self.path}:{self.original.lineno}: {self.change}"

    @property
    def change(self) -> str:
        return f"{ast.unparse(self.original)}  ->  {ast.unparse(self.changed)}"

    @property
    def lines(self) -> range:
        return range(self.original.lineno, (self.original.end_lineno or 0) + 1)

    def planted_in(self, source: str) -> str:
        return ast.unparse(_Planter(self).visit(ast.parse(source)))


class _Planter(ast.NodeTransformer):
    def __init__(self, mutant: Mutant) -> None:
        self._mutant = mutant

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, Code) and _identity(node) == _identity(self._mutant.original):
            return self._mutant.changed
        return self.generic_visit(node)


def _identity(node: Code) -> tuple[object, ...]:
    return type(node), node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def mutants_of(top: Path, path: str) -> Iterator[Mutant]:
    for node in _code_that_runs(ast.parse((top / path).read_text("utf-8"))):
        for changed in _changes(node):
            yield Mutant(path, node, changed)
        if isinstance(node, ast.If | ast.IfExp | ast.While) and _is_a_plain_test(node.test):
            yield Mutant(path, node.test, ast.UnaryOp(ast.Not(), node.test))


def _is_a_plain_test(test: ast.expr) -> bool:
    """The other kinds already have a fault of their own."""
    return not isinstance(test, ast.Compare | ast.BoolOp | ast.UnaryOp | ast.Constant)


def _code_that_runs(node: ast.AST) -> Iterator[Code]:
    """Annotations are left out."""
    if isinstance(node, Code):
        yield node
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _code_that_runs(child)


def _changes(node: Code) -> Iterator[Code]:
    match node:
        case ast.Compare(left, operators, operands):
            for place, operator in enumerate(operators):
                changed = list(operators)
                changed[place] = _COMPARISONS[type(operator)]()
                yield ast.Compare(left, changed, operands)
        case ast.BinOp() | ast.AugAssign() if type(node.op) in _OPERATORS:
            other = copy(node)
            other.op = _OPERATORS[type(node.op)]()
            yield other
        case ast.BoolOp(operator, operands):
            yield ast.BoolOp(ast.Or() if isinstance(operator, ast.And) else ast.And(), operands)
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            yield ast.Constant(number + 1)
        case ast.Call(ast.Name(name), arguments, keywords) if name in _FUNCTIONS:
            yield ast.Call(ast.Name(_FUNCTIONS[name]), arguments, keywords)
        case ast.Expr(ast.Call()) | ast.Assign([ast.Attribute() | ast.Subscript()]):
            yield ast.Pass()
        case ast.Raise() | ast.Break() | ast.Continue():
            yield ast.Pass()
