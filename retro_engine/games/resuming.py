"""Going back to a kept game: the latest unfinished one, or any from a list."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NoReturn

from retro_engine.errors import InputError
from retro_engine.frontend import actions, keys
from retro_engine.frontend.parts import Cell
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Record
from retro_engine.games.rules import P
from retro_engine.games.saving import begins, record_in
from retro_engine.games.session import Session
from retro_engine.language import Text, joined, verbatim
from retro_engine.storage.kept import KeptFile

_LOOKED_AT_ON_START, _LOOKED_AT_FOR_PROGRESS = 20, 200

_RESUME = actions.action(Text("reprendre", "resume"), keys.RESUME)
_WAITING = Text(
    "Une partie vous attend (coups : {moves}).", "An unfinished game is waiting (moves: {moves})."
)
_WENT_ON = Text(
    "Vous avez continué cette partie (coups : {moves}).",
    "You have played on from here (moves: {moves}).",
)
_NONE_KEPT = Text("Aucune autre partie n'a été gardée.", "No other game was kept.")
_NONE_UNFINISHED = Text("Aucune autre partie inachevée.", "There is no other unfinished game.")
_TITLE = Text("Parties gardées", "Kept games")
_MOVES = Text("coups : {count}", "moves: {count}")
_PERSON = Text("humain", "person")
_STATES = {True: Text("finie", "finished"), False: Text("inachevée", "unfinished")}
_DAMAGED = Text("illisible", "unreadable")


def _others(session: Session[P]) -> list[KeptFile]:
    return session.saving.kept.others_than(session.current) if session.settings.keeps_games else []


def _latest_unfinished(
    session: Session[P], files: Sequence[KeptFile]
) -> tuple[Game[P], Path] | None:
    """A damaged file is named only if there is nothing better to offer."""
    fault = None
    for file in files:
        try:
            if not (game := session.saving.load(file.path)).over:
                return game, file.path
        except InputError as error:
            fault = fault or error
    if fault:
        raise fault
    return None


def offer_latest(session: Session[P]) -> None:
    status = session.console.status
    try:
        if found := _latest_unfinished(session, _others(session)[:_LOOKED_AT_ON_START]):
            status.notify(_WAITING.format(moves=len(found[0].moves)), _RESUME, actions.GAMES)
    except InputError as error:
        status.notify(error.reason)


def offer_progress(session: Session[P]) -> None:
    """The game in hand came from a link or a file. The player may have gone on from it since."""
    if session.game.watched:
        return
    record = session.game.record()
    for file in _others(session)[:_LOOKED_AT_FOR_PROGRESS]:
        later = record_in(file.path)
        if later and len(later.moves) > len(record.moves) and begins(record, later):
            session.offered = file.path
            session.console.status.notify(_WENT_ON.format(moves=len(later.moves)), _RESUME)
            return


def resume_latest(session: Session[P]) -> NoReturn:
    if path := session.offered:
        session.offered = None
        _resume(session, session.saving.load(path), path)
    if not (found := _latest_unfinished(session, _others(session))):
        raise InputError(_NONE_UNFINISHED)
    _resume(session, *found)


def resume_from_list(session: Session[P]) -> None:
    if not (files := _others(session)):
        raise InputError(_NONE_KEPT)
    chosen = session.console.choose(_TITLE, len(files), cache(lambda n: _row(session, files[n])))
    if chosen is not None:
        _resume(session, session.saving.load(files[chosen].path), files[chosen].path)


def _resume(session: Session[P], game: Game[P], path: Path) -> NoReturn:
    session.take_up(game)
    session.saving.follow(game, path)
    session.restart()


def _row(session: Session[P], file: KeptFile) -> list[Cell]:
    with suppress(InputError):
        game = session.saving.load(file.path)
        return [file.when, *about_record(game.record()), _STATES[game.over]]
    return [file.when, file.path.name, "", _DAMAGED]


def about_record(record: Record) -> list[Cell]:
    names = (player.level or player.name[:14] for player in record.players)
    players = joined(" – ", (verbatim(name) if name else _PERSON for name in names))
    return [players, _MOVES.format(count=len(record.moves))]
