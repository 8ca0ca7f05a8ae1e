"""Each way in which a command can end, as a status and one line at most."""

import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from retro_engine.command_line.terminal import choose_language, warn
from retro_engine.errors import InputError, SomeRefused
from retro_engine.language import Text, within
from retro_engine.storage.files import cause_of

# Windows reports a pipe whose reader has gone as a bad argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def is_closed_pipe(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in _CLOSED_PIPE and not error.filename


def exit_status(name: str, words: Sequence[str], action: Callable[[], object]) -> int:
    choose_language(words)
    _prepare_process()
    try:
        action()
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        warn(within(name, error.reason))
        return 2
    except SomeRefused:
        return 2
    except KeyboardInterrupt:
        warn(within(name, Text("interrompu", "interrupted")))
        return 130
    except OSError as error:  # standard output is a pipe under `head`, or a full disk
        if sys.stdout:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not is_closed_pipe(error):
            warn(within(name, cause_of(error)))
            return 2
    return 0


def _prepare_process() -> None:
    stop_signals = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]
    with suppress(ValueError):  # only the main thread may set these
        for number in stop_signals:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, _terminate)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows console may lack a name's letters
    if sys.stderr is None:  # or print() would send errors to standard output
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115


def _terminate(*_: object) -> NoReturn:
    """Being told to stop is like Ctrl+C: the recordings are written."""
    raise KeyboardInterrupt
