"""The main flow: on the rack, on the cube's pegs, or on Annex 4's console."""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from puissance4 import advice, lineup, panel, rack, screen, side_views, sprites, texts
from puissance4.annex import FULL, AnnexScreen
from puissance4.board_view import BoardView
from puissance4.lineup import CLASSIC, Lineup
from puissance4.opponents import LEVELS, OPPONENTS, STRENGTHS, USUAL_LEVEL
from puissance4.pegs import Pegs
from puissance4.rules import FourInARow, Position
from puissance4.title import TitleScreen
from retro_engine.command_line.commands import Command
from retro_engine.command_line.terminal import said
from retro_engine.errors import IllegalMove, InputError
from retro_engine.frontend.panel import PartsTab
from retro_engine.frontend.parts import Table
from retro_engine.frontend.place import Details, Place
from retro_engine.frontend.status import Spot
from retro_engine.games.gamefile import Player, bad_field
from retro_engine.games.program import Program
from retro_engine.games.rules import GAME_IS_OVER, Options, Rules
from retro_engine.games.search import Opponent
from retro_engine.games.sides import add_side_flags, chosen_levels
from retro_engine.language import ByHand, Text, joined
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.machine import Event

_SIDES = ("yellow", "red", "blue", "green")
_CHOSEN_ON_THE_TITLE = (*_SIDES, "level", "variant", "players")
_TO_MOVE = Text("À {side} de jouer", "{side} to play")
_THINKS = Text("{side} réfléchit...", "{side} thinks...")
_WINS = Text("{side} GAGNE !", "{side} WINS!")
_DRAW = Text("MATCH NUL !", "A DRAW!")
_AGAIN = ByHand(
    Text("ENTRÉE pour rejouer", "ENTER to play again"),
    Text("Touchez pour rejouer", "Touch to play again"),
)
_FULL = Text("Plus de place ici !", "No room there!")
_ANNEX_IS_CLASSIC = Text(
    "--view annexe ne connaît que le jeu classique", "--view annexe knows only the classic game"
)
_NO_SUCH_SIDE = Text(
    "--{side} : cette partie n'a que {n} joueurs", "--{side}: this game has only {n} players"
)


class OwnSettings(NamedTuple):
    level: str | None
    yellow: str | None
    red: str | None
    view: str
    blue: str | None = None
    green: str | None = None
    variant: str = "classic"
    players: int | None = None


class Puissance4(Program[Cpc, Any, OwnSettings]):
    """Its positions are those of `rules` or of `variants`."""

    NAME = "puissance4"
    TITLE = texts.TITLE
    MACHINE = Cpc
    SETTINGS = OwnSettings
    RULES_TEXT = texts.RULES["classic"]
    LEVELS = LEVELS
    STRENGTHS = STRENGTHS

    @classmethod
    def commands(cls) -> Mapping[str, Command]:
        from puissance4.commands import COMMANDS

        return COMMANDS

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        add_side_flags(parser, _SIDES, LEVELS, USUAL_LEVEL)
        lineup.add_lineup_flags(parser)
        parser.add_argument(
            "--view",
            choices=("cpc", "annexe"),
            default="cpc",
            help=said("annexe : le programme en C de l'exposé", "annexe: the paper's C program"),
        )

    def set_up(self) -> None:
        self._usual_tabs = self.status.tabs
        own, demo = self.own, self.settings.demo
        self.lineup = lineup.from_flags(own.variant, own.players)
        sides = (own.yellow, own.red, own.blue, own.green)
        for side, chosen in list(zip(_SIDES, sides))[self.lineup.players :]:
            if chosen:
                raise InputError(_NO_SUCH_SIDE.format(side=side, n=self.lineup.players))
        if own.view == "annexe" and self.lineup != CLASSIC:
            raise InputError(_ANNEX_IS_CLASSIC)
        for_two = own.view == "annexe" and not demo  # as the paper's program is
        usual = self.remembered_level(self.lineup.levels) or USUAL_LEVEL
        self.levels = chosen_levels(sides, own.level or (None if for_two else usual), demo)
        self.lineup.check(self.levels)
        self._as_flagged = self.lineup, self.levels[: self.lineup.players]
        self.side_view = 0
        self._restored: dict[str, Any] = {}  # details, until the screen that needs each takes it
        self._says_full = False
        self.title: TitleScreen | None = None  # while it is on show
        self.view: BoardView | None = None
        self.annex: AnnexScreen | None = None
        self.status.rules = texts.RULES[self.lineup.variant]

    def place(self) -> Place:
        """The title has no game. What has been chosen on it stands as flags."""
        if not self.title:
            return super().place()
        chosen, flags = self.title.lineup, self.flags
        if (chosen, self.title.levels) != self._as_flagged:
            flags = {n: value for n, value in flags.items() if n not in _CHOSEN_ON_THE_TITLE}
            flags |= chosen.flags()
            flags |= {side: level or "human" for side, level in zip(_SIDES, self.title.levels)}
        return Place(self.NAME, flags)

    def details(self) -> Details:
        return {
            **super().details(),
            "levels": list(self.levels),
            "line": self.title.chosen if self.title else 1,
            "aim": self.view and self.view.aim,
            "side view": self.side_view,
            "says full": self._says_full,
            "unread": list(self.annex.unread) if self.annex else [],
        }

    def restore(self, details: Details) -> None:
        super().restore(details)
        self.levels, self.side_view = details["levels"], details["side view"]
        self._restored = dict(details)

    def options(self) -> Options:
        if self.lineup != CLASSIC:
            return self.lineup.options()
        return {"annex_bugs": self.settings.as_printed and self.own.view == "annexe"}

    def seats(self, options: Options) -> tuple[int, Sequence[str]]:
        found = lineup.from_options(options)
        return found.players, found.levels

    def rules(self, options: Options, seed: int) -> Rules[Any]:
        if (found := lineup.from_options(options)) != CLASSIC:
            return found.rules()
        if not isinstance(bugs := options.get("annex_bugs"), bool):
            raise bad_field("options")
        return FourInARow(bugs)

    def opponent(self, level: str) -> Opponent[Any]:
        return OPPONENTS[level]

    @property
    def exact(self) -> bool:
        """Whether the solver knows this game."""
        return self.game.rules == FourInARow()

    def run(self) -> None:
        if not self.session.current:
            self.begin_game(ask=not self.settings.skip_title)
        while True:
            self.status.legend = self.status.close_up = None
            self.take_lineup(lineup.from_options(self.game.options))
            as_annex = self.own.view == "annexe" or self.game.options.get("annex_bugs")
            if as_annex and self.lineup == CLASSIC:
                self.play_in_annex()
            else:
                self.play_on_board()
            if self.game.over:
                self.status.legend = texts.result(self.game.rules.winner(self.game.position))
            if self.settings.demo:
                self.session.end_demo_game()
            else:
                self.wait_after_game()
            self.levels[: self.lineup.players] = [player.level for player in self.session.players]
            self.begin_game(ask=True)

    def take_lineup(self, chosen: Lineup) -> None:
        self.lineup, self.status.rules = chosen, texts.RULES[chosen.variant]
        self.status.tabs, self.status.cursor = self._usual_tabs, None
        if chosen == CLASSIC:
            self.status.tabs = [
                *self._usual_tabs,
                PartsTab(panel.MATRICES, lambda: panel.matrices_page(self._classic_position())),
                PartsTab(panel.FORKS, lambda: panel.forks_page(self._classic_position())),
            ]

    def _classic_position(self) -> Position:
        position = self.session.current and self.game.position
        return position if isinstance(position, Position) else Position()

    def begin_game(self, ask: bool) -> None:
        title = TitleScreen(self.console, self.lineup, self.levels)
        self.view = self.annex = self.status.close_up = None
        self._says_full = False
        self.take_lineup(self.lineup)
        if ask and not self.settings.demo and self.own.view == "cpc":
            before = list(self.levels)
            title.chosen = self._restored.pop("line", title.chosen)
            self.title = title
            try:
                title.run(self.session.next_event)
            finally:
                self.title = None
            self.remember_change(before, self.levels)
        self.lineup = title.lineup
        self.session.new_game(*(Player(level=level) for level in title.levels))

    def wait_after_game(self) -> None:
        while (event := self.session.next_event()) != "ENTER" and not isinstance(event, Click):
            if event in ("r", "R") and self.exact:
                advice.review(self.session, (self.annex or self.shown).cell_rect)
            else:
                self.on_watcher(event)

    def play_in_annex(self) -> None:
        game = self.game
        annex = AnnexScreen(self.console, bool(game.options["annex_bugs"]))
        self.view, self.annex = None, annex
        annex.unread = list(self._restored.pop("unread", ()))
        self.status.offer(texts.ANNEX_ACTIONS)
        while True:
            annex.show(game.position)
            self.console.mark_place()
            stuck = not game.position.playable  # as printed, only a person can be asked for ever
            if game.over or (stuck and not game.has_person):
                break
            self.session.play(
                annex.ask(game.position, None if stuck else self.session.automatic_move())
            )
        annex.announce(game.rules.winner(game.position))
        self.status.offer(texts.end_actions(reviewed=self.exact, viewed=False))

    def play_on_board(self) -> None:
        game, classic = self.game, self.lineup == CLASSIC
        pad = {" ": "V"} if classic else {}
        self.status.offer(texts.move_actions(self.lineup.variant, game.has_person), pad)
        with self.machine.at_once(self.session.restarted):
            sprites.prepare_screen(self.machine, crowded=self.lineup.players > 2)
            self.draw_all()
        while not game.over:
            position = game.position
            move = self.session.automatic_move() or self.read_move()
            self.session.play(move)
            self.shown.drop(position.side, position.landing(position.board.names.index(move)))
            self.draw_side(fresh=False)
            self.draw_status(celebrate=True)
        at_the_end = texts.end_actions(reviewed=classic, viewed=classic)
        self.status.offer([*at_the_end, texts.TO_THE_TITLE], pad)

    @property
    def shown(self) -> BoardView:
        assert self.view
        return self.view

    def draw_all(self) -> None:
        board = self.game.position.board
        aim = self.view.aim if self.view and self.view.board is board else board.width // 2
        if (restored := self._restored.pop("aim", None)) is not None:
            aim = restored
        if self.lineup != CLASSIC:
            self.side_view = 0
        if board.depth > 1:
            self.view = Pegs(self.console, board, aim)
        else:
            layout = rack.PARTY if self.lineup.players > 2 else rack.LARGE
            self.view = rack.Rack(
                self.console, board, aim, rack.SMALL if self.side_view else layout
            )
        self.annex = None
        self.status.close_up = None if self.side_view else self.view.close_up
        self.view.draw(self.game.position)
        self.draw_side(fresh=True)
        self.draw_status(celebrate=False)
        if self._restored.pop("says full", False):
            self._say_full()

    def _say_full(self) -> None:
        self._says_full = True
        full = FULL if self.lineup == CLASSIC else _FULL
        screen.show_message(self.console, full, self.game.position.side)

    def draw_side(self, fresh: bool) -> None:
        cpc, game = self.machine, self.game
        if not self.side_view:
            self.shown.draw_players(game.position, game.players, fresh)
            return
        with cpc.at_once():
            if fresh:
                screen.logo(cpc, "PUISSANCE 4", 72, 2, 2, 2)
            side_views.PAPER_VIEWS[self.side_view - 1](self.console, game.position)

    def draw_status(self, celebrate: bool) -> None:
        game, position = self.game, self.game.position
        self._says_full = False
        if not game.over:
            message = _THINKS if game.player.level else _TO_MOVE
            side = position.side
            screen.show_message(self.console, message.format(side=texts.SIDES[side]), side)
            self.shown.hold(None if game.player.level else side)
        elif (winner := game.rules.winner(position)) is None:
            screen.show_message(self.console, self._at_the_end(_DRAW), None)
            if celebrate:
                self.shown.sound_draw()
        else:
            result = self._at_the_end(_WINS.format(side=texts.SIDES[winner]))
            screen.show_message(self.console, result, winner)
            self.shown.mark_win(winner, position.board.completed(position.discs(winner)), celebrate)

    def _at_the_end(self, result: Text) -> Text:
        return joined("  ", (result, self.status.worded(_AGAIN)))

    def read_move(self) -> str:
        position = self.game.position
        while True:
            event = self.session.next_event()
            if (move := self.shown.move_in(event, position.side)) is None:
                self.on_watcher(event)
                continue
            try:
                self.game.rules.play(position, move)
            except IllegalMove as error:
                self.status.say(error.reason)
                self.machine.sound(1, 400)
                if move in position.board.names:
                    self._say_full()
            else:
                self.shown.aim = position.board.names.index(move)
                return move

    def on_watcher(self, event: Event) -> bool:
        if event not in ("v", "V", " ") or not self.view or self.lineup != CLASSIC:
            return False
        self.side_view = (self.side_view + 1) % (len(side_views.PAPER_VIEWS) + 1)
        self.status.clear()
        with self.machine.at_once():
            self.machine.cls()
            self.draw_all()
        return True

    def hint(self) -> tuple[Text | None, Sequence[Rect | Spot]]:
        position, view = self.game.position, self.annex or self.view
        if self.game.over or not position.open_columns() or not view:
            raise InputError(GAME_IS_OVER)
        if self.exact and isinstance(view, rack.Rack | AnnexScreen):
            return advice.hint(self.session, view.label_rect, view.cell_rect)
        move = self.session.suggest("expert")
        bit = position.landing(position.board.names.index(move))
        return (texts.TRY if move.isdecimal() else texts.TRY_PEG).format(move=move), [
            view.cell_rect(bit)
        ]

    def variables(self) -> Sequence[Table]:
        return panel.variables(self.game.position)
