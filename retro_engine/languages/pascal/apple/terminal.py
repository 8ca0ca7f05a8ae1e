"""The Apple's keyboard, paddles and text screen, as a Pascal program has them."""

import math

from retro_engine.frontend.console import Console
from retro_engine.language import Text, fold
from retro_engine.languages.pascal.apple import open_files
from retro_engine.languages.pascal.runtime.faults import Fault, IoError, RunError
from retro_engine.languages.pascal.runtime.terminal import Terminal
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.geometry import Click
from retro_engine.machines.hires import HEIGHT, WIDTH
from retro_engine.machines.machine import CLEAR_LINE, Event

_CODES = {
    "ENTER": 13, "ESC": 27, "BACKSPACE": 8, "LEFT": 8, "RIGHT": 21, "UP": 11, "DOWN": 10,
    CLEAR_LINE: open_files.ERASE_LINE, "DELETE": open_files.END_OF_TEXT,
}  # fmt: skip
_MESSAGES = {
    Fault.RANGE: "VALUE RANGE ERROR",
    Fault.INDEX: "VALUE RANGE ERROR",
    Fault.DIVISION: "DIVIDE BY ZERO",
    Fault.STRING: "STRING OVERFLOW",
    Fault.STACK: "STACK OVERFLOW",
    Fault.INTEGER: "INTEGER OVERFLOW",
    Fault.EXIT: "EXIT FROM UNCALLED PROC",
    Fault.POINTER: "NIL POINTER REFERENCE",
    Fault.IO: "IO ERROR: ",
}
_ABOUT_A_REAL = "FLOATING POINT ERROR"  # any other fault
_IO_MESSAGES = {
    open_files.BAD_NAME: "BAD FILE NAME",
    open_files.NO_ROOM: "NO ROOM ON VOL",
    open_files.NO_VOLUME: "VOL NOT FOUND",
    open_files.NO_FILE: "FILE NOT FOUND",
    open_files.ALREADY_OPEN: "FILE ALREADY OPEN",
    open_files.NOT_OPEN: "FILE NOT OPEN",
    open_files.BAD_FORMAT: "BAD INPUT FORMAT",
    open_files.WRITE_PROTECTED: "DISK WRITE PROTECTED",
    open_files.UNREADABLE: "BAD BLOCK",
}
_NOT_A_REAL = Text("Ce réel n'a jamais reçu de valeur.", "This real was never given a value.")
_DIGITS = 6  # of a real
_TURNS = (("LEFT", "RIGHT"), ("DOWN", "UP"))  # the keys that turn each paddle down and up
_TURN_MS = 4  # for a step of a paddle, so that a held key turns it all the way in a second
_BUTTONS = (("FIRE", "COPY"), ("FIRE 2",), ())
_CLICK_MS = 500  # a click waits this long for the program to notice it


class AppleTerminal(Terminal):
    def __init__(self, console: Console[Apple2]) -> None:
        super().__init__(console)
        self.machine, self._status = console.machine, console.status
        self._clock = console.front_end.clock
        self._paddles = [127.0, 127.0]
        self._turned_at = [self._clock.now, self._clock.now]
        self._clicked_at = -math.inf

    def close(self) -> None:
        super().close()
        self._status.on_point = None

    # The screen

    def _show(self, codes: bytes) -> None:
        self.machine.send_to_screen(codes)

    def real_as_text(self, value: float, decimals: int) -> str:
        """Six digits. Where they do not reach the last decimal, spaces stand for the rest."""
        if not math.isfinite(value):
            raise RunError(Fault.REAL, _NOT_A_REAL)
        sign = "-" if value < 0 else " "
        mantissa, _, power = f"{abs(value):.{_DIGITS - 1}e}".partition("e")
        exponent = int(power)
        if decimals <= 0 or exponent >= _DIGITS:
            return sign + mantissa + (f"E{exponent}" if exponent else "")
        shown = min(decimals, _DIGITS - 1 - exponent)
        digits = str(math.floor(abs(value) * 10**shown + 0.5)).rjust(shown + 1, "0")
        point = len(digits) - shown
        return f"{sign}{digits[:point]}.{digits[point:].ljust(decimals)}"

    def report(self, error: RunError) -> None:
        """The machine also printed a place in its p-code, which we do not have."""
        message = _MESSAGES.get(error.fault, _ABOUT_A_REAL)
        if isinstance(error, IoError):
            message += _IO_MESSAGES[error.result]
        way_out = (
            "PRESS CONTROL-RESET" if error.fault is Fault.STACK else "TYPE <SPACE> TO CONTINUE"
        )
        self.machine.shows_graphics, self.machine.text_page.first_shown = False, 0
        self.machine.send_to_screen(f"\r{message}\r{way_out}".encode())

    # The keyboard

    def _codes_of(self, event: Event) -> bytes:
        if isinstance(event, Click):
            self._point(event)
            self._clicked_at = self._clock.now
            return b""
        if event in _CODES:
            return bytes([_CODES[event]])
        return fold(event).upper().encode() if len(event) == 1 else b""

    # The paddles

    def _point(self, at: Click) -> None:
        across, up = at.x / (WIDTH - 1), 1 - at.y / (HEIGHT - 1)
        self._paddles = [max(0, min(255, 255 * part)) for part in (across, up)]

    def paddle(self, number: int) -> int:
        """The pointer's place, from the left and from the bottom. Pads and arrows turn it too."""
        self._status.on_point = self._point
        if number >= len(self._paddles):
            return 255  # as when none is plugged in
        held, now = self._input.held_keys(), self._clock.now
        down, up = (key in held for key in _TURNS[number])
        turn = (up - down) * min(now - self._turned_at[number], 100) / _TURN_MS
        self._turned_at[number] = now
        self._paddles[number] = max(0, min(255, self._paddles[number] + turn))
        return round(self._paddles[number])

    def is_pressed(self, button: int) -> bool:
        """A click is one short press of the first button."""
        self._poll()
        if button == 0 and self._clock.now - self._clicked_at < _CLICK_MS:
            self._clicked_at = -math.inf
            return True
        held = self._input.held_keys()
        return button < len(_BUTTONS) and any(key in held for key in _BUTTONS[button])
