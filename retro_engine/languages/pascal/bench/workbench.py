"""Apple Pascal's workbench: compile the editor's text, run it, and say what went wrong."""

from collections.abc import Collection, Sequence
from functools import partial
from random import Random

from retro_engine.frontend import actions, keys
from retro_engine.frontend.console import Console
from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.parts import Table
from retro_engine.frontend.place import READY, RUNNING, Details, Place
from retro_engine.language import Text
from retro_engine.languages.pascal.apple.dialect import APPLE_PASCAL
from retro_engine.languages.pascal.apple.terminal import AppleTerminal
from retro_engine.languages.pascal.bench import examples, sources, texts, variables
from retro_engine.languages.pascal.bench.debugger import Debugger
from retro_engine.languages.pascal.compiler import compiled
from retro_engine.languages.pascal.generator.instructions import Code
from retro_engine.languages.pascal.mistakes import CompileError
from retro_engine.languages.pascal.runtime.faults import RunError
from retro_engine.languages.pascal.runtime.interpreter import Interpreter
from retro_engine.languages.pascal.runtime.state import Surroundings
from retro_engine.languages.pascal.source_files import included
from retro_engine.machines.apple2 import Apple2
from retro_engine.storage.drive import Drive
from retro_engine.workbench.bench import EXAMPLES_TITLE
from retro_engine.workbench.editing import ENDED, STOPPED, EditingBench
from retro_engine.workbench.pace import Break
from retro_engine.workbench.remarks import Remarks


class PascalBench(EditingBench[Apple2]):
    ABOUT_VARIABLES = texts.ABOUT_VARIABLES
    SYNTAX = sources.SYNTAX
    HAS_STOPS = True
    STEPS = (actions.STEP, actions.STEP_OVER)
    OWN_ACTIONS = (texts.OTHER_HALF,)

    def __init__(
        self, console: Console[Apple2], keeps: bool, seed: int, drive: Drive | None = None
    ) -> None:
        super().__init__(console, sources.FORMAT, keeps)
        storage = console.front_end.storage
        self._apple, self._drive = console.machine, drive or Drive(storage, storage.drive)
        self._seeds, self._remarks = Random(seed), Remarks(console)
        self._debugger: Debugger | None = None  # of the last run
        self._asks_for_space = False  # after a run-time error

    def furnish(self) -> None:
        status = self.status
        status.name, status.title, status.rules = texts.NAME, texts.TITLE, texts.HELP
        status.common_actions = (texts.STOP_HERE,)
        status.reminder, status.on_other_half = self._about_the_halves, self._show_other_half
        super().furnish()
        status.trace_style = status.trace_style._replace(depth=self._depth)

    # Its place

    def place(self) -> Place:
        room = RUNNING if self.is_running else READY
        return Place(texts.NAME, room=room, source=self.source.as_text() or None)

    def details(self) -> Details:
        screen = None if self.is_running else self._apple.snapshot()
        return {"stops": sorted(self.source.stops), "screen": screen}

    def return_to(self, place: Place, source: Document) -> None:
        """A program that was running starts again, as one does that comes in a link."""
        source.stops = set(place.details.get("stops", ()))
        if place.room != READY:
            self.start(source)
            return
        self.show(source)
        if screen := place.details.get("screen"):
            self._apple.restore(screen)

    # Sources

    def example(self, name: str) -> Document:
        language = self.front_end.controls.language
        screen_in = self.console.language if name == "lothar" else language  # as in Batang Lothar
        return Document(examples.example(name, language, screen_in))

    def choose_example(self) -> Document | None:
        rows = list(examples.ABOUT.items())
        chosen = self.console.pick(EXAMPLES_TITLE, rows)
        if chosen is None:
            return None
        self.kept.offer_progress(example := self.example(rows[chosen][0]))
        return example

    def show(self, source: Document) -> None:
        super().show(source)
        self._clear_machine()
        with self._apple.at_once():
            for line in texts.BANNER:
                self._apple.writeln(line.to(self.front_end.controls.language))
                self._apple.writeln()

    def _clear_machine(self) -> None:
        self._debugger, self._asks_for_space = None, False
        self._remarks.clear()
        self._apple.restart_for_pascal()

    # Running

    def execute(self, stepping: bool) -> None:
        self._drive.begin_run()
        try:
            code = compiled(self.source.text, APPLE_PASCAL, partial(included, self._drive))
        except CompileError as error:
            if self.front_end.settings.headless:
                raise
            self.editor.mark_mistake(*error.position)
            self.editor.has_focus = True
            self.status.say(_with_a_capital(error.reason))
            return
        self._clear_machine()
        terminal = AppleTerminal(self.console)
        try:
            self._run_code(code, terminal, stepping)
        finally:
            terminal.close()

    def screen_wants_a_key(self) -> bool:
        """In the editor, Ctrl+A would select the whole text, and not show the other half."""
        return self._asks_for_space or bool(self._about_the_halves())

    def _run_code(self, code: Code, terminal: AppleTerminal, stepping: bool) -> None:
        seed = partial(self._seeds.getrandbits, 32)
        around = Surroundings(terminal, self._drive, self._remarks.make, seed)
        interpreter = Interpreter(code, APPLE_PASCAL, around, self._apple.meter)
        self._debugger = debugger = Debugger(interpreter, self.front_end, self._stops)
        if stepping:
            self.front_end.pause_at_the_next_step()
        try:
            interpreter.run(debugger, self.pace.start_tick_without_timers)
            self.say_how_it_ended(ENDED)
        except Break:
            self.say_how_it_ended(STOPPED)
        except RunError as error:
            self.front_end.end_pause()
            terminal.report(error)
            position = debugger.statement.position
            if self.source_is_what_ran:
                self.editor.mark_mistake(*position)
            told = texts.RUN_ERROR.format(line=position.line, explanation=error.explanation)
            self.status.say(told)
            self._asks_for_space = True
        self._apple.meter.catch_up()

    def take_key_at_rest(self, key: str) -> None:
        if key == " " and self._asks_for_space:
            self._apple.restart_for_pascal()
            self._asks_for_space, self.editor.has_focus = False, True
        super().take_key_at_rest(key)

    def obey_command(self, command: str) -> None:
        if command == keys.REMARKS:
            self._remarks.show_all()
        else:
            super().obey_command(command)

    # The screen's two halves

    def _show_other_half(self) -> None:
        if not self._apple.shows_graphics:
            self._apple.show_other_half()
            self.note_new_details()

    def _about_the_halves(self) -> Text | None:
        page = self._apple.text_page
        if self._apple.shows_graphics:
            return None
        if page.first_shown:
            return texts.RIGHT_HALF
        return texts.TEXT_ON_THE_RIGHT if page.has_hidden_text() else None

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
