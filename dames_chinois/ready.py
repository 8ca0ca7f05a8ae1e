"""BASIC's prompt after a game, with our own listing of the solitaire in memory."""

from contextlib import suppress

from dames_chinois import texts
from retro_engine.errors import Leave
from retro_engine.frontend import keys
from retro_engine.frontend.actions import Action
from retro_engine.frontend.console import Console
from retro_engine.languages.basic.prompt import examples
from retro_engine.languages.basic.prompt.ready import Prompt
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

    def attend(self) -> None:
        """Returns for another game."""
        with suppress(_PlayAgain):
            self.serve(lambda: None)

    def offered(self) -> tuple[Action, ...]:
        return texts.BASIC_ACTIONS

    def escape(self, editing: bool) -> None:
        if not editing and self.source.lines == self._as_it_came:
            raise Leave
        super().escape(editing)

    def obey(self, line: bytes) -> None:
        line = line if line.strip() else b"RUN"
        if line.strip().upper() == b"RUN" and self.source.lines == self._as_it_came:
            raise _PlayAgain
        super().obey(line)

    def obey_command(self, command: str) -> None:
        if command == keys.HELP or self.source.lines != self._as_it_came:
            super().obey_command(command)
        else:
            self._game_command(command)
