"""The menu and all that it leads to, in one window."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retro_engine.errors import InputError, Leave
from retro_engine.frontend.console import Console
from retro_engine.frontend.place import Details, Place
from retro_engine.language import verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_engine.storage.carried import read_from_top
from retro_menu import files, front_door, kiosk_set_up, settings
from retro_menu.course import PYTHON
from retro_menu.exhibits import IN_THE_MENU, PROGRAMS
from retro_menu.front_door import FrontDoor
from retro_menu.menu import PLAY, Wish
from retro_menu.opener import Opener
from retro_menu.opening import Opening
from retro_menu.options import Options
from retro_menu.teaching import Teaching

_ENTRIES = (*PROGRAMS, PYTHON)
_FIRST_PYTHON = "rosette.py"


class FirstStep(NamedTuple):
    """Of a lesson that opens at once, in place of the menu."""

    lesson: int
    step: int


class Launcher(Opener):
    """A host may have better ways to pick a file, to write Python and to teach."""

    may_leave = True

    def __init__(self, run: Run, place: Place | None = None, file: Path | None = None) -> None:
        """It starts by opening the file. After a reload, only if it was still asking about it."""
        super().__init__(run)
        self._options = [Options(exhibit) for exhibit in IN_THE_MENU]
        basic, *pascals = self._options[front_door.FIRST_LANGUAGE :]
        basic.other_languages = pascals
        self._first_place = place
        self._first_file = (
            file if not place or place.details.get("is asking about a file") else None
        )

    def place(self) -> Place:
        return Place(self._run.name)

    def details(self) -> Details:
        return {
            "options": [list(options.chosen) for options in self._options],
            "is asking about a file": bool(self._first_file),
        }

    def _menu_console(self) -> Console[Cpc]:
        console = super()._menu_console()
        self._front_end.whereabouts.follow(self)
        place, self._first_place = self._first_place, None
        if place:
            self._front_end.return_to(place)
            for options, chosen in zip(self._options, place.details.get("options", ())):
                options.chosen = chosen
        return console

    def _drawn_menu(self) -> Console[Cpc]:
        console = self._menu_console()
        FrontDoor(console).draw()
        return console

    def serve(self, first_step: FirstStep | None = None) -> list[str] | None:
        """Until the menu is left. Returns the flags of a kiosk, if one is to follow."""
        index, fault = 0, None
        if first_step:
            place, self._first_place = self._first_place, None
            self.teaching(self._drawn_menu).start_at(*first_step, place)
        while True:
            console = self._menu_console()
            console.status.say(fault)
            wish, index = self._next_wish(console, index)
            fault = None
            try:
                if wish == front_door.LEAVE:
                    return None
                if wish != front_door.KIOSK:
                    self._grant(wish, index, console)
                elif words := kiosk_set_up.curate(console):
                    return words
            except InputError as error:
                fault = error.reason

    def _next_wish(self, console: Console[Cpc], index: int) -> Wish:
        if not self._first_file:
            return FrontDoor(console).next_wish(index, self.may_leave)
        FrontDoor(console).draw()
        return Wish(self._first_file, index)

    def _grant(self, wish: str | Path, index: int, console: Console[Cpc]) -> None:
        if wish == PLAY:
            opening: Opening | None = Opening(_ENTRIES[index], [])
        elif wish == front_door.OPTIONS:
            opening = self._options[index].choose(console)
        else:
            opening = self._follow(wish, console)
        if opening and opening.program == PYTHON:
            self.write_python()
        elif opening:
            self._open(opening)

    def _follow(self, wish: str | Path, console: Console[Cpc]) -> Opening | None:
        if isinstance(wish, Path):
            try:
                return files.open_file(console, wish)
            finally:
                self._first_file = None
        if wish == front_door.RECENT:
            return files.recent(console)
        if wish == front_door.FILE:
            return self.pick_file(console)
        if wish == front_door.SETTINGS:
            settings.adjust(console)
        else:
            self.teaching(self._drawn_menu).choose(console)
        return None

    def pick_file(self, console: Console[Cpc]) -> Opening | None:
        return files.browse(console)

    def write_python(self) -> None:
        example = read_from_top(f"examples/{_FIRST_PYTHON}").decode()
        with suppress(Leave):
            self._python_bench(verbatim("Python"), _FIRST_PYTHON).edit(example)

    def teaching(self, draw_the_menu: Callable[[], Console[Cpc]]) -> Teaching:
        return Teaching(self._run, draw_the_menu)
