"""What a visitor at a kiosk may do, and for how long."""

import math

from retro_engine.frontend import keys
from retro_engine.language import Text

NO_FILES = Text("Pas de fichiers sur cette borne.", "No files at this kiosk.")
_AFTER_A_FAILURE_MS = 2000  # long enough for the staff to read the error

FILE_COMMANDS = (keys.SAVE, keys.LOAD, keys.RESUME, keys.GAMES, keys.SCREENSHOT)
# Nothing may leave full screen, or stop the clock that takes a game back.
_CONTROLS = (
    *(keys.FULL_SCREEN, keys.CLOSE_WINDOW, keys.SLOWER, keys.FASTER),
    *(keys.PAUSE, keys.STEP, keys.STEP_OVER, keys.SOURCE, keys.BREAKPOINT),
)


class Policy:
    """Away from a kiosk it allows everything, and sets no deadline."""

    def __init__(self, kiosk: bool) -> None:
        self.endless = kiosk  # the show starts again by itself
        self.remembers = not kiosk  # what a visitor sets is not for the next one
        self._locked = (*FILE_COMMANDS, *_CONTROLS) if kiosk else ()
        self.limit(0)

    def allows(self, command: str) -> bool:
        return command not in self._locked

    def limit(self, now: float, ms: float = math.inf, any_key_leaves: bool = False) -> None:
        """End the program after `ms` without input; or, for an attract loop, at the first input."""
        self.deadline, self._patience = now + ms, ms
        self.any_key_leaves = any_key_leaves
        self.timed_out = self.was_taken_over = False

    def put_off(self, now: float) -> None:
        self.deadline = now + self._patience

    def cut_the_demo_short(self, now: float) -> None:
        if self.any_key_leaves:
            self.deadline = min(self.deadline, now + _AFTER_A_FAILURE_MS)
