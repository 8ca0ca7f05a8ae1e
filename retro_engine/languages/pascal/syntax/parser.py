"""Parsing a program and its declarations."""

from retro_engine.languages.pascal.mistakes import CompileError
from retro_engine.languages.pascal.syntax import mistakes, tree
from retro_engine.languages.pascal.syntax.expressions import ExpressionParser
from retro_engine.languages.pascal.syntax.reader import Reader
from retro_engine.languages.pascal.syntax.scanner import Scanned
from retro_engine.languages.pascal.syntax.statements import StatementParser, label
from retro_engine.languages.pascal.syntax.tokens import NAME
from retro_engine.languages.pascal.syntax.types import TypeParser

_SECTIONS = ("LABEL", "CONST", "TYPE", "VAR")  # in the order in which they must come
_ROUTINES = ("PROCEDURE", "FUNCTION", "SEGMENT")

_Declaration = tree.Label | tree.Constant | tree.Types | tree.Group | tree.Routine


def parse(scanned: Scanned) -> tuple[tree.Program, CompileError | None]:
    """After a mistake, the tree is that of what came before it."""
    reader = Reader(scanned)
    return _Parser(reader).program(), reader.fault


class _Parser:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._expressions = ExpressionParser(reader)
        self._statements = StatementParser(reader, self._expressions)
        self._types = TypeParser(reader, self._expressions)

    def program(self) -> tree.Program:
        reader = self._reader
        if not reader.take("PROGRAM"):
            reader.fail(mistakes.OWN_UNIT if reader.kind == "UNIT" else mistakes.NO_PROGRAM)
        name, units = reader.name(), []
        if reader.take("("):  # (INPUT, OUTPUT), which means nothing here
            reader.list_of(reader.name)
            reader.expect(")")
        reader.expect(";")
        while reader.take("USES"):
            units += reader.list_of(reader.name)
            reader.expect(";")
        block = self._block()
        if not reader.take("."):
            reader.fail(mistakes.NO_FULL_STOP)
        return tree.Program(name, units, block)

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

    def _declarations(self) -> list[_Declaration]:
        reader = self._reader
        declarations: list[_Declaration] = []
        allowed: tuple[str, ...] = _SECTIONS
        while reader.kind in _SECTIONS or reader.kind in _ROUTINES:
            if reader.kind in _ROUTINES:
                declarations.append(self._routine())
                allowed = ()
                continue
            # An included file may bring sections of its own.
            if reader.kind not in allowed and not (
                reader.next.included or reader.previous.included
            ):
                reader.fail(mistakes.OUT_OF_ORDER)
                break
            section = reader.advance().kind
            allowed = _SECTIONS[_SECTIONS.index(section) + 1 :]
            declarations += self._section(section)
        return declarations

    def _section(self, section: str) -> list[_Declaration]:
        reader = self._reader
        declarations: list[_Declaration] = []
        if section == "LABEL":
            declarations += reader.list_of(lambda: label(reader))
            reader.expect(";")
            return declarations
        types = tree.Types([])
        while True:
            if section == "VAR":
                declarations.append(self._types.group())
            else:
                name = reader.name()
                reader.expect("=")
                if section == "CONST":
                    declarations.append(tree.Constant(name, self._expressions.constant()))
                else:
                    types.definitions.append((name, self._types.type()))
            reader.expect(";")
            if reader.kind != NAME:
                return declarations or [types]
            if reader.kind_after_next in (":=", "(", ";"):
                reader.fail(mistakes.EXPECTED["BEGIN"])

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
