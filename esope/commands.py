"""The text commands."""

from argparse import ArgumentParser
from pathlib import Path

from esope.flags import add_layout_flag
from esope.opponents import LEVELS, OPPONENTS
from esope.rules import Esope
from esope.zones import NAMES, SQUARES, Tile, lay, length, written
from retro_engine.command_line.commands import Command, Output, standard_input
from retro_engine.command_line.terminal import said, warn
from retro_engine.errors import InputError, SomeRefused, one_line, quoted
from retro_engine.games.gamefile import parse_json
from retro_engine.games.match import add_match_arguments, check_level, play_match, report_match
from retro_engine.language import Text, within
from retro_engine.storage.files import decode, naming, read_text


def _square(name: object) -> int:
    if (square := SQUARES.get(str(name).strip().lower())) is None:
        raise InputError(
            Text(
                "{name} n'est pas une case de a1 à j10", "{name} is not a square from a1 to j10"
            ).format(name=quoted(name))
        )
    return square


def _tile(text: object) -> Tile:
    try:
        return Tile.parse(str(text))
    except ValueError:
        raise InputError(
            Text(
                "{text} n'est pas une pièce comme R:NES", "{text} is not a tile such as R:NES"
            ).format(text=quoted(text))
        ) from None


def _resolve_case(out: Output, case: object) -> None:
    match case:
        case {"board": dict(tiles), "play": [name, text], **rest}:
            board = {_square(name): _tile(tile) for name, tile in tiles.items()}
            square, tile = _square(name), _tile(text)
        case _:
            raise InputError(
                Text("il faut {case}", "expected {case}").format(
                    case='{"board": {"c5": "R:NES"}, "play": ["d5", "G:W"]}'
                )
            )
    if len(board) < len(tiles):
        raise InputError(
            Text("le plateau nomme deux fois la même case", "the board names one square twice")
        )
    if square in board:
        raise InputError(
            Text("la case {name} est prise", "the square {name} is taken").format(
                name=NAMES[square]
            )
        )
    after = lay(board, square, tile).board
    listing = " ".join(f"{name}={tile}" for name, tile in written(after).items())
    sentence = Text(
        "{tiles} ; la zone de la nouvelle pièce a pour longueur {n}",
        "{tiles}; the new tile's zone has length {n}",
    ).format(tiles=listing, n=length(after, square))
    titled = within(one_line(rest["name"]), sentence) if "name" in rest else sentence
    out.answer(titled, {"board": written(after)})


def _resolve(out: Output, file: str) -> None:
    text = decode(standard_input().read()) if file == "-" else read_text(Path(file), 64)
    with naming(file):
        cases = parse_json(
            text,
            foreign=Text(
                "ce n'est pas une liste de cas en JSON", "this is not a JSON list of cases"
            ),
        )
    refused = False
    for number, case in enumerate(cases if isinstance(cases, list) else [cases], start=1):
        try:
            _resolve_case(out, case)
        except InputError as error:
            warn(within(file, within(Text("cas {n}", "case {n}").format(n=number), error.reason)))
            refused = True
    if refused:
        raise SomeRefused


def _match_arguments(parser: ArgumentParser) -> None:
    add_match_arguments(parser, LEVELS, opening=0)
    add_layout_flag(parser)


def _match(out: Output, a: str, b: str, layout: str, games: int, seed: int, opening: int) -> None:
    first, second = (OPPONENTS[check_level(name, LEVELS)] for name in (a, b))
    results = play_match(lambda seed: Esope(layout, seed), first, second, games, seed, opening)
    report_match(out, a, b, games, results)


COMMANDS = {
    "resolve": Command(
        Text(
            "poser une pièce sur chaque plateau d'un fichier, et donner le résultat",
            "lay one tile on each board of a file, and give the board that results",
        ),
        lambda parser: parser.add_argument(
            "file",
            metavar="FILE",
            help=said(
                'une liste JSON de {"board": ..., "play": ...}, ou -',
                'a JSON list of {"board": ..., "play": ...}, or -',
            ),
        ),
        _resolve,
    ),
    "match": Command(
        Text("opposer deux niveaux", "play two levels against each other"), _match_arguments, _match
    ),
}
