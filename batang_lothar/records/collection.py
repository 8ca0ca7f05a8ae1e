"""A file's games in memory, read a little at a time, and searched by name or by position."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from batang_lothar.notation import play_through, written_moves
from batang_lothar.records import bulk
from batang_lothar.records.written_game import WrittenGame
from batang_lothar.rules import NAMES, SQUARES, SYMMETRIES, Position, moves_of, squares_of
from retro_engine.errors import InputError
from retro_engine.language import Text, fold, within

FEW = 300  # games: up to so many, they are checked one by one
_BATCH = 30_000
_COLUMNS = bytes.maketrans(b"abcdefgh", bytes(range(8)))
_ROWS = bytes.maketrans(b"12345678", bytes(range(0, 64, 8)))
_PLAIN = re.compile(r"(?:[a-h][1-8])*")


class Entry(NamedTuple):
    number: int  # in its file, from 1
    squares: bytes
    heading: WrittenGame  # without the moves; games that have the same share it
    lead: int  # Black's, in discs, where the game stops

    @property
    def game(self) -> WrittenGame:
        return self.heading._replace(text="".join(NAMES[square] for square in self.squares))


class Continuation(NamedTuple):
    move: str  # empty for the games that stop here
    entries: list[Entry]
    score: float  # from 0 to 1, for the side that plays it


def _squares(text: str) -> bytes:
    """Something that is no square becomes a move on the first disc, which no game allows."""
    if not _PLAIN.fullmatch(text):
        return bytes(SQUARES.get(move, SQUARES["d4"]) for move in written_moves(text))
    plain = text.encode()
    columns, rows = plain[::2].translate(_COLUMNS), plain[1::2].translate(_ROWS)
    return (int.from_bytes(columns, "big") + int.from_bytes(rows, "big")).to_bytes(len(rows), "big")


@cache
def _words(text: str) -> str:
    """Without accents or case. Other alphabets stay as they are."""
    plain = "".join(c if "?" in fold(c) else fold(c) for c in text).casefold()
    return " ".join(re.findall(r"\w+", plain))


def in_game(number: int, reason: Text) -> Text:
    return within(Text("partie {n}", "game {n}").format(n=number), reason)


class Collection:
    """Going on with `reading` adds to `entries`. Each bad game is passed to `complain`."""

    def __init__(self, games: Iterable[WrittenGame], complain: Callable[[Text], None]) -> None:
        self.entries: list[Entry] = []
        self.is_whole = False
        self._complain = complain
        self._headings: dict[tuple[object, ...], WrittenGame] = {}
        self.reading = self._read(enumerate(games, start=1))

    def read_all(self) -> list[Entry]:
        for _ in self.reading:
            pass
        return self.entries

    def _read(self, games: Iterator[tuple[int, WrittenGame]]) -> Iterator[None]:
        size = FEW
        while not self.is_whole:
            batch = []
            for number, game in islice(games, size):
                batch.append((number, game, _squares(game.text)))
                if number % FEW == 0 and size > FEW:
                    yield
            leads: list[int | None] = [None] * len(batch)
            if len(batch) > FEW:
                leads = yield from bulk.leads([squares for _, _, squares in batch])
            for (number, game, squares), lead in zip(batch, leads):
                self._add(number, game, squares, None if game.fault or game.start else lead)
                if len(batch) > FEW and (lead is None or number % FEW == 0):
                    yield
            self.is_whole, size = len(batch) < size, _BATCH
            yield

    def _add(self, number: int, game: WrittenGame, squares: bytes, lead: int | None) -> None:
        if lead is None:
            try:
                black, white = game.played()[1].counts
            except InputError as error:
                self._complain(in_game(number, error.reason))
                return
            lead = black - white
        if not (heading := self._headings.get(game[1:])):
            heading = self._headings[game[1:]] = game._replace(text="")
        self.entries.append(Entry(number, squares, heading, lead))


def named(entries: Iterable[Entry], text: str) -> list[Entry]:
    """Those whose players, event or date hold each word of the text, or its beginning."""
    words = [f" {word}" for word in _words(text).split()]

    @cache
    def holds(heading: WrittenGame) -> bool:
        label = " ".join(["", *map(_words, heading[1:5])])
        return all(word in label for word in words)

    return [entry for entry in entries if holds(entry.heading)]


def played_by(entries: Iterable[Entry], name: str) -> list[Entry]:
    """Each word of the name must be a whole word of one player's."""
    words = set(_words(name).split())
    is_theirs = cache(lambda player: bool(words) and words <= set(_words(player).split()))
    return [e for e in entries if is_theirs(e.heading.black) or is_theirs(e.heading.white)]


def _ready(position: Position) -> Position:
    """After the pass, if one is due."""
    return position if moves_of(position.mover, position.other) else position.passed()


def continuations(entries: Iterable[Entry], position: Position) -> list[Continuation]:
    """The games that reach a position, by any order of moves and in any of its symmetries, under
    the move that each plays next as this board has it. The commonest comes first.
    """
    position, count = _ready(position), 60 - position.empties
    images: dict[Position, list[int]] = {}
    for symmetry in SYMMETRIES:
        mover, other = (sum(1 << symmetry[s] for s in squares_of(bits)) for bits in position[:2])
        images.setdefault(Position(mover, other, position.side), symmetry)
    # Whatever its order, such a game has filled the same squares: few others need replaying.
    filled = {bytes(squares_of(image.mover | image.other)) for image in images}
    fills_them = re.compile(b"|".join(b"[%s]{%d}" % (re.escape(f), count) for f in filled)).match

    @cache
    def symmetry_after(squares: bytes) -> list[int] | None:
        return images.get(_ready(play_through([NAMES[square] for square in squares])[1]))

    found = defaultdict(list)
    for entry in entries if count >= 0 else ():
        is_likely = fills_them(entry.squares) and not entry.heading.start
        if is_likely and (turned := symmetry_after(entry.squares[:count])):
            following = entry.squares[count : count + 1]
            found[NAMES[turned.index(following[0])] if following else ""].append(entry)
    sign = -1 if position.side else 1
    return [
        Continuation(
            move, games, sum((sign * g.lead > 0) + (g.lead == 0) / 2 for g in games) / len(games)
        )
        for move, games in sorted(found.items(), key=lambda item: -len(item[1]))
    ]
