"""The base of the four programs, and the commands that they share.

A program's `run` is plain top-to-bottom code. After a `Restart` it is called again.
"""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, Generic

from retro_engine.command_line.link_parameters import LinkParameters
from retro_engine.errors import Closed, InputError, Leave, SomeRefused
from retro_engine.frontend import actions, keys
from retro_engine.frontend.console import Console
from retro_engine.frontend.input_queue import Handlers
from retro_engine.frontend.panel import PartsTab, Tab
from retro_engine.frontend.parts import Cell, Part, Table
from retro_engine.frontend.place import REPLAY, Details, Place
from retro_engine.frontend.status import Spot
from retro_engine.frontend.usual_tabs import usual_tabs
from retro_engine.games import messages, resuming, strength
from retro_engine.games.application import Application, M, S
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Record, parse_record
from retro_engine.games.rules import Options, P, Rules
from retro_engine.games.search import Opponent
from retro_engine.games.session import Restart, Session
from retro_engine.games.settings import GameSettings
from retro_engine.language import Text
from retro_engine.machines.geometry import Arrow, Rect
from retro_engine.machines.machine import Event


class Program(Application[M, S], Generic[M, P, S]):
    SIDES: ClassVar[int] = 2
    LEVELS: ClassVar[Sequence[str]] = ()
    STRENGTHS: ClassVar[strength.Strengths] = {}
    LINK_PARAMETERS = LinkParameters(rooms=(REPLAY,))
    KEPT_SUFFIX = ".json"

    def __init__(self, console: Console[M], settings: GameSettings, own: S) -> None:
        super().__init__(console, settings, own)
        status = console.status
        self.session = session = Session(self, console, settings)
        status.common_actions = actions.IN_EVERY_GAME
        status.tabs = [*usual_tabs(self._variables_if_any), self._search_tab()]
        self.set_up()
        session.open()
        if settings.place:
            self.return_to(settings.place)
        if not (session.current or status.notice):
            resuming.offer_latest(session)
        elif session.current and not (settings.place and settings.place.details):
            resuming.offer_progress(session)
        console.front_end.input.handlers = Handlers(self._run_command, self.open_file, self.paste)

    @classmethod
    def about_kept(cls, text: str) -> list[Cell]:
        return resuming.about_record(parse_record(text))

    # What each program supplies

    def set_up(self) -> None:
        """Prepare the program's own state, before anything is drawn."""

    @abstractmethod
    def options(self) -> Options:
        """The options for a new game."""

    def seats(self, options: Options) -> tuple[int, Sequence[str]]:
        """How many sides there are under these options, and the levels that can take one."""
        return self.SIDES, self.LEVELS

    @abstractmethod
    def rules(self, options: Options, seed: int) -> Rules[P]:
        """The rules under these options. Raises InputError for options that do not exist."""

    @abstractmethod
    def opponent(self, level: str) -> Opponent[P]: ...

    @abstractmethod
    def run(self) -> None:
        """The listing's main program. If the session holds a game, it goes on with that one."""

    @abstractmethod
    def hint(self) -> tuple[Text | None, Sequence[Rect | Arrow | Spot]]:
        """Advice for the side to move, and the places to mark over the screen."""

    @abstractmethod
    def variables(self) -> Sequence[Table]:
        """The program's own variables, for the panel. Called only once a game exists."""

    def own_help(self) -> None:
        """F1, for a program that sets `status.has_own_help`."""

    def show_source(self) -> None:
        """For a program that offers `keys.SOURCE`."""

    def open_file(self, path: Path) -> None:
        """One that was dropped on the window. Raises InputError."""
        self._load(path)

    def paste(self, text: str) -> None:
        """Raises InputError."""
        self.console.front_end.input.type_text(text)

    def record_to_hand_over(self) -> Record:
        """For a quick save."""
        return self.game.record()

    def search_parts(self) -> Sequence[Part]:
        """The latest search, for the panel."""
        return messages.search_tables(self.session.searches)

    def on_watcher(self, event: Event) -> bool:
        """Serve a key or click while no person is to move; False if it is of no use now."""
        return False

    # Its place

    def place(self) -> Place:
        return self.session.with_its_game(super().place())

    def details(self) -> Details:
        return {"session": self.session.details(), "cursor": self.status.cursor}

    def return_to(self, place: Place) -> None:
        """Before anything is drawn. Raises InputError."""
        if place.game:
            self.session.return_to(place)
        if place.details:
            self.restore(place.details)

    def restore(self, details: Details) -> None:
        self.session.restore(details["session"])
        self.status.cursor = Rect(*details["cursor"]) if details["cursor"] else None

    # The run

    @property
    def game(self) -> Game[P]:
        return self.session.game

    def _variables_if_any(self) -> Sequence[Table]:
        return self.variables() if self.session.current else ()

    def _search_tab(self) -> Tab:
        return PartsTab(
            messages.SEARCH, self.search_parts, messages.SEARCH_AGAIN, [actions.PRUNING]
        )

    def remembered_level(self, levels: Sequence[str]) -> str | None:
        """A demo is the same for everybody."""
        preferences = self.console.front_end.preferences
        return None if self.settings.demo else preferences.level(self.NAME, levels)

    def remember_level(self, level: str) -> None:
        self.console.front_end.preferences.remember_level(self.NAME, level)

    def remember_change(self, before: Sequence[str | None], after: Sequence[str | None]) -> None:
        """The player has chosen who plays each side."""
        for level in (new for old, new in zip(before, after) if new and new != old):
            self.remember_level(level)

    def state(self) -> dict[str, object]:
        return self.session.state()

    def main(self) -> None:
        """A person saw a failed save in the status bar; a script learns of it by the status."""
        try:
            self._run_to_the_end()
        except (Closed, Leave):
            self._report_failed_save()
            raise
        self._report_failed_save()

    def _run_to_the_end(self) -> None:
        while True:
            try:
                return self.run()
            except Restart:
                self.session.restarted = True

    def _report_failed_save(self) -> None:
        if self.session.saving.failed and self.console.front_end.settings.headless:
            raise SomeRefused

    # The commands of every game

    def _load(self, path: Path) -> None:
        self.session.take_up(self.session.saving.go_on_from(path))
        self.session.restart(messages.LOADED.format(path=path.name))

    def _run_command(self, command: str) -> None:
        session = self.session
        match command:
            case keys.HELP:
                self.own_help()
            case keys.SOURCE:
                self.show_source()
            case keys.LANGUAGE:
                pass  # a game's own screen keeps its language
            case keys.PRUNING:
                session.switch_pruning()
            case keys.LOAD:
                self._load(session.saving.last_quick_save())
            case keys.RESUME:
                resuming.resume_latest(session)
            case keys.GAMES:
                resuming.resume_from_list(session)
            case _ if not session.current:
                raise InputError(messages.NO_GAME)
            case keys.UNDO:
                session.undo()
            case keys.REDO:
                session.redo()
            case keys.SAVE:
                path = session.saving.quick_save(self.record_to_hand_over())
                self.status.say(messages.SAVED.format(path=path))
            case keys.NEW_GAME:
                self._new_game_if_meant()
            case keys.LEVEL:
                self._next_level()
            case keys.HINT:
                self.status.say(messages.THINKING)
                self.status.message, self.status.hints = self.hint()

    def _new_game_if_meant(self) -> None:
        """With the same players. In mid-game it takes two presses."""
        if not self.status.offers(keys.NEW_GAME):
            return
        is_under_way = self.game.moves and not self.game.over
        if is_under_way and self.status.message != messages.NEW_GAME_AGAIN:
            self.status.say(messages.NEW_GAME_AGAIN)
            return
        self.session.new_game(*self.session.players)
        self.status.notify(None)
        raise Restart

    def _next_level(self) -> None:
        (_, levels), players = self.seats(self.game.options), self.session.players
        levels = strength.in_order(levels, self.STRENGTHS, self.console.front_end.input.is_scripted)
        sides = [side for side, player in enumerate(players) if player.level]
        if len(levels) < 2 or not sides:
            raise InputError(messages.NO_COMPUTER)
        level = levels[(levels.index(str(players[sides[-1]].level)) + 1) % len(levels)]
        for side in sides:
            players[side] = players[side]._replace(level=level)
        self.session.seat(players)
        self.session.level = level
        self.remember_level(level)
        self.session.restart(strength.about_level(level, self.STRENGTHS))
