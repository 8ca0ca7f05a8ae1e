"""The menu's ways to a file: the recent games of every program, and the computer's folders."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.frontend.console import Console
from retro_engine.frontend.parts import Cell
from retro_engine.games.program import Program
from retro_engine.language import Text, verbatim, within
from retro_engine.machines.cpc import Cpc
from retro_engine.storage.files import cause_of, read_text
from retro_engine.storage.folders import Storage
from retro_engine.storage.kept import KeptFile, KeptFiles
from retro_menu.exhibits import IN_THE_MENU, PROGRAMS, Exhibit
from retro_menu.opening import Opening, Recognised, recognise

_RECENT = Text("Parties et programmes récents", "Recent games and programs")
_NONE = Text("Rien n'a encore été gardé.", "Nothing has been kept yet.")
_WHICH = Text("Pour quelle machine {name} est-il écrit ?", "Which machine was {name} written for?")
_WAYS = {  # by their flags
    "--load": Text("Continuer la partie", "Go on with the game"),
    "--replay": Text("La revoir depuis le début", "Replay it from the start"),
}
_UP, _FOLDER = Text("dossier parent", "parent folder"), Text("dossier", "folder")


class _Kept(NamedTuple):
    file: KeptFile
    exhibit: Exhibit

    def row(self) -> list[Cell]:
        about: list[Cell] = []
        with suppress(InputError):
            about = self.exhibit.program.about_kept(read_text(self.file.path))
        return [self.file.when, self.exhibit.name, *about]


def _all_kept(storage: Storage) -> list[_Kept]:
    """The latest first."""
    found = [
        _Kept(file, exhibit)
        for exhibit in IN_THE_MENU
        for file in KeptFiles(storage, exhibit.program.NAME, exhibit.program.KEPT_SUFFIX).files()
    ]
    return sorted(found, key=lambda kept: kept.file, reverse=True)


def recent(console: Console[Cpc]) -> Opening | None:
    front_end = console.front_end
    found = [] if front_end.settings.headless else _all_kept(front_end.storage)
    if not found:
        raise InputError(_NONE)
    chosen = console.choose(_RECENT, len(found), cache(lambda number: found[number].row()))
    return None if chosen is None else _open_kept(console, found[chosen])


def _open_kept(console: Console[Cpc], kept: _Kept) -> Opening | None:
    """A source goes back to the program that kept it, whatever has been written in it."""
    if issubclass(kept.exhibit.program, Program):
        return open_file(console, kept.file.path)
    return Recognised(kept.exhibit.program.NAME, "--load").opening(kept.file.path)


def open_file(console: Console[Cpc], path: Path) -> Opening | None:
    """A saved game may be played on, or replayed."""
    found = recognise(path)
    if found.rivals:
        names = [found.program, *found.rivals]
        rows = [(PROGRAMS[name].TITLE,) for name in names]
        chosen = console.pick(_WHICH.format(name=path.name), rows)
        return None if chosen is None else found._replace(program=names[chosen]).opening(path)
    if not found.is_a_saved_game:
        return found.opening(path)
    way = console.pick(verbatim(path.name), [(label,) for label in _WAYS.values()])
    return None if way is None else found._replace(flag=list(_WAYS)[way]).opening(path)


class _Entry(NamedTuple):
    path: Path
    is_file: bool


def browse(console: Console[Cpc]) -> Opening | None:
    """From the current folder. A file that cannot be opened is named, and the list stays."""
    folder = Path.cwd()
    entries = _entries(folder)
    while True:
        rows: list[tuple[Cell, Cell]] = [("..", _UP)]
        rows += [(entry.path.name, "" if entry.is_file else _FOLDER) for entry in entries]
        if (row := console.pick(verbatim(str(folder)), rows)) is None:
            return None
        path, is_file = entries[row - 1] if row else _Entry(folder.parent, is_file=False)
        console.status.say(None)
        try:
            if is_file:
                return open_file(console, path)
            folder, entries = path, _entries(path)
        except InputError as error:
            console.status.say(error.reason)


def _entries(folder: Path) -> list[_Entry]:
    """Folders, then files. Neither hidden ones nor devices."""
    try:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        found = [_Entry(path, path.is_file()) for path in shown if path.is_file() or path.is_dir()]
    except OSError as error:
        raise InputError(within(folder, cause_of(error))) from None
    return sorted(found, key=lambda entry: (entry.is_file, entry.path.name.casefold()))
