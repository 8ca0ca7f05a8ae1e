"""Running a program's code, a block at a time and at the machine's pace."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from types import CodeType, TracebackType
from typing import Any, NamedTuple, NoReturn, Protocol

from retro_engine.language import Text
from retro_engine.languages.pascal.checker import typed
from retro_engine.languages.pascal.checker.library import builtins_of
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.generator.blocks import block_at
from retro_engine.languages.pascal.generator.instructions import Code, Start, Switch
from retro_engine.languages.pascal.reals import TooLarge
from retro_engine.languages.pascal.runtime import numbers
from retro_engine.languages.pascal.runtime.faults import Checks, Fault, Halt, IoError, RunError
from retro_engine.languages.pascal.runtime.memory import Memory
from retro_engine.languages.pascal.runtime.state import Library, Run, Surroundings
from retro_engine.languages.pascal.runtime.terminal import Terminal
from retro_engine.languages.pascal.syntax.tokens import Span
from retro_engine.machines.machine import Meter

_DEEP_CALLS = Text(
    "La mémoire est pleine après {count} appels emboîtés. Qu'est-ce qui arrête {routine} ?",
    "The memory is full after {count} nested calls. What stops {routine}?",
)
_LARGE_VARIABLES = Text(
    "Les variables ne tiennent pas dans la mémoire : réduisez un tableau, ou ses éléments.",
    "The variables do not fit in the memory: make an array, or its elements, smaller.",
)
_NOT_CALLED = Text("{routine} n'est pas en cours d'appel.", "{routine} is not being called.")
_OUTSIDE = Text(
    "Une adresse ou une valeur sort de ce que tient la mémoire.",
    "An address or a value goes past what the memory holds.",
)
_LARGE_REAL = Text("Un réel ne dépasse pas {largest}.", "A real does not go past {largest}.")
_FEW_CALLS = 20  # with no more than these, a full stack is not due to recursion


class Frame(NamedTuple):
    routine: typed.Routine
    address: int
    statement: Span


class Watcher(Protocol):
    def wants_statements(self) -> bool:
        """It is asked at each tick. Meanwhile the program runs in a slower form."""

    def before(self, statement: Span) -> None: ...


def _arm_for(code: Code, switch: Switch, value: int) -> int:
    """The place to which a CASE goes."""
    arms = (label for values, label in switch.targets if value in values)
    return code.places[next(arms, switch.otherwise)]


class Interpreter:
    def __init__(self, code: Code, around: Surroundings[Terminal], meter: Meter) -> None:
        self.code, self._meter, self._terminal = code, meter, around.terminal
        dialect, layout = code.dialect, code.dialect.layout
        units = [dialect.units[name] for name in code.program.units]
        self.memory = Memory(layout, max([layout.heap_start, *(u.heap_start for u in units)]))
        files = {name: file.offset for name, file in code.program.console_files.items()}
        self._run = Run(around, self.memory, self, files)
        self._end = len(code.instructions)
        self.place = 0  # of the running instruction. It is right whenever anyone can look
        self._calls: list[tuple[int, int, object]] = [(self._end, 0, None)]  # place, frame, held
        self._places_by_line: dict[CodeType, list[int]] = {}
        self._names = self._names_for_the_code(Checks(code.sites, self.memory, around.remark))
        kinds = (*dialect.libraries, *(unit.library for unit in units))
        self._libraries: list[Library[Terminal]] = [kind(self._run) for kind in kinds]
        for kind, library in zip(kinds, self._libraries):
            for name, builtin in builtins_of(kind).items():
                self._names[f"builtin_{name}"] = getattr(library, builtin.method)

    def _names_for_the_code(self, checks: Checks) -> dict[str, Any]:
        code, memory = self.code, self.memory
        methods = {
            name: getattr(part, name)
            for part in (memory, checks)
            for name in vars(type(part))
            if name[0] != "_"
        }
        switches = {
            place: cache(partial(_arm_for, code, switch))
            for place, switch in enumerate(code.instructions)
            if isinstance(switch, Switch)
        }
        return {
            **methods,
            **{helper.__name__: helper for helper in numbers.HELPERS},
            "real": memory.layout.reals.rounded,
            "m": memory.cells,
            "memory": memory,
            "fp": memory.layout.stack_top - code.program.routines[0].cells,
            "held": None,
            "calls": self._calls,
            "switches": switches,
            "meter": self._meter,
            "interpreter": self,
            "attempt": self._attempt,
            "exit_from": self._exit_from,
            "stack_overflow": self._stack_overflow,
        }

    # What can be seen

    @property
    def frame(self) -> int:
        return int(self._names["fp"])

    @property
    def depth(self) -> int:
        return len(self._calls)

    def frames(self) -> list[Frame]:
        """The innermost is first. Once the program has ended, its own is left."""
        callers = [(after - 1, frame) for after, frame, _ in reversed(self._calls[1:])]
        code = self.code
        return [
            Frame(code.routines[place], frame, code.statements[place])
            for place, frame in [(self.place, self.frame), *callers]
        ]

    # Running

    def run(self, watcher: Watcher, start_tick: Callable[[], None]) -> None:
        """To the end. Raises RunError, and whatever the terminal does."""
        try:
            if self.frame < self.memory.heap:
                self._stack_overflow()
            with suppress(Halt):
                self._run_blocks(watcher, start_tick)
        except RunError as error:
            self._find_place(error.__traceback__)
            raise
        except TooLarge as error:
            self._find_place(error.__traceback__)
            largest = self.memory.layout.reals.largest
            raise RunError(Fault.REAL, _LARGE_REAL.format(largest=largest)) from error
        except (IndexError, OverflowError, ValueError) as error:  # its own checks are turned off
            self._find_place(error.__traceback__)
            raise RunError(Fault.RANGE, _OUTSIDE) from error
        finally:
            for library in self._libraries:
                library.finish()

    def _run_blocks(self, watcher: Watcher, start_tick: Callable[[], None]) -> None:
        meter, end, place = self._meter, self._end, 0
        instructions = self.code.instructions
        quick, careful = self._unmade_blocks(False), self._unmade_blocks(True)
        while True:
            start_tick()
            if watcher.wants_statements():
                while meter.owed < meter.tick_left and place != end:
                    self.place = place
                    if isinstance(start := instructions[place], Start):
                        watcher.before(start.span)
                    place = careful[place]()
            else:
                while meter.owed < meter.tick_left:
                    place = quick[place]()
            self.place = 0 if place == end else place
            meter.catch_up()
            if place == end:
                return
            self._terminal.check_break_key()

    def _unmade_blocks(self, one_statement: bool) -> list[Callable[[], int]]:
        """Each makes itself when it is first called. The one past the end ends the tick."""

        def make(place: int) -> int:
            python, places = block_at(self.code, place, one_statement)
            exec(compile(python, "<pascal>", "exec"), self._names)
            blocks[place] = self._names["block"]
            self._places_by_line[self._names["block"].__code__] = places
            return blocks[place]()

        def end() -> int:
            self._meter.tick_left = 0
            return self._end

        blocks: list[Callable[[], int]] = [
            *(partial(make, place) for place in range(self._end)),
            end,
        ]
        return blocks

    def _find_place(self, traceback: TracebackType | None) -> None:
        while traceback:
            if places := self._places_by_line.get(traceback.tb_frame.f_code):
                self.place = places[traceback.tb_lineno - 1]
            traceback = traceback.tb_next

    # The generated code calls these.

    def _attempt(
        self, routine: Callable[..., object], failed: object, *arguments: object
    ) -> object:
        """Input or output. `failed` is what it gives if it fails; if that is None, the run ends."""
        try:
            value = routine(*arguments)
        except IoError as error:
            self._run.io_result = error.result
            if failed is None:
                raise
            return failed
        if not self.code.dialect.has(Extra.KEPT_IORESULT):
            self._run.io_result = 0
        return value

    def _exit_from(self, number: int) -> None:
        """Each routine on the way is made to return to its caller's END."""
        code, calls = self.code, self._calls
        routine = code.program.routines[number]
        changed = []
        for after, frame, held in reversed(calls[1:]):
            caller = code.routines[after - 1]
            changed.append((code.places[code.ends[caller].exit], frame, held))
            if caller is routine:
                calls[-len(changed) :] = reversed(changed)
                return
        raise RunError(Fault.EXIT, _NOT_CALLED.format(routine=routine.name))

    def _stack_overflow(self) -> NoReturn:
        if self.depth <= _FEW_CALLS:
            raise RunError(Fault.STACK, _LARGE_VARIABLES)
        routine = self.code.routines[self._calls[-1][0] - 1].name
        raise RunError(Fault.STACK, _DEEP_CALLS.format(count=self.depth - 1, routine=routine))
