"""The header that the disc system puts before a file, and the scrambling of a protected one."""

from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.languages.basic.stored import program

BASIC, PROTECTED, BINARY = range(3)

_RECORD, _SUMMED = 128, 67
# Each byte of a record is crossed with one of each of these, in turn.
_KEYS = bytes.fromhex("e29ddb1a422939c6b3c690458a"), bytes.fromhex("49b136f02e1e062a2819ea")
_CUT_OFF = Text(
    "le fichier est tronqué : il a {found} de ses {length} octets",
    "the file is cut off: it has {found} of its {length} bytes",
)
_NOT_BASIC = Text(
    "c'est un fichier binaire, pas un programme BASIC", "this is a binary file, not a BASIC program"
)


class File(NamedTuple):
    kind: int
    address: int
    data: bytes


def _scrambled(data: bytes) -> bytes:
    places = (at % _RECORD for at in range(len(data)))
    return bytes(b ^ _KEYS[0][at % 13] ^ _KEYS[1][at % 11] for b, at in zip(data, places))


def unwrapped(data: bytes) -> File | None:
    """None if there is no header, which is known by its checksum."""
    total = sum(data[:_SUMMED])
    if len(data) < 69 or not total or total != int.from_bytes(data[_SUMMED:69], "little"):
        return None
    length = int.from_bytes(data[64:67], "little") or int.from_bytes(data[24:26], "little")
    if len(body := data[_RECORD:][:length]) < length:
        raise InputError(_CUT_OFF.format(found=len(body), length=length))
    address = int.from_bytes(data[21:23], "little")
    return File(data[18] & 14, address, _scrambled(body) if data[18] & 1 else body)


def wrapped(name: str, file: File) -> bytes:
    header = bytearray(_RECORD)
    stem, _, extension = name.upper().partition(".")
    header[1:12] = f"{stem:8.8}{extension:3.3}".encode("ascii", "replace")
    header[18], header[21:23] = file.kind, file.address.to_bytes(2, "little")
    header[24:26] = header[64:66] = len(file.data).to_bytes(2, "little")
    header[_SUMMED:69] = sum(header).to_bytes(2, "little")
    return bytes(header) + (_scrambled(file.data) if file.kind & 1 else file.data)


def listing_in(data: bytes, on_a_disc: bool = False) -> program.Listing:
    """A program, from any of its stored forms."""
    if not (file := unwrapped(data)):
        return program.from_file(data, on_a_disc)
    if file.kind == BINARY:
        raise InputError(_NOT_BASIC)
    return (
        program.from_tokens(file.data) if file.kind == BASIC else program.from_file(file.data, True)
    )
