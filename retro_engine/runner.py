"""One run: open a host, put machines behind its glass, and write what the flags ask for."""

import json
import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn, TypeVar

from retro_engine.errors import Closed, InputError, Leave, one_line
from retro_engine.files import write_safely
from retro_engine.games.commands import SomeRefused
from retro_engine.hosts.base import BaseHost
from retro_engine.hosts.headless import Headless
from retro_engine.machines.art import Font
from retro_engine.machines.charset import load_charset
from retro_engine.machines.machine import Machine

M = TypeVar("M", bound=Machine)


class Run:
    def __init__(self, name: str, args: Namespace, machines: Sequence[type[Machine]]) -> None:
        """Check everything that can be checked before a window opens."""
        self.name = name
        self.args = args
        self.state: Callable[[], dict[str, object]] = lambda: {"moves": [], "over": False}
        self._charsets = dict(_charset_for(path, machines) for path in args.charset)
        _check_outputs(args)
        self.host = _open_host(args)

    def power_on(self, model: type[M], language: str = "fr") -> M:
        """`language` is that of the glass, unless --lang gives one."""
        machine = model(self.host, self._charsets, self.args.lang or language, self.args.no_flash)
        self.host.attach(machine)
        return machine

    @contextmanager
    def until_closed(self) -> Iterator[None]:
        """Run the body until it ends or the host closes, then write the outputs."""
        try:
            with suppress(Closed, Leave):
                yield
        except KeyboardInterrupt:
            self._write_outputs()
            raise
        finally:
            self.host.close()
        self._write_outputs()

    def report(self) -> dict[str, object]:
        host = self.host
        return {
            "program": self.name,
            "text": host.machine.text(),
            "sounds": [{"hz": round(tone.hz, 2), "ms": tone.ms} for tone in host.recorder.tones],
            "flashes": host.flashes,
            "machine_ms": round(host.now),
            "state": self.state(),
        }

    def _write_outputs(self) -> None:
        args, host = self.args, self.host
        if args.screenshot:
            write_safely(args.screenshot, host.machine.frame().png())
        if args.report == Path("-"):
            print(json.dumps(self.report()))
        elif args.report:
            write_safely(args.report, json.dumps(self.report()).encode() + b"\n")
        if args.wav:
            write_safely(args.wav, host.recorder.wav(host.now))
        if args.gif:
            host.recorder.see(host.machine, host.monitor, host.now)
            write_safely(args.gif, host.recorder.gif(host.now))


def _charset_for(path: Path, machines: Sequence[type[Machine]]) -> tuple[str, Font]:
    name, font = load_charset(path)
    if not any(name in machine.FONTS for machine in machines):
        raise InputError(
            f"{path} is a character set of another machine than the {machines[0].MODEL}"
        )
    return name, font


def _check_outputs(args: Namespace) -> None:
    for path in filter(None, (args.screenshot, args.report, args.wav, args.gif)):
        if os.path.isdir(path):
            raise InputError(f"cannot write {path}: it is a folder")
        if not os.path.isdir(path.parent):
            raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    if args.gif and not find_spec("PIL"):
        raise InputError('--gif needs Pillow: in the project\'s folder, pip install ".[gif]"')


def _open_host(args: Namespace) -> BaseHost:
    if args.headless:
        return Headless(args)
    try:
        from retro_engine.hosts.window import Window
    except ModuleNotFoundError as error:
        raise InputError(
            f"{error.name} is missing: in the project's folder, pip install ."
        ) from None
    return Window(args)


def exit_status(name: str, action: Callable[[], object]) -> int:
    """Do the action, and turn each way in which it can end into a status and one line at most."""
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, _terminate)
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")  # a Windows console may lack a name's letters
    try:
        action()
        sys.stdout.flush()
    except InputError as error:
        print(one_line(f"{name}: {error}"), file=sys.stderr)
        return 2
    except SomeRefused:
        return 2
    except KeyboardInterrupt:
        print(f"{name}: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:  # as under `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:  # as when standard output is a full disk
        print(one_line(f"{name}: {error}"), file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    return 0


def _terminate(*_: object) -> NoReturn:
    """Being told to stop is like Ctrl+C: the game is kept and the recordings are written."""
    raise KeyboardInterrupt
