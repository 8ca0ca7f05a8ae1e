"""Switching on: with our banner, a listing, or a disc in the drive."""

from argparse import ArgumentParser
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from cpc_basic import file_kinds
from retro_engine.command_line.commands import Command
from retro_engine.command_line.link_parameters import LinkParameters
from retro_engine.errors import InputError
from retro_engine.frontend.console import Console
from retro_engine.frontend.parts import Cell
from retro_engine.frontend.place import Details, Place
from retro_engine.games.application import Application
from retro_engine.games.settings import GameSettings
from retro_engine.language import ByHand, Text
from retro_engine.languages.basic.prompt import examples
from retro_engine.languages.basic.prompt.ready import Prompt
from retro_engine.languages.basic.stored import program_files
from retro_engine.languages.basic.stored.program import StoredProgram
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.cpc.disc import drive_at, is_image
from retro_engine.storage.drive import LARGEST_MB, folder_beside
from retro_engine.storage.files import read_bytes
from retro_engine.storage.folders import Storage
from retro_engine.workbench.bench import COMMON_ACTIONS
from retro_engine.workbench.flags import BenchSettings, add_bench_flags
from retro_engine.workbench.source import first_line

_BANNER = ("", " retro-listings 64K", "", " BASIC 1.1", "")
_ONE_DRIVE = Text(
    "il n'y a qu'un lecteur : donnez {file} ou --disc",
    "there is one drive: give either {file} or --disc",
)


def _file_and_disc(own: BenchSettings, storage: Storage) -> tuple[Path | None, Path | None]:
    """The listing to open, and what goes in the drive: by default, the listing's folder."""
    file = own.file or own.load
    if not file:
        return None, own.disc
    if file.suffix.lower() == ".dsk" or is_image(read_bytes(file, LARGEST_MB)):
        if own.disc:
            raise InputError(_ONE_DRIVE.format(file=file))
        return None, file
    return file, own.disc or folder_beside(file, storage)


class CpcBasic(Application[Cpc, BenchSettings]):
    NAME = "cpc_basic"
    TITLE = Text("Le BASIC du CPC", "The CPC's BASIC")
    MACHINE = Cpc
    SETTINGS = BenchSettings
    TAKES_A_FILE = True
    FILE_KINDS = file_kinds.FILE_KINDS
    LINK_PARAMETERS = LinkParameters(source="basic", files=("disc",), only_at_first=("example",))
    KEPT_SUFFIX = program_files.FORMAT.suffix
    RULES_TEXT = (
        Text(
            "Une ligne sans numéro s'exécute aussitôt ; avec un numéro, elle entre dans le "
            "programme. LIST le montre, EDIT 10 en corrige une ligne, RUN le lance. On peut aussi "
            "coller un listing, ou le déposer ici.",
            "A line without a number runs at once; with one, it joins the program. LIST shows "
            "that, EDIT 10 mends a line of it, and RUN runs it. A listing can also be pasted, or "
            "dropped here.",
        ),
        ByHand(
            Text(
                "Échap deux fois arrête un programme ; à Ready, Échap deux fois quitte. Maj et les "
                "flèches promènent le curseur de copie, et Fin copie.",
                "Esc twice stops a program; at Ready, Esc twice leaves. Shift and the arrows move "
                "the copy cursor, and End copies.",
            ),
            Text(
                "Pour arrêter un programme, touchez deux fois « pause, puis arrêt ».",
                'To stop a program, touch "hold, then stop" twice.',
            ),
        ),
    )

    @classmethod
    def commands(cls) -> Mapping[str, Command]:
        from cpc_basic.commands import COMMANDS

        return COMMANDS

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        add_bench_flags(
            parser,
            Text("un listing à lancer, ou un .dsk", "a listing to run, or a .dsk"),
            Text("le lecteur : un dossier ou un .dsk", "the drive: a folder or a .dsk"),
            examples.ABOUT,
        )

    @classmethod
    def about_kept(cls, text: str) -> list[Cell]:
        return [first_line(text.split("\n"))]

    def __init__(self, console: Console[Cpc], settings: GameSettings, own: BenchSettings) -> None:
        super().__init__(console, settings, own)
        storage = console.front_end.storage
        file, disc = _file_and_disc(own, storage)
        place = settings.place
        if place and place.file:
            disc = Path(place.file)
        drive = drive_at(disc, storage) if disc else None
        self.prompt = Prompt(console, settings.keeps_games, drive)
        self._program: StoredProgram | None = None
        if place and place.source:
            self._program = self.prompt.kept.from_text(place.source)
        elif file:
            self._program = self.prompt.kept.open(file)
        elif own.example:
            self._program = examples.example(own.example)
        if self._program and not (file or (place and place.details)):
            self.prompt.kept.offer_progress(self._program)
        console.status.common_actions = COMMON_ACTIONS

    def place(self) -> Place:
        return self.prompt.place(super().place())

    def details(self) -> Details:
        return self.prompt.details()

    def state(self) -> dict[str, object]:
        return {"moves": [], "over": False, "listing": self.prompt.source.shown_lines()}

    def main(self) -> None:
        prompt, place = self.prompt, self.settings.place
        if place and (place.source or "prompt" in place.details):
            prompt.serve(partial(prompt.return_to, place, self._program or StoredProgram()))
        if self._program:
            prompt.serve(partial(prompt.show if self.own.load else prompt.start, self._program))
        if prompt.run.drive.disc_file:
            prompt.announce_disc()
        else:
            prompt.kept.offer()
        prompt.serve(self._greet)

    def _greet(self) -> None:
        for line in _BANNER:
            self.prompt.run.say(line)
        self.prompt.ready()
