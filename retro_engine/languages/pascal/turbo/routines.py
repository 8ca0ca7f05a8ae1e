"""Turbo Pascal's own routines for strings, numbers, bytes and the heap."""

import math
from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from retro_engine.language import Text
from retro_engine.languages.pascal.checker.library import (
    Boolean,
    Bytes,
    Char,
    Integer,
    Kind,
    Pointer,
    Real,
    String,
    builtin,
)
from retro_engine.languages.pascal.checker.types import MAXINT
from retro_engine.languages.pascal.reals import SIX_BYTES
from retro_engine.languages.pascal.runtime import standard
from retro_engine.languages.pascal.runtime.faults import Fault, RunError
from retro_engine.languages.pascal.runtime.memory import signed_word
from retro_engine.languages.pascal.runtime.state import Run
from retro_engine.languages.pascal.runtime.terminal import Terminal
from retro_engine.languages.pascal.turbo import numerals

N = TypeVar("N", int, float)

_BAD_POSITION = Text(
    "Une position dans une chaîne va de 1 à 255, et celle-ci vaut {position}.",
    "A position in a string goes from 1 to 255, and this one is {position}.",
)
_NOTHING_TO_DRAW = Text(
    "Random(0) n'a aucun nombre à tirer.", "Random(0) has no number to choose from."
)
_NOT_FROM_NEW = Text(
    "Dispose reçoit un pointeur qui ne vient pas de New, ou qui a déjà été rendu.",
    "Dispose is given a pointer that did not come from New, or that was given back already.",
)
_WIDEST = 255  # of a field


def in_a_field(text: bytes, width: int) -> bytes:
    """It is never cut."""
    return text.rjust(min(width, _WIDEST))


def _start(position: int) -> int:
    if not 1 <= position <= 255:
        raise RunError(Fault.STRING_POSITION, _BAD_POSITION.format(position=position))
    return position - 1


class Strings(standard.Strings):
    """A part that runs past its string's end stops there."""

    @builtin("COPY", 3, Kind.PURE)
    def copy(self, text: String, first: Integer, count: Integer) -> String:
        return text[_start(first) :][: max(0, count)]

    @builtin(ms=6, kind=Kind.PURE)
    def deleted(self, text: String, first: Integer, count: Integer) -> String:
        return text[: _start(first)] + text[_start(first) + max(0, count) :]

    @builtin(ms=6, kind=Kind.PURE)
    def inserted(self, part: String, text: String, first: Integer) -> String:
        return text[: _start(first)] + part + text[_start(first) :]

    @builtin("UPCASE", kind=Kind.PURE)
    def capital(self, code: Char) -> Char:
        return bytes([code & 0xFF]).upper()[0]

    @builtin("CHR", 0, Kind.PURE)
    def character(self, code: Integer) -> Char:
        return code & 0xFF

    # For WRITE and STR

    @builtin(ms=12, kind=Kind.PURE)
    def integer_as_text(self, value: Integer, width: Integer = 0) -> String:
        return in_a_field(b"%d" % value, width)

    @builtin(ms=120, kind=Kind.PURE)
    def real_as_text(
        self, value: Real, width: Integer = numerals.USUAL_WIDTH, decimals: Integer = -1
    ) -> String:
        return numerals.real_as_text(value, min(width, _WIDEST), decimals)

    @builtin(kind=Kind.PURE)
    def boolean_as_text(self, value: Boolean, width: Integer = 0) -> String:
        return in_a_field(b"TRUE" if value & 1 else b"FALSE", width)

    @builtin(kind=Kind.PURE)
    def string_as_text(self, text: String, width: Integer = 0) -> String:
        return in_a_field(text, width)

    # For VAL

    def _value(self, number_in: Callable[[bytes], N], text: bytes, old: N, code: int) -> N:
        """`code` is the address of the integer that gets the place of a fault, or zero."""
        self.memory.set_integer(code, 0)
        try:
            return number_in(text) if text else old
        except numerals.NotANumber as fault:
            self.memory.set_integer(code, fault.position)
            return old

    @builtin(ms=12, kind=Kind.PURE)
    def integer_value(self, text: String, old: Integer, code: Bytes) -> Integer:
        return self._value(numerals.integer_in, text, old, code)

    @builtin(ms=15, kind=Kind.PURE)
    def real_value(self, text: String, old: Real, code: Bytes) -> Real:
        return self._value(numerals.real_in, text, old, code)


class Numbers(standard.Numbers):
    _random_state = 0

    @builtin("ODD", 0, Kind.PURE)
    def is_odd(self, value: Integer) -> Boolean:
        return value & 1

    @builtin("HI", 0.1, Kind.PURE)
    def high_byte(self, value: Integer) -> Integer:
        return value >> 8 & 0xFF

    @builtin("LO", 0.1, Kind.PURE)
    def low_byte(self, value: Integer) -> Integer:
        return value & 0xFF

    @builtin("SWAP", 0.1, Kind.PURE)
    def swapped(self, value: Integer) -> Integer:
        return signed_word(value << 8 | value >> 8 & 0xFF)

    @builtin("INT", 0.8, Kind.PURE)
    def whole_part(self, value: Real) -> Real:
        return float(math.trunc(value))

    @builtin("FRAC", 1.5, Kind.PURE)
    def fraction(self, value: Real) -> Real:
        return value - math.trunc(value)

    @builtin("RANDOMIZE", kind=Kind.PURE)
    def randomize(self) -> None:
        self._random_state = self.run.around.seed()

    def _next_random(self) -> int:
        """32 bits. No run of the machine has confirmed this sequence."""
        self._random_state = (129 * self._random_state + 0x361962E9) % 2**32
        return self._random_state

    @builtin(ms=1, kind=Kind.PURE)
    def random_real(self) -> Real:
        return self._next_random() / 2**32

    @builtin(ms=8, kind=Kind.PURE)
    def random_integer(self, count: Integer) -> Integer:
        if not count:
            raise RunError(Fault.DIVISION, _NOTHING_TO_DRAW)
        return (self._next_random() >> 17) % abs(count)


class Maths(standard.Maths):
    @builtin("PI", 0, Kind.PURE)
    def pi(self) -> Real:
        return SIX_BYTES.rounded(math.pi)

    @builtin("ARCTAN", 35.6, Kind.PURE)
    def arc_tangent(self, value: Real) -> Real:
        return self._worked_out("ARCTAN", math.atan, value)


class Storage(standard.Storage):
    """What DISPOSE gives back serves the next NEW of the same size."""

    def __init__(self, run: Run[Terminal]) -> None:
        super().__init__(run)
        self._sizes: dict[int, int] = {}  # of what is in use, by its pointer
        self._free: dict[int, list[int]] = defaultdict(list)  # pointers, by their size

    @builtin(ms=3, kind=Kind.PURE)
    def allocated(self, cells: Integer) -> Pointer:
        pointer = self._free[cells].pop() if self._free[cells] else super().allocated(cells)
        if cells:  # MARK asks for none
            self._sizes[pointer] = cells
        return pointer

    @builtin("DISPOSE", 3, Kind.PURE)
    def dispose(self, pointer: Pointer) -> None:
        if pointer not in self._sizes:
            raise RunError(Fault.POINTER, _NOT_FROM_NEW)
        self._free[self._sizes.pop(pointer)].append(pointer)

    @builtin("RELEASE", kind=Kind.PURE)
    def release(self, mark: Pointer) -> None:
        super().release(mark)
        self._free.clear()

    @builtin("MAXAVAIL", kind=Kind.PURE)
    def largest_free(self) -> Integer:
        """The machine's went below zero past 32767. Ours stops there."""
        return min(self.run.stack.frame - self.memory.heap, MAXINT)

    @builtin("MEMAVAIL", kind=Kind.PURE)
    def all_free(self) -> Integer:
        given_back = sum(size * len(pointers) for size, pointers in self._free.items())
        return min(self.largest_free() + given_back, MAXINT)

    @builtin("MOVE", 3, Kind.PURE)
    def move(self, source: Bytes, target: Bytes, count: Integer) -> None:
        self.memory.write(target, self.memory.read(source, max(0, count)))
