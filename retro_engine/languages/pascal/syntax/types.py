"""Parsing types."""

from retro_engine.languages.pascal.syntax import mistakes, tree
from retro_engine.languages.pascal.syntax.expressions import ExpressionParser
from retro_engine.languages.pascal.syntax.reader import Reader
from retro_engine.languages.pascal.syntax.tokens import NAME, NUMBER, QUOTED


class TypeParser:
    def __init__(self, reader: Reader, expressions: ExpressionParser) -> None:
        self._reader, self._constant = reader, expressions.constant

    def group(self) -> tree.Group:
        names = self._reader.list_of(self._reader.name)
        self._reader.expect(":")
        return tree.Group(names, self.type())

    def type(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        packed = reader.take("PACKED")
        with reader.deeper():
            if reader.take("ARRAY"):
                return self._array(start, packed)
            if reader.take("RECORD"):
                fields = self._fields()
                reader.expect("END")
                return tree.RecordOf(reader.since(start), packed, fields)
            if reader.take("SET"):
                reader.expect("OF")
                member = self._simple()
                return tree.SetOf(reader.since(start), member)
            if reader.take("FILE"):
                element = self.type() if reader.take("OF") else None
                return tree.FileOf(reader.since(start), element)
        if reader.take("^"):
            target = reader.name()
            return tree.PointerTo(reader.since(start), target)
        return self._simple()

    def _simple(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        if reader.take("("):
            names = reader.list_of(reader.name)
            reader.expect(")")
            return tree.Enumeration(reader.since(start), names)
        if reader.kind == NAME and reader.kind_after_next != "..":
            name = reader.name()
            if not reader.take("["):
                return name
            size = self._constant()
            reader.expect("]")
            return tree.Sized(reader.since(start), name, size)
        if reader.kind not in (NAME, NUMBER, QUOTED, "+", "-"):
            reader.fail(mistakes.NO_TYPE)
        low = self._constant()
        reader.expect("..")
        high = self._constant()
        return tree.Range(reader.since(start), low, high)

    def _array(self, start: int, packed: bool) -> tree.Node:
        reader = self._reader
        reader.expect("[")
        indexes = reader.list_of(self._simple)
        reader.expect("]")
        reader.expect("OF")
        with reader.deeper(len(indexes) - 1):
            element = self.type()
        return tree.ArrayOf(reader.since(start), packed, indexes, element)

    def _fields(self) -> tree.Fields:
        reader, groups = self._reader, []
        while reader.kind == NAME:
            groups.append(self.group())
            if not reader.take(";"):
                break
        if reader.kind == NAME:
            reader.fail(mistakes.EXPECTED[";"])
        if not reader.take("CASE"):
            return tree.Fields(groups, None, [])
        first = reader.name()
        tag = tree.Group([first], reader.name()) if reader.take(":") else tree.Group([], first)
        reader.expect("OF")
        variants = [self._variant()]
        while reader.take(";") and reader.kind not in ("END", ")"):
            variants.append(self._variant())
        return tree.Fields(groups, tag, variants)

    def _variant(self) -> tuple[list[tree.Node], tree.Fields]:
        reader = self._reader
        labels = reader.list_of(self._constant)
        reader.expect(":")
        if not reader.take("("):
            reader.fail(mistakes.EXPECTED["("])
            return labels, tree.Fields([], None, [])
        with reader.deeper():
            fields = self._fields()
        reader.expect(")")
        return labels, fields
