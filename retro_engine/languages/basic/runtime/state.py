"""What a running program works on."""

from typing import NamedTuple

from retro_engine.frontend.console import Console
from retro_engine.language import Text
from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.errors import BasicError, Error
from retro_engine.languages.basic.runtime.events import Events
from retro_engine.languages.basic.runtime.variables import Variables
from retro_engine.languages.basic.stored.program import LARGEST, START, StoredProgram
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.cpc.firmware import MAIN, NEW_LINE, Stream
from retro_engine.storage.drive import Drive
from retro_engine.workbench.pace import Pace

PRINTER, FILE = 8, 9  # the streams after the eight windows
FIRST_RANDOM = 0x89656C07

_LARGEST_FILE = 178 * 1024
_NO_PRINTER = Text("Il n'y a pas d'imprimante (#8).", "There is no printer (#8).")
_DISC_FULL = Text(
    "Le fichier dépasse les 178 Ko d'une disquette.", "The file is over a disc's 178 kB."
)


class OutputFile(NamedTuple):
    name: str
    data: bytearray


class Numbering(NamedTuple):
    """Of AUTO."""

    line: int
    step: int


class Runtime:
    def __init__(self, console: Console[Cpc], pace: Pace, drive: Drive) -> None:
        self.cpc, self.status, self.input = console.machine, console.status, console.front_end.input
        self.firmware, self.meter, self.pace = self.cpc.firmware, self.cpc.meter, pace
        self.program = StoredProgram()
        self.variables = Variables()
        self.events = Events(self.firmware)
        self.real = numbers.rounding(lambda x: self.mild_error(Error.OVERFLOW, x))
        # Errors
        self.trap_line: int | None = None  # of ON ERROR GOTO
        self.error_number = self.error_line = self.disc_error = 0
        # What commands have set
        self.in_degrees = self.shows_line_numbers = False
        self.random = FIRST_RANDOM
        self.zone, self.first_symbol, self.himem = 13, 240, START + LARGEST
        # The drive
        self.drive = drive
        self.reading: bytearray | None = None  # what is left of the file that is open
        self.writing: OutputFile | None = None
        self.motor_stops = -1.0
        # For the prompt
        self.edit_next: int | None = None
        self.auto: Numbering | None = None
        self.has_merged = False  # since the program was last kept
        self.half_typed = bytearray()  # the line that is being edited

    def measure_memory(self) -> None:
        self.variables.room = self.himem - START - self.program.size - 2

    def mild_error(self, error: Error, sign: float) -> float:
        """Unless it is trapped, an overflow is only mentioned, and gives the largest number."""
        if self.trap_line:
            raise BasicError(error)
        self.write(MAIN, error.message.encode() + NEW_LINE)
        return -numbers.LARGEST if sign < 0 else numbers.LARGEST

    def column(self, stream: Stream) -> int:
        if stream < PRINTER:
            column, _ = self.firmware.window(stream).position()
            return column
        written = self.writing.data if self.writing and stream == FILE else b""
        return len(written) - written.rfind(b"\n")

    def write(self, stream: Stream, codes: bytes) -> None:
        if stream < PRINTER:
            self.firmware.write(stream, codes)
        elif stream == PRINTER:
            self.status.say(_NO_PRINTER)
        elif not self.writing:
            raise BasicError(Error.NOT_OPEN)
        elif len(self.writing.data) > _LARGEST_FILE:
            raise BasicError(Error.BROKEN, _DISC_FULL)
        else:
            self.writing.data.extend(codes)

    def say(self, line: str) -> None:
        """A line of BASIC's own, at the left edge."""
        if self.column(MAIN) > 1:
            self.write(MAIN, NEW_LINE)
        self.write(MAIN, line.encode("latin-1", "replace") + NEW_LINE)


def any_stream(number: float) -> Stream:
    """A window, the printer or the file."""
    return Stream(numbers.ranged(number, 0, FILE))
