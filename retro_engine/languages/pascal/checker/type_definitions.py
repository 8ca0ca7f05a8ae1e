"""From a type as it is written to the type itself, with its layout in memory."""

from retro_engine.languages.pascal.checker import mistakes, typed, types
from retro_engine.languages.pascal.checker.scope import Scope, ordinal
from retro_engine.languages.pascal.syntax import tree
from retro_engine.languages.pascal.syntax.mistakes import TOO_DEEP
from retro_engine.languages.pascal.syntax.reader import DEEPEST

MOST_BYTES = 32766  # of one type, so that SIZEOF can say it


class TypeBuilder:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._pointers: list[tuple[types.Pointer, tree.Name]] = []

    def link_pointers(self) -> None:
        """At the end of a section, since a pointer may name a type that comes after it."""
        for pointer, target in self._pointers:
            pointer.target = self._scope.type_named(target)
        self._pointers.clear()

    def build(self, node: tree.Node) -> types.Type:
        built = self._build(node)
        if 2 * built.words > MOST_BYTES:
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
                pointer = types.Pointer(None)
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
        named = self._scope.type_named(node.name)
        if named not in (types.STRING, types.INTEGER):
            raise mistakes.NOT_A_TYPE.at(node.span)
        limit = types.ANY_STRING.capacity if named is types.STRING else types.ANY_LONG.digits
        size_type, size = self._scope.ordinal_constant(node.size)
        if size_type is not types.INTEGER or not 1 <= size <= limit:
            raise mistakes.BAD_SIZE.at(node.size.span, limit=limit)
        return types.String(size) if named is types.STRING else types.Long(size)

    def _subrange(self, node: tree.Range) -> types.Type:
        base, low = self._scope.ordinal_constant(node.low)
        other, high = self._scope.ordinal_constant(node.high)
        if base is not other:
            raise mistakes.MIXED_RANGE.at(node.span)
        if low > high:
            raise mistakes.BACKWARD_RANGE.at(node.span)
        return types.Ordinal(low, high, part_of=base)

    def _enumeration(self, node: tree.Enumeration) -> types.Type:
        names = tuple(name.span.text for name in node.names)
        if len(names) > types.MAXINT:
            raise mistakes.TOO_LARGE.at(node.span, limit=MOST_BYTES)
        built = types.Ordinal(0, len(names) - 1, names)
        for value, name in enumerate(node.names):
            self._scope.declare(name, typed.Constant(built, value))
        return built

    def _array(self, node: tree.ArrayOf) -> types.Type:
        indexes = [ordinal(self.build(index), index) for index in node.indexes]
        built = self.part(node.element)
        for index in reversed(indexes):
            built = types.Array(index, built, node.packed)
        return built

    def _set(self, node: tree.SetOf) -> types.Type:
        member = ordinal(self.build(node.member), node.member)
        if member.low < 0 or member.high > types.LARGEST_MEMBER:
            raise mistakes.LARGE_SET.at(node.member.span, limit=types.LARGEST_MEMBER)
        return types.Set(member)


class _RecordBuilder:
    def __init__(self, builder: TypeBuilder, scope: Scope, packed: bool) -> None:
        self._builder, self._scope, self._packed = builder, scope, packed
        self._names = scope.inner()  # only to find a field that is declared twice
        self._fields: dict[str, types.Field] = {}

    def record(self, fields: tree.Fields) -> types.Record:
        bits = self._lay_out(fields, 0)
        depth = 1 + max((field.type.depth for field in self._fields.values()), default=0)
        return types.Record(self._fields, words=max(1, (bits + 15) // 16), depth=depth)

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
        """As in Apple Pascal, of `A, B: INTEGER` it is B that lies first."""
        type_ = self._builder.part(group.type)
        width = type_.bits if self._packed else 16 * type_.words
        for name in group.names:
            self._names.declare(name, type_)
        placed = {}
        for name in reversed(group.names):
            if width >= 16 or bits % 16 + width > 16:
                bits += -bits % 16
            shift = bits % 16 if width < 16 else None
            placed[name.key] = types.Field(name.span.text, type_, bits // 16, shift)
            bits += width
        self._fields.update(reversed(placed.items()))
        return bits
