"""Where a pupil's Python is, and what its variables hold, for the panel."""

import linecache
import reprlib
import sys
from collections.abc import Callable, Iterator, Mapping
from types import FrameType

from retro_engine.frontend.parts import Table, array
from retro_engine.language import Text, verbatim
from retro_engine.workbench.stepping import GLOBALS, LOCALS

_SHOWN = (int, float, str, bytes, list, tuple, dict, set, type(None))
_MOST_VARIABLES, _MOST_ITEMS, _MOST_INNER_FRAMES = 40, 12, 3


class OwnFrames:
    """It keeps the main function's frame, so that its variables outlast it."""

    def __init__(self) -> None:
        self._main: FrameType | None = None

    def watch(self, program: Callable[..., object]) -> None:
        """Call this just before `program`."""
        code, before = getattr(program, "__code__", None), sys.getprofile()

        def catch(frame: FrameType, event: str, _: object) -> None:
            if frame.f_code is code:
                self._main = frame
                sys.setprofile(before)

        if code and not before:
            sys.setprofile(catch)

    def _running(self) -> list[FrameType]:
        """The listing's own frames, from the innermost to the main function's."""
        if not (main := self._main):
            return []
        inner, frame = [], sys._getframe().f_back
        while frame and frame is not main:
            if frame.f_globals is main.f_globals:
                inner.append(frame)
            frame = frame.f_back
        is_running = frame is main
        return [*inner[:_MOST_INNER_FRAMES], main] if is_running else [main]

    def variables(self) -> list[Table]:
        tables: list[Table] = []
        for frame in self._running():
            tables += _tables(LOCALS.format(name=frame.f_code.co_name), frame.f_locals)
        if self._main:
            tables += _tables(GLOBALS, self._main.f_globals)
        return tables

    def source_lines(self) -> list[str]:
        lines = linecache.getlines(self._main.f_code.co_filename) if self._main else []
        return [line.rstrip() for line in lines]

    def running_name(self) -> str:
        frames = self._running()
        return frames[0].f_code.co_name if frames else ""

    def running_place(self) -> int | None:
        frames = self._running()
        return frames[0].f_lineno - 1 if frames else None


def _is_grid(value: object) -> bool:
    rows = value[:_MOST_ITEMS] if type(value) is list else []
    return bool(rows) and all(type(row) is list and len(row) == len(rows[0]) > 0 for row in rows)


def _written(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 128:  # Python refuses to write the longest
        return f"~2**{value.bit_length()}"
    return f"{value:.6g}" if type(value) is float else reprlib.repr(value)


def _tables(title: Text, scope: Mapping[str, object]) -> Iterator[Table]:
    own = [
        (n, v)
        for n, v in scope.items()
        if isinstance(v, _SHOWN) and n.isidentifier() and not n.startswith("__")
    ]
    if simple := [(name, _written(v)) for name, v in own[:_MOST_VARIABLES] if not _is_grid(v)]:
        yield Table(title, simple)
    for name, value in own[:_MOST_VARIABLES]:
        if isinstance(value, list) and _is_grid(value):
            rows = [
                [_written(item)[:6] for item in row[:_MOST_ITEMS]] for row in value[:_MOST_ITEMS]
            ]
            yield array(verbatim(name), rows, range(len(rows[0])), range(len(rows)))
