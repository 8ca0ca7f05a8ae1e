"""The games and programs that are kept in the data folder, and written after every change.

games/PROGRAM/DATE-TIME-LOT.json   one game; the file's time says when it was last played
games/PROGRAM/DATE-TIME-LOT.bas    one typed program, with its language's suffix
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

_FOLDER = "games"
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


def keeper_of(path: Path, storage: Storage) -> str | None:
    """The program whose kept game or kept source has this path."""
    return path.parent.name if path.parent.parent == storage.folder / _FOLDER else None


class Followed(NamedTuple):
    thing: object
    path: Path
    data: bytes | None  # as it was last read or written here


class KeptFiles:
    def __init__(self, storage: Storage, program: str, suffix: str = ".json") -> None:
        self._suffix = suffix
        self._followed: Followed | None = None
        self.quick_save = storage.folder / "quick-saves" / f"{program}.json"
        self._storage = storage
        self._folder = storage.folder / _FOLDER / program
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

    def add(self, data: bytes) -> None:
        self._storage.keep(self._fresh_path(), data)

    def follow(self, thing: object, path: Path) -> None:
        """This game or program came from that kept file, and goes on in it."""
        self._followed = Followed(thing, path, content(path))

    def let_go(self) -> None:
        self._followed = None

    def go_back_to(self, earlier: Followed) -> None:
        """A branch has come round to the file that it left, so its own file is of no more use."""
        branch, self._followed = self.followed(earlier.thing), earlier
        if branch and branch.path != earlier.path and content(branch.path) == branch.data:
            self._storage.forget(branch.path)

    def followed(self, thing: object) -> Followed | None:
        return self._followed if self._followed and self._followed.thing is thing else None

    def others_than(self, thing: object) -> list[KeptFile]:
        own = self.followed(thing)
        return [file for file in self.files() if not (own and own.path == file.path)]

    def keep(self, thing: object, data: bytes) -> None:
        """In the file that it has, or else in a new one. If another copy of the program has
        changed that file since, the work has forked, and this branch gets a new file too.
        """
        own = self.followed(thing)
        earlier = own.path if own and content(own.path) == own.data else None
        path = earlier if earlier and earlier not in self._slots else self._fresh_path()
        self._storage.keep(path, data)
        self._followed = Followed(thing, path, data)
        if earlier and earlier in self._slots:
            self._storage.forget(earlier)

    def _fresh_path(self) -> Path:
        stem = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}"
        return self._folder / (stem + self._suffix)
