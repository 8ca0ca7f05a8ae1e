"""--puzzles: Black to play and win, against perfect defence."""

from collections import deque
from pathlib import Path

from batang_lothar import rooms, texts
from batang_lothar.club import puzzles
from batang_lothar.club.mode import Mode, collection_in
from batang_lothar.club.progress import Progress
from batang_lothar.game_view import GameView
from batang_lothar.rules import BLACK, NAMES, Position, final_score
from batang_lothar.solver import Solver
from retro_engine.errors import InputError
from retro_engine.frontend.actions import action
from retro_engine.frontend.place import Details, Place
from retro_engine.games.gamefile import Player
from retro_engine.games.rules import PASS
from retro_engine.language import Text, fold, within
from retro_engine.machines.machine import Event

_NUMBER = Text("PROBLÈME {number}", "PUZZLE {number}")
_TASK = Text(
    "Noir joue et gagne. Une seule solution. Cases vides : {grade}",
    "Black to play and win. Only one move will do. Empty squares: {grade}",
)
_RIGHT = Text("Juste ! Menez le gain à son terme.", "Right! Now see the win through.")
_REFUTED = Text(
    "Non : après {move}, Blanc {reply} et gagne de {lead}.",
    "No: after {move}, White {reply} and wins by {lead}.",
)
_HELD = Text(
    "Non : après {move}, Blanc {reply} et annule.", "No: after {move}, White {reply} and draws."
)
_PLAYS, _WAITS = Text("joue {move}", "plays {move}"), Text("attend", "waits")
_SOLUTION = Text(
    "Solution : {move}, qui gagne de {lead}.", "Solution: {move}, which wins by {lead}."
)
_SOLVED = Text(
    "Bravo ! Noir gagne par {black} à {white}.", "Well done! Black wins by {black} to {white}."
)
_FAILED = Text("{black} à {white} : manqué. Réessayez.", "{black} to {white}: missed. Try again.")
_TALLY = Text(
    "Résolus : {solved} ; manqués : {missed}. Celui-ci : {this}.",
    "Solved: {solved}; missed: {missed}. This one: {this}.",
)
_UNTRIED = Text("nouveau", "new")
_THIS_ONE: dict[bool | None, Text] = {
    True: Text("résolu", "solved"),
    False: Text("manqué", "missed"),
}
_A_MISSED_ONE = action(Text("un manqué", "a missed one"), "O")
_NO_SUCH_PUZZLE = Text("il n'y a pas de problème {number}", "there is no puzzle {number}")
_SOURCE = Text("La partie : {source}", "The game: {source}")


class Trainer(Mode):
    ROOM = rooms.PUZZLES

    def __init__(self, view: GameView, path: Path | None) -> None:
        super().__init__(view)
        self._puzzles = [] if path else puzzles.shipped()
        # A user's games are mined one at a time, as the puzzles are needed.
        self._unmined = deque(collection_in(view, path).read_all() if path else ())
        remembers = self.session.settings.keeps_games and self.console.front_end.policy.remembers
        self._progress = Progress(self.console.front_end.storage if remembers else None)
        self._index = self._progress.place_in(self._puzzles)
        self._solver = Solver()
        self._words: Text | None = None  # beside the board
        self._first_words: Text | None = None  # in place of the task, after a reload
        if not self._reach(0):
            raise InputError(
                within(
                    path,
                    Text(
                        "aucune de ses parties n'a de position que Noir gagne par un seul coup",
                        "no game in it has a position that Black wins by one move only",
                    ),
                )
            )

    def details(self) -> Details:
        return {"words": self._words}

    def return_to(self, place: Place) -> None:
        """Moves that stop short of the puzzle, as when R was replaying its game, are ignored."""
        if not self._reach(index := max(0, place.number - 1)):
            raise InputError(_NO_SUCH_PUZZLE.format(number=place.number))
        self._open(index)
        game = self.session.game
        moves = self.session.record_in(place).moves if place.game else ()
        if list(moves[: game.floor]) == game.moves:
            self._set_up_as_in(place).floor = game.floor
            self._first_words = Text(*words) if (words := place.details.get("words")) else None

    def _write(self, words: Text) -> None:
        self._words = words
        self.screen.write_paragraph(words)

    def _reach(self, index: int) -> bool:
        """Mine until there is a puzzle at `index`, or no game is left."""
        while index >= len(self._puzzles) and self._unmined:
            number, entry = self._unmined[0].number, self._unmined[0].game
            self.status.say(texts.MINING.format(number=number))
            source = f"{entry.black} - {entry.white}" if entry.black else f"No {number}"
            poll = self.console.front_end.poll
            poll()
            moves = [] if entry.start else entry.played()[0]
            self._puzzles += list(puzzles.mine(moves, source, poll=poll))
            self._unmined.popleft()
        return index < len(self._puzzles)

    def _open(self, index: int) -> None:
        self._index = index % len(self._puzzles) if not self._reach(index) or index < 0 else index
        self._solver = Solver(poll=self.console.front_end.poll)
        you = Player(self.console.words(texts.YOU))
        defender = self.view.own_player()._replace(level="champion")
        game = self.set_up(self._puzzles[self._index].history(), you, defender)
        game.floor = len(game.moves)
        if self._progress.solved:
            self.status.notify(None)
        self._words = None

    def _draw(self) -> None:
        self.view.draw()
        self.status.offer(texts.PUZZLE_ACTIONS, {" ": "N"})
        self._show_progress()
        with self.apple.at_once(self.session.restarted):
            self.screen.write_accented(146, 94, _NUMBER.format(number=self._index + 1))
            self._write(self._first_words or _TASK.format(grade=self._puzzles[self._index].grade))
        self._first_words = None
        self.session.restarted = True

    def _show_progress(self) -> None:
        tried, before = self._progress.solved, self._puzzles[self._index].transcript
        if self._progress.fault:
            self.status.notify(self._progress.fault)
        elif tried and not self.status.notice:
            solved = sum(map(bool, tried.values()))
            this = _THIS_ONE.get(tried.get(before), _UNTRIED)
            tally = _TALLY.format(solved=solved, missed=len(tried) - solved, this=this)
            self.status.notify(tally, *[_A_MISSED_ONE] * (solved < len(tried)))

    def _note(self, solved: bool) -> None:
        self._progress.note(self._puzzles[self._index], solved)

    def _attend(self) -> None:
        game = self.session.game
        while True:
            if not game.over and (game.position.side != BLACK or PASS in game.legal_moves):
                self._play_best()
                self._conclude()
                continue
            self._show_progress()
            event = self.view.study.next_event()
            if self._serve(event):
                return
            if not game.over and (move := self.view.legal_move_from(event)):
                before = game.position
                self.view.make_move(move)
                self._judge(before, move)
                self._conclude()

    def _serve(self, event: Event) -> bool:
        """The puzzles' own keys; none is a column's letter."""
        key = event.upper() if isinstance(event, str) else ""
        if key == "N" or (key == "ENTER" and self.session.game.over):
            self._open(self._index + 1)
        elif key in ("P", "T"):
            self._open(self._index - (key == "P"))
        elif key in ("+", "-"):
            self._change_grade(1 if key == "+" else -1)
        elif key == "O":
            onwards = [*range(self._index + 1, len(self._puzzles)), *range(self._index)]
            tried = self._progress.solved
            missed = (at for at in onwards if tried.get(self._puzzles[at].transcript) is False)
            self._open(next(missed, self._index))
        elif key == "S":
            self._show_solution()
        elif key == "R":
            self._retrace()
        else:
            return False
        return True

    def _change_grade(self, step: int) -> None:
        """Go to the first puzzle of the next grade up or down, among those mined so far."""
        here = self._puzzles[self._index].grade
        beyond = [
            (step * p.grade, i) for i, p in enumerate(self._puzzles) if step * (p.grade - here) > 0
        ]
        self._open(min(beyond)[1] if beyond else self._index)

    def _best(self, position: Position) -> tuple[int, str]:
        score, square = self._solver.solve(position)
        return score, PASS if square is None else NAMES[square]

    def _play_best(self) -> None:
        move = self._best(self.session.game.position)[1]
        self.view.announce(move)
        self.view.make_move(move)

    def _judge(self, before: Position, move: str) -> None:
        game = self.session.game
        if game.over or not self._solver.reaches(before, 1):
            return
        lead, reply = self._best(game.position)
        if lead >= 0:
            answer = _WAITS if reply == PASS else _PLAYS.format(move=reply)
            verdict = _REFUTED if lead else _HELD
            self._note(solved=False)
            self.apple.bell()
            self._write(verdict.format(move=move, reply=answer, lead=lead))
        elif len(game.moves) == game.floor + 1:
            self._write(_RIGHT)

    def _conclude(self) -> None:
        position = self.session.game.position
        if self.session.game.over:
            black, white = position.counts
            self._note(won := final_score(*position.discs) > 0)
            verdict = _SOLVED if won else _FAILED
            self._write(verdict.format(black=black, white=white))

    def _show_solution(self) -> None:
        if not self._progress.solved.get(self._puzzles[self._index].transcript):
            self._note(solved=False)
        self._open(self._index)
        self._draw()
        lead, move = self._best(self.session.game.position)
        self._write(_SOLUTION.format(move=move, lead=lead))
        while not self.session.game.over:
            self.apple.wait(400)
            self._play_best()
        if not self._serve(self.session.next_event()):
            self._open(self._index)

    def _retrace(self) -> None:
        """How the game got there. A key skips to the puzzle."""
        puzzle = self._puzzles[self._index]
        game = self.set_up(puzzle.history(), *self.session.game.players)
        game.rewind()
        try:
            self.view.draw()
            self.status.offer(texts.RETRACE_ACTIONS)
            self.screen.write_paragraph(_SOURCE.format(source=fold(puzzle.source)))
            while game.future and self.console.front_end.input.read_event(timeout=100) is None:
                self.view.make_move(game.future[0])
        finally:
            if self.session.current is game:
                self._open(self._index)
