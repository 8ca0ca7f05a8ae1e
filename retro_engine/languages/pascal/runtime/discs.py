"""A program's files on the drive: what can go wrong there, and keeping them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.language import Text, joined, verbatim
from retro_engine.languages.pascal.runtime.faults import IoError
from retro_engine.storage import drive

_NO_FILE = Text(
    "Il n'y a pas de fichier {name} dans le lecteur.", "There is no file {name} in the drive."
)
TOO_LARGE = Text("Un fichier tient en {size} octets au plus.", "A file has {size} bytes at most.")


class Results(NamedTuple):
    """A dialect's IORESULT for each thing that the drive may refuse."""

    no_file: int
    bad_name: int
    no_room: int
    otherwise: int


@contextmanager
def on_the_drive(name: str, results: Results) -> Iterator[None]:
    try:
        yield
    except drive.NotFound:
        raise IoError(results.no_file, _NO_FILE.format(name=name)) from None
    except InputError as error:
        known = {drive.BadName: results.bad_name, drive.Full: results.no_room}
        explanation = joined("", [error.reason, verbatim(".")])
        raise IoError(known.get(type(error), results.otherwise), explanation) from None


def keep(disc: drive.Drive, name: str, data: bytes) -> None:
    """An unchanged file is not written again, so that its .BAK stays."""
    if name not in disc.sizes() or disc.read(name) != data:
        disc.write(name, data)
