"""The keyboard and the screen, as a Pascal program has them. Each dialect fills in its machine."""

from abc import ABC, abstractmethod
from collections import deque

from retro_engine.frontend.console import Console
from retro_engine.frontend.escapes import EscapeTwice
from retro_engine.language import ByHand, Text
from retro_engine.languages.pascal.runtime.faults import RunError
from retro_engine.machines.machine import Event, Machine
from retro_engine.workbench.pace import Break

_AGAIN = ByHand(
    Text("Échap encore une fois arrête le programme.", "Press Esc again to stop the program."),
    Text("Touchez « arrêter » pour arrêter le programme.", 'Touch "stop" to stop the program.'),
)
_AT_A_TIME = 80  # characters, between two looks at Esc


class Terminal(ABC):
    """Esc is a key like any other, since programs ask for it. Twice in a row, it stops them."""

    def __init__(self, console: Console[Machine]) -> None:
        self._meter, self._input = console.machine.meter, console.front_end.input
        self._escapes = EscapeTwice(console.status, _AGAIN)
        self._typed: deque[int] = deque(maxlen=64)

    @abstractmethod
    def _show(self, codes: bytes) -> None: ...

    @abstractmethod
    def _codes_of(self, event: Event) -> bytes:
        """What a key or a click types, if anything."""

    @abstractmethod
    def report(self, error: RunError) -> None:
        """Print the machine's own message."""

    def close(self) -> None:
        self._escapes.call_off()

    def write(self, codes: bytes) -> None:
        for start in range(0, len(codes), _AT_A_TIME):
            if start:
                self.check_break_key()
            self._show(codes[start : start + _AT_A_TIME])

    def _take(self, event: Event) -> None:
        if self._escapes.is_second(event):
            raise Break
        self._typed.extend(self._codes_of(event))

    def check_break_key(self) -> None:
        """Raises Break."""
        while self._input.escape_pressed():
            self._take("ESC")

    def _poll(self) -> None:
        if (event := self._input.poll_event()) is not None:
            self._take(event)

    def has_key(self) -> bool:
        if not self._typed:
            self._poll()
        return bool(self._typed)

    def read_key(self) -> int:
        """Wait for one, and give its code."""
        while not self._typed:
            self._meter.catch_up()
            if (event := self._input.read_event(None, as_text=True)) is not None:
                self._take(event)
        return self._typed.popleft()

    def forget_keys(self) -> None:
        self._typed.clear()
        self._input.forget_typed_keys()
