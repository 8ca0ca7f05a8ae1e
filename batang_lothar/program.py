"""The main flow: DEBUTPARTIE and PARTIE, then the end that the magazine lost."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from batang_lothar import opponents, screen, texts, title
from batang_lothar.discs import load_discs, own_discs
from batang_lothar.game_view import GameView
from batang_lothar.marchal import square_number
from batang_lothar.opponents import lothar
from batang_lothar.rules import Othello, Position
from retro_engine.commands import whole_number
from retro_engine.errors import InputError
from retro_engine.frontend.status import Table
from retro_engine.games import messages
from retro_engine.games.gamefile import Player
from retro_engine.games.program import Program
from retro_engine.games.rules import PASS, Options
from retro_engine.games.search import Opponent
from retro_engine.language import Text, fold
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.geometry import Rect
from retro_engine.machines.trace import routine

_VISITOR = Text("VISITEUR", "VISITOR")
_WINS = Text("GAGNE PAR {more} A {fewer}", "WINS BY {more} TO {fewer}")
_DRAW = (Text("PARTIE NULLE", "A DRAW"), Text("{more} A {fewer}", "{more} TO {fewer}"))
_AGAIN = Text("UNE AUTRE PARTIE ?", "ANOTHER GAME ?")
_GOOD_NIGHT_MS = 2000


class OwnSettings(NamedTuple):
    level: str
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

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        parser.add_argument("--level", choices=cls.LEVELS, default="lothar", help="default: lothar")
        add_depth_flag(parser)
        parser.add_argument("--discs", type=Path, metavar="F", help="the two discs, as text art")
        add = parser.add_mutually_exclusive_group().add_argument
        add("--games", nargs="?", const="", metavar="FILE", help="view the 1983 games, or yours")
        add("--puzzles", nargs="?", const="", metavar="FILE", help="Black to play and win")

    def set_up(self) -> None:
        discs = load_discs(self.own.discs) if self.own.discs else own_discs()
        self.view = GameView(self.console, self.session, discs, self.own.level)
        self.run_club_mode = self._open_club_mode()

    def _open_club_mode(self) -> Callable[[], None] | None:
        """The club's modules are imported only on request, to keep the usual start quick."""
        own, settings = self.own, self.settings
        if own.games is None and own.puzzles is None:
            return None
        if settings.demo or settings.load or settings.replay:
            raise InputError("--games and --puzzles do not go with --demo, --load or --replay")
        from batang_lothar.club.trainer import Trainer
        from batang_lothar.club.viewer import Viewer

        path = own.games or own.puzzles
        return (Trainer if own.games is None else Viewer)(
            self.view, Path(path) if path else None
        ).run

    def options(self) -> Options:
        return {}

    def rules(self, options: Options, seed: int) -> Othello:
        return Othello()

    def opponent(self, level: str) -> Opponent[Position]:
        return opponents.opponent(level, self.own.depth)

    def run(self) -> None:
        if not (self.session.current or self.run_club_mode or self.begin_game()):
            return
        while True:
            if self.run_club_mode:
                self.run_club_mode()
            self.view.draw()
            self.play_game()
            again = self.end_game()
            if self.run_club_mode and again:
                self.session.current = None
            elif not self.begin_game(again):
                return

    @routine("DEBUTPARTIE")
    def begin_game(self, answer: bool | None = None) -> bool:
        names: list[str] | None
        if self.settings.demo or (self.settings.skip_title and not self.session.current):
            names = ["" if self.settings.demo else self.console.words(_VISITOR), ""]
        else:
            names = title.ask_players(self.console, answer)
        if names is None:
            self.status.offer(())
            self.machine.wait(_GOOD_NIGHT_MS)
            return False
        self.session.new_game(*(Player(n) if n else self.view.own_player() for n in names))
        return True

    @routine("PARTIE")
    def play_game(self) -> None:
        while not self.game.over:
            if move := self.session.automatic_move():
                self.view.announce(move)
            else:
                move = self.read_move()
            self.view.make_move(move)

    def read_move(self) -> str:
        while True:
            if move := self.view.legal_move_from(self.session.next_event()):
                return move

    def end_game(self) -> bool:
        """Show the result, and ask whether to play again."""
        self.status.cursor = None
        winner = self.game.rules.winner(self.game.position)
        fewer, more = sorted(self.view.board.counts)
        name = "" if winner is None else fold(self.game.players[winner].name).upper()[:14]
        first, second = _DRAW if winner is None else (name, _WINS)
        self.view.screen.write_notes("", first, second.format(more=more, fewer=fewer), "", _AGAIN)
        if self.settings.demo:
            self.session.end_demo_game()
            return True
        self.status.offer(texts.END_ACTIONS, {**texts.QUESTION_PAD, " ": "R"})
        while True:
            self.machine.bell()
            key = self.session.next_event()
            if isinstance(key, str) and (answer := title.yes_or_no(key)) is not None:
                return answer
            if key in ("r", "R"):
                self.review()
                self.session.restart()
            if key in ("x", "X"):
                self.export()

    def review(self) -> None:
        from batang_lothar.club.review import show_review

        show_review(self.view.screen, self.game.moves + self.game.future)

    def export(self) -> None:
        from batang_lothar.club.export import export
        from batang_lothar.records import written_game_of

        export(self.console.front_end, written_game_of(self.game.record()))

    def hint(self) -> tuple[Text, Sequence[Rect]]:
        move = self.session.suggest("champion")
        marks = [] if move == PASS else [screen.square_rect(square_number(move))]
        return messages.TRY.format(move=move), marks

    def variables(self) -> Sequence[Table]:
        cells, (black, white) = self.view.board.cells, self.view.board.neighbours
        rows = [range(10 * row, 10 * row + 10) for row in range(10)]
        printed_codes = (1, 2, 0, 3)  # ETATCASE = (VIDE, NOIR, BLANC, BIDON)
        return (
            Table(texts.CELLS, [[printed_codes[cells[square]] for square in row] for row in rows]),
            Table(texts.NEIGHBOURS, [[f"{black[s]}/{white[s]}" for s in row] for row in rows]),
        )


def add_depth_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--depth",
        type=whole_number(1, lothar.MAX_DEPTH),
        default=lothar.DEFAULT_DEPTH,
        metavar="N",
        help="plies that the level lothar looks ahead, 1 to 9 (default %(default)s)",
    )
