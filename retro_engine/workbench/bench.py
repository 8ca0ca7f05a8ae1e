"""The place where a person writes and runs a program. A language fills in what is its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import ClassVar, Generic, NoReturn

from retro_engine.frontend import actions, keys
from retro_engine.frontend.console import Console, M
from retro_engine.frontend.input_queue import Handlers
from retro_engine.frontend.parts import Table
from retro_engine.frontend.usual_tabs import STEPPING, usual_tabs
from retro_engine.language import Text
from retro_engine.machines.machine import CLEAR_LINE
from retro_engine.machines.trace import TraceStyle
from retro_engine.storage.drive import LARGEST_MB
from retro_engine.storage.files import naming, read_bytes
from retro_engine.workbench import kept_sources
from retro_engine.workbench.kept_sources import KeptSources
from retro_engine.workbench.pace import Pace
from retro_engine.workbench.source import S, SourceFormat
from retro_engine.workbench.stepping import SourceTab

EXAMPLES = actions.action(Text("exemples", "examples"), keys.HINT)
EXAMPLES_TITLE = Text("Exemples", "Examples")
COMMON_ACTIONS = (
    EXAMPLES,
    actions.action(Text("enregistrer en fichier", "save as a file"), keys.SAVE),
    kept_sources.RESUME,
    kept_sources.LIST,
)

_SAVED = Text("Programme enregistré : {path}", "Saved as {path}")
_ONE_STATEMENT = Text("Un pas exécute une instruction.", "A step runs one statement.")


class _Switch(BaseException):
    """The player has asked for something that takes the place of what was running or typed."""

    def __init__(self, action: Callable[[], None]) -> None:
        self.action = action


class Workbench(ABC, Generic[M, S]):
    ABOUT_VARIABLES: ClassVar[Text]  # over their tab

    def __init__(self, console: Console[M], form: SourceFormat[S], keeps: bool) -> None:
        self.console, self.status = console, console.status
        self.pace = Pace(console)
        self.kept = KeptSources(console, form, keeps)
        self._form = form

    # What a language supplies

    @property
    @abstractmethod
    def source(self) -> S:
        """The program in hand."""

    @abstractmethod
    def take_turn(self) -> None:
        """Wait for the person's next wish, and carry it out."""

    @abstractmethod
    def show(self, source: S) -> None:
        """Make this the program in hand, ready for a turn."""

    @abstractmethod
    def add_pasted(self, text: str) -> bool:
        """Put lines of a program into the source. False if the text is to be typed instead."""

    @abstractmethod
    def running_place(self) -> int | None:
        """That of the line that runs, among the source's `shown_lines`."""

    @abstractmethod
    def running_name(self) -> str:
        """Where the program is, for the trace: a line's number, or a routine's name."""

    @abstractmethod
    def variables(self) -> Sequence[Table]: ...

    @abstractmethod
    def choose_example(self) -> S | None: ...

    def show_help(self) -> None:
        """F1, where the status says that it `has_own_help`."""

    def furnish(self) -> None:
        """Set the panel, the help and the keyboard, for as long as it is in charge."""
        status = self.status
        status.tabs = [
            *usual_tabs(self.variables, self.ABOUT_VARIABLES, STEPPING),
            SourceTab(_ONE_STATEMENT, lambda: self.source.shown_lines(), self.running_place),
        ]
        status.trace_style = TraceStyle(where=self.running_name)
        status.has_own_help = status.wants_keyboard = True

    def keep_half_typed(self) -> None:
        """The person is taken away from what they were typing."""

    def close_line(self) -> Sequence[str]:
        """The keys that put an end to the line in hand, before a button types its word."""
        return [CLEAR_LINE]

    def key_table(self) -> keys.KeyTable | None:
        """The machine's table, if the language's programs can change what the keys give."""
        return None

    def abandon_turn(self) -> None:
        """Something else takes the place of what was running or being typed."""

    # What it gets

    def serve(self, first: Callable[[], None]) -> NoReturn:
        """`first` leaves the screen ready for a turn. It ends only by an exception."""
        action = first
        with self._in_charge():
            while True:
                try:
                    action()
                    action = self.take_turn
                except _Switch as switch:
                    action = switch.action

    def switch_to(self, action: Callable[[], None]) -> NoReturn:
        self.keep_half_typed()
        self.abandon_turn()
        raise _Switch(action)

    @contextmanager
    def _in_charge(self) -> Iterator[None]:
        """Of the panel, the help and the commands. A game that led here gets them back."""
        status, queue = self.status, self.console.front_end.input
        before = status.tabs, status.trace_style, status.has_own_help, status.wants_keyboard
        self.furnish()
        handlers = Handlers(
            self.obey_command, self._drop, self._paste, self.close_line, self.key_table()
        )
        try:
            with queue.handled_by(handlers), self.pace.in_ticks():
                yield
        finally:
            self.keep_half_typed()
            status.tabs, status.trace_style, status.has_own_help, status.wants_keyboard = before

    def obey_command(self, command: str) -> None:
        other = None
        if command == keys.HELP:
            self.show_help()
        elif command == keys.HINT:
            other = self.choose_example()
        elif command == keys.SAVE:
            path = self.console.front_end.hand_over(self._form.suffix, self.source.as_text())
            self.status.say(_SAVED.format(path=path))
        elif command in (keys.RESUME, keys.GAMES):
            other = self.kept.take(self.source, from_list=command == keys.GAMES)
        if other is not None:
            self.switch_to(partial(self.show, other))

    def _paste(self, text: str) -> None:
        if self.add_pasted(text):
            self.kept.keep(self.source, merged=True)
            self.switch_to(partial(self.show, self.source))
        self.console.front_end.input.type_text(text)

    def _drop(self, path: Path) -> None:
        self.open_dropped(path, read_bytes(path, LARGEST_MB))

    def open_dropped(self, path: Path, data: bytes) -> None:
        with naming(path.name):
            source = self._form.read(data)
        self.switch_to(partial(self.show, source))
