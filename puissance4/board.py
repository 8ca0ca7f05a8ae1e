"""A board, given by its cells, its gravity and its winning shapes.

Cells stand in stacks, which fill from the bottom. A set of cells is an integer: each stack takes
one bit for each of its cells, bottom first, and one more that is always clear.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product

Cell = tuple[int, int, int]  # across, back, up
Figure = tuple[Cell, ...]

STRAIGHT = [
    tuple((i * x, i * y, i * z) for i in range(4))
    for x, y, z in product((-1, 0, 1), repeat=3)
    if (x, y, z) > (0, 0, 0)
]
_ELL = ((0, 0), (0, 1), (0, 2), (1, 0))
ELLS = [
    tuple((across * cell[turned], 0, up * cell[1 - turned]) for cell in _ELL)
    for turned, across, up in product((0, 1), (1, -1), (1, -1))
]


class Board:
    def __init__(self, size: Cell, figures: Sequence[Figure], names: Iterable[str]) -> None:
        """`names` are those of the stacks, from left to right and then from front to back."""
        self.width, self.depth, self.height = size
        self.names = tuple(names)
        self._figures = figures
        feet = [1 << (self.height + 1) * stack for stack in range(len(self.names))]
        self.stacks = [foot * ((1 << self.height) - 1) for foot in feet]
        self.bottom, self.cells = sum(feet), sum(self.stacks)

    def bit(self, stack: int, level: int) -> int:
        return 1 << (self.height + 1) * stack + level

    def place(self, bit: int) -> tuple[int, int]:
        """The stack and the level."""
        return divmod(bit.bit_length() - 1, self.height + 1)

    @cached_property
    def shapes(self) -> list[int]:
        """Every figure, wherever it fits."""
        cells = product(range(self.width), range(self.depth), range(self.height))
        bits = {(x, y, z): self.bit(y * self.width + x, z) for x, y, z in cells}
        placed = (
            [bits.get((x + across, y + back, z + up), 0) for across, back, up in figure]
            for figure in self._figures
            for x, y, z in bits
        )
        return [sum(shape) for shape in placed if all(shape)]

    def completed(self, discs: int) -> int:
        """Those of the discs that stand in a winning shape."""
        cells = 0
        for shape in self.shapes:
            cells |= shape if discs & shape == shape else 0
        return cells


def bits_of(cells: int) -> list[int]:
    return [1 << i for i in range(cells.bit_length()) if cells >> i & 1]
