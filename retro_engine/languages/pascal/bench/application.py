"""Opening the workbench: on a new program, a file, an example or a link."""

from argparse import ArgumentParser
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from retro_engine.command_line.commands import Command
from retro_engine.command_line.link_parameters import LinkParameters
from retro_engine.errors import InputError
from retro_engine.frontend.console import Console
from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.parts import Cell
from retro_engine.frontend.place import READY, Details, Place
from retro_engine.games.application import Application, M
from retro_engine.games.settings import GameSettings
from retro_engine.language import Text
from retro_engine.languages.pascal.bench import examples
from retro_engine.languages.pascal.bench.file_kinds import sources_of
from retro_engine.languages.pascal.bench.systems import System
from retro_engine.storage.drive import Drive, folder_beside
from retro_engine.workbench.flags import BenchSettings, add_bench_flags
from retro_engine.workbench.source import first_line

if TYPE_CHECKING:
    from retro_engine.languages.pascal.bench.workbench import PascalBench

_NOT_A_FOLDER = Text("{path} n'est pas un dossier", "{path} is not a folder")


class PascalApplication(Application[M, BenchSettings]):
    SYSTEM: ClassVar[System]
    SETTINGS = BenchSettings
    TAKES_A_FILE = True
    LINK_PARAMETERS = LinkParameters(
        source="source", source_implies_it=False, files=("disc",), only_at_first=("example",)
    )
    KEPT_SUFFIX = ".pas"

    def __init_subclass__(cls, system: System) -> None:
        super().__init_subclass__()
        cls.SYSTEM, cls.NAME, cls.TITLE = system, system.name, system.title
        cls.MACHINE, cls.RULES_TEXT = system.machine, system.help
        cls.FILE_KINDS = (sources_of(system),)

    @classmethod
    def commands(cls) -> Mapping[str, Command]:
        from retro_engine.languages.pascal.bench.commands import commands_of

        return commands_of(cls.SYSTEM)

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        add_bench_flags(
            parser,
            Text("un .pas ou un .text, à lancer", "a .pas or a .text, to run"),
            Text("le dossier qui sert de lecteur", "the folder that is the drive"),
            cls.SYSTEM.examples,
        )

    @classmethod
    def about_kept(cls, text: str) -> list[Cell]:
        return [first_line(text.split("\n"))]

    def __init__(self, console: Console[M], settings: GameSettings, own: BenchSettings) -> None:
        # Here, so that the menu starts without the compiler.
        from retro_engine.languages.pascal.bench.benches import Benches

        super().__init__(console, settings, own)
        self._benches = Benches(self.SYSTEM, console, settings, self._drive())
        self.bench.open(self._first_source())

    @property
    def bench(self) -> "PascalBench[Any]":
        return self._benches.in_hand

    def _drive(self) -> Drive | None:
        storage, own = self.console.front_end.storage, self.own
        if own.disc and not own.disc.is_dir():
            raise InputError(_NOT_A_FOLDER.format(path=own.disc))
        file = own.file or own.load
        folder = own.disc or (file and folder_beside(file, storage))
        return Drive(storage, folder) if folder else None

    def _first_source(self) -> Document:
        place, kept, file = self.settings.place, self.bench.kept, self.own.file or self.own.load
        is_a_reload = bool(place and place.details)
        if place and (place.source or place.room == READY):
            source = kept.from_text(place.source or b"")
        elif file:
            source = kept.open(file)
        elif self.own.example:
            source = self.bench.example(self.own.example)
        else:
            kept.offer()
            return self.bench.example(examples.NEW)
        if not is_a_reload:
            kept.offer_progress(source)
        return source

    def place(self) -> Place:
        return self.bench.place()._replace(flags=self.flags)

    def details(self) -> Details:
        return self.bench.details()

    def state(self) -> dict[str, object]:
        return {"moves": [], "over": False, "source": self.bench.source.shown_lines()}

    def main(self) -> None:
        bench, place = self.bench, self.settings.place
        if place and (place.source or place.room == READY):
            self._benches.serve(partial(bench.return_to, place, bench.source))
        runs_at_once = self.own.file or self.own.example
        self._benches.serve(partial(bench.start if runs_at_once else bench.show, bench.source))
