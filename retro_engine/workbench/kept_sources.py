"""The programs that have been typed. Each is kept like a game, as a text listing."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.frontend import actions, keys
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import Cell
from retro_engine.language import Text
from retro_engine.languages.basic.stored.program import Listing
from retro_engine.machines.cpc import Cpc, amsdos, characters
from retro_engine.storage.files import naming, read_bytes
from retro_engine.storage.kept import KeptFile, KeptGames, content

FOLDER = "cpc_basic"

RESUME = actions.action(Text("reprendre un programme", "resume a program"), keys.RESUME)
LIST = actions.action(Text("programmes gardés", "kept programs"), keys.GAMES)

_TITLE = Text("Programmes gardés", "Kept programs")
_WAITING = Text("Un programme vous attend.", "A program is waiting.")
_NONE_KEPT = Text("Aucun autre programme n'a été gardé.", "No other program was kept.")
_LINES = Text("lignes : {count}", "lines: {count}")
_UNREADABLE = Text("illisible", "unreadable")


class KeptListings:
    def __init__(self, console: Console[Cpc], keeps: bool) -> None:
        self._console, self._keeps = console, keeps
        self._files = KeptGames(console.front_end.storage, FOLDER, ".bas")
        self._own: tuple[Listing, Path, bytes | None] | None = None
        self._edits = 0

    def keep(self, listing: Listing) -> None:
        """One that was only loaded needs no keeping, and deleting every line leaves the last."""
        own = self._own if self._own and self._own[0] is listing else None
        if not (self._keeps and listing.lines) or listing.edits == (self._edits if own else 0):
            return
        data = listing.as_text()
        # After DELETE has taken most of it, what was there stays as a program of its own.
        earlier = own[1:] if own and len(own[2] or b"") < 2 * len(data) + 255 else ()
        try:
            self._own, self._edits = (
                (listing, self._files.write(data, *earlier), data),
                listing.edits,
            )
        except InputError as error:
            self._console.status.say(error.reason)

    def _others(self, listing: Listing | None) -> list[KeptFile]:
        own = self._own[1] if self._own and self._own[0] is listing else None
        return [file for file in self._files.files() if file.path != own] if self._keeps else []

    def offer(self) -> None:
        if self._others(None):
            self._console.status.notify(_WAITING, RESUME, LIST)

    def take(self, current: Listing, from_list: bool) -> Listing | None:
        if not (files := self._others(current)):
            raise InputError(_NONE_KEPT)
        row = cache(lambda number: _row(files[number]))
        chosen = self._console.choose(_TITLE, len(files), row) if from_list else 0
        return None if chosen is None else self.open(files[chosen].path)

    def open(self, path: Path) -> Listing:
        """A listing from any file. If that is one of the kept ones, it goes on in it."""
        listing = _read(path)
        if self._keeps and any(file.path == path for file in self._files.files()):
            self._own, self._edits = (listing, path, content(path)), 0
        return listing


def _read(path: Path) -> Listing:
    data = read_bytes(path, megabytes=4)
    with naming(path):
        return amsdos.listing_in(data)


def _row(file: KeptFile) -> list[Cell]:
    with suppress(InputError):
        listing = _read(file.path)
        first = characters.decode(next(listing.listed(), b""))[:30]
        return [file.when, first, _LINES.format(count=len(listing.lines))]
    return [file.when, file.path.name, _UNREADABLE]
