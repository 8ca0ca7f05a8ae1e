"""The names in sight, and what each means."""

from __future__ import annotations

import difflib
from collections.abc import Iterator
from typing import NamedTuple

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.library import Builtin, builtins_of
from retro_engine.languages.pascal.dialect import Dialect
from retro_engine.languages.pascal.mistakes import CompileError
from retro_engine.languages.pascal.syntax import tree


class Form(NamedTuple):
    """A standard routine with rules of its own, such as WRITE."""

    name: str


Meaning = typed.Expression | types.Type | typed.Routine | typed.Label | Builtin | Form


class Scope:
    def __init__(self, dialect: Dialect, routine: typed.Routine, outer: Scope | None) -> None:
        self.dialect, self.routine, self._outer = dialect, routine, outer
        self._names: dict[str, tuple[str, Meaning]] = {}  # by key, with the whole spelling

    def inner(self, routine: typed.Routine | None = None) -> Scope:
        return Scope(self.dialect, routine or self.routine, self)

    def provide(self, name: str, meaning: Meaning) -> None:
        """A name that the program did not write at this place."""
        self._names[self.dialect.spelling.key(name)] = (name, meaning)

    def declare(self, name: tree.Name, meaning: Meaning) -> None:
        spelt = name.span.first.text
        if name.key not in self._names:
            self._names[name.key] = (spelt, meaning)
            return
        other, _ = self._names[name.key]
        if other.upper() == spelt.upper():
            raise mistakes.TWICE.at(name.span)
        count = self.dialect.spelling.letters_that_count
        raise mistakes.TWICE_BY_ITS_START.at(name.span, other=other, count=count)

    def own(self, name: tree.Name) -> Meaning | None:
        """Without looking in the outer scopes."""
        return self._names[name.key][1] if name.key in self._names else None

    def find(self, name: tree.Name) -> Meaning:
        for scope in self._outwards():
            if name.key in scope._names:
                return scope._names[name.key][1]
        raise self._undeclared(name)

    def _outwards(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope._outer

    def _undeclared(self, name: tree.Name) -> CompileError:
        if name.key in self.dialect.missing:
            return self.dialect.missing[name.key].at(name.span)
        for unit_name, unit in self.dialect.units.items():
            provided = [*builtins_of(unit.library)]
            for enumeration in unit.enumerations:
                provided += [enumeration.name, *enumeration.names]
            if name.key in map(self.dialect.spelling.key, provided):
                return mistakes.IN_A_UNIT.at(name.span, unit=unit_name)
        known = [spelt.upper() for scope in self._outwards() for spelt, _ in scope._names.values()]
        known += self.dialect.spelling.reserved
        if near := difflib.get_close_matches(name.span.text.upper(), known, 1, cutoff=0.75):
            return mistakes.MISSPELT.at(name.span, other=near[0])
        return mistakes.UNDECLARED.at(name.span)

    def type_named(self, name: tree.Name) -> types.Type:
        meaning = self.find(name)
        if not isinstance(meaning, types.Type):
            raise mistakes.NOT_A_TYPE.at(name.span)
        return meaning

    def constant(self, node: tree.Node) -> typed.Constant:
        if isinstance(node, tree.Literal):
            return literal(node.value)
        if isinstance(node, tree.Unary):
            inner = self.constant(node.operand)
            if isinstance(inner.value, bytes) or not is_a_number(inner.type):
                raise mistakes.SIGNED.at(node.span)
            return literal(-inner.value) if node.operator == "-" else inner
        meaning = self.find(node) if isinstance(node, tree.Name) else None
        if not isinstance(meaning, typed.Constant):
            raise mistakes.NOT_A_CONSTANT.at(node.span)
        return meaning

    def ordinal_constant(self, node: tree.Node) -> tuple[types.Ordinal, int]:
        constant = self.constant(node)
        return ordinal(constant.type, node), int(constant.value)


def ordinal(type_: types.Type, node: tree.Node) -> types.Ordinal:
    if not isinstance(type_, types.Ordinal):
        raise mistakes.NOT_ORDINAL.at(node.span, found=types.described(type_))
    return type_


def is_a_number(type_: types.Type) -> bool:
    return types.is_a(type_, types.INTEGER) or isinstance(type_, types.Real | types.Long)


def literal(value: int | float | bytes | None) -> typed.Constant:
    if value is None:
        return typed.Constant(types.NIL, 0)
    if isinstance(value, float):
        return typed.Constant(types.REAL, value)
    if isinstance(value, int):
        is_short = types.INTEGER.low <= value <= types.INTEGER.high
        return typed.Constant(types.INTEGER if is_short else types.ANY_LONG, value)
    if len(value) == 1:
        return typed.Constant(types.CHAR, value[0])
    return typed.Constant(types.ANY_STRING, value)
