"""Portable Game Notation, as Othello programs borrow it from chess."""

import re
from collections.abc import Iterator

from batang_lothar.records.entry import Entry
from batang_lothar.rules import Othello, Position, final_score
from batang_lothar.transcript import written_moves
from retro_engine.errors import InputError

_TOKEN = re.compile(
    r"""\[[ \t]*(?P<tag>\w+)[ \t]*["“](?P<value>(?:\\.|[^\\\n])*?)["”][ \t]*\]
        (?=[ \t]*(?:$|[\[{;*]|\d|[a-h]\d))
    | \{[^{}]*\} | ^[%\#].* | ;.* | \$\d+
    | (?P<result>(?<![\w.])(?:\d+[ ]?[-–][ ]?\d+|1/2-1/2)(?![\w.])|\*)
    | (?P<open>\() | (?P<close>\))
    | (?P<word>\[.*|[^\s(){;]+|\{)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_FIRST_TAG = re.compile(r'^[ \t]*\[[ \t]*\w+[ \t]*["“]', re.MULTILINE)


def looks_like(text: str) -> bool:
    return bool(_FIRST_TAG.search(text[:5000]))


def read(text: str) -> Iterator[Entry]:
    tags: dict[str, str] = {}
    words: list[str] = []
    depth, ended = 0, False  # depth of side lines, which are skipped
    first_tag = _FIRST_TAG.search(text)  # a title may stand above it
    for token in _TOKEN.finditer(text, first_tag.start() if first_tag else 0):
        tag = (token["tag"] or "").lower()
        if (tag and (words or tag in tags)) or (ended and (tag or token["word"])):
            yield _entry(tags, words)
            tags, words, depth, ended = {}, [], 0, False
        if tag:
            tags[tag] = re.sub(r'\\(["\\])', r"\1", token["value"])
        elif token["open"] or token["close"]:
            depth = max(0, depth + (1 if token["open"] else -1))
        elif token["result"] and not depth:
            ended = True
        elif token["word"] and not depth:
            words.append(token["word"])
    entry = _entry(tags, words)
    cut_off = not ended and _stops_short(entry, tags.get("result", ""))
    yield entry._replace(fault="the file is cut off") if cut_off else entry


def _entry(tags: dict[str, str], words: list[str]) -> Entry:
    names = (tags.get(tag, "") for tag in ("black", "white", "event", "date"))
    fault = "it starts from a set-up position" if "fen" in tags else ""
    black, white, event, date = ("" if name == "?" else name for name in names)
    return Entry(" ".join(words), black, white, event, date, fault)


def _stops_short(entry: Entry, result: str) -> bool:
    """Whether the last game stops among its tags, inside a word, or before the score it gives."""
    moves = written_moves(entry.text)
    if not moves or len(moves[-1]) == 1 or "[" in entry.text:
        return True
    try:
        unfinished = bool(Othello().legal_moves(entry.played()[1]))
    except InputError:
        return False
    scores = re.fullmatch(r"(\d\d?)-(\d\d?)", result)
    # A game that was given up is scored 64-0, or 1-0.
    return unfinished and scores is not None and 0 not in map(int, scores.groups())


def written(entry: Entry, moves: list[str], last: Position) -> str:
    """Passes are written as "--", so that Black's move always follows the number."""
    lead = final_score(*last.discs)
    result = "*" if Othello().legal_moves(last) else f"{32 + lead // 2}-{32 - lead // 2}"
    tags = {"Event": entry.event, "Date": entry.date, "Black": entry.black, "White": entry.white}
    lines = [f'[{tag} "{_escaped(value) or "?"}"]' for tag, value in tags.items()]
    shown = [move.upper() if len(move) == 2 else "--" for move in moves]
    pairs = (f"{at // 2 + 1}. {' '.join(shown[at : at + 2])}" for at in range(0, len(shown), 2))
    return "\n".join([*lines, f'[Result "{result}"]', "", *pairs, result, ""])


def _escaped(value: str) -> str:
    plain = "".join(c if c.isprintable() else " " for c in value)
    return plain.replace("\\", "\\\\").replace('"', '\\"')
