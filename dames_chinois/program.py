"""The listing, routine by routine. `t`, `li`, `co` and `ap` are its own variables."""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from dames_chinois import cpm_prompt, hints, listings, rules, screen, solver, texts
from dames_chinois.rules import BIT, HOLES, JUMPS, Place, Position, Solitaire, jump_name
from retro_engine.command_line.commands import Command
from retro_engine.command_line.link_parameters import LinkParameters
from retro_engine.command_line.terminal import said
from retro_engine.errors import IllegalMove
from retro_engine.frontend import place as places
from retro_engine.frontend.actions import gesture
from retro_engine.frontend.parts import Table, array
from retro_engine.frontend.place import READY, REPLAY, RUNNING, Details
from retro_engine.games.gamefile import Player, bad_field
from retro_engine.games.program import Program
from retro_engine.games.rules import Options
from retro_engine.games.search import Opponent
from retro_engine.language import ByHand, Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.cpc.firmware import MAIN
from retro_engine.machines.geometry import Arrow, Click
from retro_engine.machines.trace import routine

HOLE, PEG, OUTSIDE, CHOSEN = range(4)
LISTINGS = ("basic", "pascal")

_DEMO_KEY_MS = 110


class Prompt(Protocol):
    """BASIC's. Its module is imported on request, to keep the start quick."""

    def place(self, start: places.Place) -> places.Place: ...

    def details(self) -> Details: ...

    def attend(self, place: places.Place | None) -> None: ...


class OwnSettings(NamedTuple):
    listing: str


class DamesChinois(Program[Cpc, Position, OwnSettings]):
    NAME = "dames_chinois"
    TITLE = texts.TITLE
    MACHINE = Cpc
    SETTINGS = OwnSettings
    RULES_TEXT = texts.RULES
    SIDES = 1
    LEVELS = ("solver",)
    LINK_PARAMETERS = LinkParameters(source="basic", rooms=(REPLAY, READY, RUNNING))

    @classmethod
    def commands(cls) -> Mapping[str, Command]:
        from dames_chinois.commands import COMMANDS

        return COMMANDS

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--listing",
            choices=LISTINGS,
            default="basic",
            help=said("pascal : 80 colonnes, sans le son", "pascal: 80 columns, and silent"),
        )

    def set_up(self) -> None:
        self.t: dict[Place, int] = {}
        self.li = self.co = 1
        self.ap, self.cas = False, 0
        self.remembered: Place = (0, 0)  # lm and cm
        self._listing: listings.Listing = listings.InBasic(self.machine)
        self._cursor_at_first: tuple[int, int] | None = None
        self._clicked_a_peg = False
        self._prompt: Prompt | None = None
        self._at_the_prompt = False
        self._chosen_at_first: Sequence[Place] = ()
        self._after_the_game: places.Place | None = None  # where to start, if it is at the prompt
        self.status.standing_actions = (texts.COMPARE, *self.status.standing_actions)

    def place(self) -> places.Place:
        place = super().place()
        if not (self.session.current and self.game.given_up) or self.settings.demo:
            return place
        if self._prompt and self._at_the_prompt:
            return self._prompt.place(place)
        return place._replace(room=READY)

    def details(self) -> Details:
        return {
            **super().details(),
            **(self._prompt.details() if self._prompt and self._at_the_prompt else {}),
            "arrows": (self.li, self.co),
            "chosen": [place for place, value in self.t.items() if value == CHOSEN],
            "remembered": self.remembered,
            "ap": self.ap,
            "text cursor": self.machine.firmware.window(MAIN).position(),
        }

    def return_to(self, place: places.Place) -> None:
        super().return_to(place)
        self._after_the_game = place if place.room in (READY, RUNNING) else None

    def restore(self, details: Details) -> None:
        super().restore(details)
        self.li, self.co = details["arrows"]
        self._chosen_at_first = [(li, co) for li, co in details["chosen"]]
        self.remembered, self.ap = tuple(details["remembered"]), details["ap"]
        self._cursor_at_first = details.get("text cursor")

    def options(self) -> Options:
        return {"listing": self.own.listing, "as_printed": self.settings.as_printed}

    def rules(self, options: Options, seed: int) -> Solitaire:
        as_printed = options.get("as_printed")
        if options.get("listing") not in LISTINGS or not isinstance(as_printed, bool):
            raise bad_field("options")
        return Solitaire(as_printed, as_printed and options["listing"] == "pascal")

    def opponent(self, level: str) -> Opponent[Position]:
        return solver.choose

    @property
    def pascal(self) -> bool:
        return self.game.options["listing"] == "pascal"

    @property
    def has_pascals_bugs(self) -> bool:
        return self.pascal and bool(self.game.options["as_printed"])

    def run(self) -> None:
        while True:
            if not self.session.current or self.game.given_up:
                self.session.new_game(Player(level="solver" if self.settings.demo else None))
                self.li = self.co = 1
            self._listing = listings.following(self._listing, self.machine, self.pascal)
            self.status.trace_style = self._listing.trace_style
            with self.machine.at_once(self.session.restarted):
                self.display()
            self.initialise()
            if not self._after_the_game:
                self.play_game()
            self.comment()
            self.ready()
            self.status.notify(None)

    @routine("1090 Affichage", "Affiche")
    def display(self) -> None:
        pegs, ghosts = self.game.position
        self.status.on_point, self.status.draggable = self._point, screen.middle_at
        self.status.on_drag = self._take_dragged_peg
        self.status.close_up = screen.CLOSE_UP
        self._offer()
        screen.draw_board(self._listing, self.console.language)
        screen.correct_board(self._listing, {p: bool((pegs | ghosts) & BIT[p]) for p in HOLES})
        screen.draw_row_arrow(self._listing, self.li)
        screen.draw_column_arrow(self._listing, self.co)

    def _offer(self, place: Place | None = None) -> None:
        """With the count of the pegs drawn, and the hole under the pointer or else the arrows."""
        name = verbatim(rules.name(place or (self.li, self.co)))
        pegs, ghosts = self.game.position
        count = gesture(texts.PEGS.format(count=(pegs | ghosts).bit_count()), name)
        usual = texts.ACTIONS if self.game.has_person else texts.WATCHING_ACTIONS
        self.status.offer((count, *usual), {" ": [texts.FINISH]})

    def _point(self, dot: Click) -> None:
        if not self.status.choice:
            place = screen.place_at(dot)
            self.status.spots = screen.COORDINATES if place else ()
            self._offer(place)

    @routine("1430 Initialisation", "Init")
    def initialise(self) -> None:
        self.t = {(li, co): OUTSIDE for li in range(1, 8) for co in range(1, 8)}
        for place in HOLES:
            self.t[place] = PEG if self.game.position.pegs & BIT[place] else HOLE
        self._tell_if_over()
        chosen, self._chosen_at_first = self._chosen_at_first, ()
        self.ap = self.ap and bool(chosen)
        for place in chosen:
            screen.draw_hole(self._listing, place, screen.CHOSEN_PEG)
            self.t[place] = CHOSEN
        cursor, self._cursor_at_first = self._cursor_at_first, None
        if cursor:
            self.machine.firmware.window(MAIN).locate(*cursor)

    def _store(self, place: Place, value: int) -> None:
        self.t[place] = value
        self._listing.note_stored(place, value)

    def _tell_if_over(self) -> None:
        if self.game.over:
            pegs = self.game.position.pegs.bit_count()
            self.status.notify(
                texts.ONE_LEFT if pegs == 1 else texts.NO_JUMP_LEFT.format(count=pegs)
            )

    @routine("1590 Deroulement", "Partie")
    def play_game(self) -> None:
        steps = {"UP": self.up, "DOWN": self.down, "LEFT": self.left, "RIGHT": self.right}
        while True:
            self._offer()
            # As printed, the last peg could hop over empty holes for ever.
            done = self.game.over or self.game.position.pegs.bit_count() == 1
            if done and not self.game.has_person:
                self.session.pause(1500)
                return
            if not self.game.over and (move := self.session.automatic_move()):
                self.point_and_select(JUMPS[move].source, _DEMO_KEY_MS)
                self.point_and_select(JUMPS[move].target, _DEMO_KEY_MS)
                continue
            self._listing.before_a_key()
            event = self.session.next_event()
            has_asked = self.status.message == texts.FINISH_AGAIN
            if event != "ESC" and not self.status.hints:
                self.status.say(None)
            if isinstance(event, Click):
                if place := screen.place_at(event):
                    self._clicked_a_peg = self.t[place] in (PEG, CHOSEN)
                    self.point_and_select(place)
            elif event in steps:
                steps[event]()
            elif event == "ENTER":
                self.select()
            elif event == texts.FINISH and self.game.moves and not (self.game.over or has_asked):
                self.status.hints = ()
                self.status.say(texts.FINISH_AGAIN)
            elif event.upper() in ("Q", texts.FINISH):
                return

    def _take_dragged_peg(self, start: Click) -> bool:
        """It becomes the chosen one, whichever was chosen before."""
        place = screen.place_at(start)
        if not place or not self._clicked_a_peg:
            return False
        if self.ap and self.remembered != place:
            self.point_and_select(self.remembered)
        if not self.ap:
            self.point_and_select(place)
        return self.ap

    def point_and_select(self, place: Place, key_ms: float = 0) -> None:
        """Press the keys that a player would."""
        while (self.li, self.co) != place:
            self.machine.wait(key_ms)
            if self.li != place[0]:
                (self.down if self.li < place[0] else self.up)()
            else:
                (self.right if self.co < place[1] else self.left)()
        self.machine.wait(2 * key_ms)
        self.select()

    @routine("1760 Vers le haut", "Haut")
    def up(self) -> None:
        self._move_row_arrow(self.li - 1)

    @routine("1850 Vers le bas", "Bas")
    def down(self) -> None:
        self._move_row_arrow(self.li + 1)

    @routine("1940 Vers la gauche", "Gauche")
    def left(self) -> None:
        self._move_column_arrow(self.co - 1)

    @routine("2030 Vers la droite", "Droite")
    def right(self) -> None:
        self._move_column_arrow(self.co + 1)

    def _move_row_arrow(self, li: int) -> None:
        if not 1 <= li <= 7:
            self.refuse(texts.EDGE)
            return
        screen.draw_row_arrow(self._listing, self.li, shown=False)
        self.li = li
        screen.draw_row_arrow(self._listing, li)

    def _move_column_arrow(self, co: int) -> None:
        if not 1 <= co <= 7:
            self.refuse(texts.EDGE)
            return
        screen.draw_column_arrow(self._listing, self.co, shown=False)
        self.co = co
        screen.draw_column_arrow(self._listing, co)

    @routine("2120 Selection", "Selection")
    def select(self) -> None:
        here = self.t[self.li, self.co]
        lm, cm = self.remembered
        if here == OUTSIDE:
            self.refuse(texts.OUTSIDE)
        elif here == PEG and not self.ap:
            self.remember()
        elif here == PEG:
            self.refuse(texts.ALREADY_CHOSEN)
        elif not self.ap:
            self.refuse(rules.NO_PEG)
        elif here == CHOSEN:
            self.cancel()
        elif 2 in (abs(self.co - cm), abs(self.li - lm)):
            self.jump()
        else:
            self.refuse(rules.NOT_A_JUMP)

    @routine("2230 Memorisation", "Memorisation")
    def remember(self) -> None:
        self.remembered = (self.li, self.co)
        screen.draw_hole(self._listing, self.remembered, screen.CHOSEN_PEG)
        self._store(self.remembered, CHOSEN)
        self.ap = True

    @routine("2330 Deplacement", "Deplacement")
    def jump(self) -> None:
        source, target = self.remembered, (self.li, self.co)
        move = jump_name(source, target)
        self.cas = screen.case_of(source, target)
        self._listing.note_case(self.cas)
        try:
            self.session.play(move)
        except IllegalMove as error:
            self.refuse(error.reason)
            if self.has_pascals_bugs:
                self.ap = False  # the peg is stuck at 3
            return
        self._store(source, HOLE)
        self._store(JUMPS[move].over, HOLE)
        if not (self.has_pascals_bugs and self.cas == 3):
            self._store(target, PEG)
        self._tell_if_over()
        self.ap = False
        screen.draw_jump(self._listing, JUMPS[move], self.cas)

    @routine("2510 Annulation", "Annulation")
    def cancel(self) -> None:
        screen.draw_hole(self._listing, (self.li, self.co), screen.PEG)
        self._store((self.li, self.co), PEG)
        self.ap = False

    def refuse(self, reason: Text | ByHand) -> None:
        self.status.say(reason)
        self._listing.complain()

    @routine("2590 Commentaires", "Commente")
    def comment(self) -> None:
        counted = (PEG,) if self.game.options["as_printed"] else (PEG, CHOSEN)
        self.game.given_up = True
        self.status.clear()
        self.status.close_up = None
        self.status.on_point, self.status.draggable, self.status.spots = None, None, ()
        pegs = sum(value in counted for value in self.t.values())
        self.status.notify(texts.WON if pegs == 1 else texts.PEGS_LEFT.format(count=pegs))
        screen.comment(self._listing, pegs, self.console.language)

    def ready(self) -> None:
        """The system's prompt, BASIC's or CP/M's. It returns for another game."""
        place, self._after_the_game = self._after_the_game, None
        if self.settings.demo:
            self.session.end_demo_game()
        elif self.pascal:
            while cpm_prompt.attend(self.console) is cpm_prompt.Wish.READ_THE_PROGRAM:
                self._open_the_pascal()
                with self.machine.at_once():
                    self.comment()
        else:
            self.machine.print("Ready\n", end="")
            self._attend_basic(place)

    def _attend_basic(self, place: places.Place | None) -> None:
        from dames_chinois.ready import Ready  # here, to keep the start quick

        self._prompt = self._prompt or Ready(self.console, self.settings.keeps_games)
        self._at_the_prompt = True
        try:
            self._prompt.attend(place)
        finally:
            self._at_the_prompt = False

    def hint(self) -> tuple[Text, Sequence[Arrow]]:
        return hints.hint(self.game)

    def show_source(self) -> None:
        from dames_chinois import comparison  # here, to keep the start quick

        if comparison.compare(self.console):
            self._open_the_pascal()

    def _open_the_pascal(self) -> None:
        from retro_engine.languages.pascal.bench.visit import visit_solitaire

        visit_solitaire(self.console, self.settings)

    def variables(self) -> Sequence[Table]:
        rows = [[self.t.get((li, co), 0) for co in range(1, 8)] for li in range(1, 8)]
        values = (self.li, self.co, int(self.ap), *self.remembered, self.cas)
        scalars = Table(texts.SCALARS, [("li", "co", "ap", "lm", "cm", "cas"), values])
        return array(texts.ARRAY, rows), scalars
