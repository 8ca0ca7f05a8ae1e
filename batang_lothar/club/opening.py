"""The ways into the viewer."""

from collections.abc import Iterable
from pathlib import Path

from batang_lothar import records
from batang_lothar.club.mode import collection_in
from batang_lothar.club.viewer import Viewer
from batang_lothar.game_view import GameView
from batang_lothar.notation import as_board
from batang_lothar.records.collection import Collection
from batang_lothar.records.written_game import WrittenGame
from batang_lothar.rules import Position
from retro_engine.errors import InputError
from retro_engine.language import Text


def _refuse(fault: Text) -> None:
    raise InputError(fault)


def _whole(games: Iterable[WrittenGame]) -> Collection:
    """Raises InputError at the first bad game."""
    collection = Collection(games, _refuse)
    if not collection.read_all():
        raise InputError(records.FOREIGN)
    return collection


def viewer(view: GameView, path: Path | None) -> Viewer:
    games = collection_in(view, path) if path else _whole(records.magazine_games())
    return Viewer(view, games, from_magazine=not path)


def viewer_of_text(view: GameView, text: str) -> Viewer:
    return Viewer(view, _whole(records.games_in(text)))


def viewer_of_position(view: GameView, position: Position) -> Viewer:
    return Viewer(view, _whole([WrittenGame("", start=as_board(position))]))


def viewer_of_the_game(view: GameView, moves: int) -> Viewer:
    """The one in hand, after so many moves."""
    opened = Viewer(view, _whole([records.written_game_of(view.session.game.record())]))
    opened.open_at(moves)
    return opened
