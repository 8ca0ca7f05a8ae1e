"""The routines for strings, numbers, bytes and the heap that every dialect has."""

import math
from collections.abc import Callable

from retro_engine.language import Text
from retro_engine.languages.pascal.checker.library import (
    Bytes,
    Char,
    Integer,
    Kind,
    Pointer,
    Real,
    String,
    builtin,
)
from retro_engine.languages.pascal.checker.types import INTEGER
from retro_engine.languages.pascal.runtime.faults import Fault, Halt, RunError
from retro_engine.languages.pascal.runtime.state import Library
from retro_engine.languages.pascal.runtime.terminal import Terminal

_NOT_AN_INTEGER = Text(
    "{value:g} ne tient pas dans un INTEGER, qui va de -32768 à 32767.",
    "{value:g} does not fit an INTEGER, which goes from -32768 to 32767.",
)
_OUT_OF_DOMAIN = Text("{routine} ne prend pas {value:g}.", "{routine} does not take {value:g}.")
_HEAP_IS_FULL = Text(
    "NEW a pris toute la mémoire ; MARK et RELEASE la rendent.",
    "NEW has taken all the memory; MARK and RELEASE give it back.",
)


class Strings(Library[Terminal]):
    @builtin("LENGTH", 0.1, Kind.PURE)
    def length(self, text: String) -> Integer:
        return len(text)

    @builtin("POS", 4, Kind.PURE)
    def position(self, part: String, text: String) -> Integer:
        return text.find(part) + 1 if part else 0


class Numbers(Library[Terminal]):
    @builtin(ms=0.8, kind=Kind.PURE)
    def truncated(self, value: Real) -> Integer:
        if not INTEGER.low - 1 < value < INTEGER.high + 1:
            fault = Fault.TRUNCATION if isinstance(value, float) else Fault.INTEGER
            raise RunError(fault, _NOT_AN_INTEGER.format(value=value))
        return int(value)

    @builtin("ROUND", 1.5, Kind.PURE)
    def rounded(self, value: Real) -> Integer:
        return self.truncated(value + math.copysign(0.5, value))


class Maths(Library[Terminal]):
    """SIN and SQRT were timed. The others are taken to cost as much."""

    def _worked_out(
        self, name: str, function: Callable[[float], float], value: float, fault: Fault = Fault.REAL
    ) -> float:
        try:
            return self.memory.layout.reals.rounded(function(value))
        except (ValueError, OverflowError):
            raise RunError(fault, _OUT_OF_DOMAIN.format(routine=name, value=value)) from None

    @builtin("SIN", 35.6, Kind.PURE)
    def sine(self, angle: Real) -> Real:
        return self._worked_out("SIN", math.sin, angle)

    @builtin("COS", 35.6, Kind.PURE)
    def cosine(self, angle: Real) -> Real:
        return self._worked_out("COS", math.cos, angle)

    @builtin("EXP", 35.6, Kind.PURE)
    def exponential(self, value: Real) -> Real:
        return self._worked_out("EXP", math.exp, value)

    @builtin("LN", 35.6, Kind.PURE)
    def natural_logarithm(self, value: Real) -> Real:
        return self._worked_out("LN", math.log, value, Fault.LOGARITHM)

    @builtin("SQRT", 34.0, Kind.PURE)
    def square_root(self, value: Real) -> Real:
        return self._worked_out("SQRT", math.sqrt, value, Fault.ROOT)


class Storage(Library[Terminal]):
    @builtin(kind=Kind.PURE)
    def allocated(self, cells: Integer) -> Pointer:
        memory = self.memory
        if memory.heap + cells > self.run.stack.frame:
            raise RunError(Fault.STACK, _HEAP_IS_FULL)
        memory.heap += cells
        return memory.pointer_to(memory.heap - cells)

    @builtin("RELEASE", kind=Kind.PURE)
    def release(self, mark: Pointer) -> None:
        address = self.memory.pointed_at(mark) or self.memory.heap_start
        self.memory.heap = max(self.memory.heap_start, min(address, self.memory.heap))

    @builtin(ms=1, kind=Kind.PURE)
    def fill(self, start: Bytes, count: Integer, code: Char) -> None:
        self.memory.write(start, bytes([code & 0xFF]) * count)

    @builtin("HALT")
    def halt(self) -> None:
        raise Halt
