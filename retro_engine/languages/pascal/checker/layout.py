"""How a machine lays variables out.

Sizes and addresses count its cells, which are what it addresses: words of 16 bits for Apple
Pascal's p-machine, and bytes for the CPC's Z80.
"""

from dataclasses import dataclass
from functools import cached_property

from retro_engine.languages.pascal.checker import types
from retro_engine.languages.pascal.reals import RealFormat


@dataclass(frozen=True)
class Layout:
    cell_bytes: int
    heap_start: int
    stack_top: int  # the program's own variables lie just below it
    reals: RealFormat
    largest_member: int  # of a set
    packs: bool  # it obeys PACKED, and of the fields `A, B: INTEGER` it puts B first

    def cells(self, byte_count: int) -> int:
        return -(-byte_count // self.cell_bytes)

    @cached_property
    def integer(self) -> types.Ordinal:
        """The type of an integer variable, and of one that holds an address."""
        if self.cells(2) == types.INTEGER.cells:
            return types.INTEGER
        whole = self.ordinal(types.INTEGER.low, types.INTEGER.high, part_of=types.INTEGER)
        whole.name = types.INTEGER.name
        return whole

    @cached_property
    def real(self) -> types.Real:
        return types.Real(name=types.REAL.name, cells=self.cells(self.reals.size))

    def ordinal(
        self, low: int, high: int, names: tuple[str, ...] = (), part_of: types.Ordinal | None = None
    ) -> types.Ordinal:
        size = 1 if low >= 0 and high <= 255 else 2
        return types.Ordinal(low, high, names, part_of, cells=self.cells(size))

    def string(self, capacity: int, name: str = "") -> types.String:
        return types.String(capacity, name=name, cells=self.cells(capacity + 1))

    def set_of(self, member: types.Ordinal) -> types.Set:
        return types.Set(member, cells=self.cells(member.high // 8 + 1))

    def pointer(self) -> types.Pointer:
        return types.Pointer(None, cells=self.cells(2))

    def array(self, index: types.Ordinal, element: types.Type, packed: bool) -> types.Array:
        """Where PACKED means nothing, any array of characters is a text."""
        is_text = types.is_a(element, types.CHAR) and (packed or not self.packs)
        return types.Array(index, element, packed and self.packs, is_text)
