"""The programs that have been typed. Each is kept like a game, as text."""

from codecs import BOM_UTF8
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Generic

from retro_engine.errors import InputError
from retro_engine.frontend import actions, keys
from retro_engine.frontend.console import Console
from retro_engine.frontend.parts import Cell
from retro_engine.language import Text
from retro_engine.machines.machine import Machine
from retro_engine.storage.drive import LARGEST_MB
from retro_engine.storage.files import naming, read_bytes
from retro_engine.storage.kept import KeptFile, KeptFiles, content
from retro_engine.workbench.source import S, SourceFormat, first_line

RESUME = actions.action(Text("reprendre un programme", "resume a program"), keys.RESUME)
LIST = actions.action(Text("programmes gardés", "kept programs"), keys.GAMES)

_TITLE = Text("Programmes gardés", "Kept programs")
_WAITING = Text("Un programme vous attend.", "A program is waiting.")
_WENT_ON = Text("Vous avez modifié ce programme.", "You have changed this program since.")
_NONE_KEPT = Text("Aucun autre programme n'a été gardé.", "No other program was kept.")
LINE_COUNT = Text("lignes : {count}", "lines: {count}")
_UNREADABLE = Text("illisible", "unreadable")
_LONGEST_LINE = 255
_LOOKED_AT_FOR_PROGRESS = 200


def _has_lost_most(before: bytes, after: bytes) -> bool:
    """More than half of it, and more than one line could hold."""
    return len(before) >= 2 * len(after) + _LONGEST_LINE


def _has_lost_a_line(before: bytes, after: bytes) -> bool:
    return not set(before.splitlines()) <= set(after.splitlines())


def _goes_on_from(given: bytes, kept: bytes) -> bool:
    """Whether the kept program differs from the given one, but has half of its lines at least."""
    lines, others = (set(text.removeprefix(BOM_UTF8).splitlines()) for text in (given, kept))
    return given != kept and 2 * len(lines & others) >= len(lines)


class KeptSources(Generic[S]):
    def __init__(self, console: Console[Machine], form: SourceFormat[S], keeps: bool) -> None:
        self._console, self._form, self._keeps = console, form, keeps
        self._files = KeptFiles(console.front_end.storage, form.folder, form.suffix)
        self._kept_edits = 0  # of the source that the files are following
        self.offered: Path | None = None  # the kept program that "resume" is to take first

    def keep(self, source: S, merged: bool = False) -> None:
        """One that was only loaded needs no keeping, and deleting every line leaves the last.

        Lines that were `merged` into it, from a file or a paste, never replace any that is kept.
        """
        followed = self._files.followed(source)
        if not self._keeps or source.edits == (self._kept_edits if followed else 0):
            return
        if not (data := source.as_text()):
            return
        self.offered = None
        before = (followed and followed.data) or b""
        if _has_lost_most(before, data) or (merged and _has_lost_a_line(before, data)):
            self._files.let_go()  # what was there stays, as a program of its own
        try:
            self._files.keep(source, data)
            self._kept_edits = source.edits
        except InputError as error:
            self._console.status.say(error.reason)

    def offer(self) -> None:
        if self._keeps and self._files.files():
            self._console.status.notify(_WAITING, RESUME, LIST)

    def offer_progress(self, source: S) -> None:
        """The source came from a link or an example. Offer the person's own version, if any."""
        given = source.as_text()
        for file in self._files.files()[:_LOOKED_AT_FOR_PROGRESS] if self._keeps else ():
            if _goes_on_from(given, content(file.path) or b""):
                self.offered = file.path
                self._console.status.notify(_WENT_ON, RESUME)
                return

    def from_text(self, data: bytes) -> S:
        """The source that a place carries. If it is a kept one, it goes on in that file."""
        kept = self._files.holding(data) if self._keeps else None
        return self.open(kept) if kept else self._form.read(data)

    def take(self, current: S, from_list: bool) -> S | None:
        """Another than `current`: the one on offer or the latest, or the one that is picked."""
        if self.offered and not from_list:
            path, self.offered = self.offered, None
            return self.open(path)
        files = self._files.others_than(current) if self._keeps else []
        if not files:
            raise InputError(_NONE_KEPT)
        row = cache(lambda number: self._row(files[number]))
        chosen = self._console.choose(_TITLE, len(files), row) if from_list else 0
        return None if chosen is None else self.open(files[chosen].path)

    def open(self, path: Path) -> S:
        """A source from any file. If that is one of the kept ones, it goes on in it."""
        source = self._read(path)
        if self._keeps and any(file.path == path for file in self._files.files()):
            self._files.follow(source, path)
            self._kept_edits = 0
        return source

    def _read(self, path: Path) -> S:
        data = read_bytes(path, LARGEST_MB)
        with naming(path):
            return self._form.read(data)

    def _row(self, file: KeptFile) -> list[Cell]:
        with suppress(InputError):
            lines = self._read(file.path).shown_lines()
            return [file.when, first_line(lines), LINE_COUNT.format(count=len(lines))]
        return [file.when, file.path.name, _UNREADABLE]
