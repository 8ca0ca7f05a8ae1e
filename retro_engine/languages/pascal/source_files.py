"""Text as Pascal's files hold it: as any editor saves it, or as the machines' own did."""

import re

from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.storage.drive import Drive
from retro_engine.storage.files import decode

_HEADER = 1024  # bytes of the editor's own, before the first page of a .TEXT file
_END_OF_TEXT = b"\x1a"  # under CP/M, whatever the disc held before may follow it
_INDENT = re.compile(rb"\x10(.)", re.DOTALL)  # the next byte is 32 more than the number of spaces
_VOLUME = re.compile(r"^(?:[^:/\\]*:|\*)")
_ROOM = re.compile(r"\[[0-9*]*\]$")
_P_CODE = Text(
    "c'est du p-code ou un autre fichier binaire ; il nous faut le texte du programme",
    "this is p-code or some other binary file; we need the program's text",
)


def text_of(data: bytes) -> str:
    before_control_z = data.partition(_END_OF_TEXT)[0]
    if _is_from_the_editor(data):
        pages = data[_HEADER:].replace(b"\0", b"")
        data = _INDENT.sub(lambda indent: b" " * (indent[1][0] - 32), pages)
    elif b"\0" not in before_control_z:  # with zeros, that byte may be half of a UTF-16 letter
        data = before_control_z
    elif b"\0\0\0\0" in data.rstrip(b"\0"):
        raise InputError(_P_CODE)
    return decode(data.rstrip(_END_OF_TEXT))


def _is_from_the_editor(data: bytes) -> bool:
    """Its header is mostly zeros, and its pages are ASCII, padded with zeros."""
    header, pages = data[:_HEADER], data[_HEADER:]
    return header.count(0) > 2 * _HEADER // 3 and b"\r" in pages and pages.isascii()


def name_on_the_drive(typed: str) -> str:
    """Every disc is the drive, so `#4:` or `APPLE1:` is dropped. So is a size, such as `[10]`."""
    return _ROOM.sub("", _VOLUME.sub("", typed.strip()))


def included(drive: Drive, typed: str) -> str:
    return text_of(drive.read(drive.find(name_on_the_drive(typed), ("", ".TEXT", ".PAS"))))
