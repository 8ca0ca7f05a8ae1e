"""Ready: where lines are typed, mended and run."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retro_engine.errors import InputError, Leave
from retro_engine.frontend import keys
from retro_engine.frontend.actions import Action
from retro_engine.frontend.console import Console
from retro_engine.frontend.escapes import EscapeTwice
from retro_engine.frontend.parts import Table
from retro_engine.frontend.place import READY, RUNNING, Details, Place
from retro_engine.language import Text, joined
from retro_engine.languages.basic import errors
from retro_engine.languages.basic.errors import BasicError, Error
from retro_engine.languages.basic.interpreter import Interpreter
from retro_engine.languages.basic.prompt import disc_programs, examples, reference, snapshot, texts
from retro_engine.languages.basic.prompt.variable_tables import variable_tables
from retro_engine.languages.basic.runtime.commands.program import merge, take, write_line
from retro_engine.languages.basic.runtime.line_editor import read_line
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.languages.basic.stored import program_files
from retro_engine.languages.basic.stored.encode_line import tokenise
from retro_engine.languages.basic.stored.program import ALL, StoredProgram
from retro_engine.machines.cpc import Cpc, disc
from retro_engine.machines.cpc.firmware import MAIN, NEW_LINE
from retro_engine.machines.machine import CLEAR_LINE
from retro_engine.storage.drive import Drive
from retro_engine.workbench.bench import Workbench
from retro_engine.workbench.pace import Break

_LINES_SHOWN = 20
_DELAY_FOR_TYPING = 0.15  # seconds: a key that repeats sooner comes twice
_NUMBERED = re.compile(rb"[ \t]*(?P<number>\d{1,9})(?!\d) ?(?P<text>.*)", re.DOTALL)
_LINE_OF_A_PROGRAM = re.compile(r"^\s*\d+ *[A-Za-z'?|]", re.MULTILINE)


class _Line(NamedTuple):
    number: int
    text: bytes


class Prompt(Workbench[Cpc, StoredProgram]):
    """A subclass may see each typed line first, and say what Esc does."""

    ABOUT_VARIABLES = Text("Les variables du BASIC.", "BASIC's own variables.")

    def __init__(self, console: Console[Cpc], keeps: bool, drive: Drive | None = None) -> None:
        super().__init__(console, program_files.FORMAT, keeps)
        storage = console.front_end.storage
        self.run = Runtime(console, self.pace, drive or Drive(storage, storage.drive))
        self.interpreter = Interpreter(self.run)
        self._escapes = EscapeTwice(self.status)
        self._running = False
        self._open_line: int | None = None  # the number of the one that is being mended

    @property
    def source(self) -> StoredProgram:
        return self.run.program

    def take(self, program: StoredProgram) -> None:
        take(self.interpreter.flow, program)

    # Its place

    def place(self, start: Place) -> Place:
        room = RUNNING if self._running and self.interpreter.line else READY
        disc_file = str(self.run.drive.disc_file or "")
        return start._replace(room=room, source=self.source.as_text() or None, file=disc_file)

    def details(self) -> Details:
        return {} if self._running else {"prompt": snapshot.snapshot(self.run)}

    def return_to(self, place: Place, program: StoredProgram) -> None:
        """A program that was running starts again, as one does that comes in a link."""
        if "prompt" in place.details:
            self.take(program)
            snapshot.restore(self.run, place.details["prompt"])
        elif place.room == READY:
            self.show(program)
        else:
            self.start(program)

    # Typing

    def ready(self) -> None:
        self._make_text_visible()
        self.run.say("Ready")

    def _make_text_visible(self) -> None:
        window = self.run.firmware.window(MAIN)
        window.tagged = window.disabled = window.transparent = False

    def take_turn(self) -> None:
        run = self.run
        run.buttons.offer(self.offered())
        self.console.mark_place()
        number, offered, cursor = self._line_to_edit(), b"", 0
        self._open_line = number
        if number and not run.auto:
            said = filter(None, (self.status.message, texts.LINE_IS_OPEN.format(number=number)))
            self.status.say(joined(" ", said))
        if number:
            label = b"%d " % number
            offered, cursor = next(run.program.listed(range(number, number + 1)), label), len(label)
        line = read_line(run, MAIN, offered, cursor)
        if line is None:
            self.escape(editing=bool(number))
            return
        self._escapes.call_off()
        self._clear_bar()
        run.write(MAIN, NEW_LINE)
        if run.auto:
            following = run.auto.line + run.auto.step
            run.auto = run.auto._replace(line=following) if following in ALL else None
        # A line that was left as it stood is not entered again, since LIST may round a number.
        if not (number in run.program.lines and line == offered):
            self.obey(line)

    def _clear_bar(self) -> None:
        self.status.say(None)
        self.status.notify(None)
        self.run.remarks.clear()

    def _line_to_edit(self) -> int | None:
        """After EDIT, a syntax error, or AUTO."""
        number, self.run.edit_next = self.run.edit_next, None
        if not number and self.run.auto:
            return self.run.auto.line
        return number

    def offered(self) -> tuple[Action, ...]:
        return (disc_programs.LIST, *texts.AT_READY) if self.run.drive.disc_file else texts.AT_READY

    def escape(self, editing: bool) -> None:
        if not editing and self._escapes.is_second("ESC"):
            raise Leave
        self.run.write(MAIN, b"*Break*" + NEW_LINE)
        self.run.auto = None
        if editing:
            self.status.say(None)
            self.run.write(MAIN, NEW_LINE)
            self.ready()

    def obey(self, line: bytes) -> None:
        if found := _NUMBERED.fullmatch(line):
            try:
                self._enter(int(found["number"]), found["text"])
            except BasicError as error:
                self._report(error, line=0)
                self.ready()
        elif line.strip():
            self.execute(line)

    def _enter(self, number: int, text: bytes) -> None:
        if number not in ALL:
            raise BasicError(Error.SYNTAX, texts.LINE_NUMBERS)
        if text.strip():
            merge(self.run, StoredProgram({number: tokenise(text)}))
        elif number in self.source.lines:
            self.source.delete(range(number, number + 1))
        elif not self.run.auto:
            raise BasicError(Error.NO_SUCH_LINE)
        self.kept.keep(self.source)

    def keep_half_typed(self) -> None:
        """A new line is kept as far as it has got; an old one is not spoilt by half a mending."""
        line, self.run.half_typed = self._half_typed_line(), bytearray()
        if line and not self._running and line.number not in self.source.lines:
            with suppress(BasicError):
                self._enter(line.number, line.text)

    def _half_typed_line(self) -> _Line | None:
        """If what has been typed so far has both a number and some text."""
        found = _NUMBERED.fullmatch(bytes(self.run.half_typed))
        if not found or not found["text"].strip():
            return None
        return _Line(int(found["number"]), found["text"])

    def close_line(self) -> Sequence[str]:
        """A new line, or the one being mended, is entered. Anything else is rubbed out."""
        line = self._half_typed_line()
        number = line.number if line else None
        is_entered = number and (number == self._open_line or number not in self.source.lines)
        closing = ["ENTER" if is_entered else CLEAR_LINE]
        return [*closing, "ESC"] if self.run.auto else closing  # Esc ends AUTO

    def abandon_turn(self) -> None:
        self._running = False
        self.run.firmware.text.show_cursor(None)
        self.run.auto = self.run.edit_next = None

    # Running

    def execute(self, line: bytes) -> None:
        self.run.buttons.offer(texts.WHILE_RUNNING, texts.RUNNING_PAD)
        self._running = True
        self.run.drive.begin_run()
        stop = self.interpreter.execute(tokenise(line))
        self._running = False
        self.kept.keep(self.source, merged=self.run.has_merged)
        self.run.has_merged = False
        self._make_text_visible()
        if stop:
            self._report(stop, self.interpreter.line)
        if self.run.firmware.keys.delay < _DELAY_FOR_TYPING:
            self.run.remarks.make(texts.KEYS_TOO_QUICK, texts.USUAL_KEY_SPEED)
        if not (self.run.edit_next or self.run.auto):
            self.ready()
        self.run.meter.catch_up()

    def _report(self, stop: BasicError | Break, line: int) -> None:
        where = f" in {line}" if line else ""
        if isinstance(stop, Break):
            self.run.say(f"Break{where}")
            self.status.say(stop.advice or (texts.BROKEN if line else None))
            return
        self.console.front_end.note_failure()
        if not (stop.number == Error.BROKEN and self.run.disc_error):  # the disc system has spoken
            self.run.say(f"{errors.message(stop.number)}{where}")
        self.status.say(stop.advice or texts.advice(stop.number))
        if stop.number == Error.SYNTAX and line in self.source.lines:
            self.run.edit_next = line

    def start(self, program: StoredProgram) -> None:
        """Run a program at once, on a cleared screen."""
        self.run.restart()
        self.take(program)
        self.execute(b"RUN")

    def show(self, source: StoredProgram) -> None:
        """Put a program in memory, and list its last lines."""
        self.run.restart()
        with self.run.cpc.at_once():
            for line in list(source.listed())[-_LINES_SHOWN:]:
                write_line(self.run, MAIN, line)
        if not self.kept.offered:
            self.status.notify(texts.LOADED.format(count=len(source.lines)))
        self.run.remarks.clear()
        self.take(source)
        self.status.say(None)
        self.ready()

    # For the workbench

    def key_table(self) -> keys.KeyTable:
        return self.run.firmware.keys

    def obey_command(self, command: str) -> None:
        if command == keys.PRINTOUT:
            self._hand_over_printout()
        elif command == keys.REMARKS:
            self.run.remarks.show_all()
        elif command == keys.DISC:
            if line := disc_programs.choose(self.console, self.run.drive):
                self.switch_to(partial(self._run_afresh, line))
        else:
            super().obey_command(command)

    def _run_afresh(self, line: str) -> None:
        """Restart first: the last program may have changed the keys, the inks or HIMEM."""
        self._clear_bar()
        self.run.restart()
        self.execute(line.encode())

    def _hand_over_printout(self) -> None:
        printer = self.run.printer
        if not printer.paper:
            raise InputError(texts.NOTHING_PRINTED)
        path = self.console.front_end.hand_over(".txt", printer.as_text())
        printer.paper.clear()
        self.run.buttons.show()
        self.status.say(texts.PRINTOUT_SAVED.format(path=path))

    def add_pasted(self, text: str) -> bool:
        if self._running or not _LINE_OF_A_PROGRAM.search(text):
            return False
        pasted = program_files.from_typing(text)
        try:
            merge(self.run, pasted)
        except BasicError as error:
            raise InputError(texts.advice(error.number)) from None
        self.source.remarks = pasted.remarks  # for when it is shown
        return True

    def open_dropped(self, path: Path, data: bytes) -> None:
        if disc.is_image(data):
            self.run.drive = disc.drive_at(path, self.console.front_end.storage)
            self.switch_to(self._show_disc)
        super().open_dropped(path, data)

    def _show_disc(self) -> None:
        self._clear_bar()
        self.execute(b"CAT")
        self.announce_disc()

    def announce_disc(self) -> None:
        disc_programs.announce(self.console, self.run.drive)

    def running_place(self) -> int | None:
        line = self.interpreter.line
        return list(self.source.lines).index(line) if line in self.source.lines else None

    def running_name(self) -> str:
        return str(self.interpreter.line or "")

    def variables(self) -> Sequence[Table]:
        return variable_tables(self.run.variables)

    def show_help(self) -> None:
        self.console.pick(reference.TITLE, reference.ROWS)

    def choose_example(self) -> StoredProgram | None:
        return examples.choose(self.console)
