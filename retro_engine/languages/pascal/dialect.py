"""What tells one Pascal from another."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from retro_engine.languages.pascal.checker.layout import Layout
from retro_engine.languages.pascal.checker.typed import Action, Expression
from retro_engine.languages.pascal.checker.types import Ordinal, Type
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.mistakes import CompileError, Mistake
from retro_engine.languages.pascal.syntax.scanner import Spelling
from retro_engine.languages.pascal.syntax.tree import Call

# A form checks the call of a routine that has rules of its own, such as WRITE. Its first argument
# is the `ExpressionChecker`, which cannot be named here since it imports this module.
FunctionForm = Callable[[Any, Call], Expression]
ProcedureForm = Callable[[Any, Call], list[Action]]


class Unit(NamedTuple):
    """What USES brings."""

    library: type
    enumerations: Sequence[Ordinal] = ()
    heap_start: int = 0  # if it takes memory for itself: the first cell that it leaves free


class Speed(NamedTuple):
    """How many times as fast as Apple Pascal it runs, since that is where the costs were timed."""

    general: float
    with_reals: float


class Dialect(NamedTuple):
    spelling: Spelling
    layout: Layout
    speed: Speed
    error_number: Callable[[CompileError], int]
    operations: Mapping[str, str]  # as Python: those that it works out in a way of its own
    # The standard names
    types: Sequence[Type]
    console_files: Mapping[str, Type]
    functions: Mapping[str, FunctionForm]
    procedures: Mapping[str, ProcedureForm]
    libraries: Sequence[type]
    units: Mapping[str, Unit]
    missing: Mapping[str, Mistake]  # names that a program may count on, and why they are refused

    def has(self, extra: Extra) -> bool:
        return extra in self.spelling.extras
