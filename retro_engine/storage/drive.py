"""The disc drive: a folder, or a disc image with a folder beside it for whatever is written.

Nothing is ever lost from either. An image is only read; a replaced file stays as .BAK; an erased
one, or an earlier .BAK, goes to the subfolder `.erased`, where its name also hides the image's own
copy.
"""

import math
import os
import re
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Protocol

from retro_engine.errors import InputError, quoted
from retro_engine.language import Text
from retro_engine.storage.drive_folder import LONGEST_NAME, DriveFolder, name_for
from retro_engine.storage.files import MEGABYTE, check_writable, read_bytes
from retro_engine.storage.folders import Storage

LARGEST_MB = 4
DISC_KB = 178  # what a folder is taken to hold, for the free space
# What one run of a program may write. Nothing is lost, so a file that replaces another counts too.
MOST_NEW_FILES, MOST_NEW_MB = 1000, 2

_PREFIX = re.compile(r"!?(?:(?P<user>\d*)[AB]?:)?", re.IGNORECASE)
_NAME = re.compile(r"[^./:\\\0-\x1f][^/:\\\0-\x1f]*")
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM\d|LPT\d)(\..*)?")  # on Windows, in any folder
_BAD_NAME = Text(
    "{name} n'est pas un nom de fichier : le lecteur n'a pas de dossiers",
    "{name} is not a file's name: the drive has no folders",
)
_NOT_FOUND = Text(
    "il n'y a pas de fichier {name} ; CAT les montre", "there is no file {name}; CAT lists them"
)
_TAKEN = Text("il y a déjà un fichier {name}", "there is a file {name} already")
_FULL = Text(
    "un programme peut écrire {files} fichiers ou {size} Mo au plus, à chaque lancement",
    "a program may write {files} files or {size} MB at most, each time that it is run",
).format(files=MOST_NEW_FILES, size=MOST_NEW_MB)


class Image(Protocol):
    """A disc, in whichever machine's format. Each of its users has files of their own."""

    free_kilobytes: int

    def sizes(self, user: int) -> dict[str, int]:
        """Each file's kilobytes, by name."""

    def hidden(self, user: int) -> Collection[str]: ...

    def read(self, name: str, user: int) -> bytes: ...


class BadName(InputError):
    pass


class NotFound(InputError):
    pass


class Taken(InputError):
    pass


class Full(InputError):
    pass


def user_in(typed: str) -> int | None:
    """The 1 of "1:GAME"."""
    prefix = _PREFIX.match(typed.strip())
    return int(prefix["user"]) if prefix and prefix["user"] else None


def _has_wildcards(name: str) -> bool:
    return "*" in name or "?" in name


def plain_name(typed: str, wildcards: bool = False) -> str:
    """In capitals, without the drive's letter or the "!" that silenced a cassette."""
    name = re.sub(r" +(?=\.)", "", _PREFIX.sub("", typed.strip(), count=1)).rstrip(". ")
    is_well_formed = len(name) <= LONGEST_NAME and _NAME.fullmatch(name)
    if not is_well_formed or (_has_wildcards(name) and not wildcards):
        raise BadName(_BAD_NAME.format(name=quoted(typed)))
    name = name.upper() if _has_wildcards(name) else name_for(name)
    if _DEVICE.fullmatch(name) or not _NAME.fullmatch(name):  # a sign may have become a dot
        raise BadName(_BAD_NAME.format(name=quoted(typed)))
    return name


def _matches(name: str, pattern: str) -> bool:
    """A star does not reach past the dot, and a square bracket is only itself."""
    stem, _, ending = name.partition(".")
    stem_pattern, _, ending_pattern = pattern.replace("[", "[[]").partition(".")
    return fnmatchcase(stem, stem_pattern) and fnmatchcase(ending, ending_pattern)


def folder_beside(file: Path, storage: Storage) -> Path | None:
    """The drive of a program that comes from a file. A kept program has the usual one."""
    is_kept = Path(os.path.abspath(file)).is_relative_to(storage.folder)
    return None if is_kept else file.parent


class Drive:
    def __init__(self, storage: Storage, folder: Path, disc: Image | None = None) -> None:
        self._storage, self._disc = storage, disc
        self._folder = DriveFolder(Path(os.path.realpath(folder)))
        self._erased = DriveFolder(self._folder.path / ".erased")
        self._erasures: Counter[str] = Counter()  # by name: how many are known to be set aside
        self.disc_file: Path | None = None  # that the image was read from
        self.user = 0  # of the image; the folder is everyone's
        self.begin_run()

    def begin_run(self) -> None:
        """The limits count from here."""
        self._new_files = self._new_bytes = 0
        self._folder.look_again()
        self._erased.look_again()

    # Reading

    def _sizes_on_the_disc(self) -> dict[str, int]:
        return self._disc.sizes(self.user) if self._disc else {}

    def _has(self, name: str) -> bool:
        if name in self._folder:
            return True
        return name in self._sizes_on_the_disc() and name not in self._erased

    def sizes(self) -> dict[str, int]:
        """Each file's kilobytes, by name."""
        sizes = {n: size for n, size in self._sizes_on_the_disc().items() if n not in self._erased}
        for name in self._folder.names():
            with suppress(OSError):
                sizes[name] = math.ceil(self._folder.path_for(name).stat().st_size / 1024)
        return dict(sorted(sizes.items()))

    def catalogue(self) -> dict[str, int]:
        """The same, without the disc's hidden files."""
        hidden = self._disc.hidden(self.user) if self._disc else ()
        return {name: size for name, size in self.sizes().items() if name not in hidden}

    def free_kilobytes(self) -> int:
        """What a real disc would have left; below zero if the folder holds more than one could."""
        free = self._disc.free_kilobytes if self._disc else DISC_KB
        added = sum(self.sizes().values()) - sum(self._sizes_on_the_disc().values())
        return free - added

    def find(self, typed: str, endings: tuple[str, ...] = ("", ".BAS", ".BIN")) -> str:
        name = plain_name(typed)
        wanted = [name] if "." in name else [name + ending for ending in endings]
        if not any(map(self._has, wanted)):  # it may have been put there meanwhile
            self._folder.look_again()
        if found := next(filter(self._has, wanted), None):
            return found
        raise NotFound(_NOT_FOUND.format(name=quoted(name)))

    def is_on_the_disc(self, name: str) -> bool:
        return bool(self._disc) and name not in self._folder

    def read(self, name: str) -> bytes:
        if self._disc and self.is_on_the_disc(name):
            return self._disc.read(name, self.user)
        return read_bytes(self._folder.path_for(name), LARGEST_MB)

    # Writing

    def _path(self, name: str) -> Path:
        path = self._folder.path_for(name)
        if path.is_symlink() or self._erased.path.is_symlink() or path.parent != self._folder.path:
            raise BadName(_BAD_NAME.format(name=quoted(name)))
        if path.exists():
            check_writable(path)
        return path

    def _count_as_new(self, data: bytes) -> None:
        if self._new_files >= MOST_NEW_FILES or self._new_bytes >= MOST_NEW_MB * MEGABYTE:
            raise Full(_FULL)
        self._new_files += 1
        self._new_bytes += len(data)

    def write(self, name: str, data: bytes) -> None:
        path = self._path(name)
        self._count_as_new(data)
        if self._has(name):
            self._back_up(name)
        self._storage.keep(path, data)

    def _back_up(self, name: str) -> None:
        backup, data = f"{name.rpartition('.')[0] or name}.BAK", self.read(name)
        if backup == name:
            self._set_aside(name)
            return
        if self._has(backup) and self.read(backup) != data:
            self._set_aside(backup)
        self._storage.keep(self._path(backup), data)

    def _set_aside(self, name: str) -> None:
        path, free = self._path(name), name
        while free in self._erased:
            self._erasures[name] += 1
            free = f"{name}.{self._erasures[name]}"
        if (target := self._erased.path_for(free)).is_symlink():
            raise BadName(_BAD_NAME.format(name=quoted(name)))
        self._storage.keep(target, self.read(name))
        self._storage.forget(path)

    def erase(self, typed: str) -> None:
        pattern = plain_name(typed, wildcards=True)
        if _has_wildcards(pattern):
            names = [name for name in self.sizes() if _matches(name, pattern)]
        else:
            names = [self.find(pattern, ("",))]
        if not names:
            raise NotFound(_NOT_FOUND.format(name=quoted(typed)))
        for name in names:
            self._set_aside(name)

    def rename(self, new: str, old: str) -> None:
        old = self.find(old, ("",))
        if self._has(new := plain_name(new)):
            raise Taken(_TAKEN.format(name=quoted(new)))
        self._path(old)  # if the old file cannot be removed, nothing is written
        self.write(new, self.read(old))
        self._set_aside(old)
