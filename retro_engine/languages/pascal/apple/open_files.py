"""A file while it is open: on the drive, or the keyboard and the screen."""

from abc import ABC, abstractmethod

from retro_engine.languages.pascal.runtime.discs import TOO_LARGE
from retro_engine.languages.pascal.runtime.faults import IoError
from retro_engine.languages.pascal.runtime.memory import Memory
from retro_engine.languages.pascal.runtime.terminal import Terminal

# The values of IORESULT.
BAD_NAME, NO_ROOM, NO_VOLUME, NO_FILE, ALREADY_OPEN, NOT_OPEN, BAD_FORMAT = 7, 8, 9, 10, 12, 13, 14
WRITE_PROTECTED, UNREADABLE = 16, 64

END_OF_TEXT, BACKSPACE, RETURN, ERASE_LINE, SPACE = 3, 8, 13, 24, 32
LARGEST_FILE = 280 * 512  # bytes: a whole disc


class OpenFile(ABC):
    """GET brings the next element into the window, F^. In a text, a line's end shows as a space."""

    def __init__(self, memory: Memory, window: int, is_interactive: bool) -> None:
        self._memory, self._window = memory, window
        self.is_interactive = is_interactive  # it reads no character before that is asked for
        self.needs_character = is_interactive
        self.at_end = self.at_line_end = False

    @property
    def character(self) -> int:
        return self._memory.cells[self._window] & 0xFF

    def _show(self, code: int) -> None:
        self.at_line_end, self.needs_character = code == RETURN, False
        self._memory.cells[self._window] = SPACE if code == RETURN else code

    @abstractmethod
    def get(self) -> None: ...

    @abstractmethod
    def write(self, data: bytes) -> None: ...

    def put(self) -> None:
        self.write(bytes([self.character]))


class ConsoleFile(OpenFile):
    def __init__(self, memory: Memory, window: int, terminal: Terminal, echoes: bool) -> None:
        super().__init__(memory, window, is_interactive=True)
        self._terminal, self._echoes = terminal, echoes

    def get(self) -> None:
        code = self._terminal.read_key()
        self.at_end = code == END_OF_TEXT
        self._show(RETURN if self.at_end else code)
        if self._echoes and (code >= SPACE or code == RETURN):
            self.write(bytes([code]))

    def write(self, data: bytes) -> None:
        self._terminal.write(data)

    def rub_out(self, count: int) -> None:
        if self._echoes:
            self.write(b"\b \b" * count)


class DiscFile(OpenFile):
    """All of it is held here until it is closed."""

    def __init__(
        self, memory: Memory, window: int, is_interactive: bool, name: str, element_size: int
    ) -> None:
        """The size is in bytes: 1 for a text, and 0 for a file of blocks."""
        super().__init__(memory, window, is_interactive)
        self.name, self.element_size = name, element_size
        self.data, self.position = bytearray(), 0
        self.is_new = self.is_changed = False

    @property
    def is_text(self) -> bool:
        return self.element_size == 1

    def rewind(self) -> None:
        self.position, self.at_end, self.at_line_end = 0, False, False
        self.needs_character = self.is_interactive
        if self.element_size and not self.is_interactive:
            self.get()

    def get(self) -> None:
        element = bytes(self.data[self.position : self.position + self.element_size])
        self.at_end = len(element) < self.element_size
        if not self.at_end:
            self.position += self.element_size
        if self.is_text:
            self._show(element[0] if element else RETURN)
        elif not self.at_end:
            self._memory.set_bytes(self._window, element)

    def put(self) -> None:
        self.write(self._memory.get_bytes(self._window, self.element_size))

    def write(self, data: bytes) -> None:
        end = self.position + len(data)
        if end > LARGEST_FILE:
            raise IoError(NO_ROOM, TOO_LARGE.format(size=LARGEST_FILE))
        self.data += bytes(max(0, self.position - len(self.data)))
        self.data[self.position : end] = data
        self.position, self.is_changed = end, True
