"""Reading an exhibition's file, and finding its mistakes before the show."""

from pathlib import Path, PureWindowsPath

from retro_engine.command_line import cli
from retro_engine.errors import InputError, quoted
from retro_engine.frontend import keys
from retro_engine.frontend.keys import Input, Wait
from retro_engine.frontend.kiosk import FILE_COMMANDS
from retro_engine.frontend.preferences import TEXT_SIZES
from retro_engine.games.program import Program
from retro_engine.language import LANGUAGES, Text, within
from retro_engine.languages.basic.prompt import disc_programs
from retro_engine.machines import png
from retro_engine.machines.cpc import disc
from retro_engine.machines.monitors import MONITORS
from retro_engine.runner import DESKTOP
from retro_engine.storage.carried import read_from_top
from retro_engine.storage.drive import LARGEST_MB
from retro_engine.storage.files import decode_own, naming, read_bytes, read_text
from retro_engine.storage.folders import Storage
from retro_menu.exhibition import LONGEST_IDLE, USUAL_IDLE, Exhibition, Shown
from retro_menu.exhibits import BASIC, PROGRAMS
from retro_menu.opening import recognise
from retro_menu.table import Table

VERSION = 1
OURS = "examples/exhibition.toml"

_SHOW_KEYS = ("version", "title", "logo", "lang", "idle", "sound", "text_size", "monitor")
_EXHIBIT_KEYS = ("program", "file", "title", "card", "keys")
_MOST_EXHIBITS, _MOST_FILES, _LOGO_MB = 40, 20, 1
_LONGEST_TITLE, _LONGEST_CARD = 80, 2000
_WIDEST_LOGO = 5000  # a small PNG can unpack into a huge picture
_JPEG = b"\xff\xd8\xff"
_SUFFIXES = (".bas", ".dsk", ".pas", ".text", ".txt")
_LANGUAGES = [name for name, program in PROGRAMS.items() if program.TAKES_A_FILE]

_NO_VERSION = Text("il manque la ligne version = 1", "the line version = 1 is missing")
_OTHER_VERSION = Text("ce programme ne lit que la version 1", "this release reads only version 1")
_NO_EXHIBITS = Text(
    "il faut de 1 à {most} blocs, dont chacun commence par la ligne [[exhibit]]",
    "there must be 1 to {most} blocks, each starting with the line [[exhibit]]",
)
_TOO_LOW = Text(
    "cette clé va avant le premier [[exhibit]]", "this key goes before the first [[exhibit]]"
)
_NOTHING_TO_SHOW = Text("il manque program ou file", "it needs a program or a file")
_NOT_A_LISTING = Text("il faut un .bas, un .dsk ou un .pas", "it must be a .bas, a .dsk or a .pas")
_NOT_A_PICTURE = Text("il faut une image PNG ou JPEG", "it must be a PNG or a JPEG picture")
_TOO_MANY_PIXELS = Text(
    "cette image dépasse {most} pixels de côté", "this picture is over {most} pixels across or down"
)
_NOT_NAMES = Text(
    "il faut au plus {most} noms de fichiers, tous différents",
    "it must be at most {most} names of files, all different",
)
_NOT_FOR_A_DEMO = Text("une démonstration ne peut pas taper {key}", "a demo cannot type {key}")
_NO_BASIC = Text("cette disquette n'a pas de programme BASIC", "this disc has no BASIC program")
_NOT_A_DISC = Text("cette clé ne va qu'avec un .dsk", "this key goes only with a .dsk")
_NOT_ON_THE_DISC = Text(
    "{name} n'est pas sur la disquette ; au choix : {names}",
    "{name} is not on the disc; choose from {names}",
)


def ours() -> Exhibition:
    return _exhibition(Table.parse(decode_own(read_from_top(OURS))), Path())


def read(path: Path) -> Exhibition:
    """Each exhibit is started once, unseen, so that it cannot refuse to in front of visitors."""
    text = read_text(path)
    with naming(path):
        exhibition = _exhibition(Table.parse(text), path.parent)
        for number, exhibit in enumerate(exhibition.exhibits, start=1):
            with naming(f"exhibit {number}"):
                _try_out(exhibit)
    return exhibition


def _exhibition(table: Table, folder: Path) -> Exhibition:
    if (version := table.get("version", int)) is None:
        raise InputError(_NO_VERSION)
    if version != VERSION:
        raise InputError(within("version", _OTHER_VERSION))
    table.allow_only((*_SHOW_KEYS, "exhibit"))
    return Exhibition(
        title=table.words("title", _LONGEST_TITLE),
        logo=_logo(table, folder),
        lang=table.choice("lang", str, LANGUAGES),
        idle=table.number("idle", 1, LONGEST_IDLE) or USUAL_IDLE,
        sound=table.get("sound", bool) is not False,
        text_size=table.choice("text_size", int, TEXT_SIZES),
        monitor=table.choice("monitor", str, MONITORS),
        exhibits=_exhibits(table, folder),
    )


def _path(folder: Path, name: str) -> Path:
    """A file that was written on Windows serves on any system."""
    if "\0" in name:
        raise InputError(_NOT_NAMES.format(most=_MOST_FILES))
    return folder / PureWindowsPath(name).as_posix()


def _logo(table: Table, folder: Path) -> bytes:
    if not (name := table.get("logo", str)):
        return b""
    with naming("logo"):
        data = read_bytes(_path(folder, name), _LOGO_MB)
        if not data.startswith((png.SIGNATURE, _JPEG)):
            raise InputError(_NOT_A_PICTURE)
        if data.startswith(png.SIGNATURE) and max(png.size(data)) > _WIDEST_LOGO:
            raise InputError(_TOO_MANY_PIXELS.format(most=_WIDEST_LOGO))
        DESKTOP.read_pixels(data)  # which refuses a damaged one
    return data


def _exhibits(table: Table, folder: Path) -> list[Shown]:
    blocks = table.fields.get("exhibit")
    are_tables = isinstance(blocks, list) and all(isinstance(block, dict) for block in blocks)
    if not (blocks and are_tables and len(blocks) <= _MOST_EXHIBITS):
        raise InputError(within("exhibit", _NO_EXHIBITS.format(most=_MOST_EXHIBITS)))
    exhibits = []
    for number, block in enumerate(blocks, start=1):
        with naming(f"exhibit {number}"):
            exhibits.append(_exhibit(Table(block), folder))
    return exhibits


def _exhibit(table: Table, folder: Path) -> Shown:
    for key in table.fields:
        if key in _SHOW_KEYS and key not in _EXHIBIT_KEYS:
            raise InputError(within(key, _TOO_LOW))
    if "file" in table.fields:
        shown = _her_own(table, folder)
    elif name := table.choice("program", str, PROGRAMS):
        shown = Shown(name, _flags(table, PROGRAMS[name]))
    else:
        table.allow_only(_EXHIBIT_KEYS)
        raise InputError(_NOTHING_TO_SHOW)
    return shown._replace(
        title=table.words("title", _LONGEST_TITLE),
        card=table.words("card", _LONGEST_CARD),
        demo_keys=_demo_keys(table),
    )


def _flags(table: Table, program: type[cli.AnyProgram]) -> list[str]:
    """An option is one of the program's own flags, without its dashes. None may name a file."""
    naming_a_file = ("file", "load", *program.LINK_PARAMETERS.files)
    options = [name for name in program.SETTINGS._fields if name not in naming_a_file]
    if issubclass(program, Program):
        options.append("as_printed")
    table.allow_only((*_EXHIBIT_KEYS, *options))
    flags = []
    for key in (key for key in table.fields if key in options):
        flag = f"--{key.replace('_', '-')}"
        if key not in ("as_printed", *program.LINK_PARAMETERS.switches):
            flags.append(f"{flag}={table.fields[key]}")
        elif table.get(key, bool):
            flags.append(flag)
        with naming(key):
            cli.parse(program, flags)
    return flags


def _her_own(table: Table, folder: Path) -> Shown:
    table.allow_only((*_EXHIBIT_KEYS, "run", "needs"))
    path = _path(folder, table.get("file", str) or "")
    program = table.choice("program", str, _LANGUAGES)
    with naming("file"):
        files = {path.name: read_bytes(path, LARGEST_MB)}
        if path.suffix.lower() not in _SUFFIXES:
            raise InputError(_NOT_A_LISTING)
        program = program or recognise(path).program
        if program not in _LANGUAGES:
            raise InputError(_NOT_A_LISTING)
    needs = table.get("needs", list) or []
    with naming("needs"):
        paths = [_path(folder, name) for name in needs if isinstance(name, str)]
        names = {other.name.casefold() for other in (path, *paths)}
        if len(needs) > _MOST_FILES or len(names) != 1 + len(needs):
            raise InputError(_NOT_NAMES.format(most=_MOST_FILES))
        files |= {other.name: read_bytes(other, LARGEST_MB) for other in paths}
    is_a_disc = program == BASIC.program.NAME and disc.is_image(files[path.name])
    if "run" in table.fields and not is_a_disc:
        raise InputError(within("run", _NOT_A_DISC))
    return Shown(program, files=files, first_keys=_keys_to_start(table, path) if is_a_disc else ())


def _keys_to_start(table: Table, path: Path) -> list[Input | Wait]:
    """The program that `run` names, or the disc's only one. Among several, the visitor chooses."""
    with naming("file"):
        if not (programs := list(disc_programs.programs_on(disc.drive_at(path, Storage())))):
            raise InputError(_NO_BASIC)
    if name := table.get("run", str):
        named = [each for each in programs if each in (name.upper(), f"{name.upper()}.BAS")]
        if not named:
            reason = _NOT_ON_THE_DISC.format(name=quoted(name), names=", ".join(programs))
            raise InputError(within("run", reason))
        programs = named[:1]
    return [*disc_programs.command_for(programs[0]), "ENTER"] if len(programs) == 1 else []


def _demo_keys(table: Table) -> list[Input | Wait]:
    tokens = table.get("keys", str) or ""
    with naming("keys"):
        typed = keys.parse_keys(tokens)
        for key in typed:
            if key in (*keys.CONTROLS, *FILE_COMMANDS, keys.SOURCE, keys.LANGUAGE):
                raise InputError(_NOT_FOR_A_DEMO.format(key=key))
    return typed


def _try_out(exhibit: Shown) -> None:
    program = PROGRAMS[exhibit.program]
    given = [flag[2:].partition("=")[0].replace("-", "_") for flag in exhibit.flags]
    with exhibit.fresh_drive() as drive, naming(", ".join(given) or "file"):
        words = exhibit.opening(drive, as_a_demo=False).words
        cli.play(program, cli.parse(program, [*words, "--headless", "--until=1"]))
