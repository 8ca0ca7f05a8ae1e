"""What the viewer and the puzzles share: a series of games, shown one at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path

from batang_lothar import records, texts
from batang_lothar.game_view import GameView
from batang_lothar.rules import Position
from retro_engine.commands import warn
from retro_engine.errors import InputError
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Player, Record


class Mode(ABC):
    def __init__(self, view: GameView) -> None:
        self.view, self.screen, self.session = view, view.screen, view.session
        self.console, self.apple = view.console, view.console.machine
        self.status = view.console.status
        self._shown: Game[Position] | None = None
        self._index = 0

    def run(self) -> None:
        """Returns when the session's game is an ordinary one, to be played."""
        if not self.session.current:
            self._open(self._index)
        while self.session.current is self._shown:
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
        session = self.session
        session.restarted = self._shown is not None  # only the first board is drawn at leisure
        record = Record(session.kind.NAME, {}, session.settings.seed, players, tuple(moves))
        game = self._shown = session.build(record)
        game.watched = True
        session.take_up(game)
        self.status.clear()
        return game

    def read(self, path: Path) -> Iterator[records.Checked]:
        """A file's good games. Bad ones are named on standard error, and counted in the bar."""
        self.session.saving.on_show = path
        faults = 0

        def complain(fault: str) -> None:
            nonlocal faults
            faults += 1
            warn(fault)
            last = fault.removeprefix(f"{path}: ")
            self.status.notify(texts.BAD_GAMES.format(count=faults, last=last))

        game = None
        for game in records.read_games(path, complain):
            if game.number % 200 == 0:
                self.status.say(texts.READING.format(number=game.number))
                self.console.front_end.stay_alive()
            yield game
        if game is None:
            raise InputError(f"{path}: no game in it can be replayed")
