"""The CPC's keyboard and screen, as a Turbo Pascal program has them."""

from collections.abc import Callable

from retro_engine.frontend.console import Console
from retro_engine.languages.pascal.checker.library import Boolean, Integer, builtin
from retro_engine.languages.pascal.runtime.faults import Fault, IoError, RunError
from retro_engine.languages.pascal.runtime.state import Library
from retro_engine.languages.pascal.runtime.terminal import Terminal
from retro_engine.machines.cpc import Cpc, cpm
from retro_engine.machines.cpc.firmware import FRAME_MS, MAIN
from retro_engine.machines.cpc.text import Control
from retro_engine.machines.machine import Event

_LOOK_MS = 1  # for a key
_ERROR_NUMBERS = {
    Fault.REAL: 0x01,
    Fault.DIVISION: 0x02,
    Fault.REAL_DIVISION: 0x02,
    Fault.ROOT: 0x03,
    Fault.LOGARITHM: 0x04,
    Fault.STRING: 0x10,
    Fault.STRING_POSITION: 0x11,
    Fault.INDEX: 0x90,
    Fault.RANGE: 0x91,
    Fault.TRUNCATION: 0x92,
}
_HEAP_OR_STACK = 0xFF  # any other fault


class CpcTerminal(Terminal):
    def __init__(self, console: Console[Cpc], on_single_key: Callable[[], None]) -> None:
        """`on_single_key` is called when the program wants a key, and not a line."""
        super().__init__(console)
        self._on_single_key = on_single_key
        self.machine, self._screen = console.machine, cpm.CpmScreen(console.machine)

    def _show(self, codes: bytes) -> None:
        self._screen.write(codes)

    def _codes_of(self, event: Event) -> bytes:
        return cpm.codes_of_key(event) if isinstance(event, str) else b""

    def report(self, error: RunError) -> None:
        """The machine also printed an address in its code, which we do not have."""
        if isinstance(error, IoError):
            message = f"I/O error {error.result:02X}"
        else:
            message = f"Run-time error {_ERROR_NUMBERS.get(error.fault, _HEAP_OR_STACK):02X}"
        self._screen.write(f"\r\n{message}\r\nProgram aborted\r\n".encode())

    def has_key(self) -> bool:
        self._on_single_key()
        self._screen.show_cursor()
        self._meter.spend(_LOOK_MS)
        return super().has_key()

    def read_key(self) -> int:
        self._on_single_key()
        self._screen.show_cursor()
        return super().read_key()

    def read_line(self) -> bytes:
        return self._screen.read_line(super().read_key)


class Screen(Library[CpcTerminal]):
    _is_inverse = False

    @builtin("CLRSCR")
    def clear(self) -> None:
        self.terminal.write(cpm.CLEAR_SCREEN)

    @builtin("CLREOL")
    def clear_to_line_end(self) -> None:
        self.terminal.write(bytes([Control.ERASE_LINE_AFTER]))

    @builtin("GOTOXY")
    def go_to(self, column: Integer, row: Integer) -> None:
        self.terminal.write(cpm.going_to(column, row))

    def _roll_from_the_cursor(self, step: int) -> None:
        cpc = self.terminal.machine
        window = cpc.firmware.window(MAIN)
        rows = range(window.next_cell().row, window.rows.stop)
        cpc.screen.roll(window.columns, rows, step, window.paper)
        cpc.wait(FRAME_MS)

    @builtin("DELLINE")
    def delete_line(self) -> None:
        self._roll_from_the_cursor(1)

    @builtin("INSLINE")
    def insert_line(self) -> None:
        self._roll_from_the_cursor(-1)

    def _set_inverse(self, wanted: bool) -> None:
        if wanted != self._is_inverse:
            self._is_inverse = wanted
            self.terminal.write(bytes([Control.INVERSE]))

    @builtin("LOWVIDEO")
    def dim(self) -> None:
        """The screen has two inks and no dim one, so we swap them."""
        self._set_inverse(True)

    @builtin("NORMVIDEO")
    def normal(self) -> None:
        self._set_inverse(False)

    @builtin("HIGHVIDEO")
    def bright(self) -> None:
        self._set_inverse(False)

    @builtin("CRTINIT")
    def start(self) -> None:
        """This screen needs nothing to be sent to it at a program's start."""

    @builtin("CRTEXIT")
    def end(self) -> None:
        """Nor at its end."""

    @builtin("KEYPRESSED")
    def key_pressed(self) -> Boolean:
        return self.terminal.has_key()

    @builtin("DELAY")
    def delay(self, ms: Integer) -> None:
        for waited in range(0, ms, FRAME_MS):
            self.terminal.machine.wait(min(FRAME_MS, ms - waited))
            self.terminal.check_break_key()
