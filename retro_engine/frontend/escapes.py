"""Esc twice: how a person leaves a game, breaks a program, or ends a listing."""

from retro_engine.frontend.status import Status
from retro_engine.language import ByHand, Text

_AGAIN_TO_LEAVE = ByHand(
    Text("Échap encore une fois pour quitter.", "Press Esc again to leave."),
    Text("Touchez encore ce bouton pour quitter.", "Touch that button again to leave."),
)


class EscapeTwice:
    """After a first Esc, the status bar says what a second would do. Any other key calls it off."""

    def __init__(self, status: Status, warning: ByHand = _AGAIN_TO_LEAVE) -> None:
        self._status, self._warning = status, warning
        self._after_one = False

    def is_second(self, event: object) -> bool:
        """Take the next key or click, and say whether it is a second Esc."""
        if event == "ESC" and not self._after_one:
            self.warn()
            return False
        self.call_off()
        return event == "ESC"

    def warn(self) -> None:
        """A first Esc has come."""
        self._after_one = True
        self._status.say(self._warning)

    def call_off(self) -> None:
        if self._after_one:
            self._after_one = False
            self._status.say(None)
