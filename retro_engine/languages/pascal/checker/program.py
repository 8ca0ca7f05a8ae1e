"""Checking a program: the standard names, its units, and its declarations."""

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.expressions import ExpressionChecker
from retro_engine.languages.pascal.checker.library import Builtin, builtins_of
from retro_engine.languages.pascal.checker.scope import Form, Scope, literal
from retro_engine.languages.pascal.checker.statements import StatementChecker
from retro_engine.languages.pascal.checker.type_definitions import TypeBuilder
from retro_engine.languages.pascal.checker.typed_constants import first_values
from retro_engine.languages.pascal.dialect import Dialect
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.syntax import tree


def check(program: tree.Program, dialect: Dialect, is_whole: bool) -> typed.Program:
    """If the tree is not whole, what is promised in it may be kept in the part that is missing."""
    return _Checker(program, dialect, is_whole).checked()


class _Checker:
    def __init__(self, program: tree.Program, dialect: Dialect, is_whole: bool) -> None:
        self._program, self._dialect, self._is_whole = program, dialect, is_whole
        name = program.name.span.text if program.name else "Program"
        self._main = typed.Routine(name, None, program.block.end, dialect.layout)
        self._routines = [self._main]
        self._announced: dict[typed.Routine, tuple[tree.Name, Scope]] = {}  # by FORWARD
        self._standard = Scope(dialect, self._main, None)
        self._builtins: dict[str, Builtin] = {}
        self._files = {name: self._console_file(name) for name in dialect.console_files}
        self._expressions = ExpressionChecker(self._standard, self._builtins, self._files)

    def checked(self) -> typed.Program:
        self._provide_standard_names()
        units = [self._use(name) for name in self._program.units]
        named = self._standard.inner()
        name = self._program.name
        if name and not self._standard.own(name):  # PROGRAM COPY may still call COPY
            named.declare(name, self._main)
        self._block(self._program.block, named.inner())
        return typed.Program(self._routines, units, self._files)

    def _console_file(self, name: str) -> typed.Variable:
        window = self._main.allocate(name, types.CHAR)
        return typed.Variable(self._dialect.console_files[name], name, self._main, window.offset)

    def _provide_standard_names(self) -> None:
        provide = self._standard.provide
        for type_ in self._dialect.types:
            provide(type_.name, type_)
        self._provide_enumeration(types.BOOLEAN)
        provide("MAXINT", literal(types.MAXINT))
        for name, file in self._files.items():
            provide(name, file)
        for name in (*self._dialect.functions, *self._dialect.procedures):
            provide(name, Form(name))
        for library in self._dialect.libraries:
            self._provide_library(library)

    def _provide_enumeration(self, enumeration: types.Ordinal) -> None:
        self._standard.provide(enumeration.name, enumeration)
        for value, name in enumerate(enumeration.names):
            self._standard.provide(name, typed.Constant(enumeration, value))

    def _provide_library(self, library: type) -> None:
        self._builtins.update(builtins_of(library))
        for name, builtin in builtins_of(library).items():
            if name.isupper():
                self._standard.provide(name, builtin)

    def _use(self, wanted: tree.Name) -> str:
        for name, unit in self._dialect.units.items():
            if self._dialect.spelling.key(name) == wanted.key:
                self._provide_library(unit.library)
                for enumeration in unit.enumerations:
                    self._provide_enumeration(enumeration)
                return name
        raise mistakes.UNKNOWN_UNIT.at(wanted.span, units=", ".join(self._dialect.units))

    def _block(self, block: tree.Block, scope: Scope) -> None:
        for declaration in block.declarations:
            match declaration:
                case tree.Label():
                    scope.declare(declaration.name, typed.Label(declaration.span))
                case tree.Constant():
                    scope.declare(declaration.name, scope.constant(declaration.value))
                case tree.TypedConstant():
                    self._typed_constant(declaration, scope)
                case tree.Types():
                    self._types(declaration, scope)
                case tree.Group():
                    self._variables(declaration, scope)
                case tree.Routine():
                    self._routine(declaration, scope)
        statements = StatementChecker(self._expressions, scope)
        scope.routine.body, scope.routine.end = statements.all(block.body), block.end
        if self._is_whole:
            self._check_promises(scope.routine, statements.labels_gone_to)

    def _check_promises(self, routine: typed.Routine, labels: list[typed.Label]) -> None:
        for announced, (name, _) in self._announced.items():
            if announced.parent is routine:
                raise mistakes.NEVER_DEFINED.at(name.span)
        for label in labels:
            if not label.is_placed:
                raise mistakes.UNPLACED_LABEL.at(label.declared_at)

    def _typed_constant(self, node: tree.TypedConstant, scope: Scope) -> None:
        """It lies among the program's own variables, so it keeps its value between two calls."""
        builder = TypeBuilder(scope)
        variable = self._main.allocate(node.name.span.text, builder.part(node.type))
        builder.link_pointers()
        self._expressions.scope = scope
        self._main.first_values += first_values(self._expressions, variable, node.value)
        scope.declare(node.name, variable)
        scope.routine.variables.append(variable)

    def _types(self, section: tree.Types, scope: Scope) -> None:
        builder = TypeBuilder(scope)
        for name, node in section.definitions:
            built = builder.build(node)
            built.name = built.name or name.span.text
            scope.declare(name, built)
        builder.link_pointers()

    def _variables(self, group: tree.Group, scope: Scope) -> list[typed.Variable]:
        builder = TypeBuilder(scope)
        type_ = builder.build(group.type)
        builder.link_pointers()
        variables = []
        for name in group.names:
            variables.append(scope.routine.allocate(name.span.text, type_, group.by_reference))
            scope.declare(name, variables[-1])
        scope.routine.variables += variables
        return variables

    def _routine(self, node: tree.Routine, outer: Scope) -> None:
        earlier = outer.own(node.name)
        if isinstance(earlier, typed.Routine) and earlier in self._announced and node.block:
            if node.parameters is not None or node.result:
                raise mistakes.REPEATED_HEADING.at(node.name.span)
            _, scope = self._announced.pop(earlier)
        else:
            scope = self._heading(node, outer)
        if node.block:
            self._block(node.block, scope)
        else:
            self._announced[scope.routine] = (node.name, scope)

    def _heading(self, node: tree.Routine, outer: Scope) -> Scope:
        routine = typed.Routine(
            node.name.span.text, outer.routine, node.name.span, self._main.layout
        )
        self._routines.append(routine)
        outer.declare(node.name, routine)
        scope = outer.inner(routine)
        for group in node.parameters or ():
            routine.parameters += self._variables(group, scope)
            if isinstance(routine.parameters[-1].type, types.File) and not group.by_reference:
                raise mistakes.FILE_BY_VALUE.at(group.type.span)
        if node.result:
            result = outer.type_named(node.result)
            is_simple = isinstance(result, types.Ordinal | types.Real | types.Pointer)
            is_a_string = isinstance(result, types.String)
            if not (is_simple or (is_a_string and self._dialect.has(Extra.STRING_VALUES))):
                raise mistakes.BAD_RESULT.at(node.result.span)
            routine.result = routine.allocate(routine.name, result)
        elif node.is_function:
            raise mistakes.NO_RESULT.at(node.name.span)
        return scope
