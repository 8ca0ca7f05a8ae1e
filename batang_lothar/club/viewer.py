"""--games: step through a collection, and play on from any move."""

from pathlib import Path

from batang_lothar import records, texts
from batang_lothar.club.commentary import LEADER_ISHII
from batang_lothar.club.export import export
from batang_lothar.club.mode import Mode
from batang_lothar.club.review import show_review
from batang_lothar.game_view import GameView
from batang_lothar.marchal import Board, square_number
from batang_lothar.notation import as_transcript
from batang_lothar.screen import NOTE_WIDTH
from retro_engine.games.gamefile import Player
from retro_engine.games.rules import PASS
from retro_engine.language import Text, fold, verbatim
from retro_engine.machines.geometry import Click

_GAME_NUMBER = Text("PARTIE {place}", "GAME {place}")
_WORLD_FINAL = Text("FINALE MONDIALE 1983", "1983 WORLD FINAL")
_FRENCH_CHAMPIONSHIP = Text("CHAMPIONNAT DE FRANCE 1983", "1983 FRENCH CHAMPIONSHIP")


class Viewer(Mode):
    def __init__(self, view: GameView, path: Path | None) -> None:
        super().__init__(view)
        if path:
            self._games = [(game.number, game.entry) for game in self.read(path)]
        else:
            self._games = list(enumerate(records.magazine_games(), start=1))
        self._from_magazine = not path
        self._typed = ""
        self._note: Text | None = None

    def _open(self, index: int) -> None:
        self._index = index % len(self._games)
        entry, words = self._games[self._index][1], self.console.words
        names = (
            name or words(other) for name, other in zip((entry.black, entry.white), texts.SIDES)
        )
        self.set_up(entry.played()[0], *map(Player, names)).rewind()

    def _draw(self) -> None:
        self.view.draw()
        self.status.offer(texts.VIEWER_ACTIONS, {" ": "R"})
        place = f"{self._games[self._index][0]}/{self._games[-1][0]}"
        label = self.console.words(_GAME_NUMBER.format(place=place))
        with self.apple.at_once(self.session.restarted):
            self.screen.write_at(146, 94, label if len(label) <= NOTE_WIDTH else place)
            self._note = None
            self._show_note()
        self.session.restarted = True

    def _show_note(self) -> None:
        entry = self._games[self._index][1]
        note = verbatim(fold(f"{entry.event} {entry.date}").upper())
        if self._from_magazine and self._index:
            note = _FRENCH_CHAMPIONSHIP
        elif self._from_magazine:
            note = LEADER_ISHII.get(len(as_transcript(self.session.game.moves)) // 2, _WORLD_FINAL)
        if note != self._note:
            self._note = note
            self.screen.write_paragraph(note)

    def _attend(self) -> None:
        while True:
            event = self.session.next_event()
            if isinstance(event, Click):
                event = "LEFT" if event.x < 70 else "RIGHT"
            typed, self._typed = self._typed, ""
            if event in ("RIGHT", " "):
                self._forward()
            elif event in ("LEFT", "BACKSPACE"):
                self._back()
            elif event.isdecimal():
                self._typed = (typed + event)[-7:]
                self.status.say(texts.GO_TO.format(number=self._typed))
            elif self._leaves_game(event.upper(), typed):
                return

    def _leaves_game(self, key: str, typed: str) -> bool:
        if key in ("UP", "DOWN"):
            self._open(self._index + (1 if key == "DOWN" else -1))
        elif key == "ENTER" and typed:
            later = (i for i, (number, _) in enumerate(self._games) if number >= int(typed))
            self._open(next(later, -1))
        elif key == "ENTER" and not self.session.game.over:
            self._play_on()
        elif key == "R":
            show_review(self.screen, self.session.game.moves + self.session.game.future)
        else:
            if key == "X":
                export(self.console.front_end, self._games[self._index][1])
            return False
        return True

    def _forward(self) -> None:
        game = self.session.game
        if not game.future:
            self.status.say(texts.LAST_MOVE)
            return
        self.view.announce(game.future[0])
        self.view.make_move(game.future[0])
        self._show_note()

    def _back(self) -> None:
        game = self.session.game
        if not game.moves:
            self.status.say(texts.FIRST_MOVE)
            return
        square = square_number(game.moves[-1])
        game.step_back()
        self.status.clear()
        board = self.view.board = Board(game.position)
        self.screen.take_back(board, square, board.rays(square), len(game.moves) + 1)
        self._show_note()

    def _play_on(self) -> None:
        """The player takes the side that has the next choice, against the program."""
        game = self.session.game
        side = game.position.side ^ (PASS in game.legal_moves)
        players = [self.view.own_player()] * 2
        players[side] = game.players[side]
        self.session.take_up(self.session.build(game.record()._replace(players=tuple(players))))
        self.status.clear()
