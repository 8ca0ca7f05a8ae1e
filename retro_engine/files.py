"""Reading files as people save them, and writing them without ever losing the old one."""

import codecs
import contextlib
import os
import sys
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.language import Text

MEGABYTE = 1 << 20

_CANNOT_READ = Text("lecture de {path} impossible : {cause}", "cannot read {path}: {cause}")
_CANNOT_WRITE = Text("écriture de {path} impossible : {cause}", "cannot write {path}: {cause}")
_TOO_LARGE = Text("{path} dépasse {size} Mo", "{path} is larger than {size} MB")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
        raise InputError(_CANNOT_READ.format(path=path, cause=error.strerror)) from None
    return bytes(data)


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows Latin-1, with plain line ends and plain spaces."""
    text = _decoded(data).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return text.replace("\ufeff", "").replace("\u00a0", " ").replace("\u202f", " ")


def _decoded(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # UTF-16 without a mark: nearly every other byte of Latin text is zero.
    head = data[:400]
    for zeros, letters, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if head[zeros::2].count(0) > 0.4 * len(head) and 0 not in head[letters::2]:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def read_text(path: Path, megabytes: int = 1) -> str:
    return decode(read_bytes(path, megabytes))


def write_safely(path: Path, data: bytes) -> None:
    """Write through a temporary file and a rename: a failure leaves the earlier file whole."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe must not be renamed over
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise InputError(_CANNOT_WRITE.format(path=path, cause=error.strerror)) from None


def _replace(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".{path.name[:40]}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def numbered_files(stem: str, suffix: str) -> dict[int, Path]:
    """The files STEM-001.SUFFIX, STEM-002.SUFFIX... of the current folder, by number."""
    found = {path.stem[len(stem) + 1 :]: path for path in Path().glob(f"{stem}-*{suffix}")}
    return {int(number): path for number, path in found.items() if number.isdecimal()}


def fresh_name(stem: str, suffix: str) -> Path:
    number = max(numbered_files(stem, suffix), default=0) + 1
    return Path(f"{stem}-{number:03}{suffix}")


def data_folder() -> Path:
    """Where this user's unfinished games are kept."""
    if chosen := os.environ.get("XDG_DATA_HOME"):
        return Path(chosen, "retro-listings")
    usual = {
        "win32": os.environ.get("APPDATA", "~/AppData/Roaming"),
        "darwin": "~/Library/Application Support",
    }
    return Path(os.path.expanduser(usual.get(sys.platform, "~/.local/share")), "retro-listings")
