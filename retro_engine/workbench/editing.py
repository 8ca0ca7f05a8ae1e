"""A workbench whose source stands in an editor, beside the machine's screen."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NoReturn

from retro_engine.errors import Leave
from retro_engine.frontend import actions, keys
from retro_engine.frontend.actions import Action, action
from retro_engine.frontend.console import Console, M
from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.editor.editor import Editor
from retro_engine.frontend.editor.syntax import Syntax
from retro_engine.frontend.escapes import EscapeTwice
from retro_engine.frontend.usual_tabs import usual_tabs
from retro_engine.language import Text
from retro_engine.machines.trace import TraceStyle
from retro_engine.workbench.bench import COMMON_ACTIONS, EXAMPLES, Workbench
from retro_engine.workbench.source import SourceFormat

EDIT = action(Text("modifier", "edit"), keys.EDIT)
ENDED = Text("Le programme est terminé.", "The program has ended.")
STOPPED = Text("Le programme est arrêté.", "The program was stopped.")

_RUN = action(Text("lancer", "run"), keys.RUN)
_STEP_THROUGH = action(Text("pas à pas", "step through"), keys.SOURCE)
_WHILE_RUNNING = (
    action(Text("arrêter", "stop"), keys.STOP),
    actions.PAUSE,
    actions.SLOWER,
    actions.FASTER,
)
_CHANGED = Text(
    "C'est l'ancien texte qui tourne : relancez-le.", "The old text is running: run it again."
)
_PAD_AT_REST = {"ENTER": [keys.RUN], " ": []}  # a gamepad runs the text, and types nothing in it
_FEW_LINES = 2  # replacing no more than these is an edit, and not another program


class EditingBench(Workbench[M, Document]):
    SYNTAX: ClassVar[Syntax]
    HAS_STOPS: ClassVar[bool] = False
    STEPS: ClassVar[Sequence[Action]] = (actions.STEP,)
    OWN_ACTIONS: ClassVar[Sequence[Action]] = ()  # in the bar, whether or not a program runs

    def __init__(self, console: Console[M], form: SourceFormat[Document], keeps: bool) -> None:
        super().__init__(console, form, keeps)
        self.front_end = console.front_end
        self.editor = Editor(self.SYNTAX, (_RUN, _STEP_THROUGH), self.HAS_STOPS)
        self.editor.on_edit, self.editor.running_line = self._edited, self._running_line
        self.editor.on_stop = self._stops_changed
        self.is_running = False
        self._text_that_ran: str | None = None
        self._last_lines: set[str] = set()  # of the source, when it last had any
        self._escapes = EscapeTwice(self.status)

    # What a language supplies

    @abstractmethod
    def execute(self, stepping: bool) -> None:
        """Run the source, and say how it ended."""

    def screen_wants_a_key(self) -> bool:
        """Whether the next key is likely to be for the machine, although the program has ended."""
        return False

    def take_key_at_rest(self, key: str) -> None:
        """One that was pressed on the machine's side, while no program runs."""
        if key == "ENTER":
            self.editor.has_focus = True

    # What it gets

    @property
    def source(self) -> Document:
        return self.editor.document

    @property
    def source_is_what_ran(self) -> bool:
        return self.source.text == self._text_that_ran

    def furnish(self) -> None:
        status = self.status
        status.editor = self.editor
        status.common_actions = (*COMMON_ACTIONS, *status.common_actions)
        status.steps = ()
        trace, variables, memory = usual_tabs(self.variables, self.ABOUT_VARIABLES)
        trace.actions = (actions.PAUSE, *self.STEPS)
        variables.opens_at_a_step = True
        status.tabs = [trace, variables, memory]
        status.trace_style = TraceStyle(where=self.running_name)

    def open(self, source: Document) -> None:
        self.editor.open(source)
        self._last_lines, self._text_that_ran = _lines_of(source), None

    def show(self, source: Document) -> None:
        self.open(source)
        self.editor.has_focus = True
        self.status.say(None)
        if self.status.notice in (ENDED, STOPPED, _CHANGED):
            self.status.notify(None)

    def start(self, source: Document) -> None:
        self.open(source)
        self.run(stepping=self.front_end.settings.paused and not self.front_end.input.has_more)

    def run(self, stepping: bool = False) -> None:
        status, editor = self.status, self.editor
        was_editing, editor.has_focus, editor.mistake = editor.has_focus, False, None
        self._clear_bar()
        status.offer([*_WHILE_RUNNING, *self.OWN_ACTIONS])
        status.standing_actions, status.wants_keyboard = (actions.HELP,), True
        status.steps = self.STEPS
        self.is_running, self._text_that_ran = True, self.source.text
        try:
            reads = self.front_end.input.reads
            self.execute(stepping)
            # After a game the editor does not get the keyboard back: its player may go on typing.
            has_read_keys = self.front_end.input.reads != reads
            if was_editing and not has_read_keys and not self.screen_wants_a_key():
                editor.has_focus = True
            self.front_end.input.forget_typed_keys()
        finally:
            self.is_running = status.wants_keyboard = False
            status.steps = ()
            self.front_end.end_pause()

    def stop(self) -> NoReturn:
        self.switch_to(partial(self.say_how_it_ended, STOPPED))

    def say_how_it_ended(self, how: Text) -> None:
        self.status.say(None)
        if not self.kept.offered:
            self.status.notify(how, EDIT)

    def _clear_bar(self) -> None:
        self._escapes.call_off()
        self.status.say(None)
        if not self.kept.offered:
            self.status.notify(None)

    def take_turn(self) -> None:
        self.status.offer([EXAMPLES, *self.OWN_ACTIONS], _PAD_AT_REST)
        if self.editor.has_focus and self.status.notice_actions == (EDIT,):
            self.status.notice_actions = ()
        self.status.standing_actions = (actions.HELP, actions.LEAVE)
        self.console.mark_place()
        event = self.console.next_event()
        if self._escapes.is_second(event):
            raise Leave
        if not isinstance(event, str):
            return
        # The editor takes most of its keys as they come. One that followed a command has waited.
        if not self.editor.take(event, self.editor.has_focus):
            self.take_key_at_rest(event)

    def obey_command(self, command: str) -> None:
        if command in (keys.RUN, keys.SOURCE):
            self.switch_to(partial(self.run, stepping=command == keys.SOURCE))
        elif command == keys.STOP and self.is_running:
            self.stop()
        else:
            super().obey_command(command)

    def add_pasted(self, text: str) -> bool:
        """Lines that are pasted outside the editor become a new program."""
        if self.is_running or "\n" not in text.strip():
            return False
        self.open(Document(text))
        self.source.edits += 1
        return True

    def _edited(self) -> None:
        """When most lines are replaced at a stroke, the old text stays as a program of its own."""
        lines = _lines_of(self.source)
        lost = len(self._last_lines - lines)
        is_another = lost > _FEW_LINES and 2 * lost > len(self._last_lines)
        self._last_lines = lines or self._last_lines
        self._escapes.call_off()
        self.status.notify(_CHANGED if self.is_running else None)
        self.kept.keep(self.source, merged=is_another)
        self.note_new_details()

    def _stops_changed(self) -> None:
        self.pace.cut_tick_short()
        self.note_new_details()

    def note_new_details(self) -> None:
        """Something that a reload should restore has changed, although no key was read."""
        if not self.is_running:
            self.console.mark_place(self.front_end.whereabouts.trail if self.status.choice else ())

    def _running_line(self) -> int | None:
        place = self.running_place() if self.is_running and self.source_is_what_ran else None
        return None if place is None else place + 1


def _lines_of(source: Document) -> set[str]:
    return {line.strip() for line in source.shown_lines()} - {""}
