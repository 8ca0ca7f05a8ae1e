"""From a type as it is written to the type itself, with its layout in memory."""

import math

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.scope import Scope, ordinal
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.syntax import tree
from retro_engine.languages.pascal.syntax.mistakes import TOO_DEEP
from retro_engine.languages.pascal.syntax.reader import DEEPEST

MOST_BYTES = 32766  # of one type, so that SIZEOF can say it


class TypeBuilder:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._layout = scope, scope.dialect.layout
        self._pointers: list[tuple[types.Pointer, tree.Name]] = []

    def link_pointers(self) -> None:
        """At the end of a section, since a pointer may name a type that comes after it."""
        for pointer, target in self._pointers:
            pointer.target = self._scope.type_named(target)
        self._pointers.clear()

    def build(self, node: tree.Node) -> types.Type:
        built = self._build(node)
        if self._layout.cell_bytes * built.cells > MOST_BYTES:
            raise mistakes.TOO_LARGE.at(node.span, limit=MOST_BYTES)
        if built.depth > DEEPEST:
            raise TOO_DEEP.at(node.span, limit=DEEPEST)
        return built

    def _build(self, node: tree.Node) -> types.Type:
        match node:
            case tree.Sized():
                return self._sized(node)
            case tree.Range():
                return self._subrange(node)
            case tree.Enumeration():
                return self._enumeration(node)
            case tree.ArrayOf():
                return self._array(node)
            case tree.RecordOf():
                return _RecordBuilder(self, self._scope, node.packed).record(node.fields)
            case tree.SetOf():
                return self._set(node)
            case tree.FileOf():
                return types.File(self.part(node.element) if node.element else None)
            case tree.PointerTo():
                pointer = self._layout.pointer()
                self._pointers.append((pointer, node.target))
                return pointer
        assert isinstance(node, tree.Name)
        return self._scope.type_named(node)

    def part(self, node: tree.Node) -> types.Type:
        built = self.build(node)
        if isinstance(built, types.File):
            raise mistakes.FILE_INSIDE.at(node.span)
        return built

    def _sized(self, node: tree.Sized) -> types.Type:
        is_long = node.name.key == "INTEGER" and self._scope.dialect.has(Extra.LONG_INTEGERS)
        if node.name.key != "STRING" and not is_long:
            self._scope.type_named(node.name)  # an unknown name has an error of its own
            raise mistakes.NOT_A_TYPE.at(node.span)
        limit = types.ANY_LONG.digits if is_long else types.ANY_STRING.capacity
        size_type, size = self._scope.ordinal_constant(node.size)
        if size_type is not types.INTEGER or not 1 <= size <= limit:
            raise mistakes.BAD_SIZE.at(node.size.span, limit=limit)
        return types.Long(size) if is_long else self._layout.string(size)

    def _subrange(self, node: tree.Range) -> types.Type:
        base, low = self._scope.ordinal_constant(node.low)
        other, high = self._scope.ordinal_constant(node.high)
        if base is not other:
            raise mistakes.MIXED_RANGE.at(node.span)
        if low > high:
            raise mistakes.BACKWARD_RANGE.at(node.span)
        return self._layout.ordinal(low, high, part_of=base)

    def _enumeration(self, node: tree.Enumeration) -> types.Type:
        names = tuple(name.span.text for name in node.names)
        if len(names) > types.MAXINT:
            raise mistakes.TOO_LARGE.at(node.span, limit=MOST_BYTES)
        built = self._layout.ordinal(0, len(names) - 1, names)
        for value, name in enumerate(node.names):
            self._scope.declare(name, typed.Constant(built, value))
        return built

    def _array(self, node: tree.ArrayOf) -> types.Type:
        indexes = [ordinal(self.build(index), index) for index in node.indexes]
        built = self.part(node.element)
        for index in reversed(indexes):
            built = self._layout.array(index, built, node.packed)
        return built

    def _set(self, node: tree.SetOf) -> types.Type:
        member = ordinal(self.build(node.member), node.member)
        if member.low < 0 or member.high > self._layout.largest_member:
            raise mistakes.LARGE_SET.at(node.member.span, limit=self._layout.largest_member)
        return self._layout.set_of(member)


class _RecordBuilder:
    def __init__(self, builder: TypeBuilder, scope: Scope, packed: bool) -> None:
        self._builder, self._scope, self._layout = builder, scope, scope.dialect.layout
        self._packed, self._cell_bits = packed and self._layout.packs, 8 * self._layout.cell_bytes
        self._names = scope.inner()  # only to find a field that is declared twice
        self._fields: dict[str, types.Field] = {}

    def record(self, fields: tree.Fields) -> types.Record:
        bits = self._lay_out(fields, 0)
        depth = 1 + max((field.type.depth for field in self._fields.values()), default=0)
        cells = max(1, math.ceil(bits / self._cell_bits))
        return types.Record(self._fields, cells=cells, depth=depth)

    def _lay_out(self, fields: tree.Fields, bits: int) -> int:
        """From so many bits into the record. Returns where its longest variant ends."""
        for group in fields.groups:
            bits = self._add(group, bits)
        if fields.tag:
            ordinal(self._builder.build(fields.tag.type), fields.tag.type)
            bits = self._add(fields.tag, bits)
        end = bits
        for labels, variant in fields.variants:
            for label in labels:
                self._scope.ordinal_constant(label)
            end = max(end, self._lay_out(variant, bits))
        return end

    def _add(self, group: tree.Group, bits: int) -> int:
        type_, cell = self._builder.part(group.type), self._cell_bits
        width = type_.bits if self._packed else cell * type_.cells
        for name in group.names:
            self._names.declare(name, type_)
        placed = {}
        for name in reversed(group.names) if self._layout.packs else group.names:
            if width >= cell or bits % cell + width > cell:
                bits += -bits % cell
            shift = bits % cell if width < cell else None
            placed[name.key] = types.Field(name.span.text, type_, bits // cell, shift)
            bits += width
        self._fields.update((name.key, placed[name.key]) for name in group.names)
        return bits
