"""What a running program works on, and the register of the plain commands and functions."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from retro_engine.frontend.console import Console
from retro_engine.language import Text
from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.errors import (
    BROKEN,
    NOT_OPEN,
    OVERFLOW,
    BasicError,
    Break,
    message,
)
from retro_engine.languages.basic.runtime.events import Events
from retro_engine.languages.basic.runtime.variables import Variables
from retro_engine.languages.basic.stored.program import LARGEST, START, Listing
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.cpc.text import Window
from retro_engine.storage.drive import Drive

F = TypeVar("F", bound=Callable[..., Any])

PRINTER, FILE = 8, 9  # the streams after the eight windows
FIRST_RANDOM = 0x89656C07

# Fitted to the timings of the captures, in milliseconds: a character in each mode, a control code.
_CHARACTER_MS, _CONTROL_MS = (4.4, 2.85, 1.7), 1.1
_LARGEST_FILE = 178 * 1024
_PAUSED = Text(
    "En pause. Échap arrête le programme ; une autre touche le relance.",
    "Paused. Esc stops the program; any other key lets it go on.",
)
_NO_PRINTER = Text("Il n'y a pas d'imprimante (#8).", "There is no printer (#8).")
_DISC_FULL = Text(
    "Le fichier dépasse les 178 Ko d'une disquette.", "The file is over a disc's 178 kB."
)


class Routine(NamedTuple):
    """`takes` has a letter for each argument: n a number, s a string, x either. Those after "?"
    may be left out, "*" repeats the last, and a first "#" is a stream. A command's capital is
    an argument that may be left empty between commas. `gives` is a function's kind of value.
    """

    run: Callable[..., Any]
    takes: str
    gives: str
    ms: float


COMMANDS: dict[str, Routine] = {}
FUNCTIONS: dict[str, Routine] = {}


def command(name: str, takes: str = "", ms: float = 0.3) -> Callable[[F], F]:
    def register(run: F) -> F:
        COMMANDS[name] = Routine(run, takes, "", ms)
        return run

    return register


def function(name: str, takes: str, gives: str, ms: float = 0.5) -> Callable[[F], F]:
    def register(run: F) -> F:
        FUNCTIONS[name] = Routine(run, takes, gives, ms)
        return run

    return register


class Runtime:
    def __init__(self, console: Console[Cpc], drive: Drive) -> None:
        self.cpc, self.status, self.front_end = console.machine, console.status, console.front_end
        self.drive = drive
        self.listing = Listing()
        self.variables = Variables()
        self.events = Events(self.cpc)
        self.real = numbers.rounding(lambda x: self.mild_error(OVERFLOW, x))
        self.owed = 0.0  # milliseconds of statements that the clock has not yet been told of
        self.tick_left = 0.0  # until timers and Esc are looked at, from the clock's present time
        self.error_line: int | None = None  # ON ERROR GOTO
        self.error = self.error_at = self.disc_error = 0
        self.in_degrees = self.tracing = False
        self.random = FIRST_RANDOM
        self.zone, self.first_symbol, self.himem = 13, 240, START + LARGEST
        self.reading: bytearray | None = None  # what is left of the file that is open
        self.writing: tuple[str, bytearray] | None = None
        self.motor_stops = -1.0
        self.edit_next: int | None = None  # what the prompt is asked to do
        self.auto: tuple[int, int] | None = None
        self.half_typed = bytearray()  # the line that is being edited

    def measure_memory(self) -> None:
        self.variables.room = self.himem - START - self.listing.size - 2

    def mild_error(self, number: int, sign: float) -> float:
        """Unless it is trapped, an overflow is only mentioned, and gives the largest number."""
        if self.error_line:
            raise BasicError(number)
        self.write(0, f"{message(number)}\r\n".encode())
        return -numbers.LARGEST if sign < 0 else numbers.LARGEST

    # Time

    def catch_up(self) -> float:
        """Bring the machine's clock up to date, and return it."""
        owed, self.owed = self.owed, 0
        self.tick_left -= owed
        self.front_end.advance(owed)
        return self.front_end.now

    def wait(self, ms: float) -> None:
        self.owed += ms
        self.catch_up()
        self.check_escape()

    def check_escape(self) -> None:
        """One Esc holds the program, and a second breaks it."""
        if self.front_end.escape_pressed() and not self.events.ignores_escape:
            cursor = self.cpc.text_screen.cursor
            self.cpc.text_screen.cursor = self.window(0)
            self.cpc.changes += 1
            self.status.say(_PAUSED)
            try:
                key = self.cpc.wait_key()
            finally:
                self.status.say(None)
                self.cpc.text_screen.show_cursor(cursor)
            if key == "ESC":
                raise Break

    # Output

    def window(self, stream: float) -> Window:
        return self.cpc.text_screen.windows[numbers.ranged(stream, 0, 7)]

    def column(self, stream: int) -> int:
        if stream < PRINTER:
            return self.window(stream).position[0]
        written = self.writing[1] if self.writing and stream == FILE else b""
        return len(written) - written.rfind(b"\n")

    def write(self, stream: int, codes: bytes) -> None:
        if stream < PRINTER:
            text, window = self.cpc.text_screen, self.cpc.text_screen.windows[stream]
            for code in codes:
                text.output(window, code)
                self.owed += _CHARACTER_MS[self.cpc.screen.mode] if code >= 32 else _CONTROL_MS
                if self.owed > 10:
                    self.catch_up()
        elif stream == PRINTER:
            self.status.say(_NO_PRINTER)
        elif not self.writing:
            raise BasicError(NOT_OPEN)
        elif len(self.writing[1]) > _LARGEST_FILE:
            raise BasicError(BROKEN, _DISC_FULL)
        else:
            self.writing[1].extend(codes)

    def say(self, line: str) -> None:
        """A line of BASIC's own, at the left edge."""
        self.write(0, b"\r\n" * (self.column(0) > 1) + line.encode("latin-1", "replace") + b"\r\n")
