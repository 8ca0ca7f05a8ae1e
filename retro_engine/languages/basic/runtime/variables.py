"""Variables and arrays. They are the globals of the compiled statements."""

import math
from typing import Any

from retro_engine.languages.basic.errors import (
    DIMENSIONED,
    IMPROPER,
    MEMORY_FULL,
    STRINGS_FULL,
    SUBSCRIPT,
    BasicError,
)
from retro_engine.languages.basic.numbers import integer, ranged

INTEGER, REAL, STRING = "%", "!", "$"

_EMPTY: dict[str, float | bytes] = {INTEGER: 0, REAL: 0, STRING: b""}
_BYTES = {INTEGER: 2, REAL: 5, STRING: 3}


class Array:
    def __init__(self, kind: str, memory: "Variables") -> None:
        self._kind, self._memory = kind, memory
        self.sizes: tuple[int, ...] = ()
        self.items: list[Any] = []

    def dimension(self, *bounds: float) -> None:
        if self.sizes:
            raise BasicError(DIMENSIONED)
        sizes = tuple(ranged(bound, 0, 32767) + 1 for bound in bounds)
        self._memory.claim(math.prod(sizes) * _BYTES[self._kind] + 10, MEMORY_FULL)
        self.sizes, self.items = sizes, [_EMPTY[self._kind]] * math.prod(sizes)

    def erase(self) -> None:
        if not self.sizes:
            raise BasicError(IMPROPER)
        strings = sum(map(len, self.items)) if self._kind == STRING else 0
        self._memory.used -= len(self.items) * _BYTES[self._kind] + 10 + strings
        self.sizes, self.items = (), []

    def _place(self, subscripts: tuple[float, ...]) -> int:
        if len(subscripts) != len(self.sizes):
            if self.sizes:
                raise BasicError(SUBSCRIPT)
            self.dimension(*[10] * len(subscripts))
        place = 0
        for subscript, size in zip(subscripts, self.sizes):
            if not -0.5 < subscript < size - 0.5:
                raise BasicError(IMPROPER if integer(subscript) < 0 else SUBSCRIPT)
            place = place * size + int(subscript + 0.5)
        return place

    def get(self, *subscripts: float) -> Any:
        place = self._place(subscripts)
        return self.items[place]

    def put(self, subscripts: tuple[float, ...], value: Any) -> None:
        place = self._place(subscripts)
        if self._kind == STRING:
            self._memory.claim(len(value) - len(self.items[place]), STRINGS_FULL)
        self.items[place] = value


class Variables:
    def __init__(self) -> None:
        self.values: dict[str, Any] = {}  # by Python name; the compiler's helpers are here too
        self.names: dict[tuple[str, str, bool], str] = {}  # by name, kind, and whether an array
        self.kinds: dict[str, str] = {}  # by first letter, after DEFINT or DEFSTR
        self.room = self.used = 0

    def kind_of(self, written: str) -> tuple[str, str]:
        if written[-1] in _EMPTY:
            return written[:-1].upper(), written[-1]
        return written.upper(), self.kinds.get(written[0].upper(), REAL)

    def python_name(self, name: str, kind: str, is_array: bool = False) -> str:
        if (key := (name, kind, is_array)) not in self.names:
            self.names[key] = f"v{len(self.names)}"
            self.values[self.names[key]] = Array(kind, self) if is_array else _EMPTY[kind]
        return self.names[key]

    def clear(self) -> None:
        self.used = 0
        for (_, kind, is_array), name in self.names.items():
            self.values[name] = Array(kind, self) if is_array else _EMPTY[kind]

    def free(self) -> int:
        scalars = ((key, self.values[name]) for key, name in self.names.items() if not key[2])
        taken = sum(
            len(name) + 3 + _BYTES[kind] + (len(value) if kind == STRING else 0)
            for (name, kind, _), value in scalars
            if value
        )
        return self.room - self.used - taken

    def claim(self, size: int, error: int) -> None:
        if self.used + size > self.room:
            raise BasicError(error)
        self.used += size
