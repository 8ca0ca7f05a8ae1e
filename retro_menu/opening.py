"""Which program opens a user's file, and with which flags."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from batang_lothar import records
from batang_lothar.discs import load_discs
from retro_engine.command_line.cli import AnyProgram
from retro_engine.errors import InputError, quoted
from retro_engine.games.gamefile import parse_record
from retro_engine.language import Text
from retro_engine.machines.cpc import amsdos
from retro_engine.machines.cpc.disc import Disc
from retro_engine.storage.drive import LARGEST_MB
from retro_engine.storage.files import MEGABYTE, naming, read_bytes, read_text
from retro_menu.exhibits import PROGRAMS

_BASIC_LINE = re.compile(r"^\s*\d+ +(PRINT|REM|MODE|CLS|GOTO|INPUT)\b", re.I | re.MULTILINE)

_NO_SUCH_PROGRAM = Text("il n'y a pas de programme {name}", "there is no program {name}")
_UNKNOWN = Text(
    "{name} n'est ni une partie enregistrée, ni des parties d'Othello, ni du BASIC, ni une police",
    "{name} is not a saved game, a file of Othello games, BASIC or a font",
)


class Opening(NamedTuple):
    program: str
    words: list[str]


def program_named(name: str) -> type[AnyProgram]:
    if name not in PROGRAMS:
        raise InputError(_NO_SUCH_PROGRAM.format(name=quoted(name)))
    return PROGRAMS[name]


def opening_of(path: Path) -> Opening:
    """By the file's content. Raises InputError, with the cause, if nothing can open it."""
    text = ""
    with suppress(InputError):
        text = read_text(path) if path.stat().st_size <= MEGABYTE else ""
    if path.suffix.lower() == ".json" or (text.lstrip().startswith("{") and '"format"' in text):
        text = text or read_text(path)
        with naming(path.name):
            return Opening(program_named(parse_record(text).program).NAME, [f"--load={path}"])
    if path.suffix.lower() in (".bas", ".bak", ".dsk") or _BASIC_LINE.search(text):
        data = read_bytes(path, LARGEST_MB)
        with naming(path.name):
            (Disc if path.suffix.lower() == ".dsk" else amsdos.listing_in)(data)
        return Opening("cpc_basic", [f"--load={path}"])
    if "#.#" in text or "..##" in text:
        load_discs(path)
        return Opening("batang_lothar", [f"--discs={path}"])
    faults: list[Text] = []
    try:
        if next(records.read_games(path, faults.append), None):
            return Opening("batang_lothar", [f"--games={path}"])
    except InputError as error:
        if records.FOREIGN.en not in str(error):
            raise
    raise InputError(faults[0] if faults else _UNKNOWN.format(name=path.name))
