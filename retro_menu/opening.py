"""Which program opens a user's file, and with which flags. Each says which kinds are its own."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retro_engine.command_line.cli import AnyProgram
from retro_engine.errors import ForeignFile, InputError, quoted
from retro_engine.games.gamefile import parse_record
from retro_engine.language import Text, joined
from retro_engine.storage.file_kinds import Claim
from retro_engine.storage.files import MEGABYTE, naming, read_text
from retro_menu.exhibits import PROGRAMS

_NO_SUCH_PROGRAM = Text("il n'y a pas de programme {name}", "there is no program {name}")
_AN_EXHIBITION = Text(
    "une exposition se lance dans un terminal : retro-listings --exhibition {name}",
    "an exhibition is started in a terminal: retro-listings --exhibition {name}",
)
_ONE_KIND = Text("ni {kind}", "{kind}")
_UNKNOWN = Text(
    "{name} n'est ni une partie enregistrée, {kinds}, ni une police",
    "{name} is not a saved game, {kinds} or a font",
)


class Opening(NamedTuple):
    program: str
    words: list[str]


class Recognised(NamedTuple):
    program: str
    flag: str
    is_a_saved_game: bool = False
    writes_beside: bool = False
    rivals: Sequence[str] = ()  # other programs that are as certain that the file is theirs

    def opening(self, path: Path) -> Opening:
        return Opening(self.program, [f"{self.flag}={path}"])


def program_named(name: str) -> type[AnyProgram]:
    if name not in PROGRAMS:
        raise InputError(_NO_SUCH_PROGRAM.format(name=quoted(name)))
    return PROGRAMS[name]


def _text_if_small(path: Path) -> str:
    with suppress(InputError, OSError):
        if path.stat().st_size <= MEGABYTE:
            return read_text(path)
    return ""


def recognise(path: Path) -> Recognised:
    """Raises InputError, with the cause, if nothing can open it."""
    if path.suffix.lower() == ".toml":
        raise InputError(_AN_EXHIBITION.format(name=path.name))
    text = _text_if_small(path)
    if path.suffix.lower() == ".json" or (text.lstrip().startswith("{") and '"format"' in text):
        text = text or read_text(path)  # which says why there is none
        with naming(path.name):
            program = program_named(parse_record(text).program)
        return Recognised(program.NAME, "--load", is_a_saved_game=True)
    kinds = {kind: program.NAME for program in PROGRAMS.values() for kind in program.FILE_KINDS}
    claims = {kind: kind.claim(path, text) for kind in kinds}
    certain = [kind for kind in kinds if claims[kind] is Claim.CERTAIN]
    for kind in sorted(kinds, key=lambda kind: claims[kind], reverse=True):
        if claims[kind] is not Claim.NONE:
            with suppress(ForeignFile):
                kind.check(path)
                found = Recognised(kinds[kind], kind.flag, writes_beside=kind.writes_beside)
                return found._replace(rivals=[kinds[k] for k in certain if k is not kind])
    known = dict.fromkeys(kind.name for kind in kinds if kind.name)
    names = joined(", ", (_ONE_KIND.format(kind=name) for name in known))
    raise InputError(_UNKNOWN.format(name=path.name, kinds=names))
