"""Smart Game Format, as Quarry writes it, and its cousin GGF, of Edax and the game servers.

Both are lists of properties in brackets. Only a game's main line is read.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from batang_lothar.records.written_game import CUT_OFF, SET_UP, WrittenGame
from batang_lothar.rules import Position
from retro_engine.errors import InputError, quoted
from retro_engine.games.rules import PASS, bad_move
from retro_engine.language import Text

_START = re.compile(r"\(\s*;\s*[A-Za-z]+\s*\[")
_TOKEN = re.compile(
    r"(?P<name>[A-Za-z]+)?\s*\[(?P<value>(?:\\.|[^\\\]])*+)(?P<end>\])?|(?P<bracket>[()])|[A-Za-z]+",
    re.DOTALL,
)
_ANTI = re.compile(r"s?\d+[a-z\d]*a[a-z\d]*", re.IGNORECASE)  # a server's type of game, as "8a"
_FEWER_WINS = Text(
    "c'est de l'anti-Othello, où gagne le camp qui a le moins de pions",
    "it is anti-Othello, where the side with fewer discs wins",
)
_PASSES = ("", "pa", "pass", "tt")
_FIRST_DISCS = {"AB": {"d5", "e4"}, "AW": {"d4", "e5"}, "AE": set()}

_Properties = list[tuple[str, str]]


def looks_like(text: str) -> bool:
    return bool(_START.search(text))


def read(text: str) -> Iterator[WrittenGame]:
    at = 0
    while start := _START.search(text, at):
        properties, closed, at = _main_line(text, start.start())
        yield _game(properties) if closed else WrittenGame("", fault=_unclosed(at < len(text)))


def _unclosed(more_follows: bool) -> Text:
    return (
        Text("une parenthèse n'est jamais fermée", "a bracket is never closed")
        if more_follows
        else CUT_OFF
    )


def _main_line(text: str, start: int) -> tuple[_Properties, bool, int]:
    """The properties up to the first closing bracket; whether the game ends; and where."""
    properties: _Properties = []
    name, depth, in_main_line, last_opening, named_its_game = "", 0, True, start, False
    for token in _TOKEN.finditer(text, start):
        if token["bracket"] == "(":
            depth, last_opening = depth + 1, token.start()
        elif token["bracket"]:
            depth, in_main_line = depth - 1, False
            if not depth:
                return properties, True, token.end()
        elif token["end"]:
            name = re.sub("[a-z]", "", token["name"] or name)  # early SGF spells its names out
            if name == "GM" and named_its_game and last_opening > start:  # the next game
                return properties, False, last_opening
            named_its_game |= name == "GM"
            if in_main_line:
                properties.append((name, re.sub(r"\\\n|\\(.)", r"\1", token["value"]).strip()))
    return properties, False, len(text)


def _square(value: str) -> str:
    """A square is `f5`, or `fe` with the row as a letter. GGF adds /value/time."""
    name = value.partition("/")[0].strip().lower()
    if re.fullmatch("[a-h]{2}", name):
        return f"{name[0]}{ord(name[1]) - ord('a') + 1}"
    return PASS if name in _PASSES else name


def _date(written: str) -> str:
    """The early game servers wrote seconds since 1970, and the later ones add the hour."""
    if re.fullmatch("[0-9]{9,10}", written):
        return f"{datetime.fromtimestamp(int(written), UTC):%Y.%m.%d}"
    day = re.match(r"(\d{4})[-./](\d\d)[-./](\d\d)", written)
    return ".".join(day.groups()) if day else written


def _game(properties: _Properties) -> WrittenGame:
    tags = dict(reversed(properties))
    turns = [(name, _square(value)) for name, value in properties if name in ("B", "W")]
    turns = [(side, square) for side, square in turns if square != PASS]
    black, white, event = (tags.get(tag, "") for tag in ("PB", "PW", "EV"))
    date = _date(tags.get("DT", ""))
    game = WrittenGame(" ".join(square for _, square in turns), black, white, event, date)
    return game._replace(fault=_wrong_game(tags, properties) or _wrong_turn(game, turns))


def _wrong_game(tags: dict[str, str], properties: _Properties) -> Text | None:
    if tags.get("GM", "2").lower() not in ("2", "othello", "reversi"):
        return Text(
            "ce n'est pas Othello, mais le jeu {name}", "it is not Othello, but game {name}"
        ).format(name=quoted(tags["GM"]))
    if _ANTI.fullmatch(tags.get("TY", "")):
        return _FEWER_WINS
    size, *board = tags.get("BO", "8").split() or ["8"]
    if size != "8" or tags.get("SZ", "8") not in ("8", "8:8"):
        return Text("elle n'est pas sur 8 cases par 8", "it is not on the 8 by 8 board")
    if board and "".join(board).upper().replace("*", "X") != Position().board + "X":
        return SET_UP
    placed = {tag: {_square(v) for name, v in properties if name == tag} for tag in _FIRST_DISCS}
    return SET_UP if any(placed.values()) and placed != _FIRST_DISCS else None


def _wrong_turn(game: WrittenGame, turns: list[tuple[str, str]]) -> Text | None:
    for number, (_, square) in enumerate(turns, start=1):
        if not re.fullmatch("[a-h][1-8]", square):
            return bad_move(
                number, square, Text("notation illisible", "unreadable notation")
            ).reason
    with suppress(InputError):  # an illegal move is named later, as in every form
        sides = ["BW"[ply % 2] for ply, move in enumerate(game.played()[0]) if move != PASS]
        for number, (side, (written, square)) in enumerate(zip(sides, turns), start=1):
            if side != written:
                return bad_move(
                    number, square, Text("c'est à l'autre camp", "it is the other side's turn")
                ).reason
    return None
