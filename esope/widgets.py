"""Frames, buttons and text, and moving among controls with the arrows."""

from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

from esope.sprites import BLACK, GREY
from retro_engine.frontend.console import Console
from retro_engine.frontend.keys import ARROWS
from retro_engine.frontend.status import Status
from retro_engine.language import Text, wrap
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.machine import Event

K = TypeVar("K", bound=Hashable)

BUTTON_ROW = 24


def frame(cpc: Cpc, rect: Rect, pen: int, inside: int = BLACK) -> None:
    cpc.box(*rect, pen)
    cpc.box(rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2, inside)


def paragraph(
    console: Console[Cpc], column: int, row: int, width: int, text: Text, pen: int
) -> int:
    """Wrapped text; returns the row after it."""
    cpc = console.machine
    lines = wrap(console.words(text), width)
    for i, line in enumerate(lines):
        cpc.write_at(column, row + i, line, pen)
    return row + len(lines)


def button_rect(column: int, width: int) -> Rect:
    return Rect(8 * column - 11, 8 * BUTTON_ROW - 11, 8 * width + 6, 14)


def button(console: Console[Cpc], column: int, width: int, label: Text) -> None:
    cpc = console.machine
    x, y, across, down = button_rect(column, width)
    cpc.box(x + 1, y, across - 2, down, GREY)
    cpc.box(x, y + 1, across, down - 2, GREY)
    cpc.write_at(column, BUTTON_ROW, console.words(label).center(width), BLACK, paper=GREY)


class Controls(Generic[K]):
    """Places that a click, or the arrows and Enter, can choose."""

    def __init__(self, status: Status, places: Mapping[K, Rect], first: K) -> None:
        self._status = status
        self._places = places
        self._focus = first

    def focus(self, key: K) -> None:
        self._focus = key
        self._status.cursor = self._places[key]

    @property
    def focused(self) -> K:
        return self._focus

    def take(self, event: Event) -> K | None:
        """The control that this event chooses. The cursor appears with the first key."""
        if isinstance(event, Click):
            key = next((key for key, rect in self._places.items() if rect.holds(*event)), None)
            if key is not None:
                self._focus, self._status.cursor = key, None
            return key
        if event in ARROWS:
            self.focus(self._nearest(*ARROWS[event]))
        elif event in ("ENTER", " "):
            shown = self._status.cursor
            self.focus(self._focus)
            return self._focus if shown else None
        return None

    def _nearest(self, right: int, down: int) -> K:
        here = self._places[self._focus]
        ahead = {}
        for key, rect in self._places.items():
            dx = 2 * (rect.x - here.x) + rect.width - here.width
            dy = 2 * (rect.y - here.y) + rect.height - here.height
            along, aside = dx * right + dy * down, abs(dx * down + dy * right)
            if along > 8 and (down or aside <= along):
                ahead[key] = along + 2 * aside
        return min(ahead, key=ahead.__getitem__, default=self._focus)
