"""A pupil's Python listing, run in the page. The page stops it by ending the whole worker."""

import builtins
import linecache
import runpy
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import FrameType
from typing import Any

from retro_engine.command_line.terminal import warn
from retro_engine.languages.python import running
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Host, Run

_LINES_BETWEEN_LOOKS = 500


def run_listing(name: str, source: str, words: Sequence[str], host: Host) -> None:
    path = Path(Path(name).stem.strip(".") or "listing").with_suffix(".py")
    path.write_text(source, "utf-8", errors="replace")
    linecache.clearcache()
    running.host, running.watch = host, _watched
    sys.argv = [str(path), *words]
    try:
        runpy.run_path(str(path), run_name="__main__")
    except SystemExit as end:
        if isinstance(end.code, str):
            print(end.code, file=sys.stderr)
    except Exception as error:  # before `run`, which explains the mistakes after it
        own = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        line, said = (own or [0])[-1], str(error)
        if isinstance(error, SyntaxError):
            line, said = error.lineno, error.msg
        mistake = running.IN_A_FILE.format(
            name=path, line=line, error=f"{type(error).__name__}: {said}"
        )
        warn(mistake)


@contextmanager
def _watched(run: Run) -> Iterator[None]:
    """There are no signals here, so the listing's own lines let the picture catch up. Nor is
    there a terminal, so `input` asks on the machine's screen.
    """
    lines, script = count(1), sys.argv[0]

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if not next(lines) % _LINES_BETWEEN_LOOKS:
            run.front_end.stay_alive()
        return trace

    def ask(prompt: object = "") -> str:
        machine = run.front_end.machine
        if isinstance(machine, Cpc):
            machine.print(str(prompt), end="")
            return machine.line_input() or ""
        assert isinstance(machine, Apple2)
        machine.text_mode()
        machine.write(str(prompt))
        return machine.readln()

    python_input, builtins.input = builtins.input, ask
    sys.settrace(lambda frame, *event: trace if frame.f_code.co_filename == script else None)
    try:
        yield
    finally:
        sys.settrace(None)
        builtins.input = python_input
