"""Collections of games, in the forms that players have them."""

import lzma
from collections.abc import Callable, Iterator
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from batang_lothar.records import pgn, transcripts, wthor
from batang_lothar.records.entry import Entry
from batang_lothar.rules import Position
from batang_lothar.transcript import as_transcript
from retro_engine.errors import InputError
from retro_engine.files import MEGABYTE, decode, fresh_name, read_bytes, write_safely
from retro_engine.games.gamefile import FORMAT, Record, bad_field, parse_record

_LARGEST = 512  # megabytes
_XZ = b"\xfd7zXZ\0"
_FOREIGN = "this is not a file of Othello games: expected WTHOR, PGN or transcripts"


class Checked(NamedTuple):
    number: int  # in its file, from 1
    entry: Entry
    moves: list[str]
    last: Position


def magazine_games() -> list[Entry]:
    return list(
        pgn.read((resources.files("batang_lothar.records") / "fforum.pgn").read_text("utf-8"))
    )


def read_games(path: Path, complain: Callable[[str], None]) -> Iterator[Checked]:
    """The good games of a file. Each bad one, and a cut-off end, is passed to `complain`.

    Raises InputError if the file cannot be read, or holds no games at all.
    """
    data, number = read_bytes(path, _LARGEST), 0
    try:
        for number, entry in enumerate(_entries(path, data), start=1):
            try:
                yield Checked(number, entry, *entry.played())
            except InputError as error:
                complain(f"{path}: game {number}: {error}")
        if not number:
            raise InputError("the file holds no game")
    except InputError as error:
        if not number:
            raise InputError(f"{path}: {error}") from None
        complain(f"{path}: {error}")


def export(record: Record, entry: Entry | None = None) -> tuple[Path, Path]:
    """Write a game as PGN and as a transcript, under fresh names in the current folder."""
    entry = entry or _entry_of(record)
    moves, last = entry.played()
    paths = fresh_name(record.program, ".pgn"), fresh_name(record.program, ".txt")
    write_safely(paths[0], pgn.written(entry, moves, last).encode())
    write_safely(paths[1], f"{as_transcript(moves)}\n".encode())
    return paths


def _entry_of(record: Record) -> Entry:
    if len(record.players) != 2:
        raise bad_field("players")
    return Entry(" ".join(record.moves), *(player.name for player in record.players))


def _entries(path: Path, data: bytes) -> Iterator[Entry]:
    if data.startswith(_XZ):
        data = _unpacked(data)
    if wthor.looks_like(data):
        return wthor.read(path, data)
    text = decode(data)
    if not text.strip():
        raise InputError("the file is empty")
    if "\0" in text[:5000]:
        raise InputError(_FOREIGN)
    if text.lstrip().startswith("{") and FORMAT in text:
        return iter([_entry_of(parse_record(text, "batang_lothar"))])
    for form in (pgn, transcripts):
        if form.looks_like(text):
            entries: Iterator[Entry] = form.read(text)
            return entries
    raise InputError(_FOREIGN)


def _unpacked(data: bytes) -> bytes:
    unpacker = lzma.LZMADecompressor()
    try:
        data = unpacker.decompress(data, _LARGEST * MEGABYTE)
    except lzma.LZMAError:
        raise InputError("the compressed file is damaged") from None
    if not unpacker.eof:
        raise InputError(f"the compressed file is cut off, or unpacks to over {_LARGEST} MB")
    return data
