"""The menu's ways to a file: the recent games of every program, and the computer's folders."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import Cell
from retro_engine.games.gamefile import parse_record
from retro_engine.games.resuming import players_of
from retro_engine.language import Text, verbatim, within
from retro_engine.machines.cpc import Cpc
from retro_engine.storage.files import cause_of, read_text
from retro_engine.storage.kept import KeptFile, KeptGames
from retro_menu.exhibits import BASIC, IN_THE_MENU, Exhibit
from retro_menu.opening import Opening, opening_of

_RECENT = Text("Parties et programmes récents", "Recent games and programs")
_NONE = Text("Rien n'a encore été gardé.", "Nothing has been kept yet.")
_MOVES = Text("coups : {count}", "moves: {count}")
_WAYS = [
    (Text("Continuer la partie", "Go on with the game"),),
    (Text("La revoir depuis le début", "Replay it from the start"),),
]
_UP, _FOLDER = Text("dossier parent", "parent folder"), Text("dossier", "folder")


def recent(console: Console[Cpc]) -> Opening | None:
    front_end, found = console.front_end, list[tuple[KeptFile, Exhibit]]()
    for exhibit in () if front_end.settings.headless else IN_THE_MENU:
        kept = KeptGames(
            front_end.storage, exhibit.program.NAME, ".bas" if exhibit is BASIC else ".json"
        )
        found += [(file, exhibit) for file in kept.files()]
    if not found:
        raise InputError(_NONE)
    found.sort(key=lambda pair: pair[0], reverse=True)
    chosen = console.choose(_RECENT, len(found), cache(lambda number: _row(*found[number])))
    return None if chosen is None else open_file(console, found[chosen][0].path)


def _row(file: KeptFile, exhibit: Exhibit) -> list[Cell]:
    about: list[Cell] = []
    with suppress(InputError):
        text = read_text(file.path, megabytes=1)
        if exhibit is BASIC:
            about = [text.partition("\n")[0][:30]]
        else:
            record = parse_record(text)
            about = [players_of(record.players), _MOVES.format(count=len(record.moves))]
    return [file.when, exhibit.name, *about]


def open_file(console: Console[Cpc], path: Path) -> Opening | None:
    """A saved game may be played on, or replayed."""
    opening = opening_of(path)
    if opening.program == BASIC.program.NAME or opening.words != [f"--load={path}"]:
        return opening
    way = console.pick(verbatim(path.name), _WAYS)
    return None if way is None else opening._replace(words=[f"--{('load', 'replay')[way]}={path}"])


def browse(console: Console[Cpc]) -> Opening | None:
    """From the current folder. A file that cannot be opened is named, and the list stays."""
    folder = Path.cwd()
    entries = _entries(folder)
    while True:
        rows: list[tuple[Cell, Cell]] = [("..", _UP)]
        rows += [(path.name, "" if is_file else _FOLDER) for is_file, path in entries]
        if (row := console.pick(verbatim(str(folder)), rows)) is None:
            return None
        is_file, path = entries[row - 1] if row else (False, folder.parent)
        console.status.say(None)
        try:
            if is_file:
                return open_file(console, path)
            folder, entries = path, _entries(path)
        except InputError as error:
            console.status.say(error.reason)


def _entries(folder: Path) -> list[tuple[bool, Path]]:
    """Folders, then files. Neither hidden ones nor devices."""
    try:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        found = [(path.is_file(), path) for path in shown if path.is_file() or path.is_dir()]
    except OSError as error:
        raise InputError(within(folder, cause_of(error))) from None
    return sorted(found, key=lambda entry: (entry[0], entry[1].name.casefold()))
