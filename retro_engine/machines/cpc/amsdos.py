"""The header that the disc system puts before a file, and the scrambling of a protected one."""

from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.language import Text

BASIC, PROTECTED, BINARY = 0, 1, 2  # kinds of file; being protected is one bit of the kind

_RECORD = 128  # bytes, and the size of the header
# The header's fields.
_NAME, _KIND, _ADDRESS = slice(1, 12), 18, slice(21, 23)
_CASSETTE_LENGTH, _LENGTH, _CHECKSUM = slice(24, 26), slice(64, 67), slice(67, 69)
# Each byte of a record is crossed with one of each of these, in turn.
_KEYS = bytes.fromhex("e29ddb1a422939c6b3c690458a"), bytes.fromhex("49b136f02e1e062a2819ea")
_CUT_OFF = Text(
    "le fichier est tronqué : il a {found} de ses {length} octets",
    "the file is cut off: it has {found} of its {length} bytes",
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
    total = sum(data[: _CHECKSUM.start])
    if len(data) < _CHECKSUM.stop or not total or total != _number(data[_CHECKSUM]):
        return None
    length = _number(data[_LENGTH]) or _number(data[_CASSETTE_LENGTH])
    body = data[_RECORD : _RECORD + length]
    if len(body) < length:
        raise InputError(_CUT_OFF.format(found=len(body), length=length))
    if data[_KIND] & PROTECTED:
        body = _scrambled(body)
    return File(data[_KIND] & 0b1110, _number(data[_ADDRESS]), body)


def wrapped(name: str, file: File) -> bytes:
    header = bytearray(_RECORD)
    stem, _, extension = name.upper().partition(".")
    header[_NAME] = f"{stem:8.8}{extension:3.3}".encode("ascii", "replace")
    header[_KIND] = file.kind
    header[_ADDRESS] = file.address.to_bytes(2, "little")
    header[_CASSETTE_LENGTH] = len(file.data).to_bytes(2, "little")
    header[_LENGTH] = len(file.data).to_bytes(3, "little")
    header[_CHECKSUM] = sum(header).to_bytes(2, "little")
    return bytes(header) + (_scrambled(file.data) if file.kind & PROTECTED else file.data)


def _number(field: bytes) -> int:
    return int.from_bytes(field, "little")
