"""The machine's 64K, where every variable lives. Addresses count cells, unless it is said."""

from array import array

from retro_engine.languages.pascal.checker.layout import Layout

Data = bytes  # within the class, `bytes` is the memory itself


def signed_word(value: int) -> int:
    """Its lowest 16 bits, from -32768 to 32767."""
    return (value + 0x8000 & 0xFFFF) - 0x8000


class Memory:
    def __init__(self, layout: Layout, heap_start: int) -> None:
        self.layout, self._cell_bytes, self._reals = layout, layout.cell_bytes, layout.reals
        self.cells = array("h" if layout.cell_bytes == 2 else "B", bytes(0x10000))
        self.bytes = memoryview(self.cells).cast("B")
        self.heap_start = self.heap = heap_start  # `heap` is its first free cell

    def pointer_to(self, address: int) -> int:
        """A pointer counts bytes, and is signed like any word."""
        return signed_word(self._cell_bytes * address)

    def pointed_at(self, pointer: int) -> int | None:
        address, is_odd = divmod(pointer & 0xFFFF, self._cell_bytes)
        is_a_variable = self.layout.heap_start <= address < self.layout.stack_top
        return address if is_a_variable and not is_odd else None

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
        return self.read(self._cell_bytes * address, count)

    def set_bytes(self, address: int, data: Data) -> None:
        self.write(self._cell_bytes * address, data)

    def get_address(self, address: int) -> int:
        first = self._cell_bytes * address
        return self.bytes[first] | self.bytes[first + 1] << 8

    def get_integer(self, address: int) -> int:
        return signed_word(self.get_address(address))

    def set_integer(self, address: int, value: int) -> None:
        first = self._cell_bytes * address
        self.bytes[first], self.bytes[first + 1] = value & 255, value >> 8 & 255

    def get_string(self, address: int) -> Data:
        first = self._cell_bytes * address
        return self.read(first + 1, self.bytes[first])

    def set_string(self, address: int, text: Data) -> None:
        first = self._cell_bytes * address
        self.write(first + 1, text)
        self.bytes[first] = len(text)

    def get_real(self, address: int) -> float:
        return self._reals.unpacked(self.get_bytes(address, self._reals.size))

    def set_real(self, address: int, value: float) -> None:
        self.set_bytes(address, self._reals.packed(value))

    def get_set(self, address: int, cells: int) -> int:
        return int.from_bytes(self.get_bytes(address, self._cell_bytes * cells), "little")

    def set_set(self, address: int, members: int, cells: int) -> None:
        size = self._cell_bytes * cells
        self.set_bytes(address, (members % (1 << 8 * size)).to_bytes(size, "little"))

    # Only a machine of words has long integers and packed variables.

    def get_long(self, address: int, words: int) -> int:
        """It has the room that the machine gives it, but it is kept in binary."""
        return int.from_bytes(self.get_bytes(address, 2 * words), "little", signed=True)

    def set_long(self, address: int, value: int, words: int) -> None:
        self.set_bytes(address, value.to_bytes(2 * words, "little", signed=True))

    def get_bits(self, first_bit: int, count: int) -> int:
        return self.cells[first_bit >> 4] >> (first_bit & 15) & (1 << count) - 1

    def set_bits(self, first_bit: int, count: int, value: int) -> None:
        address, shift = first_bit >> 4, first_bit & 15
        mask = (1 << count) - 1 << shift
        word = self.cells[address] & ~mask | value << shift & mask
        self.cells[address] = signed_word(word)

    def element(self, array: int, index: int, to_a_word: int, bits: int) -> int:
        """The first bit of a packed array's element. None of them straddles two words."""
        word, place = divmod(index, to_a_word)
        return 16 * (array + word) + place * bits
