"""Expressions, places and calls as Python.

An expression becomes one Python expression, unless it calls a Pascal function. That takes
instructions of its own, and what was worked out before it is `held` meanwhile.
"""

from collections.abc import Callable, Sequence
from functools import partial

from retro_engine.languages.pascal.checker import typed, types
from retro_engine.languages.pascal.checker.library import Kind
from retro_engine.languages.pascal.dialect import Dialect
from retro_engine.languages.pascal.generator import operations as costs
from retro_engine.languages.pascal.generator.instructions import Do, Enter, Instruction, Site
from retro_engine.languages.pascal.generator.operations import OPERATIONS

_LONGEST_PYTHON = 400  # characters. Python cannot nest brackets without end, so longer code is held
_COMPARISONS = ("=", "<>", "<", "<=", ">", ">=", "IN", "set <=", "set >=", "truth")


class ExpressionWriter:
    """For one routine."""

    def __init__(self, routine: typed.Routine, sites: list[Site], dialect: Dialect) -> None:
        self.instructions: list[Instruction] = []
        self.held_count = 0
        self._routine, self._sites, self._dialect = routine, sites, dialect
        self._layout = dialect.layout
        self._ms = 0.0  # of the Python that no instruction has taken yet
        self._uses_machine = False  # the same

    def take_cost(self) -> float:
        ms, self._ms = self._ms, 0
        return ms

    def _charge(self, ms: float, result: types.Type) -> None:
        """Machine code gains less over p-code where it works out a real."""
        if isinstance(result, types.Real):
            ms *= self._dialect.speed.general / self._dialect.speed.with_reals
        self._ms += ms

    def do(self, python: str, ms: float = 0) -> None:
        self.instructions.append(Do(python, self.take_cost() + ms, self._uses_machine))
        self._uses_machine = False

    def _new_holder(self) -> str:
        self.held_count += 1
        return f"held[{self.held_count}]"

    def _held(self, python: str) -> str:
        holder = self._new_holder()
        self.do(f"{holder} = {python}")
        return holder

    def _in_order(self, parts: Sequence[Callable[[], str]]) -> list[str]:
        """Python for each part, such that they are worked out from left to right."""
        written, ends = [], []
        for part in parts:
            written.append(part())
            ends.append(len(self.instructions))
        for index in reversed(range(len(parts))):
            if ends[index] < ends[-1]:
                holder = self._new_holder()
                self.instructions.insert(ends[index], Do(f"{holder} = {written[index]}", 0))
                written[index] = holder
        return written

    def _values(self, expressions: Sequence[typed.Expression]) -> list[str]:
        return self._in_order([partial(self.value, expression) for expression in expressions])

    def _site(self, site: Site) -> int:
        self._sites.append(site)
        return len(self._sites) - 1

    # Values

    def value(self, expression: typed.Expression) -> str:
        match expression:
            case typed.Place():
                python = self._load(expression)
            case typed.Constant(value=value):
                self._ms += costs.CONSTANT_MS
                python = repr(value)
                return f"({python})" if python.startswith("-") else python
            case typed.Operation():
                python = self._operation(expression)
            case typed.Check():
                python = self._checked(expression)
            case typed.Address():
                locate = self._byte_address if expression.in_bytes else self._address
                self._ms += costs.LOAD_MS
                python = locate(expression.place)
            case typed.Call():
                self.call(expression)
                return self._held("result")
            case _:
                assert isinstance(expression, typed.BuiltinCall)
                python = self.builtin_call(expression)
        return self._held(python) if len(python) > _LONGEST_PYTHON or self._uses_machine else python

    def condition(self, expression: typed.Expression) -> str:
        python = self.value(expression)
        is_plain = isinstance(expression, typed.Operation) and expression.name in _COMPARISONS
        return python if is_plain else f"{python} & 1"

    def _operation(self, operation: typed.Operation) -> str:
        before, operands = self._ms, self._values(operation.operands)
        if operation.name == "CONCAT":
            self._ms += costs.JOIN_MS * len(operands)
            return f"b''.join([{', '.join(operands)}])"
        if operation.name == "set":
            if all(map(_is_fixed, operation.operands)):  # the machine's compiler works it out
                self._ms = before + costs.CONSTANT_MS
            return f"union({', '.join(operands)})"
        python, ms = OPERATIONS[operation.name]
        self._charge(ms, operation.type)
        return self._dialect.operations.get(operation.name, python).format(*operands)

    def _checked(self, check: typed.Check) -> str:
        value, site, wanted = self.value(check.value), self._site(check), check.type
        if isinstance(check, typed.Nonzero):
            return f"({value} or divided_by_zero({site}))"
        if isinstance(check, typed.OneCharacter):
            return f"only_character({value}, {site})"
        if isinstance(wanted, types.Ordinal):
            is_within = f"{wanted.low} <= (t := {value}) <= {wanted.high}"
            return f"(t if {is_within} else out_of_range(t, {site}))"
        return f"fitting({value}, {site})"

    # Places

    def _frame(self, routine: typed.Routine) -> str:
        """Each frame starts with the address of the enclosing routine's."""
        frame = "fp"
        for _ in range(self._routine.level - routine.level):
            frame = self._address_at(frame)
        return frame

    def _address_at(self, address: str) -> str:
        return f"m[{address}]" if self._layout.integer.cells == 1 else f"get_address({address})"

    def _address(self, place: typed.Place, to_write: bool = True) -> str:
        """In cells. It may be a sum without brackets."""
        match place:
            case typed.Variable(owner=owner, offset=offset):
                own = f"{self._frame(owner)} + {offset}" if owner.parent else str(offset)
                return self._address_at(own) if place.by_reference else own
            case typed.FieldOf():
                record = self._address(place.record, to_write)
                return f"{record} + {place.field.offset}" if place.field.offset else record
            case typed.Element():
                array, index = self._array_and_index(place, to_write)
                return f"{array} + {index}" + (
                    f" * {place.type.cells}" if place.type.cells > 1 else ""
                )
        assert isinstance(place, typed.Target)
        self._ms += costs.FOLLOW_MS
        return f"follow({self.value(place.pointer)}, {self._site(place)}, {to_write})"

    def _array_and_index(self, place: typed.Element, to_write: bool) -> tuple[str, str]:
        """The index counts from zero."""
        assert isinstance(place.array.type, types.Array)
        parts = [partial(self._address, place.array, to_write), partial(self.value, place.index)]
        array, index = self._in_order(parts)
        self._ms += costs.INDEX_MS
        low = place.array.type.index.low
        return array, f"({index} - {low})" if low else index

    def _bit_address(self, place: typed.Place, to_write: bool) -> str:
        self._ms += costs.PACKED_MS
        if isinstance(place, typed.FieldOf):
            return f"16 * ({self._address(place, to_write)}) + {place.field.shift}"
        if isinstance(place, typed.Character):
            parts = [
                partial(self._address, place.string, to_write),
                partial(self.value, place.index),
            ]
            string, index = self._in_order(parts)
            if place.check:
                return f"8 * character({string}, {index}, {self._site(place.check)})"
            return f"16 * ({string}) + 8 * {index}"
        assert isinstance(place, typed.Element) and isinstance(place.array.type, types.Array)
        array, index = self._array_and_index(place, to_write)
        return f"element({array}, {index}, {place.array.type.to_a_word}, {place.type.bits})"

    def _byte_address(self, place: typed.Place) -> str:
        """S[0] is allowed here, since that is how a whole string is moved."""
        if isinstance(place, typed.Character):
            place = typed.Character(place.type, place.string, place.index, None)
        if place.is_packed:
            return f"({self._bit_address(place, True)}) // 8"
        return f"{self._layout.cell_bytes} * ({self._address(place)})"

    def _load(self, place: typed.Place) -> str:
        self._ms += costs.LOAD_MS
        if place.is_packed:
            return f"get_bits({self._bit_address(place, False)}, {place.type.bits})"
        address = self._address(place, to_write=False)
        if _is_one_cell(place.type):
            return f"m[{address}]"
        kind, size = _kind_and_size(place.type, self._layout.cell_bytes)
        return f"get_{kind}({address}{size})"

    def assign(self, place: typed.Place, value: typed.Expression) -> None:
        locate = self._bit_address if place.is_packed else self._address
        address, python = self._in_order([partial(locate, place, True), partial(self.value, value)])
        if place.is_packed:
            self.do(f"set_bits({address}, {place.type.bits}, {python})", costs.STORE_MS)
        else:
            self._store(address, place.type, python, costs.STORE_MS)

    def _store(self, address: str, type_: types.Type, python: str, ms: float) -> None:
        if _is_one_cell(type_):
            kept = f"({python}) & 255" if self._layout.cell_bytes == 1 else python
            self.do(f"m[{address}] = {kept}", ms)
            return
        kind, size = _kind_and_size(type_, self._layout.cell_bytes)
        if kind not in ("integer", "real"):
            ms += costs.STRING_MS if kind == "string" else costs.COPY_CELL_MS * type_.cells
        self.do(f"set_{kind}({address}, {python}{size if kind != 'bytes' else ''})", ms)

    # Calls

    def call(self, call: typed.Call) -> None:
        """The new frame lies just below the caller's."""
        routine, arguments = call.routine, self._values(call.arguments)
        self.do(f"if fp - {routine.cells} < memory.heap: stack_overflow()")
        for parameter, argument in zip(routine.parameters, arguments):
            type_ = self._layout.integer if parameter.by_reference else parameter.type
            self._store(f"fp - {routine.cells - parameter.offset}", type_, argument, 0)
        if routine.parent and routine.parent.parent:
            enclosing = self._frame(routine.parent)
            self._store(f"fp - {routine.cells}", self._layout.integer, enclosing, 0)
        ms = costs.CALL_MS + (costs.RESULT_MS if routine.result else 0)
        self.instructions.append(Enter(routine, ms))

    def builtin_call(self, call: typed.BuiltinCall) -> str:
        builtin, arguments = call.builtin, self._values(call.arguments)
        self._charge(builtin.ms, builtin.result)
        self._uses_machine = builtin.kind is not Kind.PURE
        function = f"builtin_{builtin.name}"
        if builtin.kind is not Kind.IO:
            return f"{function}({', '.join(arguments)})"
        nothing = "b''" if isinstance(builtin.result, types.String) else "0"
        failed = "None" if call.checks_io else nothing
        return f"attempt({function}, {failed}, {', '.join(arguments)})"


def _is_fixed(members: typed.Expression) -> bool:
    assert isinstance(members, typed.Operation)
    return all(isinstance(bound, typed.Constant) for bound in members.operands)


def _is_one_cell(type_: types.Type) -> bool:
    return isinstance(type_, types.Ordinal | types.Pointer) and type_.cells == 1


def _kind_and_size(type_: types.Type, cell_bytes: int) -> tuple[str, str]:
    """Which of the memory's methods serve a type, and the last argument that they take."""
    match type_:
        case types.Ordinal() | types.Pointer():
            return "integer", ""
        case types.Real():
            return "real", ""
        case types.String():
            return "string", ""
        case types.Set():
            return "set", f", {type_.cells}"
        case types.Long():
            return "long", f", {type_.cells}"
        case types.Array() if type_.is_text:
            return "bytes", f", {type_.length}"
    return "bytes", f", {cell_bytes * type_.cells}"
