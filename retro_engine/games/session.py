"""The game in hand: its history, its saving, and who chooses the next move.

A program holds one session. When a command changes the game under the program's code (undo,
load), `Restart` unwinds that code, and the program draws the game as it now stands.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import ClassVar, Generic, NoReturn, Protocol

from retro_engine.errors import InputError, Leave
from retro_engine.frontend.console import Console
from retro_engine.frontend.escapes import EscapeTwice
from retro_engine.frontend.place import REPLAY, Details, Place
from retro_engine.games import messages
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Player, Record, bad_field, encode_record, parse_record
from retro_engine.games.rules import GAME_IS_OVER, PASS, Options, P, Rules
from retro_engine.games.saving import Saving
from retro_engine.games.search import Opponent, SearchContext
from retro_engine.games.settings import GameSettings
from retro_engine.language import ByHand, Text
from retro_engine.machines.machine import Event, Machine
from retro_engine.storage.files import decode_own

_BETWEEN_MOVES_MS = 600  # when nobody is playing, so that a watcher can follow
_AFTER_DEMO_MS = 4000


def with_game(place: Place, game: Game[P]) -> Place:
    return place._replace(game=encode_record(game.record()), ahead=list(game.future))


class Restart(BaseException):
    """The game has changed under the running code: draw it afresh."""


class Kind(Protocol[P]):
    """What a session has to be told of its game. `Program` says what each part means."""

    NAME: ClassVar[str]

    def options(self) -> Options: ...

    def seats(self, options: Options) -> tuple[int, Sequence[str]]: ...

    def rules(self, options: Options, seed: int) -> Rules[P]: ...

    def opponent(self, level: str) -> Opponent[P]: ...

    def on_watcher(self, event: Event) -> bool: ...


class Session(Generic[P]):
    def __init__(self, kind: Kind[P], console: Console[Machine], settings: GameSettings) -> None:
        self.kind, self.console, self.settings = kind, console, settings
        self.saving = Saving(kind.NAME, settings, console.front_end, self.build)
        self.current: Game[P] | None = None
        self.restarted = False  # the screen is being drawn again, and should appear at once
        self.level: str | None = None  # the last that the player switched to
        self.offered: Path | None = None  # the kept game that "resume" is to take first
        self.searches: list[SearchContext] = []  # the latest, with and without pruning
        self._search_again: Callable[[], object] = lambda: None
        self._status = console.status
        self._replayed: Game[P] | None = None
        self._replaying = False
        self._pruning = not settings.no_pruning
        self._escapes = EscapeTwice(console.status)
        self._held: Text | ByHand | None = None
        self._next_seed = settings.seed
        self._next_players: list[Player] = []  # if they were chosen after the game ended

    def open(self) -> None:
        """Take up the game of --load or --replay."""
        if self.settings.load:
            self.current = self.saving.go_on_from(self.settings.load)
        elif self.settings.replay:
            self.current = self.saving.load(self.settings.replay)
            self.game.rewind()
            self._start_replay()

    def _start_replay(self) -> None:
        self._replayed, self._replaying = self.game, True
        self.game.watched = True

    def with_its_game(self, place: Place) -> Place:
        if not self.current:
            return place
        room = REPLAY if self._replaying and self.game.future else ""
        return with_game(place._replace(room=room), self.game)

    def return_to(self, place: Place) -> None:
        """Take up a place's game. A replay with no move ahead is one that has yet to start."""
        record = self.record_in(place)
        game = self.build(record._replace(moves=(*record.moves, *place.ahead)))
        game.rewind(0 if place.room == REPLAY and not place.ahead else len(record.moves))
        self.take_up(game)
        if place.room == REPLAY:
            self._start_replay()
            return
        self.saving.follow_if_kept(game)
        if game.future and game.player.level:
            self.hold()

    def record_in(self, place: Place) -> Record:
        return parse_record(decode_own(place.game or b""), self.kind.NAME)

    def details(self) -> Details:
        return {"level": self.level, "seed": self._next_seed, "players": self._next_players}

    def restore(self, details: Details) -> None:
        self.level, self._next_seed = details["level"], details["seed"]
        self._next_players = [Player(*player) for player in details["players"]]
        self.restarted = True

    @property
    def game(self) -> Game[P]:
        assert self.current
        return self.current

    def state(self) -> dict[str, object]:
        """The report's `state`: the game, or the starting position before there is one."""
        sides, _ = self.kind.seats(self.kind.options())
        return (self.current or self._fresh_game((Player(),) * sides)).state()

    def build(self, record: Record) -> Game[P]:
        players, (sides, levels) = record.players, self.kind.seats(record.options)
        if len(players) != sides or any(p.level not in (None, *levels) for p in players):
            raise bad_field("players")
        return Game(self.kind.rules(record.options, record.seed), record)

    def _fresh_game(self, players: tuple[Player, ...]) -> Game[P]:
        return self.build(Record(self.kind.NAME, self.kind.options(), self._next_seed, players, ()))

    def new_game(self, *players: Player) -> None:
        self.take_up(self._fresh_game(players))
        self._next_seed += 1
        self.restarted = False
        self._status.clear()

    def take_up(self, game: Game[P]) -> None:
        if game is not self.current:
            self._next_players = []
        self.current, self._replaying, self._held = game, False, None

    def branch_off(self, count: int) -> None:
        """Play on from an earlier move, and leave the game itself whole."""
        branch = self.build(self.game.record())
        branch.is_branch = True
        branch.rewind(count)
        self.take_up(branch)

    @property
    def players(self) -> list[Player]:
        """Who plays the game in hand or, once that is over, the next one."""
        if self.game.over and self._next_players:
            return list(self._next_players)
        return list(self.game.players)

    def seat(self, players: Sequence[Player]) -> None:
        """A finished game keeps the players that it had."""
        if self.game.over:
            self._next_players = list(players)
        else:
            self.game.players, self._next_players = list(players), []

    def restart(self, message: Text | None = None) -> NoReturn:
        self._escapes.call_off()
        self._status.clear()
        self._status.say(message)
        self._status.notify(None)
        self.saving.write(self.game)
        raise Restart

    def play(self, move: str) -> None:
        """Add a move to the game. Raises IllegalMove, and changes nothing, if the rules refuse."""
        self.game.play(move)
        if self.game is self._replayed and not self._replaying:
            self.game.watched = False
        self._status.clear()
        self._status.notify(None)
        self.saving.write(self.game)

    def undo(self) -> None:
        self._travel(self.game.undo(), messages.NOTHING_TO_UNDO)

    def redo(self) -> None:
        self._travel(self.game.redo(), messages.NOTHING_TO_REDO)

    def _travel(self, moved: bool, refusal: Text) -> None:
        if not moved:
            self._status.say(refusal)
            return
        self.take_up(self.game)
        if not self.game.has_person:
            self.hold()
        self.restart()

    def hold(self) -> None:
        """After going back to the computer's turn, or it would play the same move again at once."""
        self._held = messages.HELD

    # Who moves

    def automatic_move(self) -> str | None:
        """The next move if no person has to choose it: replayed, forced, or the computer's."""
        game = self.game
        if self._replaying and not game.future:
            self._replaying, self._held = False, messages.REPLAY_ENDED
        if self._held:
            self._status.notify(self._held)
            self._held = None
            if game.player.level:
                self.kind.on_watcher(self.next_event())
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
        self.searches, self._search_again = [], search
        return search()

    def switch_pruning(self) -> None:
        """The latest search is run again, so that the panel can show the difference."""
        self._pruning = not self._pruning
        self._status.say(messages.PRUNING_IS[self._pruning])
        self._search_again()

    def _search(self, level: str, position: P, seed: str) -> str:
        front_end = self.console.front_end
        context = SearchContext(Random(seed), front_end.poll, self._pruning)
        self.searches = [s for s in self.searches if s.pruning != context.pruning] + [context]
        front_end.poll()
        return self.kind.opponent(level)(position, context)

    def pause(self, ms: float) -> None:
        """Give a watcher time to see, and to press a key. Other keys are kept for later."""
        if (event := self.console.front_end.input.read_event(timeout=ms)) is not None:
            self._leave_at_escape(event)
            if event != "ESC" and not self.kind.on_watcher(event) and not self.settings.demo:
                self.console.front_end.input.keep_for_later(event)

    def next_event(self) -> Event:
        """It marks the place, so call it only on a screen that the place is enough to draw."""
        self.console.mark_place()
        event = self.console.next_event()
        self._leave_at_escape(event)
        return event

    def _leave_at_escape(self, event: Event) -> None:
        """Esc leaves; in mid-game it takes two, as it does to break into a CPC program."""
        in_mid_game = self.current and not self.game.over and not self.settings.demo
        leaves = self._escapes.is_second(event) if in_mid_game else event == "ESC"
        if leaves:
            raise Leave

    def end_demo_game(self) -> None:
        self.console.front_end.on_rest()
        if self.settings.one_demo:
            raise Leave
        self.pause(_AFTER_DEMO_MS)
