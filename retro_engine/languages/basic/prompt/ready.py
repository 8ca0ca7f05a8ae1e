"""Ready: where lines are typed, mended and run."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from retro_engine.errors import InputError, Leave
from retro_engine.frontend import keys
from retro_engine.frontend.actions import Action
from retro_engine.frontend.console import Console
from retro_engine.frontend.front_end import ESCAPE_AGAIN, FrontEnd
from retro_engine.languages.basic import errors
from retro_engine.languages.basic.errors import BasicError, Break
from retro_engine.languages.basic.interpreter import Interpreter
from retro_engine.languages.basic.prompt import examples, panel, reference, texts
from retro_engine.languages.basic.runtime.line_editor import read_line
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.languages.basic.stored import program
from retro_engine.languages.basic.stored.encode_line import tokenise
from retro_engine.languages.basic.stored.program import ALL, NUMBERED, Listing
from retro_engine.machines.cpc import Cpc, amsdos, characters
from retro_engine.machines.cpc.disc import is_image
from retro_engine.machines.trace import Source
from retro_engine.storage.drive import LARGEST_MB, Drive
from retro_engine.storage.files import naming, read_bytes
from retro_engine.workbench.kept_sources import KeptListings


class _Interrupted(BaseException):
    """The player has asked for something that takes the place of what was running or typed."""

    def __init__(self, action: Callable[[], None]) -> None:
        self.action = action


class Prompt:
    """A subclass may see each typed line first, and say what Esc does."""

    def __init__(self, console: Console[Cpc], drive: Drive, keeps: bool) -> None:
        self.console, self.status, self.front_end = console, console.status, console.front_end
        self.run = Runtime(console, drive)
        self.interpreter = Interpreter(self.run)
        self.kept = KeptListings(console, keeps)
        self._escapes, self._running = 0, False

    def serve(self, first: Callable[[], None]) -> NoReturn:
        """`first` leaves the screen ready for a line to be typed. Ends by Leave or Closed."""
        status, front_end = self.status, self.front_end
        status.variables = partial(panel.variable_tables, self.run.variables)
        status.listing = panel.ListingView(self.run, self.interpreter)
        status.source = Source(where=lambda: str(self.interpreter.line or ""))
        status.has_own_help = status.wants_keyboard = True
        front_end.on_command = partial(self._guarded, self.serve_command)
        front_end.on_paste = partial(self._guarded, self._paste)
        front_end.on_drop = partial(self._guarded, self._drop)
        action = first
        try:
            while True:
                try:
                    action()
                    action = self._read_and_obey
                except _Interrupted as interrupted:
                    self._keep_half_typed()
                    self.run.cpc.text_screen.show_cursor(None)
                    self.run.auto = self.run.edit_next = None
                    action = interrupted.action
        finally:
            self._keep_half_typed()

    # Typing

    def ready(self) -> None:
        window = self.run.window(0)
        window.tagged = window.disabled = False
        self.run.say("Ready")

    def _read_and_obey(self) -> None:
        run = self.run
        self.status.offer(self.offered())
        number, run.edit_next = run.edit_next or (run.auto or (0,))[0], None
        shown = (
            next(run.listing.listed(range(number, number + 1)), b"%d " % number) if number else b""
        )
        line = read_line(run, 0, shown, cursor=len(b"%d " % number) if number else 0)
        if line is None:
            self.escape(editing=bool(number))
            return
        self._escapes = 0
        self.status.say(None)
        self.status.notify(None)
        run.write(0, b"\r\n")
        if run.auto:
            following = sum(run.auto)
            run.auto = (following, run.auto[1]) if following in ALL else None
        if not (shown and line == shown and number in run.listing.lines):  # LIST may round a number
            self.obey(line)

    def offered(self) -> tuple[Action, ...]:
        return texts.AT_READY

    def escape(self, editing: bool) -> None:
        self._escapes = 0 if editing else self._escapes + 1
        if self._escapes == 2:
            raise Leave
        self.run.write(0, b"*Break*\r\n")
        self.run.auto = None
        if editing:
            self.run.write(0, b"\r\n")
            self.ready()
        else:
            self.status.say(ESCAPE_AGAIN)

    def obey(self, line: bytes) -> None:
        if not line.strip():
            return
        if not (found := NUMBERED.fullmatch(line)):
            self.execute(line)
            return
        try:
            self._enter(int(found[1]), found[2])
        except BasicError as error:
            self._report(error, None)
            self.ready()

    def _enter(self, number: int, text: bytes) -> None:
        if number not in ALL:
            raise BasicError(errors.SYNTAX, texts.LINE_NUMBERS)
        if text.strip():
            self.interpreter.editing.merge(Listing({number: tokenise(text)}))
        else:
            self.run.listing.delete(range(number, number + 1))
        self.kept.keep(self.run.listing)

    def _keep_half_typed(self) -> None:
        """A new line is kept as far as it has got; an old one is not spoilt by half a mending."""
        found, self.run.half_typed = NUMBERED.fullmatch(bytes(self.run.half_typed)), bytearray()
        if (
            found
            and found[2].strip()
            and int(found[1]) not in self.run.listing.lines
            and not self._running
        ):
            with suppress(BasicError):
                self._enter(int(found[1]), found[2])

    # Running

    def execute(self, line: bytes) -> None:
        run = self.run
        self.status.offer(texts.WHILE_RUNNING, texts.RUNNING_PAD)
        self._running = True
        stop = self.interpreter.execute(tokenise(line))
        self._running = False
        self.kept.keep(run.listing)
        window = run.window(0)
        window.tagged = window.disabled = False
        if stop:
            self._report(stop, self.interpreter.line)
        if not (run.edit_next or run.auto):
            self.ready()
        run.catch_up()

    def _report(self, stop: BasicError | Break, line: int | None) -> None:
        where = f" in {line}" if line else ""
        if isinstance(stop, Break):
            self.run.say(f"Break{where}")
            self.status.say(stop.advice or (texts.BROKEN if line else None))
            return
        if stop.number != errors.BROKEN or line:
            self.run.say(f"{errors.message(stop.number)}{where}")
        self.status.say(stop.advice or texts.advice(stop.number))
        if stop.number == errors.SYNTAX and line in self.run.listing.lines:
            self.run.edit_next = line

    def start(self, program: Listing) -> None:
        """Run a program at once, on a cleared screen."""
        self.run.cpc.reset()
        self.interpreter.editing.take(program)
        self.execute(b"RUN")

    def show(self, program: Listing) -> None:
        """Put a program in memory, and list it."""
        self.interpreter.editing.take(program)
        self.run.cpc.reset()
        with self.run.cpc.at_once():
            for line in list(program.listed())[-self.run.cpc.screen.columns // 2 :]:
                self.run.cpc.print(characters.decode(line))
        self.status.notify(texts.LOADED.format(count=len(program.lines)))
        self.status.say(None)
        self.ready()

    # The front end's commands

    def _guarded(self, serve: Callable[..., None], what: object) -> None:
        try:
            serve(what)
        except InputError as error:
            self.status.say(error.reason)

    def _switch(self, action: Callable[[], None]) -> NoReturn:
        self._keep_half_typed()
        self._running = False
        raise _Interrupted(action)

    def serve_command(self, command: str) -> None:
        program = None
        if command == keys.HELP:
            self.console.choose(reference.TITLE, len(reference.ROWS), reference.ROWS.__getitem__)
        elif command == keys.HINT:
            program = examples.choose(self.console)
        elif command == keys.SAVE:
            path = self.front_end.hand_over(".bas", self.run.listing.as_text())
            self.status.say(texts.SAVED.format(path=path))
        elif command in (keys.RESUME, keys.GAMES):
            program = self.kept.take(self.run.listing, from_list=command == keys.GAMES)
        if program:
            self._switch(partial(self.show, program))

    def _paste(self, text: str) -> None:
        """Numbered lines join the program at once; anything else is typed."""
        if self._running or not re.search(r"^\s*\d+ *[A-Za-z'?|]", text, re.MULTILINE):
            self.front_end.type_text(text)
            return
        pasted = program.from_typing(text)
        try:
            self.interpreter.editing.merge(pasted)
        except BasicError as error:
            raise InputError(texts.advice(error.number)) from None
        self.kept.keep(self.run.listing)
        self._switch(partial(self.show, self.run.listing))

    def _drop(self, path: Path) -> None:
        data = read_bytes(path, LARGEST_MB)
        if is_image(data):
            self.run.drive = Drive.at(path, self.front_end.storage)
            self._switch(partial(self.execute, b"CAT"))
        with naming(path.name):
            program = amsdos.listing_in(data)
        self._switch(partial(self.show, program))


def usual_drive(front_end: FrontEnd) -> Drive:
    return Drive(front_end.storage, front_end.storage.drive)
