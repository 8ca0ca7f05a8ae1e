"""Switching on: with our banner, a listing, or a disc in the drive."""

import os
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retro_engine.command_line.terminal import said
from retro_engine.errors import InputError
from retro_engine.frontend.console import Console
from retro_engine.games.application import Application
from retro_engine.games.settings import GameSettings
from retro_engine.language import Text
from retro_engine.languages.basic.prompt import examples, texts
from retro_engine.languages.basic.prompt.ready import Prompt, usual_drive
from retro_engine.languages.basic.stored.program import Listing
from retro_engine.machines.cpc import Cpc, characters
from retro_engine.machines.cpc.disc import is_image
from retro_engine.storage.drive import LARGEST_MB, Drive
from retro_engine.storage.files import read_bytes

_BANNER = ("", " retro-listings 64K", "", " BASIC 1.1", "")


class OwnSettings(NamedTuple):
    file: Path | None
    disc: Path | None
    load: Path | None
    example: str | None


class CpcBasic(Application[Cpc, OwnSettings]):
    NAME = "cpc_basic"
    TITLE = Text("Le BASIC du CPC", "The CPC's BASIC")
    MACHINE = Cpc
    SETTINGS = OwnSettings
    TAKES_A_FILE = True
    RULES_TEXT = (
        Text(
            "Une ligne sans numéro s'exécute aussitôt ; avec un numéro, elle entre dans le "
            "programme. LIST le montre, EDIT 10 en corrige une ligne, RUN le lance. On peut aussi "
            "coller un listing, ou le déposer ici.",
            "A line without a number runs at once; with one, it joins the program. LIST shows "
            "that, EDIT 10 mends a line of it, and RUN runs it. A listing can also be pasted, or "
            "dropped here.",
        ),
        Text(
            "Échap deux fois arrête un programme ; à Ready, Échap deux fois quitte. Maj et les "
            "flèches promènent le curseur de copie, et Fin copie.",
            "Esc twice stops a program; at Ready, Esc twice leaves. Shift and the arrows move the "
            "copy cursor, and End copies.",
        ),
    )

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        add = parser.add_mutually_exclusive_group().add_argument
        add(
            "file",
            nargs="?",
            type=Path,
            metavar="FILE",
            help=said("un listing à lancer, ou un .dsk", "a listing to run, or a .dsk"),
        )
        add(
            "--load",
            type=Path,
            metavar="F",
            help=said(
                "un listing à charger, sans le lancer",
                "a listing to put in memory, without running it",
            ),
        )
        add(
            "--example",
            choices=list(examples.ABOUT),
            help=said("l'un des nôtres, à lancer", "one of ours, to run"),
        )
        parser.add_argument(
            "--disc",
            type=Path,
            metavar="PATH",
            help=said("le lecteur : un dossier ou un .dsk", "the drive: a folder or a .dsk"),
        )

    def __init__(self, console: Console[Cpc], settings: GameSettings, own: OwnSettings) -> None:
        super().__init__(console, settings, own)
        file, disc = own.file or own.load, own.disc
        if file and (file.suffix.lower() == ".dsk" or is_image(read_bytes(file, LARGEST_MB))):
            if disc:
                raise InputError(
                    Text(
                        "il n'y a qu'un lecteur : donnez {file} ou --disc",
                        "there is one drive: give either {file} or --disc",
                    ).format(file=file)
                )
            file, disc = None, file
        front_end = console.front_end
        if (
            file
            and not disc
            and not Path(os.path.abspath(file)).is_relative_to(front_end.storage.folder)
        ):
            disc = file.parent
        drive = Drive.at(disc, front_end.storage) if disc else usual_drive(front_end)
        self.prompt = Prompt(console, drive, settings.keeps_games)
        self._listing: Listing | None = examples.example(own.example) if own.example else None
        if file:
            self._listing = self.prompt.kept.open(file)
        console.status.common_actions = texts.COMMON
        console.status.document = lambda: self.prompt.run.listing.as_text()

    def state(self) -> dict[str, object]:
        lines = map(characters.decode, self.prompt.run.listing.listed())
        return {"moves": [], "over": False, "listing": list(lines)}

    def main(self) -> None:
        prompt = self.prompt
        if self._listing:
            prompt.serve(partial(prompt.show if self.own.load else prompt.start, self._listing))
        prompt.kept.offer()
        prompt.serve(self._greet)

    def _greet(self) -> None:
        for line in _BANNER:
            self.prompt.run.say(line)
        self.prompt.ready()
