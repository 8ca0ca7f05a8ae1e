"""The CPC's screen under CP/M 2.2: 80 columns, black on pastel cyan."""

from collections.abc import Callable

from retro_engine.machines.cpc import Cpc, characters, keyboard
from retro_engine.machines.cpc.firmware import MAIN, NEW_LINE
from retro_engine.machines.cpc.text import SPACE, Control
from retro_engine.machines.machine import CLEAR_LINE

CLEAR_SCREEN = bytes([Control.CLEAR])
PROMPT = NEW_LINE + b"A>"

_PASTEL_CYAN, _BLACK = 23, 0
_KEYS = {**keyboard.CODES, CLEAR_LINE: 24}
_LONGEST_LINE = 127
_CODE_MS = 0.7  # on top of the firmware's time. Fitted to the solitaire's board, which takes 1.1 s


def going_to(column: int, row: int) -> bytes:
    """The codes that move the cursor. Both count from 1."""
    return bytes([Control.LOCATE, column & 0xFF, row & 0xFF])


def codes_of_key(key: str) -> bytes:
    """Nothing for a key that the CPC does not have."""
    if key in _KEYS:
        return bytes([_KEYS[key]])
    return characters.encode(key) if len(key) == 1 else b""


class CpmScreen:
    """The cursor shows from when a program looks for a key until it next writes."""

    def __init__(self, cpc: Cpc) -> None:
        self._cpc, self._firmware = cpc, cpc.firmware

    def start(self) -> None:
        """As it was before any program ran, so this takes none of the machine's time."""
        firmware = self._firmware
        with self._cpc.at_once():
            firmware.restart()
            firmware.set_mode(2)
            firmware.set_ink(0, _PASTEL_CYAN)
            firmware.set_ink(1, _BLACK)
            firmware.set_border(_PASTEL_CYAN)

    def write(self, codes: bytes) -> None:
        """A new line at the foot scrolls at once, where BASIC waits for the next character."""
        text = self._firmware.text
        if text.cursor:
            text.show_cursor(None)
        for code in codes:
            self._firmware.write(MAIN, bytes([code]))
            self._cpc.meter.spend(_CODE_MS)
        text.settle(self._firmware.window(MAIN))

    def show_cursor(self) -> None:
        if not self._firmware.text.cursor:
            self._firmware.text.show_cursor(self._firmware.window(MAIN))

    def read_line(self, next_code: Callable[[], int]) -> bytes:
        """It is shown as it is typed. Enter ends it, and leaves the cursor where it is."""
        line = b""
        while True:
            self.show_cursor()
            code = next_code()
            if code == _KEYS["ENTER"]:
                return line
            if code in (_KEYS["BACKSPACE"], _KEYS[CLEAR_LINE]):
                left = line[:-1] if code == _KEYS["BACKSPACE"] else b""
                self.write(b"\b \b" * (len(line) - len(left)))
                line = left
            elif code >= SPACE and code not in _KEYS.values() and len(line) < _LONGEST_LINE:
                line += bytes([code])
                self.write(line[-1:])
