"""The main flow: DEBUTPARTIE and PARTIE, then the end that the magazine lost."""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn, Protocol

from batang_lothar import file_kinds, opponents, panel, rooms, screen, texts
from batang_lothar.flags import add_depth_flag
from batang_lothar.game_view import GameView
from batang_lothar.notation import parse_position
from batang_lothar.printed.declarations import BLANC, NOIR, square_number
from batang_lothar.printed.part1_start import debutsgeneral
from batang_lothar.printed.part4_players import debutpartie, yes_or_no
from batang_lothar.printed.part5_game import partie
from batang_lothar.rules import Othello, Position
from retro_engine.command_line.commands import Command
from retro_engine.command_line.link_parameters import LinkParameters
from retro_engine.command_line.terminal import said
from retro_engine.errors import InputError
from retro_engine.frontend import keys
from retro_engine.frontend.actions import NEW_GAME, Action, extra
from retro_engine.frontend.panel import PartsTab
from retro_engine.frontend.parts import Part, Table
from retro_engine.frontend.place import REPLAY, Details, Place, place_from_json
from retro_engine.games import messages
from retro_engine.games.gamefile import Player, Record, bad_field
from retro_engine.games.program import Program
from retro_engine.games.rules import PASS, Options
from retro_engine.games.search import Opponent
from retro_engine.games.session import Restart
from retro_engine.language import Text, fold, verbatim
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.geometry import Rect
from retro_engine.machines.machine import Event
from retro_engine.machines.trace import routine

_VISITOR = Text("VISITEUR", "VISITOR")
_WINS = Text("GAGNE PAR {more} À {fewer}", "WINS BY {more} TO {fewer}")
_DRAW = (Text("PARTIE NULLE", "A DRAW"), Text("{more} À {fewer}", "{more} TO {fewer}"))
_NAMED_SIDE = verbatim("{side} ({name})")
_AGAIN = Text("UNE AUTRE PARTIE ?", "ANOTHER GAME ?")


class ClubMode(Protocol):
    """The viewer or the puzzles. Their modules are imported on request, to keep the start quick."""

    def run(self) -> None: ...

    def come_back(self) -> None: ...

    def record_to_hand_over(self) -> Record: ...

    @property
    def is_on_show(self) -> bool: ...

    def place(self, start: Place) -> Place: ...

    def details(self) -> Details: ...


class OwnSettings(NamedTuple):
    level: str | None
    depth: int
    discs: Path | None
    games: str | None  # a file's name; empty for the games that we ship
    puzzles: str | None


class BatangLothar(Program[Apple2, Position, OwnSettings]):
    NAME = "batang_lothar"
    TITLE = texts.TITLE
    MACHINE = Apple2
    SETTINGS = OwnSettings
    RULES_TEXT = texts.RULES
    LEVELS = opponents.LEVELS
    STRENGTHS = opponents.STRENGTHS
    FILE_KINDS = file_kinds.FILE_KINDS
    LINK_PARAMETERS = LinkParameters(
        source="pgn",
        rooms=(REPLAY, rooms.GAMES, rooms.PUZZLES),
        switches=("games", "puzzles"),
        files=("discs",),
        only_at_first=("games", "puzzles"),
    )

    @classmethod
    def commands(cls) -> Mapping[str, Command]:
        from batang_lothar.commands import COMMANDS

        return COMMANDS

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--level",
            choices=cls.LEVELS,
            help=said("défaut : lothar", "default: lothar"),
        )
        add_depth_flag(parser)
        parser.add_argument(
            "--discs",
            type=Path,
            metavar="F",
            help=said("les deux pions, dessinés en texte", "the two discs, as text art"),
        )
        add = parser.add_mutually_exclusive_group().add_argument
        add(
            "--games",
            nargs="?",
            const="",
            metavar="FILE",
            help=said("voir les parties de 1983, ou les vôtres", "view the 1983 games, or yours"),
        )
        add(
            "--puzzles",
            nargs="?",
            const="",
            metavar="FILE",
            help=said("Noir joue et gagne", "Black to play and win"),
        )

    def set_up(self) -> None:
        own, settings, status = self.own, self.settings, self.status
        discs = debutsgeneral(self.console, own.discs)
        level = own.level or self.remembered_level(self.LEVELS) or "lothar"
        self.view = GameView(self.console, self.session, discs, level)
        status.tabs = [*status.tabs, PartsTab(panel.DAUNAS, self._daunas_tables)]
        status.standing_actions = (texts.IN_PASCAL, *status.standing_actions)
        self.mode: ClubMode | None = None
        self._at_title = False
        self._answer: bool | None = None  # to the title's question, if it was given on the board
        if own.games is None and own.puzzles is None:
            return
        if settings.demo or settings.load or settings.replay:
            raise InputError(
                Text(
                    "--games et --puzzles ne vont pas avec --demo, --load ni --replay",
                    "--games and --puzzles do not go with --demo, --load or --replay",
                )
            )
        from batang_lothar.club import opening
        from batang_lothar.club.trainer import Trainer

        path = Path(name) if (name := own.games or own.puzzles) else None
        self.mode = (Trainer if own.games is None else opening.viewer)(self.view, path)

    def place(self) -> Place:
        start = Place(self.NAME, self.flags)
        if self._at_title:
            return start
        return self.mode.place(start) if self.mode and self.mode.is_on_show else super().place()

    def details(self) -> Details:
        """The viewer is among them even while the player plays on from it, since Q goes back."""
        details = {**super().details(), "view of the game": self.view.details()}
        details["answer"] = self._answer
        if self.mode and not self._at_title:
            behind = self.mode.place(Place(self.NAME))._replace(details=self.mode.details())
            details["mode"] = behind.as_json()
        return details

    def return_to(self, place: Place) -> None:
        is_in_a_mode = place.room in (rooms.GAMES, rooms.PUZZLES)
        if "mode" in place.details or is_in_a_mode:
            from batang_lothar.club import opening

            kept = place.details.get("mode")
            self.mode = opening.mode_at(self.view, place_from_json(kept) if kept else place)
        super().return_to(place._replace(game=None) if is_in_a_mode else place)

    def restore(self, details: Details) -> None:
        super().restore(details)
        self.view.restore(details["view of the game"])
        self._answer = details["answer"]

    def options(self) -> Options:
        return {}

    def rules(self, options: Options, seed: int) -> Othello:
        if not isinstance(start := options.get("start", ""), str):
            raise bad_field("options")
        return Othello(parse_position(start))

    def opponent(self, level: str) -> Opponent[Position]:
        return opponents.opponent(level, self.own.depth)

    def run(self) -> None:
        if not (self.session.current or self.mode or self.begin_game(self._answer)):
            return
        while True:
            if self.mode:
                self.mode.run()
            self.play_game()
            again = self.end_game()
            if self.mode and again:
                self.mode.come_back()
            elif not self.begin_game(again):
                return

    def begin_game(self, answer: bool | None = None) -> bool:
        def begin(names: list[str]) -> None:
            self.session.new_game(*(Player(n) if n else self.view.own_player() for n in names))

        self.view.leave_the_board()
        if self.settings.demo and self.settings.skip_title and not self.session.current:
            return debutpartie(self.console, begin, answer, by_itself=True)
        if self.settings.demo or (self.settings.skip_title and not self.session.current):
            begin(["" if self.settings.demo else self.console.words(_VISITOR), ""])
            return True
        self._at_title, self._answer = True, answer
        self.console.mark_place()
        try:
            return debutpartie(self.console, begin, answer)
        finally:
            self._at_title, self._answer = False, None

    def _actions(self, usual: Sequence[Action]) -> list[Action]:
        levels = " / ".join(dict.fromkeys(p.level for p in self.session.players if p.level))
        offered = list(usual)
        if self.mode:
            offered.append(texts.BACK_TO_THE_GAME)
        elif self.game.over:
            offered.insert(0, NEW_GAME)
        elif self.game.has_person:
            offered.append(NEW_GAME)
        if levels:
            offered.append(extra(texts.LEVEL.format(level=levels), keys.LEVEL))
        return offered

    def play_game(self) -> None:
        usual = texts.MOVE_ACTIONS if self.game.has_person else texts.WATCHING_ACTIONS
        self.status.offer(self._actions(usual))
        self.view.draw()
        partie(self.view.v, self._play_one_of)

    @routine("PARTIE")
    def _play_one_of(self, coups: list[int]) -> None:
        if self.game.player.level or self.game.future:
            self.view.study.glance()
        if move := self.session.automatic_move():
            self.view.announce(move)
        while not move:
            self._serve_key(event := self.view.study.next_event())
            move = self.view.legal_move_from(event)
        assert square_number(move) in coups
        self.view.make_move(move)

    def on_watcher(self, event: Event) -> bool:
        return self.view.study.serve(event)

    def _serve_key(self, event: Event) -> None:
        """Q and P. Either leaves this screen."""
        if event in ("q", "Q") and self.mode:
            self.mode.come_back()
            raise Restart
        if event in ("p", "P"):
            from batang_lothar.club import opening, set_up

            if position := set_up.edited(self.view, self.game.position):
                self._switch_to(opening.viewer_of_position(self.view, position))
            raise Restart

    def end_game(self) -> bool:
        """Show the result, and ask whether to play again."""
        self.status.cursor = None
        counts = [self.view.v.pos.npions[j] for j in (NOIR, BLANC)]
        fewer, more = sorted(counts)
        name = fold(self.game.players[counts.index(more)].name).upper()[:14]
        first, second = _DRAW if fewer == more else (name, _WINS)
        self.view.screen.write_notes("", first, second.format(more=more, fewer=fewer), "", _AGAIN)
        self.status.legend = self._result(counts)
        if self.settings.demo:
            self.session.end_demo_game()
            return True
        self.status.offer(self._actions(texts.END_ACTIONS), {**texts.QUESTION_PAD, " ": "R"})
        while True:
            self.machine.bell()
            self._serve_key(key := self.view.study.next_event())
            if isinstance(key, str) and (answer := yes_or_no(key)) is not None:
                return answer
            if key in ("r", "R"):
                self.review()
            if key in ("x", "X"):
                self.export()

    def _result(self, counts: Sequence[int]) -> Text:
        fewer, more = sorted(counts)
        if fewer == more:
            return messages.DRAW
        winner = counts.index(more)
        side = _NAMED_SIDE.format(side=texts.SIDES[winner], name=self.game.players[winner].name)
        return messages.WINS_BY.format(side=side, more=more, fewer=fewer)

    def review(self) -> NoReturn:
        from batang_lothar.club import opening
        from batang_lothar.club.review import show_review

        if number := show_review(self.view):
            self.mode = opening.viewer_of_the_game(self.view, number - 1)
            raise Restart
        self.session.restart()

    def export(self) -> None:
        from batang_lothar.club.export import export
        from batang_lothar.records import written_game_of

        export(self.console.front_end, written_game_of(self.game.record()))

    def record_to_hand_over(self) -> Record:
        return self.mode.record_to_hand_over() if self.mode else self.game.record()

    def _switch_to(self, mode: ClubMode) -> NoReturn:
        self.mode, self.session.current = mode, None
        raise Restart

    def paste(self, text: str) -> None:
        """A name, where one is being typed; else a game or a position, for the viewer."""
        from batang_lothar.club import opening

        if self.console.front_end.input.typing:
            super().paste(text)
        else:
            self._switch_to(opening.viewer_of_text(self.view, text))

    def show_source(self) -> None:
        from retro_engine.languages.pascal.bench.visit import visit_lothar

        visit_lothar(self.console, self.settings)

    def search_parts(self) -> Sequence[Part]:
        return panel.search_page(self.session.searches, super().search_parts())

    def open_file(self, path: Path) -> None:
        from batang_lothar.club import opening

        if path.suffix.lower() == ".json":
            super().open_file(path)
        self._switch_to(opening.viewer(self.view, path))

    def _daunas_tables(self) -> Sequence[Table]:
        return panel.daunas_tables(self.game.position if self.session.current else Position())

    def hint(self) -> tuple[Text, Sequence[Rect]]:
        move = self.session.suggest("champion")
        marks = [] if move == PASS else [screen.square_rect(square_number(move))]
        return messages.TRY.format(move=move), marks

    def variables(self) -> Sequence[Table]:
        return panel.variable_tables(self.view.v)
