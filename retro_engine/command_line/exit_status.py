"""Each way in which a command can end, as a status and one line at most."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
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
    if threading.current_thread() is threading.main_thread():
        for name in ("SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, _terminate)
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")  # a Windows console may lack a name's letters
    if sys.stderr is None:  # or print() would send errors to standard output
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115


def _terminate(*_: object) -> NoReturn:
    """Being told to stop is like Ctrl+C: the recordings are written."""
    raise KeyboardInterrupt
