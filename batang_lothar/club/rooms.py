"""The viewer and the puzzles: two other things to do at the same board."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from batang_lothar import records, texts
from batang_lothar.rules import Position
from retro_engine.errors import InputError
from retro_engine.games.commands import warn
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Player, Record

if TYPE_CHECKING:
    from batang_lothar.program import BatangLothar


class Room(ABC):
    def __init__(self, program: "BatangLothar") -> None:
        self.program = program
        self.bezel = program.bezel
        self.game: Game[Position] | None = None  # the game on show, if the room has set one up
        self._index = 0

    def visit(self) -> None:
        """Returns when the program's current game is an ordinary one, to be played."""
        if not self.program.current:
            self._open(self._index)
        while self.program.current is self.game:
            self._draw()
            self._attend()

    @abstractmethod
    def _open(self, index: int) -> None: ...

    @abstractmethod
    def _draw(self) -> None: ...

    @abstractmethod
    def _attend(self) -> None:
        """Serve the player until the whole screen has to be drawn again."""

    def set_up(self, moves: list[str], *players: Player) -> Game[Position]:
        program = self.program
        program.restarted = self.game is not None  # only the first board is drawn at leisure
        record = Record(program.NAME, {}, program.args.seed, players, tuple(moves))
        self.game = program.build(record)
        program.take_up(self.game)
        self.game.worth_keeping = False
        self.bezel.clear()
        return self.game

    def read(self, path: Path) -> Iterator[records.Checked]:
        """A file's good games. Bad ones are named on standard error, and counted on the bezel."""
        faults = 0

        def complain(fault: str) -> None:
            nonlocal faults
            faults += 1
            warn(fault)
            self.bezel.notice = texts.BAD_GAMES.format(
                count=faults, last=fault.removeprefix(f"{path}: ")
            )

        game = None
        for game in records.read_games(path, complain):
            if game.number % 200 == 0:
                self.bezel.say(texts.READING.format(number=game.number))
                self.program.machine.host.poll()
            yield game
        if game is None:
            raise InputError(f"{path}: no game in it can be replayed")
