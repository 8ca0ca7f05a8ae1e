"""Following a run by its statements: the trace, the steps and the stops."""

from bisect import bisect_left
from collections.abc import Callable, Collection

from retro_engine.frontend.front_end import FrontEnd
from retro_engine.languages.pascal.generator.instructions import Start
from retro_engine.languages.pascal.runtime.interpreter import Interpreter
from retro_engine.languages.pascal.syntax.tokens import Span


class Debugger:
    """A `Watcher`. A step ends before a statement, and never within one."""

    def __init__(
        self, interpreter: Interpreter, front_end: FrontEnd, stops: Callable[[], Collection[int]]
    ) -> None:
        self.interpreter, self._front_end, self._stops = interpreter, front_end, stops
        self._is_before_a_statement = False
        self._first_statements: dict[int, int] = {}  # by line: where its first one starts
        for instruction in interpreter.code.instructions:
            if isinstance(instruction, Start):
                line, start = instruction.span.first.position.line, instruction.span.start
                self._first_statements[line] = min(start, self._first_statements.get(line, start))
        self._lines = sorted(self._first_statements)
        self._pauses: set[int] = set()  # where the statements start that have a stop

    @property
    def routine(self) -> str:
        return self.interpreter.code.routines[self.interpreter.place].name

    @property
    def statement(self) -> Span:
        return self.interpreter.code.statements[self.interpreter.place]

    def depth(self) -> int | None:
        return self.interpreter.depth if self._is_before_a_statement else None

    def wants_statements(self) -> bool:
        """A stop on a line without a statement stands for the next line that has one."""
        places = (bisect_left(self._lines, line) for line in self._stops())
        lines = (self._lines[place] for place in places if place < len(self._lines))
        self._pauses = {self._first_statements[line] for line in lines}
        return bool(self._pauses) or self._front_end.is_followed

    def before(self, statement: Span) -> None:
        if statement.start in self._pauses:
            self._front_end.pause_at_the_next_step()
        if not self._front_end.is_followed:
            return
        self._is_before_a_statement = True
        try:
            self._front_end.machine.note_step(self.routine, statement.text)
        finally:
            self._is_before_a_statement = False
