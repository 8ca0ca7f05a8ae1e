"""The base of the four programs: whose turn it is, and every comfort that they share.

A program's `run` is plain top-to-bottom code. When a command changes the game under it (undo,
load), `Restart` unwinds that code, and `run` is called again to draw the game as it now stands.
"""

import sys
from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import ClassVar, Generic, NoReturn, TypeVar

from retro_engine.errors import InputError, Leave, one_line
from retro_engine.games import messages
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Player, Record, bad_field, write_record
from retro_engine.games.rules import GAME_IS_OVER, PASS, Options, P, Rules
from retro_engine.games.search import Opponent, Thought
from retro_engine.games.shelf import Shelf
from retro_engine.language import Text
from retro_engine.machines import events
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
        self.bezel = machine.bezel
        self.args = args
        self.current: Game[P] | None = None
        self.restarted = False
        self.replaying = False
        self.writes_files = not args.kiosk
        self._keeps_games = not (args.headless or args.demo or args.kiosk)
        self._shelf: Shelf[P] = Shelf(self.NAME, self.build)
        self._offered: Game[P] | None = None
        self._held: Text | None = None
        self._thoughts: list[Thought] = []  # the latest search, with and without pruning
        self._last_search: Callable[[], str] = str
        self._next_seed: int = args.seed
        self._escaping = self._warned = False
        self._dress_bezel()
        self.set_up()
        self.machine.on_command = self._serve
        if path := args.load or args.replay:
            self.current = self._shelf.load(path)
        if args.replay:
            self.game.rewind()
            self.replaying, self.game.worth_keeping = True, False

    # What each program supplies

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        """Flags of this program alone."""

    def set_up(self) -> None:
        """Prepare the program's own state, before anything is drawn."""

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

    @abstractmethod
    def options(self) -> Options:
        """The options for a new game."""

    # The run

    def main(self) -> None:
        try:
            while True:
                try:
                    return self.run()
                except Restart:
                    self.restarted = True
                    self.bezel.cursor = None
        finally:
            if self._keeps_games:
                self._shelf.keep(self.current)

    def state(self) -> dict[str, object]:
        """The report's `state`: the game, or the starting position before there is one."""
        nobody = (Player(),) * self.SIDES
        record = Record(self.NAME, self.options(), self._next_seed, nobody, ())
        return (self.current or self.build(record)).state()

    @property
    def game(self) -> Game[P]:
        assert self.current
        return self.current

    def build(self, record: Record) -> Game[P]:
        levels = (None, *self.LEVELS)
        if len(record.players) != self.SIDES or any(p.level not in levels for p in record.players):
            raise bad_field("players")
        return Game(self.rules(record.options, record.seed), record)

    def new_game(self, *players: Player) -> None:
        self.current = self.build(Record(self.NAME, self.options(), self._next_seed, players, ()))
        self._next_seed += 1
        self.restarted = self.replaying = False
        self._held = None
        self.bezel.clear()

    def play(self, move: str) -> None:
        """Add a move to the game. Raises IllegalMove, and changes nothing, if the rules refuse."""
        self.game.play(move)
        self.bezel.clear()
        self.bezel.notice = None
        self.save()

    def save(self) -> None:
        """Honour --save. A failure is reported, and the game goes on."""
        try:
            if self.args.save and self.writes_files:
                write_record(self.args.save, self.game.record())
        except InputError as error:
            self.bezel.say(error.reason)
            if not self._warned:
                print(one_line(f"{self.NAME}: {error}"), file=sys.stderr)
            self._warned = True

    def automatic_move(self) -> str | None:
        """The next move if no person has to choose it: replayed, forced, or the computer's."""
        game = self.game
        if self.replaying and not game.future:
            self.replaying, self._held = False, messages.REPLAY_ENDED
        if self._held:
            self.bezel.notice, self._held = self._held, None
            self.on_watcher(self.next_event())
            self.bezel.notice, game.worth_keeping = None, True
        if self.replaying or not game.has_person:
            self.pause(_BETWEEN_MOVES_MS)
        if self.replaying:
            return game.future[0]
        if PASS in game.legal_moves:
            return PASS
        level = game.player.level
        return None if level is None else self.think(self.opponent(level))

    def think(self, opponent: Opponent[P]) -> str:
        game = self.game
        self._thoughts = []
        self._last_search = partial(
            self._search, opponent, game.position, f"{game.seed}:{len(game.moves)}"
        )
        return self._last_search()

    def _search(self, opponent: Opponent[P], position: P, seed: str) -> str:
        thought = Thought(Random(seed), self.machine.poll, self.machine.host.pruning)
        self._thoughts = [t for t in self._thoughts if t.pruning != thought.pruning] + [thought]
        self.machine.poll()
        return opponent(position, thought)

    def pause(self, ms: float) -> None:
        """Give a watcher time to see, and to press a key."""
        if (event := self.machine.read_event(timeout=ms)) is not None:
            self._count_escapes(event)
            self.on_watcher(event)

    def on_watcher(self, event: Event) -> None:
        """A key or click while no person is to move."""

    def next_event(self, as_text: bool = False) -> Event:
        event = self.machine.next_event(as_text)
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

    # Commands

    def _dress_bezel(self) -> None:
        self.bezel.name, self.bezel.title, self.bezel.rules = self.NAME, self.TITLE, self.RULES_TEXT
        self.bezel.variables = lambda: self.variables() if self.current else ()
        self.bezel.search = lambda: messages.search_sheets(self._thoughts)
        try:
            if self._keeps_games and not (self.args.load or self.args.replay):
                self._offered = self._shelf.kept_game()
            if self._offered:
                self.bezel.notice = messages.KEPT_GAME.format(moves=len(self._offered.moves))
        except InputError as error:
            self.bezel.notice = error.reason

    def _serve(self, command: str) -> None:
        self._escaping = False
        try:
            self.command(command)
        except InputError as error:
            self.bezel.say(error.reason)

    def command(self, command: str) -> None:
        if command in (events.SAVE, events.LOAD, events.RESUME) and not self.writes_files:
            raise InputError(messages.NO_FILES)
        if command == events.PRUNING:
            self._last_search()
        elif command == events.LOAD:
            self._take_up(self._shelf.last_quick_save())
        elif command == events.RESUME:
            self._resume()
        elif not self.current:
            raise InputError(messages.NO_GAME)
        elif command == events.UNDO:
            self._travel(self.game.undo(), messages.NOTHING_TO_UNDO)
        elif command == events.REDO:
            self._travel(self.game.redo(), messages.NOTHING_TO_REDO)
        elif command == events.SAVE:
            self.bezel.say(messages.SAVED.format(path=self._shelf.quick_save(self.game)))
        elif command == events.LEVEL:
            self.next_level()
        elif command == events.HINT:
            self.bezel.message, self.bezel.hints = self.hint()

    def suggest(self, level: str) -> str:
        """The move that a level would play now, for a hint."""
        if self.game.over:
            raise InputError(GAME_IS_OVER)
        return self.think(self.opponent(level))

    def next_level(self) -> None:
        players = self.game.players
        sides = [side for side, player in enumerate(players) if player.level]
        if len(self.LEVELS) < 2 or not sides:
            raise InputError(messages.NO_COMPUTER)
        level = self.LEVELS[
            (self.LEVELS.index(str(players[sides[-1]].level)) + 1) % len(self.LEVELS)
        ]
        for side in sides:
            players[side] = players[side]._replace(level=level)
        self.args.level = level
        self.restart(messages.LEVEL.format(level=level))

    def _travel(self, moved: bool, refusal: Text) -> None:
        if not moved:
            raise InputError(refusal)
        if self.replaying:
            self.replaying, self.game.worth_keeping = False, True
        self._held = None if self.game.has_person else messages.HELD
        self.restart()

    def _take_up(self, path: Path) -> None:
        self.current, self.replaying, self._held = self._shelf.load(path), False, None
        self.restart(messages.LOADED.format(path=path))

    def _resume(self) -> None:
        if not self._offered:
            raise InputError(messages.NO_KEPT_GAME)
        self.current, self._offered, self._held = self._offered, None, None
        self._shelf.mark_resumed()
        self.restart()

    def restart(self, message: Text | None = None) -> NoReturn:
        self.bezel.clear()
        self.bezel.message, self.bezel.notice = message, None
        self.save()
        raise Restart
