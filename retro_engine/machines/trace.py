"""Watching a listing run: its routines and its machine calls, in the original's words.

Both decorators return their function unchanged, and the tracer wraps a machine's methods only
while it is attached, so a run without the trace pays nothing.
"""

import sys
from collections import deque
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NamedTuple, Protocol, TypeVar

from retro_engine.machines.bezel import Rect

F = TypeVar("F", bound=Callable[..., Any])

_ROUTINES: dict[CodeType, tuple[str, ...]] = {}
_SYNTAX: dict[CodeType, Callable[..., str]] = {}


def routine(*names: str) -> Callable[[F], F]:
    """Give a function its name in the original; one name for each dialect, if there are two."""

    def register(function: F) -> F:
        _ROUTINES[function.__code__] = names
        return function

    return register


def call(syntax: Callable[..., str]) -> Callable[[F], F]:
    """Mark a machine call. `syntax` takes the call's arguments and writes the statement."""

    def register(method: F) -> F:
        _SYNTAX[method.__code__] = syntax
        return method

    return register


class Traceable(Protocol):
    touched: list[Rect] | None
    dialect: int

    def spell(self, statement: str) -> str: ...


class Line(NamedTuple):
    routine: str
    statement: str
    touched: list[Rect]


class Tracer:
    """Records the calls made on one machine, and reports each when it has run."""

    def __init__(self, machine: Traceable, after_call: Callable[[Line], None]) -> None:
        self.lines: deque[Line] = deque(maxlen=80)
        self.count = 0
        self._machine = machine
        self._after_call = after_call
        self._wrapped = [
            name
            for name in dir(type(machine))
            if getattr(getattr(type(machine), name), "__code__", None) in _SYNTAX
        ]
        for name in self._wrapped:
            setattr(machine, name, self._wrap(getattr(machine, name)))

    def detach(self) -> None:
        for name in self._wrapped:
            delattr(self._machine, name)

    def _wrap(self, method: Any) -> Callable[..., object]:
        syntax, machine = _SYNTAX[method.__code__], self._machine

        def traced(*args: object, **named: object) -> object:
            if machine.touched is not None:  # a call within a call
                return method(*args, **named)
            try:
                statement = machine.spell(syntax(*args, **named))
            except (TypeError, ValueError):  # let the call itself say what is wrong
                return method(*args, **named)
            line = Line(_routine_of(sys._getframe(1), machine.dialect), statement, [])
            self.lines.append(line)
            self.count += 1
            machine.touched = line.touched
            try:
                return method(*args, **named)
            finally:
                machine.touched = None
                if sys.exception() is None:
                    self._after_call(line)

        return traced


def _routine_of(caller: FrameType, dialect: int) -> str:
    """The innermost routine of the original; where there is none, the Python function."""
    frame: FrameType | None = caller
    own_name = ""
    while frame:
        if names := _ROUTINES.get(frame.f_code):
            return names[min(dialect, len(names) - 1)]
        if not own_name and not frame.f_globals["__name__"].startswith("retro_engine."):
            own_name = frame.f_code.co_qualname.partition(".<")[0].rpartition(".")[2]
        frame = frame.f_back
    return own_name
