"""The base of the four programs: whose turn it is, and who chooses the move.

A program's `run` is plain top-to-bottom code. When a command changes the game under it (undo,
load), `Restart` unwinds that code, and `run` is called again to draw the game as it now stands.
"""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import ClassVar, Generic, NoReturn, TypeVar

from retro_engine.errors import InputError, Leave
from retro_engine.games import messages
from retro_engine.games.comforts import Comforts
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Player, Record, bad_field
from retro_engine.games.rules import GAME_IS_OVER, PASS, Options, P, Rules
from retro_engine.games.search import Opponent, Thought
from retro_engine.language import Text
from retro_engine.machines.bezel import Arrow, Rect, Sheet
from retro_engine.machines.events import Event
from retro_engine.machines.machine import Machine

M = TypeVar("M", bound=Machine)

_BETWEEN_MOVES_MS = 600  # when nobody is playing, so that a watcher can follow
_AFTER_DEMO_MS = 4000


class Restart(BaseException):
    """The game has changed under the running code: draw it afresh."""


class Program(ABC, Generic[M, P]):
    NAME: ClassVar[str]
    TITLE: ClassVar[Text]
    MACHINE: ClassVar[type[Machine]]
    RULES_TEXT: ClassVar[Sequence[Text]]
    SIDES: ClassVar[int] = 2
    LEVELS: ClassVar[Sequence[str]] = ()  # weakest first

    def __init__(self, machine: M, args: Namespace) -> None:
        self.machine = machine
        self.bezel = bezel = machine.bezel
        self.args = args
        self.current: Game[P] | None = None
        self.restarted = False  # the screen is being drawn again, and should appear at once
        self.search_again: Callable[[], object] = lambda: None
        self._thoughts: list[Thought] = []  # the latest search, with and without pruning
        self._replaying = self._escaping = False
        self._held: Text | None = None
        self._next_seed: int = args.seed
        bezel.name, bezel.title, bezel.rules = self.NAME, self.TITLE, self.RULES_TEXT
        bezel.variables = lambda: self.variables() if self.current else ()
        bezel.search = lambda: messages.search_sheets(self._thoughts)
        self.set_up()
        self._comforts = Comforts(self)
        self.current = self._comforts.open()
        self._replayed = self.current if args.replay else None
        if self._replayed:
            self._replayed.rewind()
            self._replaying, self._replayed.worth_keeping = True, False
        machine.on_command = self._comforts.serve

    # What each program supplies

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        """Flags of this program alone."""

    def set_up(self) -> None:
        """Prepare the program's own state, before anything is drawn."""

    @abstractmethod
    def options(self) -> Options:
        """The options for a new game."""

    @abstractmethod
    def rules(self, options: Options, seed: int) -> Rules[P]:
        """The rules under these options. Raises InputError for options that do not exist."""

    @abstractmethod
    def opponent(self, level: str) -> Opponent[P]: ...

    @abstractmethod
    def run(self) -> None:
        """The listing's main program. If `current` holds a game, it goes on with that one."""

    @abstractmethod
    def hint(self) -> tuple[Text, Sequence[Rect | Arrow]]:
        """Advice for the side to move, and the places to mark over the glass."""

    @abstractmethod
    def variables(self) -> Sequence[Sheet]:
        """The program's own variables, for the panel. Called only once a game exists."""

    def own_help(self) -> None:
        """F1, for a program that sets `bezel.has_own_help`."""

    def on_watcher(self, event: Event) -> bool:
        """Serve a key or click while no person is to move; False if it is of no use now."""
        return False

    # The run

    def main(self) -> None:
        try:
            while True:
                try:
                    return self.run()
                except Restart:
                    self.restarted = True
        finally:
            self._comforts.close()

    def restart(self, message: Text | None = None) -> NoReturn:
        self.bezel.clear()
        self.bezel.message, self.bezel.notice = message, None
        self._escaping = False
        self._comforts.save()
        raise Restart

    def state(self) -> dict[str, object]:
        """The report's `state`: the game, or the starting position before there is one."""
        return (self.current or self._fresh_game((Player(),) * self.SIDES)).state()

    # The game

    @property
    def game(self) -> Game[P]:
        assert self.current
        return self.current

    def build(self, record: Record) -> Game[P]:
        levels = (None, *self.LEVELS)
        if len(record.players) != self.SIDES or any(p.level not in levels for p in record.players):
            raise bad_field("players")
        return Game(self.rules(record.options, record.seed), record)

    def _fresh_game(self, players: tuple[Player, ...]) -> Game[P]:
        return self.build(Record(self.NAME, self.options(), self._next_seed, players, ()))

    def new_game(self, *players: Player) -> None:
        self.take_up(self._fresh_game(players))
        self._next_seed += 1
        self.restarted = False
        self.bezel.clear()

    def take_up(self, game: Game[P]) -> None:
        self.current, self._replaying, self._held = game, False, None

    def hold(self, reason: Text) -> None:
        """Keep the computer from moving until a key is pressed."""
        self._held = reason

    def play(self, move: str) -> None:
        """Add a move to the game. Raises IllegalMove, and changes nothing, if the rules refuse."""
        self.game.play(move)
        if self.game is self._replayed and not self._replaying:
            self.game.worth_keeping = True
        self.bezel.clear()
        self.bezel.notice = None
        self._comforts.save()

    # Who moves

    def automatic_move(self) -> str | None:
        """The next move if no person has to choose it: replayed, forced, or the computer's."""
        game = self.game
        if self._replaying and not game.future:
            self._replaying, self._held = False, messages.REPLAY_ENDED
        if self._held:
            self.bezel.notice, self._held = self._held, None
            if game.player.level:
                self.on_watcher(self.next_event())
        if self._replaying or not game.has_person:
            self.pause(_BETWEEN_MOVES_MS)
        if self._replaying:
            return game.future[0]
        if PASS in game.legal_moves:
            return PASS
        return None if game.player.level is None else self.suggest(game.player.level)

    def suggest(self, level: str) -> str:
        """The move that a level would play now."""
        game = self.game
        if game.over:
            raise InputError(GAME_IS_OVER)
        search = partial(self._search, level, game.position, f"{game.seed}:{len(game.moves)}")
        self._thoughts, self.search_again = [], search
        return search()

    def _search(self, level: str, position: P, seed: str) -> str:
        thought = Thought(Random(seed), self.machine.poll, self.machine.host.pruning)
        self._thoughts = [t for t in self._thoughts if t.pruning != thought.pruning] + [thought]
        self.machine.poll()
        return self.opponent(level)(position, thought)

    def pause(self, ms: float) -> None:
        """Give a watcher time to see, and to press a key. Other keys are kept for later."""
        if (event := self.machine.read_event(timeout=ms)) is not None:
            self._count_escapes(event)
            if event != "ESC" and not self.on_watcher(event) and not self.args.demo:
                self.machine.keep_for_later(event)

    def next_event(self) -> Event:
        event = self.machine.next_event()
        self._count_escapes(event)
        return event

    def _count_escapes(self, event: Event) -> None:
        """Esc leaves; in mid-game it takes two, as it does to break into a CPC program."""
        if event == "ESC":
            if self._escaping or not self.current or self.game.over or self.args.demo:
                raise Leave
            self.bezel.say(messages.ESCAPE_AGAIN)
        elif self._escaping:
            self.bezel.say(None)
        self._escaping = event == "ESC"

    def end_demo_game(self) -> None:
        """A demo goes on for ever in a window, and is one game long elsewhere."""
        if self.args.headless and not self.args.kiosk:
            raise Leave
        self.pause(_AFTER_DEMO_MS)
