"""Portable Game Notation, as Othello programs borrow it from chess."""

import re
from collections.abc import Iterator
from datetime import date

from batang_lothar.notation import as_board, parse_position, written_moves
from batang_lothar.records.written_game import CUT_OFF, SET_UP, WrittenGame
from batang_lothar.rules import Othello, Position, final_score
from retro_engine.errors import InputError
from retro_engine.language import Text

_TOKEN = re.compile(
    r"""\[[ \t]*(?P<tag>\w+)[ \t]*
        (?: "(?P<strict>(?:\\.|[^\\\n"])*)"[ \t]*\]
          | ["“](?P<loose>(?:\\.|[^\\\n])*?)["”][ \t]*\](?=[ \t]*(?:$|[\[{;*]|\d|[a-h]\d)))
    | \{[^{}]*\} | ^[%\#].* | ;.* | \$\d+
    | (?P<result>(?<![\w.])
        (?:\d+[ ]?[-–][ ]?\d+|(?P<half>1/2|½|0[.,]5)[ ]?[-–][ ]?(?P=half))(?![\w.])|\*)
    | (?P<open>\() | (?P<close>\))
    | (?P<word>\[.*|[^\s(){;]+|\{)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_FIRST_TAG = re.compile(r'^[ \t]*\[[ \t]*\w+[ \t]*["“]', re.MULTILINE)
_HEADING = re.compile(r"(?:\[.*\s*){1,40}")
_PLAYERS = [re.compile(rf"\[\s*{side}\b", re.IGNORECASE) for side in ("black", "white")]


def looks_like(text: str) -> bool:
    return bool(_FIRST_TAG.search(text))


def read(text: str) -> Iterator[WrittenGame]:
    tags: dict[str, str] = {}
    words: list[str] = []
    depth, ended = 0, False  # depth of side lines, which are skipped
    first_tag = _FIRST_TAG.search(text)  # a title may stand above it
    for token in _TOKEN.finditer(text, first_tag.start() if first_tag else 0):
        tag = (token["tag"] or "").lower()
        if (tag and (words or _starts_again(token, tags))) or (ended and (tag or token["word"])):
            yield _game(tags, words, depth)
            tags, words, depth, ended = {}, [], 0, False
        if tag:
            value = token["strict"] or token["loose"] or ""
            tags.setdefault(tag, "" if value == "?" else re.sub(r'\\(["\\?])', r"\1", value))
        elif token["open"] or token["close"]:
            depth = max(0, depth + (1 if token["open"] else -1))
        elif token["result"] and not depth:
            ended = True
        elif token["word"] and not depth:
            words.append(token["word"])
    last = _game(tags, words, depth)
    cut_off = not (ended or last.fault) and _stops_short(last, tags.get("result", ""))
    yield last._replace(fault=CUT_OFF) if cut_off else last


def _starts_again(token: re.Match[str], tags: dict[str, str]) -> bool:
    """Whether a tag opens a new game, after one without moves. Any tag may stand twice in one
    heading, so it takes a second heading that names both players again.
    """
    if not {token["tag"].lower(), "black", "white"} <= tags.keys():
        return False
    heading = _HEADING.match(token.string, token.start())
    return heading is not None and all(player.search(heading[0]) for player in _PLAYERS)


def _game(tags: dict[str, str], words: list[str], open_brackets: int) -> WrittenGame:
    black, white, event, day = (tags.get(tag, "") for tag in ("black", "white", "event", "date"))
    start = tags["fen"] if re.fullmatch("[-XO]{64} [XO]", tags.get("fen", "")) else ""
    fault = SET_UP if "fen" in tags and not start else None
    if open_brackets or "{" in words:
        fault = Text(
            "un signe {sign} n'est jamais fermé", "a bracket, {sign}, is never closed"
        ).format(sign="(" if open_brackets else "{")
    return WrittenGame(" ".join(words), black, white, event, day, fault, start)


def _stops_short(entry: WrittenGame, result: str) -> bool:
    """Whether the last game stops among its tags, inside a word, or before the score it gives."""
    moves = written_moves(entry.text)
    if not (moves or entry.start) or len("".join(moves[-1:])) == 1 or "[" in entry.text:
        return True
    try:
        unfinished = bool(Othello().legal_moves(entry.played()[1]))
    except InputError:
        return False
    scores = re.fullmatch(r"(\d\d?)-(\d\d?)", result)
    # A game that was given up is scored 64-0, or 1-0.
    return unfinished and scores is not None and 0 not in map(int, scores.groups())


def written(entry: WrittenGame, moves: list[str], last: Position) -> str:
    """Passes are written as "--", so that Black's move always follows the number."""
    lead = final_score(*last.discs)
    result = "*" if Othello().legal_moves(last) else f"{32 + lead // 2}-{32 - lead // 2}"
    day = entry.date or f"{date.today():%Y.%m.%d}"
    tags = {"Event": entry.event, "Date": day, "Black": entry.black, "White": entry.white}
    tags |= {"FEN": as_board(parse_position(entry.start))} if entry.start else {}
    lines = [f'[{tag} "{_escaped(value) or "?"}"]' for tag, value in tags.items()]
    shown = [move.upper() if len(move) == 2 else "--" for move in moves]
    pairs = (f"{at // 2 + 1}. {' '.join(shown[at : at + 2])}" for at in range(0, len(shown), 2))
    return "\n".join([*lines, f'[Result "{result}"]', "", *pairs, result, ""])


def as_it_is(entry: WrittenGame) -> str:
    """Without today's date, where it has none."""
    return written(entry._replace(date=entry.date or "????.??.??"), *entry.played())


def _escaped(value: str) -> str:
    plain = "".join(c if c.isprintable() else " " for c in value)
    return "\\?" if plain == "?" else plain.replace("\\", "\\\\").replace('"', '\\"')
