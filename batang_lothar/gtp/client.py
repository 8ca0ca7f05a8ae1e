"""Another engine as an opponent, for `match`."""

import os
import queue
import re
import shlex
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from batang_lothar.rules import Othello, Position
from retro_engine.errors import InputError, quoted
from retro_engine.games.rules import PASS
from retro_engine.games.search import RESIGN, SearchContext
from retro_engine.language import Text
from retro_engine.storage.files import cause_of

_LONGEST_REPLY = 1 << 16
_COLOURS = ("black", "white")


class Engine:
    def __init__(self, name: str, process: "subprocess.Popen[bytes]", patience: float) -> None:
        self._name = quoted(name, limit=60)
        self._process = process
        # Only a thread can read a pipe with a time limit on every system.
        self._output: queue.Queue[bytes] = queue.Queue(maxsize=16)
        threading.Thread(target=self._read, daemon=True).start()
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
            raise self._failure(
                Text(
                    "a joué un coup interdit, {move}, au coup {number}",
                    "played an illegal move, {move}, at move {number}",
                ).format(move=quoted(move), number=number)
            )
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
            raise self._failure(
                Text("a refusé '{command}' : {reply}", "refused '{command}': {reply}").format(
                    command=command, reply=quoted(reply[1:].strip())
                )
            )
        return reply[1:].strip()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while piece := pipe.read(_LONGEST_REPLY):
                self._output.put(piece)
        self._output.put(b"")

    def _reply_to(self, command: str) -> str:
        deadline = time.monotonic() + self._patience
        while not (reply := re.search(r"^([=?].*?)\n\n", self._unread, re.DOTALL | re.MULTILINE)):
            if len(self._unread) >= _LONGEST_REPLY:
                raise self._failure(
                    Text(
                        "ne parle pas GTP : il dit {reply}", "does not speak GTP: it says {reply}"
                    ).format(reply=quoted(self._unread))
                )
            try:
                if not (piece := self._output.get(timeout=max(0, deadline - time.monotonic()))):
                    status = self._process.wait(self._patience)
                    raise self._failure(
                        Text(
                            "s'est arrêté, avec le code {status}, sans répondre à '{command}'",
                            "died, with status {status}, before answering '{command}'",
                        ).format(status=status, command=command)
                    )
            except (queue.Empty, subprocess.TimeoutExpired):
                late = Text(
                    "est bloqué : pas de réponse à '{command}' en {seconds:g} s",
                    "hangs: no answer to '{command}' in {seconds:g} s",
                ).format(command=command, seconds=self._patience)
                raise self._failure(late) from None
            self._unread += piece.decode("latin-1").replace("\r", "")
        self._unread = self._unread[reply.end() :]
        return reply[1]

    def _failure(self, what: Text) -> InputError:
        return InputError(
            Text("le moteur {name} {what}", "the engine {name} {what}").format(
                name=self._name, what=what
            )
        )


@contextmanager
def engine(command: str, patience: float) -> Iterator[Engine]:
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    try:
        process = subprocess.Popen(_words(command) or [""], 0, stderr=subprocess.DEVNULL, **pipes)
    except (OSError, ValueError) as error:
        cause = (
            cause_of(error)
            if command.strip()
            else Text("aucune commande ne suit gtp:", "no command follows gtp:")
        )
        raise InputError(
            Text(
                "le moteur {name} ne démarre pas : {cause}",
                "cannot start the engine {name}: {cause}",
            ).format(name=quoted(command, 60), cause=cause)
        ) from None
    try:
        yield Engine(command, process, patience)
    finally:
        _stop(process)


def _words(command: str) -> list[str]:
    """Split as a shell would; but on Windows a backslash is part of a path."""
    reader = shlex.shlex(command, posix=True)
    reader.whitespace_split, reader.commenters = True, ""
    reader.escape = "" if os.name == "nt" else reader.escape
    return list(reader)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    assert process.stdin
    with suppress(subprocess.TimeoutExpired, OSError):
        with process.stdin as pipe:
            pipe.write(b"quit\n")
        process.wait(0.5)
    process.kill()
    process.wait()
