"""What the viewer and the puzzles share: a series of games, shown one at a time."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

from batang_lothar import records, texts
from batang_lothar.game_view import GameView
from batang_lothar.notation import as_board, parse_position
from batang_lothar.records.collection import Collection
from batang_lothar.rules import Position
from retro_engine.command_line.terminal import warn
from retro_engine.errors import InputError
from retro_engine.frontend.place import Details, Place
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Player, Record
from retro_engine.games.rules import Options
from retro_engine.games.session import with_game
from retro_engine.language import Text, within


class Mode(ABC):
    ROOM: ClassVar[str]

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

    def come_back(self) -> None:
        """To where the player was, before playing on."""
        self.session.current = self._shown

    @property
    def is_on_show(self) -> bool:
        """False while the player plays on from one of its games, against the program."""
        return self.session.current in (None, self._shown)

    def place(self, start: Place) -> Place:
        place = start._replace(room=self.ROOM, number=self._index + 1)
        return with_game(place, self._shown) if self._shown else place

    def _set_up_as_in(self, place: Place, start: str = "") -> Game[Position]:
        """The open game's players, with a place's moves. Raises InputError."""
        record = self.session.record_in(place)
        game = self.set_up([*record.moves, *place.ahead], *self.session.game.players, start=start)
        game.seed = record.seed
        game.rewind(len(record.moves))
        return game

    def record_to_hand_over(self) -> Record:
        return self.session.game.record()

    @abstractmethod
    def details(self) -> Details: ...

    @abstractmethod
    def return_to(self, place: Place) -> None:
        """Raises InputError."""

    @abstractmethod
    def _open(self, index: int) -> None: ...

    @abstractmethod
    def _draw(self) -> None: ...

    @abstractmethod
    def _attend(self) -> None:
        """Serve the player until the whole screen has to be drawn again."""

    def set_up(self, moves: list[str], *players: Player, start: str = "") -> Game[Position]:
        session = self.session
        session.restarted = self._shown is not None  # only the first board is drawn at leisure
        options: Options = {"start": as_board(parse_position(start))} if start else {}
        record = Record(session.kind.NAME, options, session.settings.seed, players, tuple(moves))
        game = self._shown = session.build(record)
        game.watched = True
        session.take_up(game)
        self.status.clear()
        return game


def collection_in(view: GameView, path: Path) -> Collection:
    """Its first good game at least is read. Bad ones are named on standard error, and counted."""
    faults = 0

    def complain(fault: Text) -> None:
        nonlocal faults
        faults += 1
        warn(fault)
        last = Text(*(words.removeprefix(str(path)).lstrip(" :") for words in fault))
        view.console.status.notify(texts.BAD_GAMES.format(count=faults, last=last))

    games = records.collection_in(path, complain)
    for _ in games.reading:
        if games.entries:
            view.session.saving.on_show = path
            return games
        view.console.front_end.stay_alive()
    raise InputError(
        within(
            path,
            Text("aucune de ses parties ne peut être rejouée", "no game in it can be replayed"),
        )
    )
