"""The main flow: DEBUTPARTIE and PARTIE, then the end that the magazine lost."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from batang_lothar import opponents, screen, texts, title
from batang_lothar.discs import load_discs, own_discs
from batang_lothar.entry import MoveEntry
from batang_lothar.marchal import Board, square_number
from batang_lothar.opponents import lothar
from batang_lothar.rules import Othello, Position
from retro_engine.errors import IllegalMove, InputError
from retro_engine.games import messages
from retro_engine.games.commands import whole_number
from retro_engine.games.gamefile import Player
from retro_engine.games.program import Program
from retro_engine.games.rules import PASS, Options
from retro_engine.games.search import Opponent
from retro_engine.language import Text, fold
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.bezel import Rect, Sheet
from retro_engine.machines.events import Event
from retro_engine.machines.trace import routine

if TYPE_CHECKING:
    from batang_lothar.club.rooms import Room
    from batang_lothar.records.entry import Entry

OWN_NAME = "BATANG LOTHAR"

_VISITOR = Text("VISITEUR", "VISITOR")
_WINS = Text("GAGNE PAR {more} A {fewer}", "WINS BY {more} TO {fewer}")
_DRAW = (Text("PARTIE NULLE", "A DRAW"), Text("{more} A {fewer}", "{more} TO {fewer}"))
_AGAIN = Text("UNE AUTRE PARTIE ?", "ANOTHER GAME ?")
_GOOD_NIGHT_MS = 2000


class BatangLothar(Program[Apple2, Position]):
    NAME = "batang_lothar"
    TITLE = texts.TITLE
    MACHINE = Apple2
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
        discs = load_discs(self.args.discs) if self.args.discs else own_discs()
        self.screen = screen.Screen(self.machine, discs)
        self.entry = MoveEntry(self.bezel)
        self.board = Board(Position())
        self.room = self._open_room()

    def _open_room(self) -> "Room | None":
        """The club's modules are imported only on request, to keep the usual start quick."""
        args = self.args
        if args.games is None and args.puzzles is None:
            return None
        if args.demo or args.load or args.replay:
            raise InputError("--games and --puzzles do not go with --demo, --load or --replay")
        from batang_lothar.club.trainer import Trainer
        from batang_lothar.club.viewer import Viewer

        path = args.games or args.puzzles
        return (Trainer if args.games is None else Viewer)(self, Path(path) if path else None)

    def options(self) -> Options:
        return {}

    def rules(self, options: Options, seed: int) -> Othello:
        return Othello()

    def opponent(self, level: str) -> Opponent[Position]:
        return opponents.opponent(level, self.args.depth)

    def run(self) -> None:
        if not (self.current or self.room or self.begin_game()):
            return
        while True:
            if self.room:
                self.room.visit()
            self.draw_game()
            self.play_game()
            again = self.end_game()
            if self.room and again:
                self.current = None
            elif not self.begin_game(again):
                return

    @routine("DEBUTPARTIE")
    def begin_game(self, answer: bool | None = None) -> bool:
        names: list[str] | None
        if self.args.demo or (self.args.kiosk and not self.current):
            names = ["" if self.args.demo else self.machine.words(_VISITOR), ""]
        else:
            names = title.ask_players(self.machine, answer)
        if names is None:
            self.bezel.offer({})
            self.machine.wait(_GOOD_NIGHT_MS)
            return False
        self.new_game(*(Player(n) if n else self.own_player() for n in names))
        return True

    def own_player(self) -> Player:
        return Player(OWN_NAME, self.args.level)

    def draw_game(self) -> None:
        game = self.game
        self.board = Board(game.position)
        self.bezel.offer(texts.MOVE_KEYS if game.has_person else texts.WATCHING_KEYS)
        with self.machine.at_once(self.restarted):
            self.screen.draw_all(self.board, [p.name for p in game.players], len(game.moves) + 1)

    @routine("PARTIE")
    def play_game(self) -> None:
        while not self.game.over:
            if move := self.automatic_move():
                self.announce(move)
            else:
                move = self.read_move()
            self.make_move(move)

    def announce(self, move: str) -> None:
        if move == PASS:
            self.bezel.say(texts.PASSES.format(side=texts.SIDES[self.board.side]))
        self.screen.flash_move(square_number(move))

    def read_move(self) -> str:
        while True:
            if move := self.legal_move_from(self.next_event()):
                return move

    def legal_move_from(self, event: Event) -> str | None:
        """The move that this key or click completes. An illegal one rings the bell."""
        try:
            if move := self.entry.take(event):
                self.game.rules.play(self.game.position, move)
        except IllegalMove as error:
            self.bezel.say(error.reason)
            self.machine.bell()
            return None
        return move

    def make_move(self, move: str) -> None:
        square, was_chosen = square_number(move), self.game.player.level is None and move != PASS
        rays, message = self.board.rays(square), self.bezel.message
        self.play(move)
        if not was_chosen and not self.bezel.message:  # a pass stays named until the person moves
            self.bezel.say(message if PASS in self.game.moves[-2:] else None)
        self.board = self.board.after(square, rays)
        self.screen.show_move(self.board, square, rays, len(self.game.moves) + 1)

    def end_game(self) -> bool:
        """Show the result, and ask whether to play again."""
        self.bezel.cursor = None
        winner = self.game.rules.winner(self.game.position)
        fewer, more = sorted(self.board.counts)
        name = "" if winner is None else fold(self.game.players[winner].name).upper()[:14]
        first, second = _DRAW if winner is None else (name, _WINS)
        self.screen.write_notes("", first, second.format(more=more, fewer=fewer), "", _AGAIN)
        if self.args.demo:
            self.end_demo_game()
            return True
        self.bezel.offer(texts.END_KEYS, {**texts.QUESTION_PAD, " ": "R"})
        while True:
            self.machine.bell()
            key = self.next_event()
            if isinstance(key, str) and (answer := title.yes_or_no(key)) is not None:
                return answer
            if key in ("r", "R"):
                self.review()
                self.restart()
            if key in ("x", "X"):
                self.export()

    def review(self) -> None:
        from batang_lothar.club.review import show_review

        self.bezel.cursor = None
        show_review(self.screen, self.game.moves + self.game.future)
        self.machine.next_event()

    def export(self, entry: "Entry | None" = None) -> None:
        """Write a game (by default this one) to the current folder, in both forms."""
        from batang_lothar.records import export

        try:
            if self.args.kiosk:
                raise InputError(messages.NO_FILES)
            as_pgn, as_text = export(self.game.record(), entry)
            self.bezel.say(texts.EXPORTED.format(pgn=as_pgn, text=as_text))
        except InputError as error:
            self.bezel.say(error.reason)

    def hint(self) -> tuple[Text, Sequence[Rect]]:
        move = self.suggest("champion")
        marks = [] if move == PASS else [screen.square_rect(square_number(move))]
        return messages.TRY.format(move=move), marks

    def variables(self) -> Sequence[Sheet]:
        cells, (black, white) = self.board.cells, self.board.neighbours
        rows = [range(10 * row, 10 * row + 10) for row in range(10)]
        printed_codes = (1, 2, 0, 3)  # ETATCASE = (VIDE, NOIR, BLANC, BIDON)
        return (
            Sheet(texts.CELLS, [[printed_codes[cells[square]] for square in row] for row in rows]),
            Sheet(texts.NEIGHBOURS, [[f"{black[s]}/{white[s]}" for s in row] for row in rows]),
        )


def add_depth_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--depth",
        type=whole_number(1, lothar.MAX_DEPTH),
        default=lothar.DEFAULT_DEPTH,
        metavar="N",
        help="plies that the level lothar looks ahead, 1 to 9 (default %(default)s)",
    )
