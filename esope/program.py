"""The main flow: moves, and the five buttons."""

import re
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from esope import dialogs, preview, rules, screen, texts, tutorial, widgets, zones
from esope.flags import add_layout_flag
from esope.opponents import LEVELS, OPPONENTS, STRENGTHS
from esope.opponents.outline import outline_of
from esope.rules import LAYOUTS, Position
from esope.sprites import GREY, INKS, PENS
from esope.zones import NAMES, SQUARES
from retro_engine.command_line.commands import Command
from retro_engine.errors import Leave
from retro_engine.frontend.parts import Table
from retro_engine.frontend.place import Details
from retro_engine.games import messages
from retro_engine.games.gamefile import Player, bad_field
from retro_engine.games.program import Program
from retro_engine.games.rules import Options
from retro_engine.games.search import Opponent
from retro_engine.games.sides import add_side_flags, chosen_levels
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.machine import Event

_SIDES, USUAL_LEVEL = ("red", "green"), "2"
_PLACES = {
    **{name: screen.square_rect(square) for square, name in enumerate(NAMES)},
    **{name: widgets.button_rect(column, width) for name, column, width, _ in screen.BUTTONS},
}
_SHORTCUTS = {"N": "new", "R": "back", "O": "options", "P": "about", "Q": "quit"}
_POINTER = (
    Text("Nouveau", "New to"),
    Text("ici ?", "this?"),
    "",
    "F1",
    Text("apprend", "teaches"),
    Text("le jeu", "you"),
)
_POINTER_BY_TOUCH = (
    *_POINTER[:3],
    Text("Lisez", "Read"),
    Text("la", "the"),
    Text("règle", "rules"),
)
_WINS = Text("gagne !", "wins!")
_DRAW = (Text("Partie", "A"), Text("nulle", "draw"))
_TO_PLAY, _THINKS = Text("joue", "to play"), Text("cherche", "thinks")


class OwnSettings(NamedTuple):
    level: str | None
    red: str | None
    green: str | None
    layout: str


class Esope(Program[Cpc, Position, OwnSettings]):
    NAME = "esope"
    TITLE = texts.TITLE
    MACHINE = Cpc
    SETTINGS = OwnSettings
    RULES_TEXT = texts.RULES
    LEVELS = LEVELS
    STRENGTHS = STRENGTHS

    @classmethod
    def commands(cls) -> Mapping[str, Command]:
        from esope.commands import COMMANDS

        return COMMANDS

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        add_side_flags(parser, _SIDES, LEVELS, USUAL_LEVEL)
        add_layout_flag(parser)

    def set_up(self) -> None:
        self.layout: str = self.own.layout
        self.controls = widgets.Controls(self.status, _PLACES, "e5")
        self._drawn: object = None
        self._typed = ""
        self._confirming = False
        self._measured: int | None = None  # the square whose zone's length is on show
        self._previewed: int | None = None
        self._preview_said: Text | None = None

    def details(self) -> Details:
        own = {"layout": self.layout, "focus": self.controls.focused, "measured": self._measured}
        return {**super().details(), **own, "typed": self._typed}

    def restore(self, details: Details) -> None:
        self.controls.focus(details["focus"])
        super().restore(details)  # which hides the cursor, if it was hidden
        self.layout, self._drawn = details["layout"], self.session.current
        self._measured, self._typed = details["measured"], details["typed"]

    def options(self) -> Options:
        return {"layout": self.layout}

    def rules(self, options: Options, seed: int) -> rules.Esope:
        if options.get("layout") not in LAYOUTS:
            raise bad_field("options")
        return rules.Esope(str(options["layout"]), seed)

    def opponent(self, level: str) -> Opponent[Position]:
        return OPPONENTS[level]

    def run(self) -> None:
        if not self.session.current:
            own = self.own
            computer = own.level or self.remembered_level(LEVELS) or USUAL_LEVEL
            levels = chosen_levels((own.red, own.green), computer, self.settings.demo)
            self.session.new_game(*(Player(level=level) for level in levels))
        while True:
            self.draw_all()
            try:
                while not self.game.over:
                    self.make_move(self.session.automatic_move() or self.read_move())
                if not self.settings.demo:
                    self.read_move()  # no square is left, so only a button ends this
            finally:
                self._measured = None
            self.session.end_demo_game()
            self.session.new_game(*self.session.players)

    def draw_all(self) -> None:
        cpc = self.machine
        self.status.has_own_help = True
        if self.status.cursor:
            self.controls.focus(self.controls.focused)
        if self.game is not self._drawn:  # Nouveau and Options start from a loaded game's board
            self._drawn, self.layout = self.game, str(self.game.options["layout"])
        self.status.offer(texts.ACTIONS)
        self.status.on_point, self.status.close_up = self._point, screen.CLOSE_UP
        self._preview(None)
        with cpc.at_once(self.session.restarted):
            cpc.fresh_screen(INKS)
            screen.draw_board(cpc, self.game.position.board)
            screen.draw_panel(self.console, self.game.position, self.game.players)
            self.show_status()
            if self._measured is not None:
                self.measure(self._measured)

    def show_status(self) -> None:
        game = self.game
        side = game.rules.winner(game.position) if game.over else game.position.side
        self.status.legend = self._result(side) if game.over else None
        if side is None:
            screen.show_message(self.console, _DRAW, GREY)
        elif len(game.moves) < 2 and not game.player.level:
            is_touched = self.console.front_end.is_touched()
            screen.show_message(
                self.console, _POINTER_BY_TOUCH if is_touched else _POINTER, PENS[1]
            )
        else:
            verb = _WINS if game.over else _THINKS if game.player.level else _TO_PLAY
            screen.show_message(self.console, ("", texts.SIDES[side], verb), PENS[side])

    def _result(self, winner: int | None) -> Text:
        if winner is None:
            return messages.DRAW
        fewer, more = sorted(self.game.position.scores)
        return messages.WINS_BY.format(side=texts.SIDES[winner], more=more, fewer=fewer)

    def make_move(self, move: str) -> None:
        cpc, before, square = self.machine, self.game.position, SQUARES[move]
        by_computer = self.game.player.level is not None
        self._preview(None)
        self._measured = None
        self.session.play(move)
        if by_computer:
            screen.blink(cpc, {**before.board, square: before.next_tile}, [square], times=2)
        outcome = zones.lay(before.board, square, before.next_tile)
        screen.show_move(cpc, before.board, square, before.next_tile, outcome)
        screen.drop_stack(cpc, self.game.position, before.side)
        screen.update_panel(cpc, self.game.position)
        self.show_status()
        if self.game.over:
            screen.fanfare(cpc)

    def read_move(self) -> str:
        while not (move := self.serve(self.session.next_event())):
            pass
        return move

    def on_watcher(self, event: Event) -> bool:
        self.serve(event)
        return True

    def serve(self, event: Event) -> str | None:
        """Act on a key or a click. Returns the empty square that it chooses, if it does."""
        control = self.controls.take(event) or self._from_letters(event)
        if control is None:
            if self.status.cursor and event != "ESC":
                self._preview(SQUARES.get(self.controls.focused))
            return None
        confirmed, self._confirming = self._confirming, False
        if control not in SQUARES:
            self.press(control, confirmed)
        elif SQUARES[control] in self.game.position.board:
            self.measure(SQUARES[control])
        else:
            return control
        return None

    def _from_letters(self, event: Event) -> str | None:
        """A button's letter presses it; a square's name, such as c7, takes the cursor there."""
        key = event if isinstance(event, str) and len(event) == 1 else "?"
        self._typed = (self._typed + key.lower())[-3:]
        if (name := re.search(r"[a-j](10|[1-9])$", self._typed)) is not None:
            self.controls.focus(name[0])
        return _SHORTCUTS.get(key.upper())

    def _point(self, dot: Click) -> None:
        self._preview(
            next((s for s in SQUARES.values() if screen.square_rect(s).holds(*dot)), None)
        )

    def _preview(self, square: int | None) -> None:
        """What the next tile would do on an empty square. It takes back only its own words."""
        status, game = self.status, self.game
        if game.over or game.player.level or square in game.position.board:
            square = None
        if square is not None and square != self._previewed:
            status.message, status.spots = preview.of(game.position, square)
            self._preview_said = status.message
        elif square is None and self._previewed is not None:
            status.spots = ()
            status.say(None if status.message == self._preview_said else status.message)
        self._previewed = square

    def measure(self, square: int) -> None:
        self._measured = square
        board = self.game.position.board
        length = zones.length(board, square) if zones.is_active(board, square) else None
        screen.show_length(self.machine, length)
        self.status.say(texts.CLOSED if length is None else texts.LENGTH.format(length=length))
        self.status.hints = [screen.square_rect(member) for member in zones.zone_of(board, square)]

    def press(self, button: str, confirmed: bool) -> None:
        under_way = bool(self.game.moves) and not self.game.over
        if button == "quit":
            raise Leave
        if button == "back":
            self.session.undo()
        elif button == "new" and under_way and not confirmed:
            self._confirming = True
            self.status.say(messages.NEW_GAME_AGAIN)
        elif button == "new":
            self.session.new_game(*self.session.players)
            self.session.restart()
        elif button == "about":
            self._leave_board()
            dialogs.about(self.console)
            self.session.restart()
        else:
            self.change_options(under_way)

    def change_options(self, under_way: bool) -> None:
        self._leave_board()
        before, levels = self.layout, [player.level for player in self.session.players]
        if choice := dialogs.options(self.console, before, levels):
            self.layout, chosen = choice
            self.remember_change(levels, chosen)
            self.session.seat([Player(level=level) for level in chosen])
        if self.layout != before and not under_way:
            self.session.new_game(*self.session.players)
        self.session.restart(texts.NEXT_GAME if self.layout != before and under_way else None)

    def _leave_board(self) -> None:
        self._preview(None)
        self.status.clear()
        self.status.cursor = self.status.close_up = self.status.legend = None
        self.status.has_own_help, self.status.on_point = False, None

    def own_help(self) -> None:
        self._leave_board()
        console = self.console  # this is help, so it speaks the player's language
        before, console.language = console.language, console.front_end.controls.language
        try:
            tutorial.teach(console)
        finally:
            console.language = before
        self.session.restart()

    def hint(self) -> tuple[Text, Sequence[Rect]]:
        move = self.session.suggest("ete94")
        return messages.TRY.format(move=move), [_PLACES[move]]

    def variables(self) -> Sequence[Table]:
        active = sorted(outline_of(self.game.position.board).zones, key=lambda zone: -zone[1])
        rows = [
            (texts.SIDES[s], length, tiles, ports.bit_count()) for s, length, tiles, ports in active
        ]
        return [Table(texts.ZONES, [texts.ZONE_HEADINGS, *rows[:20]])]
