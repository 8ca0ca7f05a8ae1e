"""The disc drive: a folder, or a disc image with a folder beside it for whatever is written.

Nothing is ever lost from either. An image is only read; a replaced file stays as .BAK; an erased
one, or an earlier .BAK, goes to the subfolder `.erased`, where its name also hides the image's own
copy.
"""

import math
import os
import re
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import chain, count
from pathlib import Path
from typing import Protocol

from retro_engine.errors import InputError, quoted
from retro_engine.language import Text
from retro_engine.storage.files import check_writable, read_bytes
from retro_engine.storage.folders import Storage

LARGEST_MB = 4

_NAME = re.compile(r"[\w#$&'@^`{}~!+-][\w #$&'@^`{}~!+.-]{0,63}")
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM\d|LPT\d)(\..*)?")  # on Windows, in any folder
_BAD_NAME = Text(
    "{name} n'est pas un nom de fichier : le lecteur n'a pas de dossiers",
    "{name} is not a file's name: the drive has no folders",
)
_NOT_FOUND = Text(
    "il n'y a pas de fichier {name} ; CAT les montre", "there is no file {name}; CAT lists them"
)
_TAKEN = Text("il y a déjà un fichier {name}", "there is a file {name} already")


class Image(Protocol):
    """A disc, in whichever machine's format."""

    kilobytes: int

    def sizes(self) -> dict[str, int]:
        """Each file's kilobytes, by name."""

    def read(self, name: str) -> bytes: ...


class BadName(InputError):
    pass


class NotFound(InputError):
    pass


def plain_name(typed: str, wildcards: bool = False) -> str:
    """In capitals, without the drive's letter or the "!" that silenced a cassette."""
    name = re.sub(r"^!?(?:\d*[AB]?:)?| +(?=\.)", "", typed.strip().upper()).rstrip(". ")
    without_wildcards = re.sub(r"[*?]", "A", name) if wildcards else name
    if not _NAME.fullmatch(without_wildcards) or _DEVICE.fullmatch(name):
        raise BadName(_BAD_NAME.format(name=quoted(typed)))
    return name


def _files_in(folder: Path) -> dict[str, Path]:
    """A link could lead out of the folder, so it is no file of the drive."""
    if not folder.is_symlink():
        with suppress(OSError), os.scandir(folder) as entries:
            files = sorted(entry.name for entry in entries if entry.is_file(follow_symlinks=False))
            return {name.upper(): folder / name for name in files if _NAME.fullmatch(name)}
    return {}


def _matches(name: str, pattern: str) -> bool:
    """A star does not reach past the dot."""
    stem, _, ending = name.partition(".")
    stem_pattern, _, ending_pattern = pattern.partition(".")
    return fnmatchcase(stem, stem_pattern) and fnmatchcase(ending, ending_pattern)


class Drive:
    def __init__(self, storage: Storage, folder: Path, disc: Image | None = None) -> None:
        self._storage, self._disc = storage, disc
        self._folder = Path(os.path.realpath(folder))
        self._erased = self._folder / ".erased"
        self.disc_file: Path | None = None  # that the image was read from

    def sizes(self) -> dict[str, int]:
        """Each file's kilobytes, by name."""
        erased = _files_in(self._erased)
        on_the_disc = self._disc.sizes() if self._disc else {}
        sizes = {name: size for name, size in on_the_disc.items() if name not in erased}
        for name, path in _files_in(self._folder).items():
            with suppress(OSError):
                sizes[name] = math.ceil(path.stat().st_size / 1024)
        return dict(sorted(sizes.items()))

    def free_kilobytes(self) -> int:
        return max(0, self._disc.kilobytes - sum(self.sizes().values())) if self._disc else 178

    def find(self, typed: str, endings: tuple[str, ...] = ("", ".BAS", ".BIN")) -> str:
        name, present = plain_name(typed), self.sizes()
        for ending in ("",) if "." in name else endings:
            if name + ending in present:
                return name + ending
        raise NotFound(_NOT_FOUND.format(name=quoted(name)))

    def is_on_the_disc(self, name: str) -> bool:
        return name not in _files_in(self._folder)

    def read(self, name: str) -> bytes:
        if path := _files_in(self._folder).get(name):
            return read_bytes(path, LARGEST_MB)
        assert self._disc
        return self._disc.read(name)

    def _path(self, name: str) -> Path:
        path = _files_in(self._folder).get(name, self._folder / name)
        if path.is_symlink() or self._erased.is_symlink() or path.parent != self._folder:
            raise BadName(_BAD_NAME.format(name=quoted(name)))
        if path.exists():
            check_writable(path)
        return path

    def write(self, name: str, data: bytes) -> None:
        path = self._path(name)
        if name in self.sizes():
            self._back_up(name)
        self._storage.keep(path, data)

    def _back_up(self, name: str) -> None:
        backup, data = f"{name.rpartition('.')[0] or name}.BAK", self.read(name)
        if backup == name:
            self._set_aside(name)
            return
        if backup in self.sizes() and self.read(backup) != data:
            self._set_aside(backup)
        self._storage.keep(self._path(backup), data)

    def _set_aside(self, name: str) -> None:
        path, erased = self._path(name), _files_in(self._erased)
        numbered = (f"{name}.{number}" for number in count(1))
        free = next(each for each in chain([name], numbered) if each not in erased)
        if (target := path.parent / ".erased" / free).is_symlink():
            raise BadName(_BAD_NAME.format(name=quoted(name)))
        self._storage.keep(target, self.read(name))
        self._storage.forget(path)

    def erase(self, typed: str) -> None:
        pattern = plain_name(typed, wildcards=True)
        names = [name for name in self.sizes() if _matches(name, pattern)]
        if not names:
            raise NotFound(_NOT_FOUND.format(name=quoted(typed)))
        for name in names:
            self._set_aside(name)

    def rename(self, new: str, old: str) -> None:
        old = self.find(old, ("",))
        if (new := plain_name(new)) in self.sizes():
            raise InputError(_TAKEN.format(name=quoted(new)))
        self._path(old)  # if the old file cannot be removed, nothing is written
        self.write(new, self.read(old))
        self._set_aside(old)
