"""X: a game handed to the user, as PGN and as a transcript."""

from batang_lothar import texts
from batang_lothar.notation import as_board, as_transcript
from batang_lothar.records import pgn
from batang_lothar.records.written_game import WrittenGame
from retro_engine.errors import InputError
from retro_engine.frontend.front_end import FrontEnd


def export(front_end: FrontEnd, game: WrittenGame) -> None:
    """A transcript cannot hold a set-up position."""
    moves, last = game.played()
    suffix, line = (".obf", f"{as_board(last)};") if game.start else (".txt", as_transcript(moves))
    try:
        as_pgn = front_end.hand_over(".pgn", pgn.written(game, moves, last).encode())
        as_text = front_end.hand_over(suffix, f"{line}\n".encode())
        front_end.status.say(texts.EXPORTED.format(pgn=as_pgn, text=as_text))
    except InputError as error:
        front_end.status.say(error.reason)
