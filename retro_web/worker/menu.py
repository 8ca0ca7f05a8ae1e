"""The menu in the page, which has a file picker of its own, and the sheets as pages to print."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from retro_engine.frontend.console import Console
from retro_engine.frontend.place import Place
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_engine.storage.carried import read_carried
from retro_menu.course import LESSONS
from retro_menu.exhibition import Exhibition
from retro_menu.launcher import Launcher
from retro_menu.outline import Outline, outline_from_json
from retro_menu.teaching import Teaching
from retro_web.worker.host import Channel
from retro_web.worker.python_stage import watched_by_its_lines

OUTLINES = "outlines.json"  # the site's build writes it
EXHIBITION = "exhibition.pickle"  # and this, which is empty unless it was given one


def built_in_exhibition() -> Exhibition | None:
    if not (data := read_carried("retro_web.worker", EXHIBITION)):
        return None
    import pickle  # here, to keep the start quick

    exhibition: Exhibition = pickle.loads(data)
    return exhibition


def sheet_address(language: str, number: int, reader: str) -> str:
    return f"manual/lessons/{language}/{LESSONS[number].page.to(language)}-{reader}.html"


class PageMenu(Launcher):
    may_leave = False

    def __init__(self, run: Run, channel: Channel, place: Place | None, file: Path | None) -> None:
        super().__init__(run, place, file)
        self._channel = channel

    def pick_file(self, console: Console[Cpc]) -> None:
        self._channel.send("pick")

    def write_python(self) -> None:
        self._channel.send("go", query="program=python")

    def teaching(self, draw_the_menu: Callable[[], Console[Cpc]]) -> Teaching:
        return PageTeaching(self._run, draw_the_menu, self._channel)


class PageTeaching(Teaching):
    def __init__(
        self, run: Run, draw_the_menu: Callable[[], Console[Cpc]], channel: Channel
    ) -> None:
        super().__init__(run, draw_the_menu)
        self._channel = channel
        self._outlines = json.loads(read_carried("retro_web.worker", OUTLINES))

    def outline(self, language: str, number: int) -> Outline:
        return outline_from_json(self._outlines[language][str(number)])

    def show_sheet(self, console: Console[Cpc], number: int, reader: str) -> None:
        self._channel.send("visit", address=sheet_address(self._language, number, reader))

    def watching(self, session: Run, script: str) -> AbstractContextManager[object]:
        return watched_by_its_lines(session, script)
