"""BASIC's prompt after a game, with our own listing of the solitaire in memory."""

from contextlib import suppress

from dames_chinois import texts
from retro_engine.errors import Leave
from retro_engine.frontend import keys
from retro_engine.frontend.actions import Action
from retro_engine.frontend.console import Console
from retro_engine.languages.basic.prompt import examples
from retro_engine.languages.basic.prompt.ready import Prompt, usual_drive
from retro_engine.machines.cpc import Cpc


class _PlayAgain(Exception):
    pass


class Ready(Prompt):
    """While the listing is as it came, RUN starts our program again, with its hints and undo.
    Once it has been changed, RUN runs it.
    """

    def __init__(self, console: Console[Cpc], keeps: bool) -> None:
        super().__init__(console, usual_drive(console.front_end), keeps)
        self.interpreter.editing.take(examples.example("solitaire"))
        self._as_it_came = dict(self.run.listing.lines)

    def attend(self) -> None:
        """Returns for another game. Whatever way it ends, the game gets its keys back."""
        status, front_end = self.status, self.front_end
        before = dict(vars(status))
        handlers = front_end.on_command, front_end.on_paste, front_end.on_drop
        self._game_command = front_end.on_command
        try:
            with suppress(_PlayAgain):
                self.serve(lambda: None)
        finally:
            for name in ("variables", "listing", "source", "has_own_help", "wants_keyboard"):
                setattr(status, name, before[name])
            front_end.on_command, front_end.on_paste, front_end.on_drop = handlers

    def offered(self) -> tuple[Action, ...]:
        return texts.BASIC_ACTIONS

    def escape(self, editing: bool) -> None:
        if not editing:
            raise Leave
        super().escape(editing)

    def obey(self, line: bytes) -> None:
        line = line if line.strip() else b"RUN"
        if line.strip().upper() == b"RUN" and self.run.listing.lines == self._as_it_came:
            raise _PlayAgain
        super().obey(line)

    def serve_command(self, command: str) -> None:
        if command == keys.HELP or self.run.listing.lines != self._as_it_came:
            super().serve_command(command)
        else:
            self._game_command(command)
