"""The ways into the viewer, and back into the viewer or the puzzles."""

from collections.abc import Iterable
from pathlib import Path

from batang_lothar import records, rooms
from batang_lothar.club.mode import Mode, collection_in
from batang_lothar.club.trainer import Trainer
from batang_lothar.club.viewer import Viewer
from batang_lothar.game_view import GameView
from batang_lothar.notation import as_board
from batang_lothar.records import pgn
from batang_lothar.records.collection import Collection
from batang_lothar.records.written_game import WrittenGame
from batang_lothar.rules import Position
from retro_engine.errors import InputError
from retro_engine.frontend.place import Place
from retro_engine.language import Text
from retro_engine.storage.files import decode_own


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
    return Viewer(view, games, path)


def viewer_of_text(view: GameView, text: str) -> Viewer:
    return Viewer(view, _whole(records.games_in(text)), text)


def _viewer_of(view: GameView, game: WrittenGame) -> Viewer:
    return Viewer(view, _whole([game]), pgn.as_it_is(game))


def viewer_of_position(view: GameView, position: Position) -> Viewer:
    return _viewer_of(view, WrittenGame("", start=as_board(position)))


def viewer_of_the_game(view: GameView, moves: int) -> Viewer:
    """The one in hand, after so many moves."""
    opened = _viewer_of(view, records.written_game_of(view.session.game.record()))
    opened.open_at(moves)
    return opened


def mode_at(view: GameView, place: Place) -> Mode:
    """Raises InputError."""
    path = Path(place.file) if place.file else None
    # A position that was set up among the magazine's games has a source, yet belongs with them.
    is_added_to_the_magazines = bool(place.details.get("added")) and not place.details["text"]
    mode: Mode
    if place.room == rooms.PUZZLES:
        mode = Trainer(view, path)
    elif path or not place.source or is_added_to_the_magazines:
        mode = viewer(view, path)
    else:
        mode = viewer_of_text(view, place.details.get("text") or decode_own(place.source))
    mode.return_to(place)
    return mode
