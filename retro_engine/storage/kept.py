"""The games kept in the data folder: each is an ordinary game file, written after every move.

games/PROGRAM/DATE-TIME-LOT.json   one game; the file's time says when it was last played
quick-saves/PROGRAM.json           a copy of the latest quick save
PROGRAM.json, PROGRAM-earlier.json the first release's two slots, moved when they are resumed
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retro_engine.language import Text
from retro_engine.storage.files import MEGABYTE
from retro_engine.storage.folders import Storage

_WHEN = Text("%d/%m/%Y %H:%M", "%Y-%m-%d %H:%M")


class KeptFile(NamedTuple):
    time_ns: int
    path: Path
    size: int

    @property
    def when(self) -> Text:
        moment = time.localtime(self.time_ns // 10**9)
        return Text(*(time.strftime(form, moment) for form in _WHEN))


def _look_at(path: Path) -> KeptFile | None:
    with suppress(OSError):
        found = path.stat()
        return KeptFile(found.st_mtime_ns, path, found.st_size)
    return None


def content(path: Path) -> bytes | None:
    """A small file's bytes, if it is there to be read."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= MEGABYTE:
            return path.read_bytes()
    return None


class KeptGames:
    def __init__(self, storage: Storage, program: str, suffix: str = ".json") -> None:
        self._suffix = suffix
        self.quick_save = storage.folder / "quick-saves" / f"{program}.json"
        self._storage = storage
        self._folder = storage.folder / "games" / program
        self._slots = [storage.folder / f"{program}{end}.json" for end in ("", "-earlier")]

    def files(self) -> list[KeptFile]:
        """The latest first."""
        slots = list(filter(None, map(_look_at, self._slots)))
        if len(slots) == 2:  # a copied folder may have lost its times, but the names still tell
            slots[1] = slots[1]._replace(time_ns=min(slots[1].time_ns, slots[0].time_ns - 1))
        games = filter(None, map(_look_at, self._folder.glob(f"[!.]*{self._suffix}")))
        return sorted([*games, *slots], reverse=True)

    def holding(self, data: bytes) -> Path | None:
        same_size = (file.path for file in self.files() if file.size == len(data))
        return next((path for path in same_size if content(path) == data), None)

    def write(self, data: bytes, path: Path | None = None, before: bytes | None = None) -> Path:
        """Go on with the file that held `before`. If another copy of the program has changed it
        since, the game has forked, and this branch gets a file of its own.
        """
        if path and content(path) != before:
            path = None
        target = path if path and path not in self._slots else self._fresh_path()
        self._storage.keep(target, data)
        if path and path in self._slots:
            self._storage.forget(path)
        return target

    def _fresh_path(self) -> Path:
        stem = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}"
        return self._folder / (stem + self._suffix)
