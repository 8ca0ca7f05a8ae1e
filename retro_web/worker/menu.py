"""The menu in the page, which has a file picker of its own, and the sheets as pages to print."""

import json
from pathlib import Path

from retro_engine.frontend.console import Console
from retro_engine.frontend.place import Place
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_engine.storage.carried import read_carried
from retro_menu.launcher import Launcher
from retro_menu.teaching import Outline, Step
from retro_web.worker.host import Channel

OUTLINES = "outlines.json"  # the site's build writes it


class PageMenu(Launcher):
    may_leave = False

    def __init__(self, run: Run, channel: Channel, place: Place | None, file: Path | None) -> None:
        super().__init__(run, place, file)
        self._channel = channel

    def pick_file(self, console: Console[Cpc]) -> None:
        self._channel.send("pick")

    def outlines(self, language: str) -> list[Outline]:
        stored = json.loads(read_carried("retro_web.worker", OUTLINES))[language]
        outlines = (Outline(**fields) for fields in stored)
        return [each._replace(steps=[Step(*step) for step in each.steps]) for each in outlines]

    def show_sheet(self, console: Console[Cpc], lesson: Outline, reader: str) -> None:
        self._channel.send("visit", address=f"manual/{lesson.sheet_name(reader)}.html")
