"""Reading files as people save them, and writing them without ever losing the old one."""

import contextlib
import errno
import os
import stat
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.language import Text, within

MEGABYTE = 1 << 20

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CANNOT_READ = Text("lecture de {path} impossible : {cause}", "cannot read {path}: {cause}")
_CANNOT_WRITE = Text("écriture de {path} impossible : {cause}", "cannot write {path}: {cause}")
_TOO_LARGE = Text("{path} dépasse {size} Mo", "{path} is larger than {size} MB")
_NOT_TEXT = Text("ce n'est pas du texte", "this is not text")
_A_FOLDER = Text("c'est un dossier", "it is a folder")
_NO_FOLDER = Text("il n'y a pas de dossier {folder}", "there is no folder {folder}")
_READ_ONLY = Text("il est en lecture seule", "it is read-only")
_FOLDER_READ_ONLY = Text("son dossier est en lecture seule", "its folder is read-only")
_CAUSES_IN_FRENCH = {
    errno.ENOENT: "ce fichier ou ce dossier n'existe pas",
    errno.EACCES: "accès refusé",
    errno.EPERM: "opération interdite",
    errno.EISDIR: "c'est un dossier",
    errno.ENOTDIR: "ce n'est pas un dossier",
    errno.EEXIST: "un fichier porte déjà ce nom",
    errno.ENOSPC: "le disque est plein",
    errno.EROFS: "le disque est en lecture seule",
    errno.ENAMETOOLONG: "le nom est trop long",
    errno.EADDRINUSE: "l'adresse est déjà prise",
}


def cause_of(error: Exception) -> Text:
    """The system's own words; it has them in English only."""
    words = getattr(error, "strerror", None) or str(error)
    return Text(_CAUSES_IN_FRENCH.get(getattr(error, "errno", 0), words), words)


def read_bytes(path: Path, megabytes: int) -> bytes:
    """The whole file, refused as soon as it proves larger than the limit."""
    data = bytearray()
    try:
        with path.open("rb") as file:
            while chunk := file.read(MEGABYTE):
                data += chunk
                if len(data) > megabytes * MEGABYTE:
                    raise InputError(_TOO_LARGE.format(path=path, size=megabytes))
    except OSError as error:
        raise InputError(_CANNOT_READ.format(path=path, cause=cause_of(error))) from None
    return bytes(data)


def _as_text(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise InputError(_NOT_TEXT) from None


def decode_own(data: bytes) -> str:
    """Text that we wrote, which is always UTF-8."""
    return _as_text(data, "utf-8-sig")


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows Latin-1, with plain line ends and spaces."""
    import chardet  # slow to import, and most runs read no file

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    text = _as_text(data, found["encoding"] or "utf-8")
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return text.replace("\ufeff", "").replace("\u00a0", " ").replace("\u202f", " ")


@contextlib.contextmanager
def naming(path: Path | str) -> Iterator[None]:
    """Put a file's name before whatever is found wrong with its content."""
    try:
        yield
    except InputError as error:
        raise InputError(within(path, error.reason)) from None


def read_text(path: Path, megabytes: int = 1) -> str:
    data = read_bytes(path, megabytes)
    with naming(path):
        return decode(data)


def cannot_write(path: Path, cause: Text | OSError) -> InputError:
    cause = cause_of(cause) if isinstance(cause, OSError) else cause
    return InputError(_CANNOT_WRITE.format(path=path, cause=cause))


def check_writable(path: Path) -> None:
    """Raise InputError for whatever can be known against a write before it is tried."""
    folder = os.path.dirname(os.path.realpath(path))
    try:
        mode = os.stat(path).st_mode
    except (FileNotFoundError, NotADirectoryError):
        mode = stat.S_IFREG | stat.S_IWUSR
    except OSError as error:
        raise cannot_write(path, error) from None
    if stat.S_ISDIR(mode):
        raise cannot_write(path, _A_FOLDER)
    if not stat.S_ISREG(mode):
        return
    if not os.path.isdir(folder):
        raise cannot_write(path, _NO_FOLDER.format(folder=path.parent))
    # A rename would replace even a read-only file, and root may write to one.
    if not mode & 0o222 or (os.path.exists(path) and not os.access(path, os.W_OK)):
        raise cannot_write(path, _READ_ONLY)
    if not os.access(folder, os.W_OK):
        raise cannot_write(path, _FOLDER_READ_ONLY)


def write_safely(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Write through a temporary file and a rename: a failure leaves the earlier file whole."""
    pieces = [data] if isinstance(data, bytes) else data
    check_writable(path)
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be renamed over
            with path.open("wb") as file:
                file.writelines(pieces)
        else:
            _replace(Path(os.path.realpath(path)), pieces)
    except OSError as error:
        raise cannot_write(path, error) from None


def _replace(path: Path, pieces: Iterable[bytes]) -> None:
    temporary = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("wb") as file:
            with contextlib.suppress(OSError):  # no earlier file, or a disk without modes
                temporary.chmod(stat.S_IMODE(path.stat().st_mode))
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def numbered_files(stem: str, suffix: str) -> dict[int, Path]:
    """The files STEM-001.SUFFIX, STEM-002.SUFFIX... of the current folder, by number."""
    try:
        names = [n for n in os.listdir() if n.startswith(f"{stem}-") and n.endswith(suffix)]
    except OSError:
        return {}
    found = {name[len(stem) + 1 : -len(suffix)]: Path(name) for name in names}
    return {int(number): path for number, path in found.items() if number.isdecimal()}


def write_fresh(stem: str, suffix: str, data: bytes) -> Path:
    """Write under the next free number. Creating the file claims it against any other process."""
    numbers = count(max(numbered_files(stem, suffix), default=0) + 1)
    while True:
        path = Path(f"{stem}-{next(numbers):03}{suffix}")
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        except OSError as error:
            raise cannot_write(path, error) from None
        try:
            write_safely(path, data)
        except InputError:
            path.unlink(missing_ok=True)
            raise
        return path
