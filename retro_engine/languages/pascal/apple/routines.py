"""Apple Pascal's own routines for strings, numbers, bytes and the heap."""

from retro_engine.language import Text
from retro_engine.languages.pascal.checker.library import (
    Boolean,
    Bytes,
    Char,
    Integer,
    Kind,
    Long,
    Pointer,
    Real,
    String,
    builtin,
)
from retro_engine.languages.pascal.reals import FOUR_BYTES
from retro_engine.languages.pascal.runtime import standard
from retro_engine.languages.pascal.runtime.faults import Fault, RunError

_BAD_POWER = Text(
    "PWROFTEN reçoit {power}, et va de 0 à 37.", "PWROFTEN is given {power}, and goes from 0 to 37."
)
_ENDLESS_TREE = Text(
    "Les pointeurs de cet arbre tournent en rond.", "This tree's pointers go round in a circle."
)


class Strings(standard.Strings):
    """A part that does not lie within its string is no error: nothing is done."""

    @builtin("COPY", 3.29, Kind.PURE)
    def copy(self, text: String, first: Integer, count: Integer) -> String:
        return text[first - 1 : first - 1 + count] if _lies_within(text, first, count) else b""

    @builtin(ms=3.3, kind=Kind.PURE)
    def deleted(self, text: String, first: Integer, count: Integer) -> String:
        if not _lies_within(text, first, count):
            return text
        return text[: first - 1] + text[first - 1 + count :]

    @builtin(ms=4, kind=Kind.PURE)
    def inserted(self, part: String, text: String, first: Integer) -> String:
        return text[: first - 1] + part + text[first - 1 :] if 1 <= first <= len(text) + 1 else text

    @builtin(ms=6, kind=Kind.PURE)
    def digits(self, value: Long) -> String:
        return b"%d" % value


def _lies_within(text: bytes, first: int, count: int) -> bool:
    return first >= 1 and count >= 1 and first + count - 1 <= len(text)


class Numbers(standard.Numbers):
    @builtin("PWROFTEN", 0.3, Kind.PURE)
    def power_of_ten(self, power: Integer) -> Real:
        if not 0 <= power <= 37:
            raise RunError(Fault.RANGE, _BAD_POWER.format(power=power))
        return FOUR_BYTES.rounded(10.0**power)


class Storage(standard.Storage):
    @builtin("MEMAVAIL", kind=Kind.PURE)
    def words_free(self) -> Integer:
        return self.run.stack.frame - self.memory.heap

    @builtin("MOVELEFT", 1, Kind.PURE)
    def move_left(self, source: Bytes, target: Bytes, count: Integer) -> None:
        """It starts at the left, so that bytes repeat if the target starts within the source."""
        data = self.memory.read(source, max(0, count))
        if 0 < (period := target - source) < count:
            data = (data[:period] * (count // period + 1))[:count]
        self.memory.write(target, data)

    @builtin("MOVERIGHT", 1, Kind.PURE)
    def move_right(self, source: Bytes, target: Bytes, count: Integer) -> None:
        data = self.memory.read(source, max(0, count))
        if 0 < (period := source - target) < count:
            data = (data[-period:] * (count // period + 1))[-count:]
        self.memory.write(target, data)

    @builtin(ms=1, kind=Kind.PURE)
    def scanned(self, limit: Integer, until_equal: Boolean, code: Char, start: Bytes) -> Integer:
        for offset in range(0, limit, 1 if limit > 0 else -1):
            if (self.memory.bytes[start + offset] == code) == bool(until_equal):
                return offset
        return limit

    @builtin("TREESEARCH", 1, Kind.PURE)
    def tree_search(self, root: Pointer, found: Bytes, name: Bytes) -> Integer:
        """A node starts with eight characters, then its links: to greater names, and to lesser."""
        memory, sought, node = self.memory, self.memory.read(name, 8), root
        for _ in range(len(memory.cells)):
            memory.cells[found // 2], address = node, (node & 0xFFFF) // 2
            here = memory.get_bytes(address, 8)
            node = memory.cells[address + (4 if sought > here else 5)]
            if sought == here or not node:
                return (sought > here) - (sought < here)
        raise RunError(Fault.POINTER, _ENDLESS_TREE)
