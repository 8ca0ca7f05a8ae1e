"""Collections of games, in the forms that players have them."""

import lzma
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from batang_lothar.records import obf, pgn, sgf, transcripts, wthor
from batang_lothar.records.collection import FEW, Collection, in_game
from batang_lothar.records.written_game import WrittenGame
from batang_lothar.rules import Position
from retro_engine.errors import ForeignFile, InputError
from retro_engine.games.gamefile import FORMAT, Record, bad_field, parse_record
from retro_engine.language import Text, within
from retro_engine.storage.carried import read_carried
from retro_engine.storage.files import MEGABYTE, decode, read_bytes

_LARGEST = 512  # megabytes
_HEAD = 1 << 19  # bytes
_XZ = b"\xfd7zXZ\0"
FOREIGN = Text(
    "ce ne sont pas des parties d'Othello : il faut du WTHOR, PGN, SGF, GGF ou des coups",
    "this is not a file of Othello games: expected WTHOR, PGN, SGF, GGF or transcripts",
)


class Checked(NamedTuple):
    number: int  # in its file, from 1
    entry: WrittenGame
    moves: list[str]
    last: Position


def magazine_games() -> list[WrittenGame]:
    return list(pgn.read(read_carried("batang_lothar.records", "fforum.pgn").decode()))


def written_games(path: Path, complain: Callable[[Text], None]) -> Iterator[WrittenGame]:
    """The games of a file, unchecked. The first ones come before the rest of a large file is read.

    A cut-off end is passed to `complain`. Raises InputError if the file cannot be read, or holds
    no games at all.
    """
    yield from (first := _first_games(path))
    data, count = read_bytes(path, _LARGEST), len(first)
    try:
        games = _entries(path, data)
        del data
        for game in islice(games, count, None):
            count += 1
            yield game
        if not count:
            raise InputError(Text("le fichier ne contient aucune partie", "the file holds no game"))
    except InputError as error:
        if not count:
            raise type(error)(within(path, error.reason)) from None
        complain(within(path, error.reason))


def _first_games(path: Path) -> list[WrittenGame]:
    """From the beginning of a large file alone; none if that is too little to go by."""
    with suppress(OSError, InputError, lzma.LZMAError):
        if _HEAD < path.stat().st_size <= _LARGEST * MEGABYTE:
            with path.open("rb") as file:
                head = file.read(_HEAD)
            if head.startswith(_XZ):
                head = lzma.LZMADecompressor().decompress(head, _HEAD)
            if not wthor.looks_like(head):
                head = head[: head.rfind(b"\n")]  # not within a letter
            return list(islice(_entries(path, head), FEW + 2))[:-2]
    return []


def read_games(path: Path, complain: Callable[[Text], None]) -> Iterator[Checked]:
    """The good games of a file. Each bad one is passed to `complain` too."""
    for number, entry in enumerate(written_games(path, complain), start=1):
        try:
            yield Checked(number, entry, *entry.played())
        except InputError as error:
            complain(within(path, in_game(number, error.reason)))


def collection_in(path: Path, complain: Callable[[Text], None]) -> Collection:
    return Collection(written_games(path, complain), lambda fault: complain(within(path, fault)))


def written_game_of(record: Record) -> WrittenGame:
    if len(record.players) != 2:
        raise bad_field("players")
    black, white = (player.name for player in record.players)
    start = str(record.options.get("start", ""))
    return WrittenGame(" ".join(record.moves), black, white, start=start)


def _entries(path: Path, data: bytes) -> Iterator[WrittenGame]:
    if data.startswith(_XZ):
        data = _unpacked(data)
    if wthor.looks_like(data):
        return wthor.read(path, data)
    try:
        text = decode(data)
    except InputError:
        raise ForeignFile(FOREIGN) from None
    return games_in(text)


def games_in(text: str) -> Iterator[WrittenGame]:
    if not text.strip():
        raise InputError(Text("le fichier est vide", "the file is empty"))
    if "\0" in text[:5000]:
        raise ForeignFile(FOREIGN)
    if text.lstrip().startswith("{") and f'"{FORMAT}"' in text and not pgn.looks_like(text):
        return iter([written_game_of(parse_record(text, "batang_lothar"))])
    for form in (pgn, sgf, obf, transcripts):
        if form.looks_like(text):
            entries: Iterator[WrittenGame] = form.read(text)
            return entries
    raise ForeignFile(FOREIGN)


def _unpacked(data: bytes) -> bytes:
    """Every stream: `cat a.xz b.xz` is a valid file. lzma.decompress would drop a damaged one."""
    unpacked = bytearray()
    while data := data.lstrip(b"\0"):
        unpacker = lzma.LZMADecompressor(lzma.FORMAT_XZ)
        try:
            unpacked += unpacker.decompress(data, _LARGEST * MEGABYTE - len(unpacked))
        except lzma.LZMAError:
            raise InputError(
                Text("le fichier compressé est abîmé", "the compressed file is damaged")
            ) from None
        if not unpacker.eof:
            raise InputError(
                Text(
                    "le fichier compressé est tronqué, ou dépasse {size} Mo une fois ouvert",
                    "the compressed file is cut off, or unpacks to over {size} MB",
                ).format(size=_LARGEST)
            )
        data = unpacker.unused_data
    return bytes(unpacked)
