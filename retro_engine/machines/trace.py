"""Watching a listing run: its routines and its machine calls, in the original's words."""

import sys
from collections import deque
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NamedTuple, TypeVar

from retro_engine.machines.geometry import Rect

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

_ROUTINES: dict[CodeType, tuple[str, ...]] = {}


def routine(*names: str) -> Callable[[F], F]:
    """Give a function its name in the original; one name for each listing, if there are two."""

    def register(function: F) -> F:
        _ROUTINES[function.__code__] = names
        return function

    return register


def code_of(name: str) -> list[CodeType]:
    """That of each function which has this name in an original."""
    return [code for code, names in _ROUTINES.items() if name in names]


def running_routine(listing: int = 0) -> str:
    """The innermost `routine` on the stack; where there is none, the Python function."""
    frame: FrameType | None = sys._getframe(1)
    own_name = ""
    while frame:
        if names := _ROUTINES.get(frame.f_code):
            return names[min(listing, len(names) - 1)]
        if not own_name and not frame.f_globals.get("__name__", "").startswith("retro_engine."):
            own_name = frame.f_code.co_qualname.partition(".<")[0].rpartition(".")[2]
        frame = frame.f_back
    return own_name


class TraceStyle(NamedTuple):
    """What a program tells the tracer of its own text."""

    where: Callable[[], str] = running_routine  # a routine's name, or a line number
    depth: Callable[[], int | None] = lambda: 0  # of its calls; None where no step may end


class Line(NamedTuple):
    routine: str
    statement: str
    touched: list[Rect]


class Tracer:
    """Records a machine's calls, and reports each when it has run."""

    def __init__(self, style: Callable[[], TraceStyle], after_call: Callable[[Line], None]) -> None:
        self.lines: deque[Line] = deque(maxlen=80)
        self._style = style
        self._after_call = after_call
        self._running: Line | None = None

    def watch(self, statement: Callable[[], str], run: Callable[[], T]) -> T:
        if self._running:  # a call within a call
            return run()
        try:
            line = Line(self._style().where(), statement(), [])
        except (TypeError, ValueError):  # let the call itself say what is wrong
            return run()
        self.lines.append(line)
        self._running = line
        try:
            result = run()
        finally:
            self._running = None
        self._after_call(line)
        return result

    def note(self, routine: str, statement: str) -> None:
        """A step of the program that calls no machine."""
        self.lines.append(line := Line(routine, statement, []))
        self._after_call(line)

    def touch(self, rect: Rect) -> None:
        if self._running:
            self._running.touched.append(rect)
