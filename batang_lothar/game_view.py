"""The session's game on the graphics page: for play, for the viewer and for the puzzles."""

from batang_lothar import texts
from batang_lothar.discs import Discs
from batang_lothar.marchal import Board, square_number
from batang_lothar.move_input import MoveInput
from batang_lothar.rules import Position
from batang_lothar.screen import Screen
from retro_engine.errors import IllegalMove
from retro_engine.frontend.console import Console
from retro_engine.games.gamefile import Player
from retro_engine.games.rules import PASS
from retro_engine.games.session import Session
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.machine import Event

OWN_NAME = "BATANG LOTHAR"


class GameView:
    def __init__(
        self, console: Console[Apple2], session: Session[Position], discs: Discs, level: str
    ) -> None:
        self.console, self.session = console, session
        self.screen = Screen(console, discs)
        self.board = Board(Position())
        self._status = console.status
        self._input = MoveInput(console.status)
        self._level = level

    def own_player(self) -> Player:
        return Player(OWN_NAME, self.session.level or self._level)

    def draw(self) -> None:
        game = self.session.game
        self.board = Board(game.position)
        self._status.offer(texts.MOVE_ACTIONS if game.has_person else texts.WATCHING_ACTIONS)
        with self.console.machine.at_once(self.session.restarted):
            self.screen.draw_all(self.board, [p.name for p in game.players], len(game.moves) + 1)

    def announce(self, move: str) -> None:
        if move == PASS:
            self._status.say(texts.PASSES.format(side=texts.SIDES[self.board.side]))
        self.screen.flash_move(square_number(move))

    def legal_move_from(self, event: Event) -> str | None:
        """The move that this key or click completes. An illegal one rings the bell."""
        game = self.session.game
        try:
            if move := self._input.take(event):
                game.rules.play(game.position, move)
        except IllegalMove as error:
            self._status.say(error.reason)
            self.console.machine.bell()
            return None
        return move

    def make_move(self, move: str) -> None:
        game, status = self.session.game, self._status
        square, was_chosen = square_number(move), game.player.level is None and move != PASS
        rays, message = self.board.rays(square), status.message
        self.session.play(move)
        if not was_chosen and not status.message:  # a pass stays named until the person moves
            status.say(message if PASS in game.moves[-2:] else None)
        self.board = self.board.after(square, rays)
        self.screen.show_move(self.board, square, rays, len(game.moves) + 1)
