"""The variables of a pupil's listing, for the panel."""

import reprlib
import sys
from collections.abc import Callable, Iterator, Mapping
from types import FrameType

from retro_engine.frontend.status import Table, array
from retro_engine.language import Text, verbatim

_SHOWN = (int, float, str, bytes, list, tuple, dict, set, type(None))
_MOST_VARIABLES, _MOST_ITEMS = 40, 12
_GLOBALS = Text("Variables globales", "Global variables")
_LOCALS = Text("Dans {name}", "In {name}")


class OwnVariables:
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

    def __call__(self) -> list[Table]:
        if not (main := self._main):
            return []
        frames, frame = [], sys._getframe().f_back
        while frame and frame is not main:
            frames += [frame] * (frame.f_globals is main.f_globals)
            frame = frame.f_back
        tables: list[Table] = []
        for own in (*frames[:3], main) if frame else (main,):
            tables += _tables(_LOCALS.format(name=own.f_code.co_name), own.f_locals)
        return [*tables, *_tables(_GLOBALS, main.f_globals)]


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
        if isinstance(v, _SHOWN) and n.isidentifier() and n[:2] != "__"
    ]
    if simple := [(name, _written(v)) for name, v in own[:_MOST_VARIABLES] if not _is_grid(v)]:
        yield Table(title, simple)
    for name, value in own[:_MOST_VARIABLES]:
        if isinstance(value, list) and _is_grid(value):
            rows = [
                [_written(item)[:6] for item in row[:_MOST_ITEMS]] for row in value[:_MOST_ITEMS]
            ]
            yield array(verbatim(name), rows, range(len(rows[0])), range(len(rows)))
