"""Checking statements."""

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.conversions import checked, counted, required
from retro_engine.languages.pascal.checker.expressions import ExpressionChecker
from retro_engine.languages.pascal.checker.library import NOTHING, Builtin
from retro_engine.languages.pascal.checker.scope import Form, Scope, literal, ordinal
from retro_engine.languages.pascal.checker.typed import Assign, Operation, Simple, Statement
from retro_engine.languages.pascal.checker.types import BOOLEAN, INTEGER
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.syntax import tree


class StatementChecker:
    """For the body of one routine."""

    def __init__(self, expressions: ExpressionChecker, scope: Scope) -> None:
        self._expressions, self._own_scope, self._routine = expressions, scope, scope.routine
        self._dialect = scope.dialect
        expressions.scope = scope
        self.labels_gone_to: list[typed.Label] = []

    def all(self, nodes: list[tree.Node]) -> list[Statement]:
        statements = []
        for node in nodes:
            statements += self._with(node) if isinstance(node, tree.With) else [self._one(node)]
        return statements

    def _one(self, node: tree.Node) -> Statement:
        condition = self._expressions.condition
        match node:
            case tree.Assign():
                return Simple(node.span, [self._assignment(node)])
            case tree.Call():
                return Simple(node.span, self._call(node))
            case tree.If():
                branches = [
                    (span, condition(test), self.all(body)) for span, test, body in node.branches
                ]
                return typed.If(branches, self.all(node.otherwise))
            case tree.Case():
                return self._case(node)
            case tree.While():
                return typed.While(node.span, condition(node.condition), self.all(node.body))
            case tree.Repeat():
                return typed.Repeat(node.span, self.all(node.body), condition(node.condition))
            case tree.For():
                return self._for(node)
            case tree.Goto():
                self.labels_gone_to.append(self._label(node.label))
                return Simple(node.span, [typed.Goto(self.labels_gone_to[-1])])
        assert isinstance(node, tree.Label)
        label = self._label(node.name)
        if label.is_placed:
            raise mistakes.LABEL_TWICE.at(node.span)
        label.is_placed = True
        return label

    def _label(self, name: tree.Name) -> typed.Label:
        label = self._own_scope.own(name)
        if not isinstance(label, typed.Label):
            raise mistakes.UNDECLARED_LABEL.at(name.span)
        return label

    def _assignment(self, node: tree.Assign) -> Assign:
        place = self._result_named(node.target) or self._expressions.place(node.target)
        if isinstance(place.type, types.File):
            raise mistakes.FILE_COPIED.at(node.target.span)
        holder, number = node.target.span.text, mistakes.CONFLICT.number
        return Assign(place, self._expressions.meant_for(holder, place.type, node.value, number))

    def _result_named(self, target: tree.Node) -> typed.Place | None:
        meaning = self._expressions.scope.find(target) if isinstance(target, tree.Name) else None
        is_ours = isinstance(meaning, typed.Routine) and self._routine.is_within(meaning)
        return meaning.result if isinstance(meaning, typed.Routine) and is_ours else None

    def _call(self, call: tree.Call) -> list[typed.Action]:
        expressions = self._expressions
        meaning = expressions.scope.find(call.name)
        if isinstance(meaning, Form) and meaning.name in self._dialect.procedures:
            return self._dialect.procedures[meaning.name](expressions, call)
        if isinstance(meaning, Builtin) and meaning.result is NOTHING:
            return [expressions.builtin_call(meaning, call)]
        if isinstance(meaning, typed.Routine) and meaning.parent and not meaning.result:
            return [expressions.call(meaning, call)]
        raise mistakes.NOT_A_PROCEDURE.at(call.name.span)

    def _case(self, node: tree.Case) -> Statement:
        selector = self._expressions.value(node.selector)
        wanted = ordinal(selector.type, node.selector)
        seen: set[range] = set()
        arms = []
        for labels, body in node.arms:
            ranges = []
            for label in labels:
                values = self._case_values(label, wanted)
                if values in seen and not self._dialect.has(Extra.WIDE_CASE):
                    raise mistakes.CASE_TWICE.at(label.span)
                seen.add(values)
                ranges.append(values)
            arms.append((ranges, self.all(body)))
        return typed.Case(node.span, counted(selector), arms, self.all(node.otherwise))

    def _case_values(self, label: tree.Node, wanted: types.Ordinal) -> range:
        ends = []
        for end in (label.low, label.high) if isinstance(label, tree.Range) else (label,):
            constant = self._expressions.scope.constant(end)
            required(self._dialect, constant, wanted, end.span, mistakes.AS_A_CASE)
            ends.append(int(constant.value))
        return range(ends[0], ends[-1] + 1)

    def _for(self, node: tree.For) -> Statement:
        counter = self._expressions.place(node.variable)
        if not isinstance(counter, typed.Variable):
            raise mistakes.BAD_COUNTER.at(node.variable.span)
        type_ = ordinal(counter.type, node.variable)
        first = counted(self._expressions.as_type(node.first, type_, mistakes.AS_A_BOUND))
        last = counted(self._expressions.as_type(node.last, type_, mistakes.AS_A_BOUND))
        start, limit = [Assign(counter, first)], last
        if not isinstance(last, typed.Constant):
            limit = self._routine.allocate("", self._dialect.layout.integer)
            start.append(Assign(limit, last))
        goes_on = Operation(BOOLEAN, "<=" if node.step > 0 else ">=", [counter, limit])
        ends = [
            checked(self._dialect, counter, type_, node.first.span, counter.name),
            checked(self._dialect, limit, type_, node.last.span, counter.name),
        ]
        checks = [end for end in ends if isinstance(end, typed.Check)]
        step = Assign(counter, Operation(type_, "integer +", [counter, literal(node.step)]))
        has_more = None
        if self._dialect.has(Extra.SAFE_FOR):
            has_more = Operation(BOOLEAN, "<" if node.step > 0 else ">", [counter, limit])
        body = self.all(node.body)
        return typed.For(node.span, start, goes_on, list(checks), body, has_more, step)

    def _with(self, node: tree.With) -> list[Statement]:
        outer, bindings = self._expressions.scope, []
        inner = outer.inner()
        for record_node in node.records:
            record = self._expressions.place(record_node)
            if not isinstance(type_ := record.type, types.Record):
                raise mistakes.NOT_A_RECORD.at(record_node.span)
            if not isinstance(record, typed.Variable):  # its address is worked out once
                slot = self._routine.allocate("", self._dialect.layout.integer)
                bindings.append(Assign(slot, typed.Address(INTEGER, record)))
                record = typed.Variable(type_, "", slot.owner, slot.offset, by_reference=True)
            for field in type_.fields.values():
                inner.provide(field.name, typed.FieldOf(field.type, record, field))
            self._expressions.scope = inner
        body = self.all(node.body)
        self._expressions.scope = outer
        return [Simple(node.span, list(bindings)), *body] if bindings else body
