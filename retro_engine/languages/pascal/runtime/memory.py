"""The machine's 64K, where every variable lives. Addresses count words, unless it is said."""

from array import array
from struct import Struct

from retro_engine.languages.pascal.checker.typed import STACK_TOP

HEAP_START = 0x0C00 // 2
_REAL = Struct("<f")

Data = bytes  # within the class, `bytes` is the memory itself


def signed_word(value: int) -> int:
    """Its lowest 16 bits, from -32768 to 32767."""
    return (value + 0x8000 & 0xFFFF) - 0x8000


class Memory:
    NOWHERE = 0xC000 // 2  # what a pointer to no variable is given

    def __init__(self, heap_start: int) -> None:
        self.words = array("h", bytes(0x10000))
        self.bytes = memoryview(self.words).cast("B")
        self.heap_start = self.heap = heap_start  # `heap` is its first free word

    def pointer_to(self, address: int) -> int:
        """A pointer counts bytes, and is signed like any word."""
        return signed_word(2 * address)

    def pointed_at(self, pointer: int) -> int | None:
        address, is_odd = divmod(pointer & 0xFFFF, 2)
        return address if HEAP_START <= address < STACK_TOP and not is_odd else None

    def read(self, first_byte: int, count: int) -> Data:
        self._check(first_byte, count)
        return self.bytes[first_byte : first_byte + count].tobytes()

    def write(self, first_byte: int, data: Data) -> None:
        self._check(first_byte, len(data))
        self.bytes[first_byte : first_byte + len(data)] = data

    def _check(self, first_byte: int, count: int) -> None:
        if not 0 <= first_byte <= first_byte + count <= 0x10000:
            raise IndexError(first_byte)

    # The generated code calls these.

    def get_bytes(self, address: int, count: int) -> Data:
        return self.read(2 * address, count)

    def set_bytes(self, address: int, data: Data) -> None:
        self.write(2 * address, data)

    def get_string(self, address: int) -> Data:
        return self.read(2 * address + 1, self.bytes[2 * address])

    def set_string(self, address: int, text: Data) -> None:
        self.write(2 * address + 1, text)
        self.bytes[2 * address] = len(text)

    def get_real(self, address: int) -> float:
        value: float = _REAL.unpack(self.read(2 * address, 4))[0]
        return value

    def set_real(self, address: int, value: float) -> None:
        self.write(2 * address, _REAL.pack(value))

    def get_set(self, address: int, words: int) -> int:
        return int.from_bytes(self.read(2 * address, 2 * words), "little")

    def set_set(self, address: int, members: int, words: int) -> None:
        self.write(2 * address, (members % (1 << 16 * words)).to_bytes(2 * words, "little"))

    def get_long(self, address: int, words: int) -> int:
        """It has the room that the machine gives it, but it is kept in binary."""
        return int.from_bytes(self.read(2 * address, 2 * words), "little", signed=True)

    def set_long(self, address: int, value: int, words: int) -> None:
        self.write(2 * address, value.to_bytes(2 * words, "little", signed=True))

    def get_bits(self, first_bit: int, count: int) -> int:
        return self.words[first_bit >> 4] >> (first_bit & 15) & (1 << count) - 1

    def set_bits(self, first_bit: int, count: int, value: int) -> None:
        address, shift = first_bit >> 4, first_bit & 15
        mask = (1 << count) - 1 << shift
        word = self.words[address] & ~mask | value << shift & mask
        self.words[address] = signed_word(word)

    def element(self, array: int, index: int, to_a_word: int, bits: int) -> int:
        """The first bit of a packed array's element. None of them straddles two words."""
        word, place = divmod(index, to_a_word)
        return 16 * (array + word) + place * bits
