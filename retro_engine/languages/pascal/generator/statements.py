"""Statements as instructions: every structure becomes labels and jumps."""

from collections import defaultdict
from collections.abc import Mapping

from retro_engine.languages.pascal.checker import typed, types
from retro_engine.languages.pascal.dialect import Dialect
from retro_engine.languages.pascal.generator import operations as costs
from retro_engine.languages.pascal.generator.expressions import ExpressionWriter
from retro_engine.languages.pascal.generator.instructions import (
    Code,
    Do,
    Ends,
    Instruction,
    Jump,
    Label,
    Return,
    Site,
    Start,
    Switch,
)


def generate(program: typed.Program, dialect: Dialect) -> Code:
    ends = {routine: Ends(Label(), Label()) for routine in program.routines}
    sites: list[Site] = []
    numbers = {routine: number for number, routine in enumerate(program.routines)}
    bodies = {
        routine: _RoutineWriter(routine, ends[routine], numbers, sites, dialect).body()
        for routine in ends
    }
    return Code(program, bodies, ends, sites, dialect)


class _RoutineWriter:
    def __init__(
        self,
        routine: typed.Routine,
        ends: Ends,
        numbers: Mapping[typed.Routine, int],
        sites: list[Site],
        dialect: Dialect,
    ) -> None:
        self._routine, self._ends, self._numbers = routine, ends, numbers
        self._writer = ExpressionWriter(routine, sites, dialect)
        self._add = self._writer.instructions.append
        self._labels: dict[typed.Label, Label] = defaultdict(Label)

    def body(self) -> list[Instruction]:
        routine, writer = self._routine, self._writer
        for assignment in routine.first_values:
            self._action(assignment)
        self._all(routine.body)
        self._add(self._ends.exit)
        self._add(Start(routine.end))
        for variable in routine.variables:
            if isinstance(variable.type, types.File) and not variable.by_reference:
                address = writer.value(typed.Address(types.INTEGER, variable))
                writer.do(f"attempt(builtin_leave, None, {address})")
        if routine.result:
            writer.do(f"result = {writer.value(routine.result)}")
        self._add(Return())
        opening = [Do("held = {}", 0)] if writer.held_count else []
        return [self._ends.entry, *opening, *writer.instructions]

    def _all(self, statements: list[typed.Statement]) -> None:
        for statement in statements:
            match statement:
                case typed.Simple():
                    self._add(Start(statement.span))
                    for action in statement.actions:
                        self._action(action)
                case typed.If():
                    self._if(statement)
                case typed.Case():
                    self._case(statement)
                case typed.While():
                    self._while(statement)
                case typed.Repeat():
                    self._repeat(statement)
                case typed.For():
                    self._for(statement)
                case typed.Label():
                    self._add(self._labels[statement])

    def _action(self, action: typed.Action) -> None:
        writer = self._writer
        match action:
            case typed.Assign():
                writer.assign(action.place, action.value)
            case typed.Call():
                writer.call(action)
            case typed.BuiltinCall():
                writer.do(writer.builtin_call(action))
            case typed.Goto():
                self._add(Jump(self._labels[action.label], costs.BRANCH_MS))
            case typed.Exit():
                if action.routine is not self._routine:
                    writer.do(f"exit_from({self._numbers[action.routine]})")
                self._add(Jump(self._ends.exit, costs.BRANCH_MS))

    def _jump_unless(self, condition: typed.Expression, target: Label) -> None:
        python = self._writer.condition(condition)
        self._add(Jump(target, self._writer.take_cost() + costs.BRANCH_MS, python))

    def _if(self, statement: typed.If) -> None:
        end = Label()
        for span, condition, body in statement.branches:
            otherwise = Label()
            self._add(Start(span))
            self._jump_unless(condition, otherwise)
            self._all(body)
            self._add(Jump(end))
            self._add(otherwise)
        self._all(statement.otherwise)
        self._add(end)

    def _case(self, statement: typed.Case) -> None:
        """A value that has no label is no error."""
        self._add(Start(statement.span))
        selector, otherwise, end = self._writer.value(statement.selector), Label(), Label()
        switch = Switch(selector, [], otherwise, self._writer.take_cost() + costs.CASE_MS)
        self._add(switch)
        for ranges, body in statement.arms:
            arm = Label()
            switch.targets += [(values, arm) for values in ranges]
            self._add(arm)
            self._all(body)
            self._add(Jump(end))
        self._add(otherwise)
        self._all(statement.otherwise)
        self._add(end)

    def _while(self, statement: typed.While) -> None:
        top, end = Label(), Label()
        self._add(top)
        self._add(Start(statement.span))
        self._jump_unless(statement.condition, end)
        self._all(statement.body)
        self._add(Jump(top, costs.BRANCH_MS))
        self._add(end)

    def _repeat(self, statement: typed.Repeat) -> None:
        top = Label()
        self._add(top)
        self._all(statement.body)
        self._add(Start(statement.span))
        self._jump_unless(statement.condition, top)

    def _for(self, statement: typed.For) -> None:
        top, end = Label(), Label()
        self._add(Start(statement.span))
        for assignment in statement.start:
            self._action(assignment)
        self._jump_unless(statement.goes_on, end)
        for check in statement.checks:
            self._writer.do(self._writer.value(check))
        self._add(top)
        self._all(statement.body)
        self._add(Start(statement.span))
        if statement.has_more:
            self._jump_unless(statement.has_more, end)
            self._action(statement.step)
        else:
            self._action(statement.step)
            self._jump_unless(statement.goes_on, end)
        self._add(Jump(top, costs.FOR_MS))
        self._add(end)
