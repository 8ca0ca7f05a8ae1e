"""Keeping the window alive under a listing that we did not write.

It may loop without one machine call, wait in Python's `input`, or catch every exception. The
listing stays in the main thread, where pygame must be too, and a signal borrows that thread
whenever the window has been left alone.
"""

import _thread
import builtins
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import NoReturn

from retro_engine.command_line.exit_status import exit_status
from retro_engine.language import Text
from retro_engine.runner import Run
from retro_engine.storage.carried import ENGINE

_ENGINE = str(ENGINE)
_PERIOD = 0.05  # seconds
_IN_THE_TERMINAL = Text(
    "Le programme attend une réponse dans le terminal.",
    "The program is waiting for an answer in the terminal.",
)


@contextmanager
def watched(run: Run) -> Iterator[None]:
    """While the body runs, Esc twice and closing the window end it, whatever it does."""
    front_end = run.front_end
    front_end.clock.on_close_ignored = lambda: _end_process(run)
    if run.settings.headless or threading.current_thread() is not threading.main_thread():
        yield
    else:
        python_input = builtins.input
        builtins.input = lambda prompt="": _ask(run, lambda: python_input(prompt))
        try:
            with _interruptions(run):
                yield
        finally:
            builtins.input = python_input
    if front_end.clock.closing:  # the listing caught it, and then returned
        front_end.clock.on_close_ignored = lambda: None
        front_end.clock.end_run()


@contextmanager
def _interruptions(run: Run) -> Iterator[None]:
    if sys.platform == "win32":
        number = signal.SIGBREAK
    else:
        number = signal.SIGUSR1
    done, main, depth = threading.Event(), threading.get_ident(), _engine_depth(sys._getframe())
    since_closing = 0

    def interrupt() -> None:
        while not done.wait(_PERIOD):
            if sys.platform == "win32":
                _thread.interrupt_main(number)
            else:  # a real signal also gets into time.sleep and other blocking calls
                signal.pthread_kill(main, number)

    def serve(_: int, frame: FrameType | None) -> None:
        nonlocal since_closing
        if run.front_end.clock.closing and not done.is_set():
            since_closing += 1
        if since_closing * _PERIOD > 0.5:  # time enough for a `finally` to close its files
            _end_process(run)
        in_a_machine_call = _engine_depth(frame) > depth
        if not (done.is_set() or since_closing or in_a_machine_call):
            run.front_end.stay_alive()

    signal.signal(number, serve)
    threading.Thread(target=interrupt, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _engine_depth(frame: FrameType | None) -> int:
    """How many times the stack passes from other code into the engine's."""
    entries, inside = 0, False
    while frame:
        file = frame.f_code.co_filename
        if not file.endswith("contextlib.py"):
            if file.startswith(_ENGINE) and not inside:
                entries += 1
            inside = file.startswith(_ENGINE)
        frame = frame.f_back
    return entries


def _ask(run: Run, read: Callable[[], str]) -> str:
    """Python's own `input`, in a thread, while this one serves the window."""
    outcome: list[str | Exception] = []

    def wait_for_line() -> None:
        try:
            outcome.append(read())
        except Exception as error:
            outcome.append(error)

    reader = threading.Thread(target=wait_for_line, daemon=True)
    reader.start()
    run.front_end.status.notify(_IN_THE_TERMINAL)
    try:
        while reader.is_alive():
            run.front_end.stay_alive()
            reader.join(_PERIOD)
    except BaseException as stop:  # Python cannot shut down while a thread reads standard input
        _end_process(run, 130 if isinstance(stop, KeyboardInterrupt) else 0)
    run.front_end.status.notify(None)
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]


def _end_process(run: Run, status: int = 0) -> NoReturn:
    run.front_end.close()
    status = exit_status(run.name, sys.argv[1:], run.write_outputs) or status
    with suppress(OSError):
        sys.stderr.flush()
    os._exit(status)
