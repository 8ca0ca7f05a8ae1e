"""What a file variable stands for while it is open: a file of the drive, or a device."""

from collections.abc import Callable

from retro_engine.language import Text
from retro_engine.languages.pascal.runtime.discs import TOO_LARGE
from retro_engine.languages.pascal.runtime.faults import IoError
from retro_engine.languages.pascal.turbo.terminal import CpcTerminal
from retro_engine.machines.cpc.firmware import NEW_LINE
from retro_engine.storage.drive import DISC_KB

# The values of IORESULT.
NO_FILE, NOT_FOR_READING, NOT_FOR_WRITING, NOT_OPEN, BAD_NUMBER = 0x01, 0x02, 0x03, 0x04, 0x10
PAST_THE_END, NOTHING_LEFT, DISC_FAULT, BAD_NAME = 0x91, 0x99, 0xF0, 0xF1

RETURN, LINE_FEED, END_OF_TEXT = 13, 10, 26
_LARGEST_FILE = DISC_KB * 1024
_NO_PRINTER = Text(
    "Il n'y a pas d'imprimante : ce qui est envoyé à Lst est perdu.",
    "There is no printer: what is sent to Lst is lost.",
)


class Stream:
    """Bytes that are read and written at one position."""

    def __init__(self, data: bytes = b"", can_read: bool = True, can_write: bool = True) -> None:
        self.data, self.position = bytearray(data), 0
        self.can_read, self.can_write = can_read, can_write

    @property
    def is_at_its_end(self) -> bool:
        return self.position >= len(self.data)

    def peek(self) -> int:
        return END_OF_TEXT if self.is_at_its_end else self.data[self.position]

    def take(self) -> int:
        code = self.peek()
        self.position = min(self.position + 1, len(self.data))
        return code

    def start_reading(self) -> None:
        """A READ or a READLN starts."""

    def skip_line(self) -> None:
        while self.take() not in (RETURN, END_OF_TEXT):
            pass
        if self.peek() == LINE_FEED:
            self.take()

    def write(self, data: bytes) -> None:
        end = self.position + len(data)
        if end > _LARGEST_FILE:
            raise IoError(DISC_FAULT, TOO_LARGE.format(size=_LARGEST_FILE))
        self.data[self.position : end] = data
        self.position = end


class DiscFile(Stream):
    """All of it is held here until it is closed."""

    def __init__(self, name: str, record_size: int, data: bytes | None) -> None:
        """A text has no size of record, and goes one way only. A new file has no data."""
        is_new, has_records = data is None, record_size > 0
        super().__init__(data or b"", has_records or not is_new, has_records or is_new)
        self.name, self.record_size, self.is_changed = name, record_size, is_new

    def write(self, data: bytes) -> None:
        super().write(data)
        self.is_changed = True


class TypedLines(Stream):
    """Con, Input and Output. Each READ waits for a whole new line."""

    def __init__(self, terminal: CpcTerminal) -> None:
        super().__init__()
        self._terminal = terminal

    def start_reading(self) -> None:
        self.data, self.position = bytearray(self._terminal.read_line()), 0

    def skip_line(self) -> None:
        self.write(NEW_LINE)

    def write(self, data: bytes) -> None:
        self._terminal.write(data)


class Keys(Stream):
    """Kbd, and Trm, which shows them. Each key is read as it comes."""

    def __init__(self, terminal: CpcTerminal, echoes: bool) -> None:
        super().__init__(can_write=echoes)
        self._terminal = terminal

    @property
    def is_at_its_end(self) -> bool:
        return False

    def peek(self) -> int:
        if self.position >= len(self.data):
            self.data, self.position = bytearray([self._terminal.read_key()]), 0
            if self.can_write:
                self.write(NEW_LINE if self.data[0] == RETURN else bytes(self.data))
        return self.data[self.position]

    def skip_line(self) -> None:
        while self.take() != RETURN:
            pass

    def write(self, data: bytes) -> None:
        self._terminal.write(data)


class Printer(Stream):
    def __init__(self, remark: Callable[[Text], None]) -> None:
        super().__init__(can_read=False)
        self._remark = remark

    def write(self, data: bytes) -> None:
        self._remark(_NO_PRINTER)
