"""Files of transcripts: one game a line, or each game over several lines.

A title, a heading, or a name beside the moves is let through. A word among the moves is not, nor
one that looks like a mistyped move: those stay in, to be named as unreadable.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from batang_lothar.notation import play_through, written_moves
from batang_lothar.records.written_game import WrittenGame
from batang_lothar.rules import SQUARES, Othello, Position
from retro_engine.errors import InputError

_OPENINGS = Othello().legal_moves(Position())
_PLAIN = re.compile(r"(?:[a-hA-H][1-8])+")
_NUMBER = re.compile(r"(\d{1,9})\s*[.):]")
_SCORE = re.compile(
    r"(?:^|[\s,;])\(?(?:[\d½]{1,2} ?[-–:] ?[\d½]{1,2}|1/2-1/2|[-+]\d\d?|\*)\)?[\s,;]*$"
)
_MOVES = re.compile(r"^\W*(?:\d+\W*)?[a-h][1-8]|\b(?:f5|e6|d3|c4)\W*[a-h][1-8]", re.M | re.I)
_ASIDE = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»|\([^()]*\)|\[[^][]*\]')
_WORD = re.compile(r"[^\s,;|]+")
_A_NAME = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]")
_LIKE_A_MOVE = re.compile(r"[a-z]\d{1,2}(?!\d)|\d[a-h](?![a-z])", re.I)
_SQUARES_AS_NUMBERS = re.compile(r"(?:[1-8][1-8][\s,;-]*){3,}")
_PLAYERS = re.compile(r"([^\d]+?)\s+(?:[-–—]|vs?\.?|contre)\s+([^\d]+)")


class _Line(NamedTuple):
    moves: str
    label: str = ""
    number: int | None = None  # that it starts with: a move's, or a game's


def looks_like(text: str) -> bool:
    return bool(_MOVES.search(text))


def read(text: str) -> Iterator[WrittenGame]:
    lines: list[_Line] = []
    for found in re.finditer(r"^.*$", text, re.MULTILINE):
        if len(found[0]) == 120 and _PLAIN.fullmatch(found[0]):  # a whole game: most of a database
            yield from [_game(lines)] if lines else ()
            yield WrittenGame(found[0])
            lines = []
            continue
        line = _parted(found[0].partition("#")[0].strip())
        has_moves = bool(written_moves(line.moves))
        is_a_break = not has_moves and (line.label or not found[0].strip())
        if lines and (is_a_break or (has_moves and not _continues(lines, line))):
            yield _game(lines)
            lines = []
        if has_moves:
            lines.append(line)
    if lines:
        yield _game(lines)


def _game(lines: list[_Line]) -> WrittenGame:
    moves, label = " ".join(line.moves for line in lines), lines[0].label
    if players := _PLAYERS.fullmatch(label):
        return WrittenGame(moves, players[1], players[2])
    return WrittenGame(moves, event=label)


def _parted(text: str) -> _Line:
    """A line's moves, apart from the words before and after them."""
    if _PLAIN.fullmatch(text) or _SQUARES_AS_NUMBERS.fullmatch(text):
        return _Line(text)
    number = _NUMBER.match(text)
    asides = [
        aside for aside in _ASIDE.findall(text) if _A_NAME.search(aside) and not _is_moves(aside)
    ]
    for aside in asides:
        text = text.replace(aside, " ", 1)
    words = _WORD.findall(_SCORE.sub("", text))
    places = [at for at, word in enumerate(words) if _is_moves(word) or _is_mistyped(word)]
    start, end = (places[0], places[-1] + 1) if places else (0, 0)
    after = [word for word in words[end:] if written_moves(word)]
    if places and after and not _A_NAME.search(" ".join(after)):  # too short to be a name
        end += any(map(str.isalpha, after)) * len(words)
    label = " ".join([*words[bool(number) : start], *words[end:], *(a[1:-1] for a in asides)])
    label = label.strip(" :-–") if any(map(str.isalpha, label)) and written_moves(label) else ""
    moves = " ".join(words[start:end])
    if start and label and len(places) == 1 and _is_title(moves):
        moves = ""
    return _Line(moves, label, int(number[1]) if number else None)


def _is_moves(word: str) -> bool:
    moves = written_moves(word)
    return bool(moves) and all(move in SQUARES for move in moves)


def _is_mistyped(word: str) -> bool:
    has_squares = any(move in SQUARES for move in written_moves(word)[:1])
    return has_squares or (bool(_LIKE_A_MOVE.search(word)) and not _A_NAME.search(word))


def _is_title(moves: str) -> bool:
    """One square after some words, as in "Group A1", is a game only if a game can start there."""
    written = written_moves(moves)
    return len(written) == 1 and written[0] not in _OPENINGS


def _continues(lines: list[_Line], line: _Line) -> bool:
    """Whether a line goes on with the game above it: by its number, or else by the rules."""
    before = written_moves(" ".join(earlier.moves for earlier in lines))
    moves = written_moves(line.moves)
    if len(lines) > 120 or line.number == 1:
        return False
    first = lines[0].number or 0
    is_a_list = first > 1 or (len(lines) == 1 and line.number == first + 1 and len(before) > 2)
    if line.number and not is_a_list and _numbers_a_move(line.number, len(before)):
        return len(lines) > 1 or not _legal(moves) or _legal(before + moves)
    if len(before) + len(moves) > 60:
        return False
    if moves[0] not in _OPENINGS:
        return len(lines) > 1 or _legal(before + moves[:1])
    if len(lines) > 1:
        return _legal(before + moves) or (_legal(before + moves[:1]) and not _legal(moves))
    return not _legal(moves) and _legal(before + moves)


def _numbers_a_move(number: int, played: int) -> bool:
    """Moves are numbered one by one or in pairs. Passes, which come later, may be counted too."""
    passes = range(1 + played // 2) if played >= 8 else (0,)
    return any(played + count in (number - 1, 2 * number - 2) for count in passes)


def _legal(moves: list[str]) -> bool:
    try:
        play_through(moves)
    except InputError:
        return False
    return True
