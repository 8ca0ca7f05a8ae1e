"""The programs on the disc in the drive, offered to be run by a click."""

from contextlib import suppress

from retro_engine.errors import InputError
from retro_engine.frontend import keys
from retro_engine.frontend.actions import action
from retro_engine.frontend.console import Console
from retro_engine.language import Text, verbatim
from retro_engine.languages.basic.stored import program_files
from retro_engine.machines.cpc import Cpc
from retro_engine.storage.drive import Drive, plain_name
from retro_engine.workbench.kept_sources import LINE_COUNT

LIST = action(Text("disquette", "disc"), keys.DISC)

_MOST_BUTTONS = 3  # with more programs than that, the list offers them
_CHOOSE = action(Text("choisir un programme", "choose a program"), keys.DISC)
_IN_THE_DRIVE = Text("Disquette {name}.", "Disc {name}.")
_TITLE = Text("Les programmes de {name}", "The programs on {name}")
_NO_PROGRAM = Text(
    "La disquette {name} n'a pas de programme BASIC ; CAT montre ses fichiers.",
    "The disc {name} has no BASIC program; CAT lists its files.",
)
_NO_DISC = Text(
    "Il n'y a pas de disquette : déposez ici un fichier .dsk.",
    "There is no disc: drop a .dsk file here.",
)


def programs_on(drive: Drive) -> dict[str, int]:
    """How many lines each has, by name. A file of numbers is data, though it reads as lines."""
    programs = {}
    for name in drive.catalogue():
        with suppress(InputError):
            if plain_name(name) == name and not name.endswith(".BAK"):
                program = program_files.from_file(drive.read(name), drive.is_on_the_disc(name))
                if program_files.looks_like_a_listing("\n".join(program.shown_lines())):
                    programs[name] = len(program.lines)
    return programs


def command_for(name: str) -> str:
    return f'RUN"{name}"'


def announce(console: Console[Cpc], drive: Drive) -> None:
    if not drive.disc_file:
        return
    name, programs = drive.disc_file.name, programs_on(drive)
    if not programs:
        console.status.notify(_NO_PROGRAM.format(name=name))
        return
    buttons = [action(verbatim(each), keys.TYPE + command_for(each)) for each in programs]
    offers = buttons if len(buttons) <= _MOST_BUTTONS else [_CHOOSE]
    console.status.notify(_IN_THE_DRIVE.format(name=name), *offers)


def choose(console: Console[Cpc], drive: Drive) -> str | None:
    """The command that runs the one that the person picks, if any."""
    if not drive.disc_file:
        raise InputError(_NO_DISC)
    name, programs = drive.disc_file.name, programs_on(drive)
    if not programs:
        raise InputError(_NO_PROGRAM.format(name=name))
    rows = [(program, LINE_COUNT.format(count=count)) for program, count in programs.items()]
    chosen = console.pick(_TITLE.format(name=name), rows)
    return None if chosen is None else command_for(list(programs)[chosen])
