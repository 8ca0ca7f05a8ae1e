"""What the command line and the menu need of anything that they start, game or not."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from retro_engine.command_line.commands import Command
from retro_engine.command_line.link_parameters import COMMON, LinkParameters, flags_in
from retro_engine.frontend.console import Console
from retro_engine.frontend.parts import Cell
from retro_engine.frontend.place import Details, Place
from retro_engine.games.settings import GameSettings
from retro_engine.language import ByHand, Text
from retro_engine.machines.machine import Machine
from retro_engine.storage.file_kinds import FileKind

M = TypeVar("M", bound=Machine)
S = TypeVar("S")


class Application(ABC, Generic[M, S]):
    NAME: ClassVar[str]
    TITLE: ClassVar[Text]
    MACHINE: ClassVar[type[Machine]]
    SETTINGS: ClassVar[type[Any]]  # S: a NamedTuple with a field for each flag of `add_flags`
    RULES_TEXT: ClassVar[Sequence[Text | ByHand]]
    TAKES_A_FILE: ClassVar[bool] = False  # as its first word, if that is not a command's name
    FILE_KINDS: ClassVar[Sequence[FileKind]] = ()  # that it opens, besides its saved games
    LINK_PARAMETERS: ClassVar[LinkParameters] = LinkParameters()
    KEPT_SUFFIX: ClassVar[str]  # of its files in the data folder

    def __init__(self, console: Console[M], settings: GameSettings, own: S) -> None:
        self.console, self.machine = console, console.machine
        self.status = status = console.status
        self.settings, self.own = settings, own
        status.name, status.title, status.rules = self.NAME, self.TITLE, self.RULES_TEXT
        dropped = (*COMMON.only_at_first, *self.LINK_PARAMETERS.only_at_first)
        self.flags = {n: value for n, value in flags_in(settings.words).items() if n not in dropped}
        console.front_end.whereabouts.follow(self)
        if settings.place:
            console.front_end.return_to(settings.place)

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        """Flags of this program alone."""

    @classmethod
    @abstractmethod
    def commands(cls) -> Mapping[str, Command]:
        """Its text commands, by name. It imports them only now, so that a game starts quickly."""

    @classmethod
    @abstractmethod
    def about_kept(cls, text: str) -> list[Cell]:
        """A few words on one of its kept files, for a list. Raises InputError."""

    def place(self) -> Place:
        """Where the person is. Started with that as `settings.place`, it shows the same screen."""
        return Place(self.NAME, self.flags)

    def details(self) -> Details:
        """The rest of its place, which a reload needs and a link does not carry."""
        return {}

    @abstractmethod
    def state(self) -> dict[str, object]:
        """The report's `state`."""

    @abstractmethod
    def main(self) -> None: ...
