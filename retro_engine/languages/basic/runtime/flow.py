"""Where a program goes next: jumps, loops, subroutines, DATA, and the trapping of errors.

A method that a statement calls returns the place of the next statement, or None for the one after.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from retro_engine.languages.basic import errors
from retro_engine.languages.basic.errors import BasicError, Finished
from retro_engine.languages.basic.numbers import integer, ranged
from retro_engine.languages.basic.runtime.commands import printing
from retro_engine.languages.basic.runtime.commands.screen import channel_of
from retro_engine.languages.basic.runtime.events import TICK_MS, Timer
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.languages.basic.runtime.variables import INTEGER, STRING
from retro_engine.languages.basic.stored import statements
from retro_engine.languages.basic.stored.decode_line import Token
from retro_engine.languages.basic.stored.statements import DIRECT, Statement

_STACK = 72  # entries: the real one has 512 bytes, and a GOSUB takes 6 or 7 of them
_REAL_NEXT_MS = 0.62  # more than an integer's
_END = Statement(DIRECT, [Token("<end>", b"")], b"", False, 0)

Compiled = Callable[[], int | None]


class Loop(NamedTuple):
    closer: int  # the place of its NEXT or WEND
    start: int  # where it goes back to
    name: str = ""
    limit: float = 0
    step: float = 0
    is_integer: bool = False


class Call(NamedTuple):
    closer: None
    back: int
    rank: int | None = None  # that of the program, if this is an event's subroutine


class Flow:
    def __init__(self, run: Runtime) -> None:
        self._run = run
        self.statements: list[Statement] = []
        self.compiled: list[Compiled | None] = []
        self.costs: list[float] = []
        self.functions: dict[str, tuple[str, Callable[..., Any]]] = {}
        self.place = 0  # of the statement that is running, when something needs to know
        self._laid_out: object = None
        self.reset()

    def reset(self) -> None:
        """What RUN and CLEAR forget, but for the variables."""
        self._stack: list[Loop | Call] = []
        self._data: Iterator[tuple[int, bytes, bool]] | None = None
        self.failed_at: int | None = None  # while an error's subroutine runs
        self.resume_at: int | None = None  # for CONT
        self.functions.clear()
        self._run.error_line = None
        self._run.events.reset()

    def lay_out(self) -> None:
        """Follow the listing, if it has changed. The lists stay the same objects."""
        listing = self._run.listing
        if self._laid_out == (listing, listing.edits):
            return
        self._laid_out = listing, listing.edits
        self.statements[:], self._starts = [_END], {}
        for number, line in listing.lines.items():
            self._starts[number] = len(self.statements)
            self.statements += statements.of_line(number, line, len(self.statements))
        self.statements.append(_END)
        self.forget_code()
        self.reset()
        self._run.measure_memory()

    def forget_code(self) -> None:
        self.compiled[:] = [None] * len(self.statements)
        self.costs[:] = [0] * len(self.statements)

    def add_direct(self, stored: bytes) -> int:
        """Put a line after the program, and return its place."""
        self.lay_out()
        place = len(self.statements)
        self.statements += [*statements.of_line(DIRECT, stored, place), _END]
        self.compiled += [None] * (len(self.statements) - place)
        self.costs += [0] * (len(self.statements) - place)
        return place

    def go_to(self, line: int) -> int:
        if line not in self._starts:
            raise BasicError(errors.NO_LINE)
        return self._starts[line]

    def start(self, line: int | None = None) -> int:
        self.lay_out()
        return 1 if line is None else self.go_to(line)

    def end(self, ran_out: bool) -> None:
        if ran_out and self.failed_at is not None:
            raise BasicError(errors.RESUME_MISSING)
        raise Finished

    def go_on(self) -> int:
        place, self.resume_at = self.resume_at, None
        if place is None:
            raise BasicError(errors.CANNOT_CONTINUE)
        return place

    # Subroutines

    def _push(self, entry: Loop | Call) -> None:
        if len(self._stack) >= _STACK:
            raise BasicError(errors.MEMORY_FULL)
        self._stack.append(entry)

    def call(self, line: int, back: int) -> int:
        place = self.go_to(line)
        self._push(Call(None, back))
        return place

    def interrupt(self, rank: int, line: int, back: int) -> int:
        place, events = self.go_to(line), self._run.events
        self._push(Call(None, back, events.rank))
        events.rank = rank
        return place

    def choose(self, index: float, lines: tuple[int, ...], back: int | None) -> int | None:
        if not 0 < (chosen := ranged(index)) <= len(lines):
            return None
        return self.call(lines[chosen - 1], back) if back else self.go_to(lines[chosen - 1])

    def come_back(self) -> int:
        for depth in reversed(range(len(self._stack))):
            if isinstance(entry := self._stack[depth], Call):
                del self._stack[depth:]
                if entry.rank is not None:
                    self._run.events.rank, self._run.events.disabled = entry.rank, False
                return entry.back
        raise BasicError(errors.UNEXPECTED_RETURN)

    def set_timer(self, repeats: bool, ticks: float, number: float, line: int) -> None:
        self.go_to(line)
        ms, now = TICK_MS * ranged(ticks, 0, 32767), self._run.catch_up()
        self._run.events.timers.pop(ranged(number, 0, 3), None)
        if ms:
            timer = Timer(now - now % TICK_MS + ms, ms * repeats, line)
            self._run.events.timers[ranged(number, 0, 3)] = timer

    def on_sound(self, channel: float, line: int) -> None:
        self.go_to(line)
        self._run.events.sound_lines[channel_of(channel)] = line

    def on_escape(self, line: int | None, ignored: bool) -> None:
        self._run.events.escape_line, self._run.events.ignores_escape = line, ignored

    # Loops

    def _unwind(self, closer: int) -> Loop | None:
        """Take a loop off the stack, with those inside it. A subroutine sees only its own."""
        for depth in reversed(range(len(self._stack))):
            if isinstance(entry := self._stack[depth], Call):
                break
            if entry.closer == closer:
                del self._stack[depth:]
                return entry
        return None

    def begin_for(self, loop: Loop) -> int | None:
        self._unwind(loop.closer)
        if (self._run.variables.values[loop.name] - loop.limit) * loop.step > 0:
            return loop.closer + 1
        self._push(loop)
        return None

    def next(self, place: int) -> int | None:
        stack, run = self._stack, self._run
        loop = stack.pop() if stack and stack[-1].closer == place else self._unwind(place)
        if not isinstance(loop, Loop):
            raise BasicError(errors.UNEXPECTED_NEXT)
        _, start, name, limit, step, is_integer = loop
        values = run.variables.values
        value = values[name] = (integer if is_integer else run.real)(values[name] + step)
        run.owed += 0 if is_integer else _REAL_NEXT_MS
        if value > limit if step > 0 else value < limit if step else value == limit:
            return None
        stack.append(loop)
        return start

    def begin_while(self, place: int, closer: int, condition: float) -> int | None:
        self._unwind(closer)
        if not condition:
            return closer + 1
        self._push(Loop(closer, place))
        return None

    def end_while(self, place: int) -> int:
        if not (loop := self._unwind(place)):
            raise BasicError(errors.UNEXPECTED_WEND)
        return loop.start

    # DATA and DEF FN

    def _items(self, start: int) -> Iterator[tuple[int, bytes, bool]]:
        for statement in self.statements[start:]:
            if statement.word == "DATA" and statement.line != DIRECT:
                for field in printing.fields(statement.tokens[1].text):
                    yield statement.line, *field

    def restore(self, line: int | None) -> None:
        self._data = self._items(1 if line is None else self.go_to(line))

    def read(self, kind: str) -> float | bytes:
        self._data = self._data or self._items(1)
        if not (item := next(self._data, None)):
            raise BasicError(errors.DATA_EXHAUSTED)
        if (value := printing.converted(item[1], item[2], kind)) is None:
            raise BasicError(errors.SYNTAX, line=item[0])
        return value

    def apply(self, name: str, *values: Any) -> Any:
        if name not in self.functions:
            raise BasicError(errors.NO_FUNCTION)
        kinds, function = self.functions[name]
        if len(kinds) != len(values):
            raise BasicError(errors.SYNTAX)
        if any((kind == STRING) != isinstance(value, bytes) for kind, value in zip(kinds, values)):
            raise BasicError(errors.MISMATCH)
        return function(*(integer(v) if kind == INTEGER else v for kind, v in zip(kinds, values)))

    # Errors

    def on_error(self, line: int) -> None:
        """Switched off within its own subroutine, it reports the error after all."""
        run = self._run
        run.error_line = line and self.go_to(line) and line
        if not line and self.failed_at is not None:
            raise BasicError(run.error, line=run.error_at)

    def resume(self, line: int | None, skips: bool) -> int:
        if self.failed_at is None:
            raise BasicError(errors.UNEXPECTED_RESUME)
        place, failed = (
            self.go_to(line) if line else self.failed_at,
            self.statements[self.failed_at],
        )
        self.failed_at, self._run.error, self._run.error_at = None, 0, 0
        return (failed.next_line if failed.word == "IF" else place + 1) if skips else place
