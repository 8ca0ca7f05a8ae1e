"""Parsing a program and its declarations."""

from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.mistakes import CompileError
from retro_engine.languages.pascal.syntax import mistakes, tree
from retro_engine.languages.pascal.syntax.expressions import ExpressionParser
from retro_engine.languages.pascal.syntax.reader import Reader
from retro_engine.languages.pascal.syntax.scanner import Scanned, Spelling
from retro_engine.languages.pascal.syntax.statements import StatementParser, label
from retro_engine.languages.pascal.syntax.tokens import NAME
from retro_engine.languages.pascal.syntax.types import TypeParser

_SECTIONS = ("LABEL", "CONST", "TYPE", "VAR")  # in the order in which they must come
_ROUTINES = ("PROCEDURE", "FUNCTION", "SEGMENT")


def parse(scanned: Scanned, spelling: Spelling) -> tuple[tree.Program, CompileError | None]:
    """After a mistake, the tree is that of what came before it."""
    reader = Reader(scanned, spelling)
    return _Parser(reader).program(), reader.fault


class _Parser:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._expressions = ExpressionParser(reader)
        self._statements = StatementParser(reader, self._expressions)
        self._types = TypeParser(reader, self._expressions)

    def program(self) -> tree.Program:
        reader, units = self._reader, []
        name = self._heading()
        if reader.kind == NAME and reader.next.value == "USES":
            reader.fail(mistakes.NO_UNITS)
        while reader.take("USES"):
            units += reader.list_of(reader.name)
            reader.expect(";")
        block = self._block()
        if not reader.take("."):
            reader.fail(mistakes.NO_FULL_STOP)
        return tree.Program(name, units, block)

    def _heading(self) -> tree.Name | None:
        reader = self._reader
        if not reader.take("PROGRAM"):
            if reader.allows(Extra.FREE_ORDER):
                return None
            reader.fail(mistakes.OWN_UNIT if reader.kind == "UNIT" else mistakes.NO_PROGRAM)
        name = reader.name()
        if reader.take("("):  # (INPUT, OUTPUT), which means nothing here
            reader.list_of(reader.name)
            reader.expect(")")
        reader.expect(";")
        return name

    def _block(self) -> tree.Block:
        reader, declarations = self._reader, self._declarations()
        if reader.kind == "UNIT":
            reader.fail(mistakes.OWN_UNIT)
        if reader.kind == "USES":
            reader.fail(mistakes.OUT_OF_ORDER)
        reader.expect("BEGIN")
        body, end = self._statements.until("END"), reader.since(reader.place)
        reader.expect("END")
        return tree.Block(declarations, body, end)

    def _declarations(self) -> list[tree.Declaration]:
        reader = self._reader
        declarations: list[tree.Declaration] = []
        allowed: tuple[str, ...] = _SECTIONS
        while reader.kind in _SECTIONS or reader.kind in _ROUTINES:
            if reader.kind in _ROUTINES:
                declarations.append(self._routine())
                allowed = ()
                continue
            # An included file may bring sections of its own.
            is_included = reader.next.included or reader.previous.included
            if not (reader.kind in allowed or is_included or reader.allows(Extra.FREE_ORDER)):
                reader.fail(mistakes.OUT_OF_ORDER)
                break
            section = reader.advance().kind
            allowed = _SECTIONS[_SECTIONS.index(section) + 1 :]
            declarations += self._section(section)
        return declarations

    def _section(self, section: str) -> list[tree.Declaration]:
        reader = self._reader
        declarations: list[tree.Declaration] = []
        if section == "LABEL":
            declarations += reader.list_of(lambda: label(reader))
            reader.expect(";")
            return declarations
        types = tree.Types([])
        while True:
            if section == "VAR":
                declarations.append(self._types.group())
            elif section == "CONST":
                declarations.append(self._constant())
            else:
                name = reader.name()
                reader.expect("=")
                types.definitions.append((name, self._types.type()))
            reader.expect(";")
            if reader.kind != NAME:
                return declarations or [types]
            if reader.kind_after_next in (":=", "(", ";"):
                reader.fail(mistakes.EXPECTED["BEGIN"])

    def _constant(self) -> tree.Constant | tree.TypedConstant:
        reader = self._reader
        name = reader.name()
        is_typed = reader.allows(Extra.TYPED_CONSTANTS) and reader.take(":")
        type_ = self._types.type() if is_typed else None
        reader.expect("=")
        if type_:
            return tree.TypedConstant(name, type_, self._first_value())
        return tree.Constant(name, self._expressions.constant())

    def _first_value(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        if reader.kind in ("[", "NIL"):
            return self._expressions.whole()
        if not reader.take("("):
            return self._expressions.constant()
        if reader.kind == NAME and reader.kind_after_next == ":":
            with reader.deeper():
                fields = self._field_values()
            reader.expect(")")
            return tree.FieldValues(reader.since(start), fields)
        with reader.deeper():
            elements = reader.list_of(self._first_value)
        reader.expect(")")
        return tree.Elements(reader.since(start), elements)

    def _field_values(self) -> list[tuple[tree.Name, tree.Node]]:
        reader, values = self._reader, []
        while reader.kind == NAME:
            name = reader.name()
            reader.expect(":")
            values.append((name, self._first_value()))
            if not reader.take(";"):
                break
        return values

    def _routine(self) -> tree.Routine:
        reader = self._reader
        reader.take("SEGMENT")  # it only told the machine what to leave on the disc
        is_function = reader.take("FUNCTION")
        if not is_function and not reader.take("PROCEDURE"):
            reader.fail(mistakes.MISPLACED)
        name = reader.name()
        parameters = self._parameters() if reader.take("(") else None
        result = self._type_name() if is_function and reader.take(":") else None
        reader.expect(";")
        if reader.kind == "EXTERNAL":
            reader.fail(mistakes.ASSEMBLER)
        with reader.deeper():
            block = None if reader.take("FORWARD") else self._block()
        reader.expect(";")
        return tree.Routine(name, is_function, parameters, result, block)

    def _parameters(self) -> list[tree.Group]:
        reader, groups = self._reader, []
        while True:
            if reader.kind in _ROUTINES:
                reader.fail(mistakes.NO_PARAMETER)
            by_reference, names = reader.take("VAR"), reader.list_of(reader.name)
            reader.expect(":")
            groups.append(tree.Group(names, self._type_name(), by_reference))
            if not reader.take(";"):
                reader.expect(")")
                return groups

    def _type_name(self) -> tree.Name:
        reader = self._reader
        if reader.kind != NAME or reader.kind_after_next in ("[", ".."):
            reader.fail(mistakes.NO_TYPE_NAME)
        return reader.name()
