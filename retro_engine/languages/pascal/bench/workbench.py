"""Pascal's workbench: compile the editor's text, run it, and say what went wrong."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import ClassVar, NoReturn

from retro_engine.frontend import actions, keys
from retro_engine.frontend.console import Console, M
from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.parts import Table
from retro_engine.frontend.place import READY, RUNNING, Details, Place
from retro_engine.language import Text
from retro_engine.languages.pascal.bench import examples, sources, texts, variables
from retro_engine.languages.pascal.bench.debugger import Debugger
from retro_engine.languages.pascal.bench.dialects import DIALECTS, other_than, other_that_compiles
from retro_engine.languages.pascal.bench.file_kinds import is_meant_for
from retro_engine.languages.pascal.bench.systems import System
from retro_engine.languages.pascal.compiler import compiled
from retro_engine.languages.pascal.generator.instructions import Code
from retro_engine.languages.pascal.mistakes import CompileError
from retro_engine.languages.pascal.runtime.faults import RunError
from retro_engine.languages.pascal.runtime.interpreter import Interpreter
from retro_engine.languages.pascal.runtime.state import Surroundings
from retro_engine.languages.pascal.runtime.terminal import Terminal
from retro_engine.languages.pascal.source_files import included, text_of
from retro_engine.storage.drive import Drive
from retro_engine.workbench.bench import EXAMPLES_TITLE
from retro_engine.workbench.editing import ENDED, STOPPED, EditingBench
from retro_engine.workbench.pace import Break
from retro_engine.workbench.remarks import Remarks


class Elsewhere(BaseException):
    """This source belongs on another system's workbench."""

    def __init__(self, system: System, source: Document) -> None:
        self.system, self.source = system, source


class PascalBench(EditingBench[M]):
    SYSTEM: ClassVar[System]
    ABOUT_VARIABLES = texts.ABOUT_VARIABLES
    HAS_STOPS = True
    STEPS = (actions.STEP, actions.STEP_OVER)

    def __init__(self, console: Console[M], keeps: bool, seed: int, drive: Drive | None) -> None:
        super().__init__(console, sources.format_of(self.SYSTEM), keeps)
        storage = console.front_end.storage
        self.machine, self._drive = console.machine, drive or Drive(storage, storage.drive)
        self._include = partial(included, self._drive)
        self._seeds, self._remarks = Random(seed), Remarks(console)
        self._debugger: Debugger | None = None  # of the last run
        self._on_offer: System | None = None  # it compiles a text that this one refused

    # What each machine supplies

    @abstractmethod
    def restart_machine(self) -> None:
        """With a cleared screen, in no time."""

    @abstractmethod
    def show_banner(self, language: str) -> None: ...

    @abstractmethod
    def terminal(self) -> Terminal:
        """For one run."""

    @abstractmethod
    def after_the_run(self, has_failed: bool) -> None: ...

    @abstractmethod
    def screen_details(self) -> Details: ...

    @abstractmethod
    def restore_screen(self, screen: Details) -> None: ...

    def furnish(self) -> None:
        status, system = self.status, self.SYSTEM
        status.name, status.title, status.rules = system.name, system.title, system.help
        status.common_actions = (texts.STOP_HERE,)
        super().furnish()
        status.trace_style = status.trace_style._replace(depth=self._depth)

    # Its place

    def place(self) -> Place:
        room = RUNNING if self.is_running else READY
        return Place(self.SYSTEM.name, room=room, source=self.source.as_text() or None)

    def details(self) -> Details:
        screen = None if self.is_running else self.screen_details()
        return {"stops": sorted(self.source.stops), "screen": screen}

    def return_to(self, place: Place, source: Document) -> None:
        """A program that was running starts again, as one does that comes in a link."""
        source.stops = set(place.details.get("stops", ()))
        if place.room != READY:
            self.start(source)
            return
        self.show(source)
        if screen := place.details.get("screen"):
            self.restore_screen(screen)

    # Sources

    def example(self, name: str) -> Document:
        language = self.front_end.controls.language
        screen_in = self.console.language if name in examples.GAMES else language
        return Document(examples.example(self.SYSTEM.name, name, language, screen_in))

    def choose_example(self) -> Document | None:
        rows = list(self.SYSTEM.examples.items())
        chosen = self.console.pick(EXAMPLES_TITLE, rows)
        if chosen is None:
            return None
        self.kept.offer_progress(example := self.example(rows[chosen][0]))
        return example

    def show(self, source: Document) -> None:
        super().show(source)
        self._clear_machine()
        with self.machine.at_once():
            self.show_banner(self.front_end.controls.language)

    def _clear_machine(self) -> None:
        self._debugger = self._on_offer = None
        self._remarks.clear()
        self.restart_machine()

    def open_dropped(self, path: Path, data: bytes) -> None:
        """One that suits both dialects stays here, since the person has chosen this one."""
        if not is_meant_for(self.SYSTEM, path):
            raise Elsewhere(other_than(self.SYSTEM), Document(text_of(data)))
        super().open_dropped(path, data)

    # Running

    def execute(self, stepping: bool) -> None:
        self._drive.begin_run()
        try:
            code = compiled(self.source.text, DIALECTS[self.SYSTEM], self._include)
        except CompileError as error:
            self._refuse(error)
            return
        self._clear_machine()
        terminal = self.terminal()
        try:
            self._run_code(code, terminal, stepping)
        finally:
            terminal.close()

    def _refuse(self, error: CompileError) -> None:
        if self.front_end.settings.headless:
            raise error
        self.editor.mark_mistake(*error.position)
        self.editor.has_focus = True
        self.status.say(_with_a_capital(error.reason))
        self._remarks.clear()
        self._offer_the_other_system()

    def _offer_the_other_system(self) -> None:
        """Only for a text as it came: someone who is writing one knows which Pascal they want."""
        self._on_offer = None
        if not self.source.edits:
            self._on_offer = other_that_compiles(self.SYSTEM, self.source.text, self._include)
        if self._on_offer:
            remark = texts.COMPILES_ELSEWHERE.format(title=self._on_offer.title)
            self._remarks.make(remark, texts.OPEN_THERE)

    def _run_code(self, code: Code, terminal: Terminal, stepping: bool) -> None:
        seed = partial(self._seeds.getrandbits, 32)
        around = Surroundings(terminal, self._drive, self._remarks.make, seed)
        interpreter = Interpreter(code, around, self.machine.meter)
        self._debugger = debugger = Debugger(interpreter, self.front_end, self._stops)
        if stepping:
            self.front_end.pause_at_the_next_step()
        has_failed = False
        try:
            interpreter.run(debugger, self.pace.start_tick_without_timers)
            self.say_how_it_ended(ENDED)
        except Break:
            self.say_how_it_ended(STOPPED)
        except RunError as error:
            self.front_end.end_pause()
            self.front_end.note_failure()
            terminal.report(error)
            position = debugger.statement.position
            if self.source_is_what_ran:
                self.editor.mark_mistake(*position)
            told = texts.RUN_ERROR.format(line=position.line, explanation=error.explanation)
            self.status.say(told)
            has_failed = True
        self.after_the_run(has_failed)
        self.machine.meter.catch_up()

    def stop(self) -> NoReturn:
        self.after_the_run(has_failed=False)
        super().stop()

    def obey_command(self, command: str) -> None:
        if command == keys.REMARKS:
            self._remarks.show_all()
        elif command == keys.LOAD and self._on_offer:
            raise Elsewhere(self._on_offer, self.source)
        else:
            super().obey_command(command)

    # For the panel and the editor

    def _stops(self) -> Collection[int]:
        return self.source.stops if self.source_is_what_ran else ()

    def _depth(self) -> int | None:
        return self._debugger.depth() if self._debugger else None

    def running_place(self) -> int | None:
        """Only while the panel is open: otherwise the editor would never stand still."""
        if not (self._debugger and self.front_end.is_followed):
            return None
        return self._debugger.statement.first.position.line - 1

    def running_name(self) -> str:
        return self._debugger.routine if self._debugger else ""

    def variables(self) -> Sequence[Table]:
        return variables.tables(self._debugger.interpreter) if self._debugger else ()


def _with_a_capital(text: Text) -> Text:
    french, english = (words[0].upper() + words[1:] for words in text)
    return Text(french, english)
