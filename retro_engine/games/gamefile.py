"""The game file: one small JSON format for all four programs."""

import json
from typing import Any, NamedTuple

from retro_engine.errors import InputError, quoted
from retro_engine.games.rules import Options
from retro_engine.language import Text

FORMAT, VERSION = "retro-listings", 1

_EMPTY = Text("le fichier est vide", "the file is empty")
_FOREIGN = Text("ce n'est pas une partie enregistrée", "this is not a game file")
_NESTED = Text(
    "ce n'est pas une partie : trop de niveaux imbriqués",
    "this is not a game file: it is nested too deeply",
)
_BROKEN = Text(
    "le fichier est abîmé ou tronqué (ligne {line})", "the file is damaged or cut off (line {line})"
)
_BAD_FIELD = Text(
    "le fichier est abîmé : « {field} » manque ou est faux",
    "the file is damaged: '{field}' is missing or wrong",
)
_NEWER = Text(
    "le format {version} vient d'une version plus récente de retro-listings",
    "format version {version} comes from a newer release of retro-listings",
)
_OTHER_PROGRAM = Text(
    "cette partie est d'un autre programme, {found}",
    "this game belongs to another program, {found}",
)


class Player(NamedTuple):
    name: str = ""
    level: str | None = None  # None is a person


class Record(NamedTuple):
    program: str
    options: Options
    seed: int
    players: tuple[Player, ...]
    moves: tuple[str, ...]


def bad_field(field: str) -> InputError:
    return InputError(_BAD_FIELD.format(field=field))


def encode_record(record: Record) -> bytes:
    fields = {"format": FORMAT, "version": VERSION, **record._asdict()}
    fields["players"] = [player._asdict() for player in record.players]
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in fields.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def parse_json(text: str, foreign: Text = _FOREIGN) -> Any:
    """JSON, or an error that says what else the text is."""
    if not text.strip():
        raise InputError(_EMPTY)
    if not text.lstrip().startswith(("{", "[")):
        raise InputError(foreign)
    try:
        return json.loads(text, parse_float=_number)
    except RecursionError:
        raise InputError(_NESTED) from None
    except ValueError as error:
        raise InputError(_BROKEN.format(line=getattr(error, "lineno", 1))) from None


def _number(text: str) -> float:
    """Some editors write 1 as 1.0."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def parse_record(text: str, program: str | None = None) -> Record:
    """The record in a game file, of this program or of any. The rules must check its moves."""
    fields = parse_json(text)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InputError(_FOREIGN)
    if (version := _field(fields, "version", int)) > VERSION:
        raise InputError(_NEWER.format(version=version))
    if version < 1:
        raise bad_field("version")
    if (found := _field(fields, "program", str)) != (program or found):
        raise InputError(_OTHER_PROGRAM.format(found=quoted(found)))
    options, moves = _field(fields, "options", dict), _field(fields, "moves", list)
    if not all(isinstance(value, str | bool) for value in options.values()):
        raise bad_field("options")
    if not all(isinstance(move, str) for move in moves):
        raise bad_field("moves")
    players = tuple(map(_player, _field(fields, "players", list)))
    moves = tuple(move.strip().lower() for move in moves)
    return Record(found, options, _field(fields, "seed", int), players, moves)


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    if type(fields.get(name)) is not kind:
        raise bad_field(name)
    return fields[name]


def _player(fields: object) -> Player:
    match fields:
        case {"name": str(name), "level": str() | None as level}:
            return Player(name.strip(), level)
    raise bad_field("players")
