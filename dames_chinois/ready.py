"""BASIC's prompt after a game, with our own listing of the solitaire in memory."""

from contextlib import suppress
from functools import partial

from dames_chinois import texts
from retro_engine.errors import Leave
from retro_engine.frontend import keys
from retro_engine.frontend.actions import Action
from retro_engine.frontend.console import Console
from retro_engine.frontend.place import RUNNING, Details, Place
from retro_engine.languages.basic.prompt import examples
from retro_engine.languages.basic.prompt.ready import Prompt
from retro_engine.languages.basic.stored.program import StoredProgram
from retro_engine.machines.cpc import Cpc


class _PlayAgain(Exception):
    pass


class Ready(Prompt):
    """While the listing is as it came, RUN starts our program again, with its hints and undo.
    Once it has been changed, RUN runs it.
    """

    def __init__(self, console: Console[Cpc], keeps: bool) -> None:
        super().__init__(console, keeps)
        self.take(examples.example("solitaire"))
        self._as_it_came = dict(self.source.lines)
        self._game_command = console.front_end.input.handlers.command

    @property
    def is_changed(self) -> bool:
        return self.source.lines != self._as_it_came

    def place(self, start: Place) -> Place:
        place = super().place(start)
        return place if self.is_changed else place._replace(source=None)

    def details(self) -> Details:
        """A place without a source stands for the listing as it came, unless NEW has emptied it."""
        return {**super().details(), "is empty": not self.source.lines}

    def attend(self, place: Place | None) -> None:
        """Returns for another game."""
        with suppress(_PlayAgain):
            self.serve(partial(self._arrive, place))

    def _arrive(self, place: Place | None) -> None:
        """The game's last screen stays, unless the place has gone on from it."""
        program = self.kept.from_text(place.source) if place and place.source else self.source
        if place and place.details.get("is empty"):
            program = StoredProgram()
        if not (place and place.details):
            self.kept.offer_progress(program)
        if place and ("prompt" in place.details or place.room == RUNNING):
            self.return_to(place, program)
        elif program is not self.source:
            self.take(program)

    def offered(self) -> tuple[Action, ...]:
        return texts.BASIC_ACTIONS

    def escape(self, editing: bool) -> None:
        if not (editing or self.is_changed):
            raise Leave
        super().escape(editing)

    def obey(self, line: bytes) -> None:
        line = line if line.strip() else b"RUN"
        if line.strip().upper() == b"RUN" and not self.is_changed:
            raise _PlayAgain
        super().obey(line)

    def obey_command(self, command: str) -> None:
        if command != keys.SOURCE and (self.is_changed or self._has_a_use_for(command)):
            super().obey_command(command)
        else:
            self._game_command(command)

    def _has_a_use_for(self, command: str) -> bool:
        """While the listing is as it came, any other command is the game's."""
        match command:
            case keys.RESUME:
                return bool(self.kept.offered)
            case keys.PRINTOUT:
                return bool(self.run.printer.paper)
            case keys.DISC:
                return bool(self.run.drive.disc_file)
            case keys.REMARKS:
                return bool(self.status.remarks)
        return command == keys.HELP
