"""A pupil's Python in the editor: in the window, and in the lessons of every host."""

import random
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import NoReturn

from retro_engine.errors import Leave
from retro_engine.frontend.console import Console
from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.parts import Table
from retro_engine.frontend.place import READY, Details, Place
from retro_engine.language import Text
from retro_engine.languages.python import mistakes
from retro_engine.languages.python.frames import OwnFrames
from retro_engine.languages.python.scripts import M, run_source
from retro_engine.languages.python.syntax import SYNTAX
from retro_engine.machines.machine import Machine
from retro_engine.runner import Run
from retro_engine.storage.carried import TOP
from retro_engine.storage.files import decode
from retro_engine.workbench.bench import EXAMPLES_TITLE
from retro_engine.workbench.editing import ENDED, EditingBench
from retro_engine.workbench.pace import ended_by_two_escapes
from retro_engine.workbench.source import SourceFormat

# It keeps the picture and the keys alive while a listing calls no machine. It is given the run,
# and the listing's name.
Watcher = Callable[[Run, str], AbstractContextManager[object]]

_FORMAT = SourceFormat("python", ".py", lambda data: Document(decode(data)))
_A_COPY = Text(
    "Vous modifiez une copie de {script}, gardée à chaque frappe.",
    "You are changing a copy of {script}, which is kept at every keystroke.",
)


class PythonBench(EditingBench[Machine]):
    """It is also the `Presenter` of what it runs."""

    ABOUT_VARIABLES = Text("Les variables du programme.", "The program's own variables.")
    SYNTAX = SYNTAX

    def __init__(
        self, console: Console[Machine], session: Run, script: str, watcher: Watcher
    ) -> None:
        super().__init__(console, _FORMAT, keeps=not session.settings.headless)
        self._session, self.script, self._watcher = session, script, watcher
        self.words: Sequence[str] = ()
        self._frames = OwnFrames()
        self._had_a_mistake = False

    def edit(self, text: str) -> NoReturn:
        source = Document(text)
        self.status.rules = [_A_COPY.format(script=self.script)]
        self.status.notify(self.status.rules[0])
        self.kept.offer_progress(source)
        self.serve(partial(self.show, source))

    def attend_a_lesson(self, text: str, place: Place | None) -> NoReturn:
        """The text is the lesson's own. After a reload, the place has the pupil's version."""
        self.front_end.whereabouts.follow(self)
        if place:
            self.front_end.return_to(place)
            source = self.kept.from_text(place.source or b"")
        else:
            source = Document(text)
            self.kept.offer_progress(source)
        self.serve(partial(self.show, source))

    def place(self) -> Place:
        return Place(_FORMAT.folder, room=READY, source=self.source.as_text())

    def details(self) -> Details:
        return {}

    def choose_example(self) -> Document | None:
        files = sorted((TOP / "examples").glob("*.py"))
        chosen = self.console.pick(EXAMPLES_TITLE, [(file.name,) for file in files])
        return None if chosen is None else _FORMAT.read(files[chosen].read_bytes())

    def execute(self, stepping: bool) -> None:
        self._had_a_mistake, self._frames = False, OwnFrames()
        random.seed(self._session.settings.seed)
        if stepping:
            self.front_end.pause_at_the_next_step()
        try:
            with ended_by_two_escapes(self.front_end, self.stop):
                run_source(self, self.source.text, {"input": self._ask})
        except Leave:  # Esc, while the machine was reading a line
            self.stop()
        finally:
            self.front_end.input.forget_keys()
        if not self._had_a_mistake:
            self.say_how_it_ended(ENDED)

    def present(self, model: type[M], program: Callable[[M], object]) -> int:
        machine = self._session.switch_on(model)
        self.front_end.change_machine(machine)
        with self._watcher(self._session, self.script):
            self._frames.watch(program)
            program(machine)
        return 0

    def _ask(self, question: object = "") -> str:
        return self.front_end.machine.ask(str(question))

    def tell(self, mistake: Exception) -> None:
        self._had_a_mistake = True
        self.status.say(mistakes.explain(mistake))
        place = mistakes.place_of(mistake)
        if place and place.lineno and self.source_is_what_ran:
            self.editor.mark_line(place.lineno)

    def running_place(self) -> int | None:
        return self._frames.running_place() if self.front_end.is_followed else None

    def running_name(self) -> str:
        return self._frames.running_name() or Path(self.script).stem

    def variables(self) -> Sequence[Table]:
        return self._frames.variables()
