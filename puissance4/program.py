"""The main flow, on the rack or on Annex 4's console."""

from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NamedTuple

from puissance4 import screen, side_views, sprites, texts, title
from puissance4.annex import FULL, AnnexScreen
from puissance4.opponents import LEVELS, OPPONENTS
from puissance4.paper import weights
from puissance4.rules import COLUMNS, NAMES, ROWS, FourInARow, Position, cell
from retro_engine.errors import IllegalMove, InputError
from retro_engine.frontend.keys import ARROWS
from retro_engine.frontend.status import Table
from retro_engine.games.gamefile import Player, bad_field
from retro_engine.games.program import Program
from retro_engine.games.rules import GAME_IS_OVER, Options
from retro_engine.games.search import Opponent
from retro_engine.games.sides import add_side_flags, chosen_levels
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.machine import Event

_SIDES, _USUAL_LEVEL = ("yellow", "red"), "moyen"
_TO_MOVE = Text("A {side} de jouer", "{side} to play")
_THINKS = Text("{side} reflechit...", "{side} is thinking...")
_WINS = Text("{side} GAGNE !  ENTREE pour rejouer", "{side} WINS!  ENTER to play again")
_DRAW = Text("MATCH NUL !  ENTREE pour rejouer", "A DRAW!  ENTER to play again")


class OwnSettings(NamedTuple):
    level: str | None
    yellow: str | None
    red: str | None
    view: str


class Puissance4(Program[Cpc, Position, OwnSettings]):
    NAME = "puissance4"
    TITLE = texts.TITLE
    MACHINE = Cpc
    SETTINGS = OwnSettings
    RULES_TEXT = texts.RULES
    LEVELS = LEVELS

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        add_side_flags(parser, _SIDES, LEVELS, _USUAL_LEVEL)
        parser.add_argument(
            "--view", choices=("cpc", "annexe"), default="cpc", help="annexe: the paper's C program"
        )

    def set_up(self) -> None:
        for_two = self.own.view == "annexe" and not self.settings.demo  # as the paper's program is
        computer = self.own.level or (None if for_two else _USUAL_LEVEL)
        self.levels = chosen_levels((self.own.yellow, self.own.red), computer, self.settings.demo)
        self.side_view = 0
        self.column = 3
        self.board: screen.Rack | AnnexScreen = screen.Rack(self.machine, screen.LARGE)

    def options(self) -> Options:
        return {"annex_bugs": self.settings.as_printed and self.own.view == "annexe"}

    def rules(self, options: Options, seed: int) -> FourInARow:
        if not isinstance(bugs := options.get("annex_bugs"), bool):
            raise bad_field("options")
        return FourInARow(bugs)

    def opponent(self, level: str) -> Opponent[Position]:
        return OPPONENTS[level]

    def run(self) -> None:
        if not self.session.current:
            self.begin_game(ask=not self.settings.skip_title)
        while True:
            if self.own.view == "annexe" or self.game.options["annex_bugs"]:
                self.play_in_annex()
            else:
                self.play_on_rack()
            if self.settings.demo:
                self.session.end_demo_game()
            else:
                while (event := self.session.next_event()) != "ENTER" and not isinstance(
                    event, Click
                ):
                    self.on_watcher(event)
            self.levels = [player.level for player in self.game.players]
            self.begin_game(ask=True)

    def begin_game(self, ask: bool) -> None:
        if ask and not self.settings.demo and self.own.view == "cpc":
            title.choose_sides(self.console, self.levels, self.session.next_event)
        self.session.new_game(*(Player(level=level) for level in self.levels))

    def play_in_annex(self) -> None:
        game = self.game
        self.board = annex = AnnexScreen(self.console, bool(game.options["annex_bugs"]))
        self.status.offer(texts.ANNEX_ACTIONS)
        while True:
            annex.show(game.position)
            stuck = not game.position.playable  # as printed, only a person can be asked for ever
            if game.over or (stuck and not game.has_person):
                break
            self.session.play(
                annex.ask(game.position, None if stuck else self.session.automatic_move())
            )
        annex.announce(game.rules.winner(game.position))
        self.status.offer(texts.ANNEX_END_ACTIONS)

    def play_on_rack(self) -> None:
        game = self.game
        self.status.offer(
            texts.MOVE_ACTIONS if game.has_person else texts.WATCHING_ACTIONS, {" ": "V"}
        )
        with self.machine.at_once(self.session.restarted):
            self.machine.fresh_screen(sprites.INKS)
            self.draw_all()
        while not game.over:
            side = game.position.side
            move = self.session.automatic_move() or self.read_move()
            bit = game.position.landing(int(move) - 1)
            self.session.play(move)
            self.rack.drop(side, bit)
            self.draw_side_view(fresh=False)
            self.draw_status(celebrate=True)
        self.status.offer(texts.END_ACTIONS, {" ": "V"})

    def draw_all(self) -> None:
        self.board = self.rack = screen.Rack(
            self.machine, screen.SMALL if self.side_view else screen.LARGE
        )
        self.rack.draw(self.game.position)
        self.draw_side_view(fresh=True)
        self.draw_status(celebrate=False)

    def draw_side_view(self, fresh: bool) -> None:
        cpc, game = self.machine, self.game
        if not self.side_view:
            side_views.show_players(self.console, game.position, game.players, fresh)
            return
        with cpc.at_once():
            if fresh:
                screen.logo(cpc, "PUISSANCE 4", 72, 2, 2, 2)
            side_views.PAPER_VIEWS[self.side_view - 1](self.console, game.position)

    def draw_status(self, celebrate: bool) -> None:
        game = self.game
        side, winner = game.position.side, game.rules.winner(game.position)
        if not game.over:
            message = _THINKS if game.player.level else _TO_MOVE
            screen.show_message(self.console, message.format(side=side_views.SIDES[side]), side)
            self.rack.hold(None if game.player.level else side, self.column)
        elif winner is None:
            screen.show_message(self.console, _DRAW, None)
            if celebrate:
                self.rack.sound_draw()
        else:
            screen.show_message(self.console, _WINS.format(side=side_views.SIDES[winner]), winner)
            self.rack.mark_line(winner, FourInARow().winning_cells(game.position), celebrate)

    def read_move(self) -> str:
        while True:
            event = self.session.next_event()
            if (move := self._move_in(event)) is None:
                self.on_watcher(event)
                continue
            try:
                self.game.rules.play(self.game.position, move)
            except IllegalMove as error:
                self.status.say(error.reason)
                self.machine.sound(1, 400)
                if move in NAMES:
                    screen.show_message(self.console, FULL, self.game.position.side)
            else:
                self.column = int(move) - 1
                return move

    def _move_in(self, event: Event) -> str | None:
        if isinstance(event, Click):
            column = self.rack.column_at(event)
            return None if column is None else NAMES[column]
        if event in ("LEFT", "RIGHT"):
            self.column = max(0, min(COLUMNS - 1, self.column + ARROWS[event][0]))
            self.rack.hold(self.game.position.side, self.column)
        if event in ("ENTER", "DOWN"):
            return NAMES[self.column]
        return event if event.isdecimal() else None

    def on_watcher(self, event: Event) -> bool:
        if event not in ("v", "V", " ") or not isinstance(self.board, screen.Rack):
            return False
        self.side_view = (self.side_view + 1) % (len(side_views.PAPER_VIEWS) + 1)
        self.status.clear()
        with self.machine.at_once():
            self.machine.cls()
            self.draw_all()
        return True

    def hint(self) -> tuple[Text, Sequence[Rect]]:
        if not self.game.position.playable:
            raise InputError(GAME_IS_OVER)
        move = self.session.suggest("fourchettes")
        bit = self.game.position.landing(int(move) - 1)
        return texts.TRY.format(move=move), [self.board.cell_rect(bit)]

    def variables(self) -> Sequence[Table]:
        position = self.game.position

        def weight(bit: int) -> str:
            return "·" if bit & position.filled else f"{weights.weight(position, bit):g}"

        table = [[weight(cell(row, c)) for c in range(COLUMNS)] for row in range(ROWS)]
        return Table(texts.MATRIX, position.grid()), Table(texts.WEIGHTS, table)
