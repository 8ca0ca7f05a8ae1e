"""The session's game on the graphics page: for play, for the viewer and for the puzzles.

Marchal's routines judge, list and play every move here. The session follows them on the fast
rules, for undo and saving.
"""

from batang_lothar import texts
from batang_lothar.discs import Discs
from batang_lothar.move_input import MoveInput
from batang_lothar.printed.declarations import Variables, square_number
from batang_lothar.printed.part3_board import initjeu
from batang_lothar.printed.part5_game import execo, test
from batang_lothar.printed.part6_move import affcoup
from batang_lothar.rules import Position, refusal
from batang_lothar.screen import CLOSE_UP, Screen
from batang_lothar.study import Study
from retro_engine.errors import IllegalMove
from retro_engine.frontend.console import Console
from retro_engine.frontend.place import Details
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
        self.study = Study(console, session)
        self.v = Variables(console.machine.note_step)
        self.input = MoveInput(console.status)
        self._status = console.status
        self._level = level

    def own_player(self) -> Player:
        return Player(OWN_NAME, self.session.level or self._level)

    def details(self) -> Details:
        study = self.study
        return {"analysing": study.analysing, "marking": study.marking, "aim": self.input.details()}

    def restore(self, details: Details) -> None:
        self.study.analysing, self.study.marking = details["analysing"], details["marking"]
        self.input.restore(details["aim"])

    def _follow_the_session(self) -> None:
        game = self.session.game
        initjeu(self.v, game.position, len(game.moves), game.moves[-1:].count(PASS))

    def leave_the_board(self) -> None:
        """Another screen is about to take its place."""
        self.study.hide()
        self._status.close_up = self._status.legend = None

    def draw(self) -> None:
        self.leave_the_board()
        self._status.close_up = CLOSE_UP
        self._follow_the_session()
        with self.console.machine.at_once(self.session.restarted):
            self.screen.initecran(self.v.pos, [p.name for p in self.session.game.players])

    def announce(self, move: str) -> None:
        if move == PASS:
            side = texts.SIDES[self.session.game.position.side]
            self._status.say(texts.PASSES.format(side=side))
        self.screen.flash_move(square_number(move))

    def is_legal(self, move: str) -> bool:
        return test(self.v, self.v.pos, square_number(move))

    def legal_move_from(self, event: Event) -> str | None:
        """The move that this key or click completes. An illegal one rings the bell."""
        try:
            if (move := self.input.take(event)) and not self.is_legal(move):
                raise refusal(self.session.game.position, move)
        except IllegalMove as error:
            self._status.say(error.reason)
            self.console.machine.bell()
            return None
        return move

    def _judge(self, move: str) -> None:
        self.v.coup = square_number(move)
        test(self.v, self.v.pos, self.v.coup)

    def make_move(self, move: str) -> None:
        game, status = self.session.game, self._status
        was_chosen, message = game.player.level is None and move != PASS, status.message
        self.study.hide()
        self.session.play(move)
        if not was_chosen and not status.message:  # a pass stays named until the person moves
            status.say(message if PASS in game.moves[-2:] else None)
        self._judge(move)
        execo(self.v, self.v.coup)
        affcoup(self.screen, self.v)

    def take_back(self) -> None:
        game = self.session.game
        self.study.hide()
        game.step_back()
        self._status.clear()
        self._follow_the_session()
        self._judge(game.future[0])
        self.screen.take_back(self.v)
