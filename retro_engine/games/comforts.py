"""The keys that every game shares: undo and redo, hints, levels, saving and resuming."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from retro_engine.errors import InputError, one_line
from retro_engine.games import messages
from retro_engine.games.game import Game
from retro_engine.games.gamefile import write_record
from retro_engine.games.rules import P
from retro_engine.games.shelf import Shelf
from retro_engine.language import Text
from retro_engine.machines import events

if TYPE_CHECKING:
    from retro_engine.games.program import Program


class Comforts(Generic[P]):
    def __init__(self, program: "Program[Any, P]") -> None:
        self._program = program
        self._args = args = program.args
        self._bezel = program.bezel
        self._shelf: Shelf[P] = Shelf(program.NAME, program.build)
        self._keeps_games = not (args.headless or args.demo or args.kiosk)
        self._offered: Game[P] | None = None
        self._warned = False

    def open(self) -> Game[P] | None:
        """The game of --load or --replay; without one, offer the game that was kept."""
        if path := self._args.load or self._args.replay:
            return self._shelf.load(path)
        try:
            self._offered = self._shelf.kept_game() if self._keeps_games else None
        except InputError as error:
            self._bezel.notice = error.reason
        if self._offered and not self._bezel.notice:
            self._bezel.notice = messages.KEPT_GAME.format(moves=len(self._offered.moves))
        return None

    def close(self) -> None:
        if self._keeps_games:
            self._shelf.keep(self._program.current)

    def save(self) -> None:
        """Honour --save. A failure is reported, and the game goes on."""
        try:
            if self._args.save:
                write_record(self._args.save, self._program.game.record())
        except InputError as error:
            self._bezel.say(error.reason)
            if not self._warned:
                print(one_line(f"{self._program.NAME}: {error}"), file=sys.stderr)
            self._warned = True

    def serve(self, command: str) -> None:
        """Whatever stands in a command's way is said on the bezel."""
        try:
            self._run(command)
        except InputError as error:
            self._bezel.say(error.reason)

    def _run(self, command: str) -> None:
        program = self._program
        if command in events.FILE_COMMANDS and self._args.kiosk:
            raise InputError(messages.NO_FILES)
        match command:
            case events.HELP:
                program.own_help()
            case events.PRUNING:
                program.search_again()
            case events.LOAD:
                self._quick_load(self._shelf.last_quick_save())
            case events.RESUME:
                self._resume()
            case _ if not program.current:
                raise InputError(messages.NO_GAME)
            case events.UNDO:
                self._travel(program.game.undo(), messages.NOTHING_TO_UNDO)
            case events.REDO:
                self._travel(program.game.redo(), messages.NOTHING_TO_REDO)
            case events.SAVE:
                self._bezel.say(messages.SAVED.format(path=self._shelf.quick_save(program.game)))
            case events.LEVEL:
                self._next_level()
            case events.HINT:
                self._bezel.say(messages.THINKING)
                self._bezel.message, self._bezel.hints = program.hint()

    def _travel(self, moved: bool, refusal: Text) -> None:
        if not moved:
            raise InputError(refusal)
        self._program.take_up(self._program.game)
        if not self._program.game.has_person:
            self._program.hold(messages.HELD)
        self._program.restart()

    def _quick_load(self, path: Path) -> None:
        self._program.take_up(self._shelf.load(path))
        self._program.restart(messages.LOADED.format(path=path))

    def _resume(self) -> None:
        if not self._offered:
            raise InputError(messages.NO_KEPT_GAME)
        self._program.take_up(self._offered)
        self._offered = None
        self._shelf.mark_resumed()
        self._program.restart()

    def _next_level(self) -> None:
        levels, players = self._program.LEVELS, self._program.game.players
        sides = [side for side, player in enumerate(players) if player.level]
        if len(levels) < 2 or not sides:
            raise InputError(messages.NO_COMPUTER)
        level = levels[(levels.index(str(players[sides[-1]].level)) + 1) % len(levels)]
        for side in sides:
            players[side] = players[side]._replace(level=level)
        self._args.level = level
        self._program.restart(messages.LEVEL.format(level=level))
