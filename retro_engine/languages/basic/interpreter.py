"""Running statements, one after another, until the program is back at Ready."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from retro_engine.languages.basic import errors, numbers
from retro_engine.languages.basic.compiler.expressions import python_name
from retro_engine.languages.basic.compiler.statement_forms import compile_statement
from retro_engine.languages.basic.errors import BasicError, Break, Finished
from retro_engine.languages.basic.runtime.commands import files, maths, printing, screen
from retro_engine.languages.basic.runtime.commands.program import Editing
from retro_engine.languages.basic.runtime.events import ESCAPE, TICK_MS
from retro_engine.languages.basic.runtime.flow import Compiled, Flow, Loop
from retro_engine.languages.basic.runtime.state import COMMANDS, FUNCTIONS, Runtime
from retro_engine.languages.basic.stored.statements import DIRECT
from retro_engine.machines.cpc import characters

# What compiled statements call by its own name, with the Runtime given.
_ROUTINES: tuple[Callable[..., object], ...] = (
    *(maths.divide, maths.power, maths.quotient, maths.remainder),
    *(maths.join, maths.overwrite, screen.volume_envelope, screen.tone_envelope),
    *(printing.item, printing.new_line, printing.next_zone, printing.tab, printing.space),
    *(printing.by_template, printing.write_values, printing.ask, printing.ask_line),
    *(files.save, files.extension),
)


class Interpreter:
    def __init__(self, run: Runtime) -> None:
        self.run, self.flow = run, Flow(run)
        self.editing = Editing(run, self.flow)
        self.line: int | None = None  # that is running, or ran last
        run.variables.values.update(
            {routine.__name__: partial(routine, run) for routine in _ROUTINES},
            **{python_name(word): partial(f.run, run) for word, f in FUNCTIONS.items()},
            **{f"{python_name(word)}_": partial(c.run, run) for word, c in COMMANDS.items()},
            __builtins__={"range": range},
            flow=self.flow, editing=self.editing, Loop=Loop,
            real=run.real, integer=numbers.integer, ranged=numbers.ranged,
            owe=self._owe, fail_with=_fail_with, stop=_stop, end_program=self._end_program,
            trace_on=partial(self._set_tracing, True), trace_off=partial(self._set_tracing, False),
        )  # fmt: skip

    def _owe(self, ms: float) -> None:
        self.run.owed += ms

    def _set_tracing(self, on: bool) -> None:
        """Ending the tick brings the loop out of its fast path."""
        self.run.tracing, self.run.tick_left = on, 0

    def _end_program(self) -> NoReturn:
        files.close_out(self.run)
        self.run.reading = None
        raise Finished

    def execute(self, stored: bytes) -> BasicError | Break | None:
        """Run a direct line, and all that it leads to. Returns what stopped it early."""
        flow = self.flow
        flow.place = flow.add_direct(stored)
        while True:
            try:
                self._run_on()
            except Finished:
                return None
            except Break as stop:
                if not self._trap_break(stop):
                    return stop
            except (BasicError, RecursionError) as raised:
                error = raised if isinstance(raised, BasicError) else BasicError(errors.MEMORY_FULL)
                if not self._trap_error(error):
                    return error

    def _run_on(self) -> NoReturn:
        """The inner loop does nothing but run statements: all else is looked at once a tick."""
        run, flow, cpc = self.run, self.flow, self.run.cpc
        statements, compiled, costs, place = flow.statements, flow.compiled, flow.costs, flow.place
        try:
            while True:
                if run.tracing or cpc.tracer:
                    place = self._run_watched(place)
                else:
                    run.tick_left = TICK_MS
                    while run.owed < run.tick_left and not cpc.tracer:
                        statement = compiled[place] or self._compile(place)
                        run.owed += costs[place]
                        self.line = statements[place].line
                        place = statement() or place + 1
                now = run.catch_up()
                run.check_escape()
                if (run.events.timers or run.events.sound_lines) and (
                    event := run.events.take(now)
                ):
                    place = flow.interrupt(*event, back=place)
        finally:
            flow.place = min(place, len(flow.statements) - 1)

    def _compile(self, place: int) -> Compiled:
        statement, self.flow.costs[place] = compile_statement(self.flow, place, self.run.variables)
        self.flow.compiled[place] = statement
        return statement

    def _run_watched(self, place: int) -> int:
        """For TRON, and for the panel."""
        run, written = self.run, self.flow.statements[place]
        statement = self.flow.compiled[place] or self._compile(place)
        run.owed += self.flow.costs[place]
        self.line = written.line or None
        if run.tracing and written.starts_line and written.line != DIRECT:
            run.write(0, b"[%d]" % written.line)
        if not (run.cpc.tracer and written.text):
            return statement() or place + 1
        following = run.cpc.tracer.watch(partial(characters.decode, written.text), statement)
        return following if isinstance(following, int) and following else place + 1

    def _note_line(self) -> int:
        """That of the statement that stopped; past the program's end, its last line."""
        statements, place = self.flow.statements, self.flow.place
        line = statements[place - (statements[place].word == "<end>")].line
        self.line = line or None
        return line

    def _trap_break(self, stop: Break) -> bool:
        events, flow = self.run.events, self.flow
        line = self._note_line()
        if events.escape_line in self.run.listing.lines and not stop.done and events.rank < ESCAPE:
            try:
                flow.place = flow.interrupt(ESCAPE, events.escape_line or 0, flow.place)
            except BasicError:
                return False
            return True
        if line:
            flow.resume_at = flow.place + stop.done
        return False

    def _trap_error(self, error: BasicError) -> bool:
        run, flow = self.run, self.flow
        line = self._note_line()
        run.error, run.error_at = error.number, error.line or line
        self.line = run.error_at or None
        if line and run.error_line and flow.failed_at is None:
            flow.failed_at, flow.place = flow.place, flow.go_to(run.error_line)
            return True
        flow.failed_at = None
        if line:
            flow.resume_at = flow.place
        return False


def _fail_with(number: float) -> NoReturn:
    raise BasicError(numbers.ranged(number, 1))


def _stop() -> NoReturn:
    raise Break(done=True)
