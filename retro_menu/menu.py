"""What the front door and a kiosk's menu share: entries to choose by digit, arrow or click."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from puissance4.screen import logo
from retro_engine.frontend import actions
from retro_engine.frontend.actions import Action
from retro_engine.frontend.console import Console
from retro_engine.frontend.input_queue import Handlers
from retro_engine.frontend.keys import ARROWS, LANGUAGE
from retro_engine.language import Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_menu.pictures import BLACK, INKS, YELLOW

PLAY = "ENTER"
NAME = verbatim("retro-listings")

_WIDEST_TITLE = 38  # in letters of the usual width


class Wish(NamedTuple):
    what: str | Path  # a key, or a dropped file
    entry: int


class _Dropped(Exception):
    def __init__(self, path: Path) -> None:
        self.path = path


class Menu(ABC):
    def __init__(self, console: Console[Cpc], entries: int, stops: int) -> None:
        """The arrows go round the first `stops` entries."""
        self.console, self.cpc = console, console.machine
        self.chosen = 0
        self._digits, self._stops = [str(n + 1) for n in range(min(entries, 9))], stops

    @abstractmethod
    def draw_entries(self) -> None: ...

    @abstractmethod
    def place_of(self, entry: int) -> Rect: ...

    @abstractmethod
    def wish_at(self, click: Click) -> Wish | None: ...

    @property
    def title(self) -> Text:
        return NAME

    def move_to(self, entry: int) -> None:
        self.chosen = entry

    def draw(self) -> None:
        console, status = self.console, self.console.status
        console.language = console.front_end.controls.language
        status.name, status.title = "menu", self.title
        status.standing_actions = [actions.HELP]
        with self.cpc.at_once():
            self.cpc.fresh_screen(INKS)
            words = shortened(console.words(self.title).upper(), _WIDEST_TITLE)
            stretch = 2 if 2 * len(words) <= _WIDEST_TITLE else 1
            logo(self.cpc, words, 160 - 4 * stretch * len(words), 7, stretch, 2)
            self.draw_entries()

    def choose(self, chosen: int, offered: Sequence[Action]) -> Wish:
        queue = self.console.front_end.input
        self.chosen = chosen if chosen < self._stops else 0
        self.draw()
        self.console.status.offer(offered)
        queue.handlers = Handlers(self._redraw_in_the_new_language, _raise_dropped)
        try:
            while not (wish := self._next_wish()):
                pass
            return wish
        except _Dropped as dropped:
            return Wish(dropped.path, self.chosen)
        finally:
            queue.handlers = Handlers(self._redraw_in_the_new_language)

    def _next_wish(self) -> Wish | None:
        self.move_to(self.chosen)
        self.outline(self.place_of(self.chosen), YELLOW)
        self.console.mark_place(["DOWN"] * self.chosen)
        event = self.console.next_event()
        self.outline(self.place_of(self.chosen), BLACK)
        if isinstance(event, Click):
            return self.wish_at(event)
        if event in self._digits:
            return Wish(PLAY, int(event) - 1)
        if event in (PLAY, " "):
            return Wish(PLAY, self.chosen)
        if event in ARROWS:
            self.move_to((self.chosen + sum(ARROWS[event])) % self._stops)
            self.cpc.sound(1, 119, 3, 11)
        elif any(event.upper() in action.keys for action in self.console.status.actions):
            return Wish(event.upper(), self.chosen)
        return None

    def _redraw_in_the_new_language(self, command: str) -> None:
        if command == LANGUAGE:
            self.draw()
            self.outline(self.place_of(self.chosen), YELLOW)

    def outline(self, place: Rect, pen: int) -> None:
        x, y, width, height = place
        with self.cpc.at_once():
            self.cpc.box(x, y, width, 1, pen)
            self.cpc.box(x, y + height - 1, width, 1, pen)
            self.cpc.box(x, y, 1, height, pen)
            self.cpc.box(x + width - 1, y, 1, height, pen)


def _raise_dropped(path: Path) -> None:
    raise _Dropped(path)


def shortened(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 3]}..."
