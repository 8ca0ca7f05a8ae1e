"""Files of transcripts: one game a line, or each game over several lines."""

import re
from collections.abc import Iterator

from batang_lothar.records.entry import Entry
from batang_lothar.rules import Othello, Position
from batang_lothar.transcript import play_through, written_moves
from retro_engine.errors import InputError

_OPENINGS = Othello().legal_moves(Position())
_LATER_NUMBER = re.compile(r"(?:[2-9]|[1-6]\d)\s*[.):]")
_SCORE = re.compile(r"[\s,;]\(?(?:\d\d? ?[-–:] ?\d\d?|[-+]\d\d?|\*)\)?[\s,;]*$")
_MOVES = re.compile(r"^\W*(?:1\W*)?[a-h][1-8]", re.MULTILINE | re.IGNORECASE)


def looks_like(text: str) -> bool:
    return bool(_MOVES.search(text[:5000]))


def read(text: str) -> Iterator[Entry]:
    lines: list[str] = []
    for found in re.finditer(r"^.*$", text, re.MULTILINE):
        line = _SCORE.sub("", found[0].partition("#")[0].strip())
        blank = not found[0].strip()
        if not (blank or written_moves(line)):
            continue
        if lines and (blank or not _continues(lines, line)):
            yield Entry(" ".join(lines))
            lines = []
        if not blank:
            lines.append(line)
    if lines:
        yield Entry(" ".join(lines))


def _continues(lines: list[str], line: str) -> bool:
    """Whether a line goes on with the game above it: by its number, or else by the rules."""
    if len(lines) > 120:
        return False
    if _LATER_NUMBER.match(line):
        return True
    before, moves = written_moves(" ".join(lines)), written_moves(line)
    if len(before) + len(moves) > 60:
        return False
    if len(lines) > 1:
        return moves[0] not in _OPENINGS or _legal(before + moves[:1])
    if moves[0] not in _OPENINGS:
        return _legal(before + moves[:1])
    return not _legal(moves) and _legal(before + moves)


def _legal(moves: list[str]) -> bool:
    try:
        play_through(moves)
    except InputError:
        return False
    return True
