"""The machine's clock, and the limits in time that end a program or the whole run."""

import math
from collections.abc import Callable
from typing import NoReturn, Protocol

from retro_engine.errors import Closed, Leave
from retro_engine.frontend.kiosk import Policy

ROUNDING_MS = 1e-6  # what a sum of times may be short by
_FOR_EVER_MS = 1e15


class Pacer(Protocol):
    """What it takes to let time pass, which differs with and without a screen."""

    def film(self) -> None:
        """Note the picture, which is about to stand for a while."""

    def spend(self, ms: float) -> None:
        """Move the clock on, at whatever pace is kept."""

    def idle(self, at_most: float, for_a_key: bool) -> None:
        """The script has run out and the program waits: for a key, or just for a while."""


class Clock:
    def __init__(self, pacer: Pacer, policy: Policy, until: float | None) -> None:
        self.now = 0.0  # in milliseconds
        self.closing = False
        self.on_close_ignored: Callable[[], None] = lambda: None  # a listing caught `Closed`
        self._pacer, self._policy = pacer, policy
        self._until = math.inf if until is None else until

    def advance(self, ms: float) -> None:
        self._pacer.film()
        while ms > _FOR_EVER_MS:
            self._pacer.idle(self.next_limit - self.now, for_a_key=True)
            self.check_limits()
        self._pacer.spend(min(ms, self._until - self.now))
        self.check_limits()

    @property
    def next_limit(self) -> float:
        return min(self._policy.deadline, self._until)

    def check_limits(self, slack: float = 0) -> None:
        """End the run at --until, and the program at a kiosk's deadline."""
        if self.now >= self._until - ROUNDING_MS:
            self.end_run()
        if self.now + slack >= self._policy.deadline:
            self._policy.limit(self.now)
            self._policy.timed_out = True
            raise Leave

    def end_run(self) -> NoReturn:
        if self.closing:
            self.on_close_ignored()
        self.closing = True
        raise Closed
