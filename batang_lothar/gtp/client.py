"""Another engine as an opponent, for `match`."""

import os
import re
import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from batang_lothar.rules import Othello, Position
from retro_engine.errors import InputError, quoted
from retro_engine.games.rules import PASS
from retro_engine.games.search import RESIGN, SearchContext

_LONGEST_REPLY = 1 << 16
_COLOURS = ("black", "white")


class Engine:
    def __init__(
        self, name: str, process: "subprocess.Popen[bytes]", output: BinaryIO, patience: float
    ) -> None:
        self._name = quoted(name, limit=60)
        self._process = process
        self._output = output
        self._patience = patience
        self._unread = ""
        self._known: list[str] | None = None  # the game as the engine has it

    def __call__(self, position: Position, context: SearchContext) -> str:
        self._catch_up(context.history)
        move = self.ask(f"genmove {_COLOURS[position.side]}").lower()
        if move == RESIGN:
            self._known = None
        elif move not in Othello().legal_moves(position):
            number = len(context.history) + 1
            raise self._failure(f"played an illegal move, {quoted(move)}, at move {number}")
        else:
            self._known = [*context.history, move]
        return move

    def _catch_up(self, history: Sequence[str]) -> None:
        if self._known is None or list(history[: len(self._known)]) != self._known:
            self.ask("boardsize 8")
            self.ask("clear_board")
            self._known = []
        for number in range(len(self._known), len(history)):
            # Some engines want to be told of a pass; gtp-rhino makes it itself, and refuses.
            move = history[number]
            self.ask(f"play {_COLOURS[number % 2]} {move}", may_refuse=move == PASS)

    def ask(self, command: str, may_refuse: bool = False) -> str:
        assert self._process.stdin
        with suppress(OSError):  # a dead engine is reported just below
            self._process.stdin.write(f"{command}\n".encode())
        reply = self._reply_to(command)
        if reply[0] == "?" and not may_refuse:
            raise self._failure(f"refused '{command}': {quoted(reply[1:].strip())}")
        return reply[1:].strip()

    def _reply_to(self, command: str) -> str:
        start = time.monotonic()
        while True:
            status = self._process.poll()
            self._unread += self._output.read(_LONGEST_REPLY).decode("latin-1").replace("\r", "")
            if reply := re.search(r"^([=?].*?)\n\n", self._unread, re.DOTALL | re.MULTILINE):
                self._unread = self._unread[reply.end() :]
                return reply[1]
            waited = time.monotonic() - start
            if len(self._unread) >= _LONGEST_REPLY:
                raise self._failure(f"does not speak GTP: it says {quoted(self._unread)}")
            if status is not None:
                raise self._failure(f"died, with status {status}, before answering '{command}'")
            if waited > self._patience:
                raise self._failure(f"hangs: no answer to '{command}' in {self._patience:g} s")
            time.sleep(min(0.02, 0.0005 + waited / 50))

    def _failure(self, what: str) -> InputError:
        return InputError(f"the engine {self._name} {what}")


@contextmanager
def engine(command: str, patience: float) -> Iterator[Engine]:
    """Run an engine. It writes to a file: that, unlike a pipe, every system can read with a
    time limit and without a thread.
    """
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        sink = stack.enter_context(Path(folder, "replies").open("wb"))
        try:
            words = _words(command)
            process = subprocess.Popen(
                words or [""],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=sink,
                stderr=subprocess.DEVNULL,
            )
        except (OSError, ValueError) as error:
            cause = (
                getattr(error, "strerror", error) if command.strip() else "no command follows gtp:"
            )
            raise InputError(f"cannot start the engine {quoted(command, 60)}: {cause}") from None
        stack.callback(_stop, process)
        yield Engine(command, process, stack.enter_context(Path(sink.name).open("rb", 0)), patience)


def _words(command: str) -> list[str]:
    """Split as a shell would; but on Windows a backslash is part of a path."""
    reader = shlex.shlex(command, posix=True)
    reader.whitespace_split, reader.commenters = True, ""
    reader.escape = "" if os.name == "nt" else reader.escape
    return list(reader)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    try:
        process.communicate(b"quit\n", timeout=0.5)
    except (subprocess.TimeoutExpired, OSError):
        process.kill()
        process.wait()
