"""The input of --keys, handed over as the program becomes ready for it."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from retro_engine.frontend import keys
from retro_engine.frontend.keys import Input, Wait

# For a program that runs on, instead of waiting for a key.
_TYPIST_MS = 150  # from its first look for a key until one comes, so that it can empty its buffer
_UNASKED_MS = 1000  # before it gets an Esc or a control that follows no wait


class Script:
    def __init__(self, items: Iterable[Input | Wait]) -> None:
        self.items = deque(items)
        self._after_the_demo: int | None = None  # how many items are not a demo's own
        self.restart_clock(0)

    @contextmanager
    def with_first(self, items: Sequence[Input | Wait], is_a_demo: bool = False) -> Iterator[None]:
        """These come before any others. Those that have not been typed at the end are dropped."""
        if not items:
            yield
            return
        others = len(self.items)
        self.items.extendleft(reversed(items))
        self._after_the_demo = others if is_a_demo else None
        try:
            yield
        finally:
            self._after_the_demo = None
            while len(self.items) > others:
                self.items.popleft()

    @property
    def last_came_from_a_demo(self) -> bool:
        """Whether the item just taken was a demo's. A kiosk must not take it for a visitor's."""
        return self._after_the_demo is not None and len(self.items) >= self._after_the_demo

    def restart_clock(self, now: float) -> None:
        self._counted = now
        self._unasked_at = now + _UNASKED_MS
        self._asked_at: float | None = None

    def meanwhile(self, now: float, wanted: bool) -> Input | None:
        """What is due while the program runs. `wanted` says that it is looking for a key."""
        elapsed, self._counted = now - self._counted, now
        if not self.items:
            return None
        if isinstance(item := self.items[0], Wait):
            self.items[0] = Wait(item.ms - elapsed)
            if item.ms <= elapsed:
                self.items.popleft()
                self._unasked_at = now
            return None
        if wanted and self._asked_at is None:
            self._asked_at = now
        is_typed = self._asked_at is not None and wanted and now >= self._asked_at + _TYPIST_MS
        cuts_in = item == "ESC" or item in (*keys.CONTROLS, *keys.GAME_COMMANDS)
        if not (is_typed or (cuts_in and now >= self._unasked_at)):
            return None
        self.items.popleft()
        self.restart_clock(now)
        if cuts_in:  # so that Esc Esc breaks without a second pause
            self._unasked_at = now
        return item
