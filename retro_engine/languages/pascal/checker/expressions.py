"""Checking expressions, variables and calls."""

from collections.abc import Mapping

from retro_engine.languages.pascal.checker import mistakes, operators, typed, types
from retro_engine.languages.pascal.checker.conversions import checked, counted, required
from retro_engine.languages.pascal.checker.library import NOTHING, Builtin, Passing
from retro_engine.languages.pascal.checker.scope import Form, Scope, literal, ordinal
from retro_engine.languages.pascal.checker.typed import Expression, Place
from retro_engine.languages.pascal.checker.types import INTEGER, described
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.syntax import tree
from retro_engine.languages.pascal.syntax.mistakes import MISPLACED


def count_arguments(call: tree.Call, least: int, most: int) -> None:
    given = len(call.arguments)
    if not least <= given <= most:
        wanted = least if given < least else most
        raise mistakes.ARGUMENT_COUNT.at(
            call.span, routine=call.name.span.text, given=given, wanted=wanted
        )


class ExpressionChecker:
    def __init__(
        self,
        scope: Scope,
        builtins: Mapping[str, Builtin],
        console_files: Mapping[str, typed.Variable],
    ) -> None:
        self.scope = scope  # it changes as the checker goes through the program
        self.console_files = console_files
        self.dialect, self._builtins = scope.dialect, builtins

    def value(self, node: tree.Node) -> Expression:
        match node:
            case tree.Name():
                meaning = self.scope.find(node)
                if isinstance(meaning, Expression):
                    return meaning
                return self._function(tree.Call(node.span, node, []))
            case tree.Literal():
                return literal(node.value)
            case tree.Binary():
                left, right = self.value(node.left), self.value(node.right)
                return operators.binary(self.dialect, node, left, right)
            case tree.Unary(operator="+" | "-" | "NOT"):
                return operators.unary(self.dialect, node, self.value(node.operand))
            case tree.Call():
                return self._function(node)
            case tree.Members():
                return self._set(node)
            case tree.Index() | tree.Select() | tree.Follow():
                return self.place(node)
        raise MISPLACED.at(node.span)

    def as_type(
        self, node: tree.Node, wanted: types.Type, number: int = mistakes.AS_STANDARD
    ) -> Expression:
        return required(self.dialect, self.value(node), wanted, node.span, number)

    def meant_for(
        self, holder: str, wanted: types.Type, node: tree.Node, number: int
    ) -> Expression:
        return checked(self.dialect, self.as_type(node, wanted, number), wanted, node.span, holder)

    def condition(self, node: tree.Node) -> Expression:
        value = self.value(node)
        if not types.is_a(value.type, types.BOOLEAN):
            raise mistakes.NOT_A_CONDITION.at(node.span, found=described(value.type))
        return value

    def _set(self, node: tree.Members) -> Expression:
        base, bounds = None, []
        for member in node.members:
            ends = [member.low, member.high] if isinstance(member, tree.Range) else [member]
            values = [self.value(end) for end in ends]
            base = base or ordinal(values[0].type, ends[0]).base
            allowed = types.Ordinal(0, self.dialect.layout.largest_member, part_of=base)
            for index, end in enumerate(ends):
                value = required(self.dialect, values[index], base, end.span, mistakes.AS_A_MEMBER)
                value = counted(value)
                is_sure = typed.is_within_range(value, allowed)
                values[index] = value if is_sure else typed.InRange(allowed, value, end.span, "SET")
            bounds.append(
                typed.Operation(INTEGER, "member" if len(ends) == 1 else "members", values)
            )
        return typed.Operation(types.Set(base), "set", list(bounds))

    # Variables

    def place(self, node: tree.Node) -> Place:
        match node:
            case tree.Index():
                return self._element(node)
            case tree.Select():
                return self._field(node)
            case tree.Follow():
                return self._target(node)
            case tree.Name() if isinstance(meaning := self.scope.find(node), Place):
                return meaning
        raise mistakes.NOT_A_VARIABLE.at(node.span)

    def _element(self, node: tree.Index) -> Place:
        whole = self.place(node.array)
        array, holder = whole.type, node.array.span.text
        holder += "]" * (holder.count("[") - holder.count("]"))  # the T[I of T[I,J]
        if isinstance(array, types.String) and self.dialect.has(Extra.STRING_VALUES):
            # Such a string is indexed like an array of characters, whose element 0 is the length.
            indexes = types.Ordinal(0, array.capacity, part_of=INTEGER)
            array = types.Array(indexes, types.CHAR, packed=False, is_text=True)
            whole = typed.FieldOf(array, whole, types.Field("", array, 0))
        if isinstance(array, types.String):
            index = self.as_type(node.index, INTEGER, mistakes.AS_AN_INDEX)
            check = typed.Check(INTEGER, index, node.index.span, holder)
            is_checked = node.span.first.options.checks_ranges
            return typed.Character(types.CHAR, whole, index, check if is_checked else None)
        if not isinstance(array, types.Array):
            raise mistakes.NOT_AN_ARRAY.at(node.array.span)
        index = self.meant_for(holder, array.index, node.index, mistakes.AS_AN_INDEX)
        if isinstance(index, typed.InRange):
            index.is_an_index = True
        return typed.Element(array.element, whole, counted(index), array.to_a_word > 1)

    def _field(self, node: tree.Select) -> Place:
        whole = self.place(node.record)
        if not isinstance(whole.type, types.Record):
            raise mistakes.NOT_A_RECORD.at(node.record.span)
        return field_of(whole, whole.type, node.field)

    def _target(self, node: tree.Follow) -> Place:
        holder = self.place(node.pointer)
        match holder.type:
            case types.Pointer(target=types.Type() as target):
                return typed.Target(target, holder, node.pointer.span)
            case types.File(element=types.Type() as element):
                return typed.FieldOf(element, holder, types.Field("^", element, 0))
        raise mistakes.NOT_A_POINTER.at(node.pointer.span)

    def _function(self, call: tree.Call) -> Expression:
        meaning = self.scope.find(call.name)
        if isinstance(meaning, Form) and meaning.name in self.dialect.functions:
            return self.dialect.functions[meaning.name](self, call)
        if isinstance(meaning, typed.Routine) and meaning.result:
            return self.call(meaning, call)
        if isinstance(meaning, Builtin) and meaning.result is not NOTHING:
            return self.builtin_call(meaning, call)
        if isinstance(meaning, types.Ordinal) and self.dialect.has(Extra.RETYPING):
            return self._retyped(meaning, call)
        mistake = mistakes.NOT_A_FUNCTION if isinstance(meaning, Place) else mistakes.NOT_A_VALUE
        raise mistake.at(call.name.span)

    def _retyped(self, wanted: types.Ordinal, call: tree.Call) -> Expression:
        count_arguments(call, 1, 1)
        value = self.value(call.arguments[0])
        ordinal(value.type, call.arguments[0])  # refuses a real, a string and the like
        return typed.Operation(wanted.base, "low byte" if wanted.cells == 1 else "same", [value])

    def call(self, routine: typed.Routine, call: tree.Call) -> typed.Call:
        count_arguments(call, len(routine.parameters), len(routine.parameters))
        arguments = []
        for parameter, node in zip(routine.parameters, call.arguments):
            if parameter.by_reference:
                arguments.append(self.reference(parameter.type, node))
            else:
                arguments.append(
                    self.meant_for(parameter.name, parameter.type, node, mistakes.AS_AN_ARGUMENT)
                )
        return typed.Call(routine.result.type if routine.result else NOTHING, routine, arguments)

    def reference(self, wanted: types.Type, node: tree.Node) -> Expression:
        """The address of a variable, for a VAR parameter."""
        place = self.value(node)
        if not isinstance(place, Place):
            raise mistakes.NOT_PASSABLE.at(node.span)
        if place.is_packed:
            raise mistakes.PACKED_PART.at(node.span)
        found = place.type
        if isinstance(found, types.String) and isinstance(wanted, types.String):
            if found.capacity < wanted.capacity and node.span.first.options.checks_string_lengths:
                raise mistakes.SHORT_STRING.at(node.span, found=described(found))
        elif not types.match(found, wanted) or found.cells != wanted.cells:
            names = {"found": described(found), "wanted": described(wanted)}
            raise mistakes.CONFLICT.at(node.span, **names).numbered(mistakes.AS_AN_ARGUMENT)
        return typed.Address(INTEGER, place)

    def builtin_call(self, builtin: Builtin, call: tree.Call) -> typed.BuiltinCall:
        count_arguments(call, builtin.required, len(builtin.parameters))
        arguments = []
        for parameter, node in zip(builtin.parameters, call.arguments):
            if parameter is Passing.BYTES:
                arguments.append(self.byte_address(node))
            elif parameter is Passing.FILE:
                arguments.append(typed.Address(INTEGER, self.place_of(types.File, call, node)))
            else:
                arguments.append(self.as_type(node, parameter))
        return typed.BuiltinCall(
            builtin.result, builtin, arguments, call.span.first.options.checks_io
        )

    def helper(self, name: str, call: tree.Call, *arguments: Expression) -> typed.BuiltinCall:
        """A call of one of the routines that serve the standard forms."""
        builtin, checks_io = self._builtins[name], call.span.first.options.checks_io
        return typed.BuiltinCall(builtin.result, builtin, list(arguments), checks_io)

    def byte_address(self, node: tree.Node) -> Expression:
        return typed.Address(INTEGER, self.place(node), in_bytes=True)

    def place_of(self, kind: type[types.Type], call: tree.Call, node: tree.Node) -> Place:
        place = self.place(node)
        if not isinstance(place.type, kind):
            raise refused_argument(call, node, place)
        return place


def field_of(whole: Place, record: types.Record, name: tree.Name) -> Place:
    if name.key not in record.fields:
        names = ", ".join(field.name for field in list(record.fields.values())[:12])
        raise mistakes.NO_SUCH_FIELD.at(name.span, fields=names)
    field = record.fields[name.key]
    return typed.FieldOf(field.type, whole, field)


def refused_argument(call: tree.Call, node: tree.Node, value: Expression) -> Exception:
    routine = call.name.span.text
    return mistakes.BAD_STANDARD_ARGUMENT.at(
        node.span, routine=routine, found=described(value.type)
    )
