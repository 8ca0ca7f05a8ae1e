"""--games: step through a collection, and play on from any move."""

from pathlib import Path
from typing import TYPE_CHECKING

from batang_lothar import records, texts
from batang_lothar.club.commentary import LEADER_ISHII
from batang_lothar.club.rooms import Room
from batang_lothar.marchal import Board, square_number
from batang_lothar.screen import NOTE_WIDTH
from batang_lothar.transcript import as_transcript
from retro_engine.games.gamefile import Player
from retro_engine.games.rules import PASS
from retro_engine.language import Text, fold, verbatim
from retro_engine.machines.events import Click

if TYPE_CHECKING:
    from batang_lothar.program import BatangLothar

_GAME_NUMBER = Text("PARTIE {place}", "GAME {place}")
_WORLD_FINAL = Text("FINALE MONDIALE 1983", "1983 WORLD FINAL")
_FRENCH_CHAMPIONSHIP = Text("CHAMPIONNAT DE FRANCE 1983", "1983 FRENCH CHAMPIONSHIP")


class Viewer(Room):
    def __init__(self, program: "BatangLothar", path: Path | None) -> None:
        super().__init__(program)
        if path:
            self._games = [(game.number, game.entry) for game in self.read(path)]
        else:
            self._games = list(enumerate(records.magazine_games(), start=1))
        self._from_magazine = not path
        self._typed = ""
        self._note: Text | None = None

    def _open(self, index: int) -> None:
        self._index = index % len(self._games)
        entry, words = self._games[self._index][1], self.program.machine.words
        names = (
            name or words(other) for name, other in zip((entry.black, entry.white), texts.SIDES)
        )
        self.set_up(entry.played()[0], *map(Player, names)).rewind()

    def _draw(self) -> None:
        program = self.program
        program.draw_game()
        self.bezel.offer(texts.VIEWER_KEYS, {" ": "R"})
        place = f"{self._games[self._index][0]}/{self._games[-1][0]}"
        label = program.machine.words(_GAME_NUMBER.format(place=place))
        with program.machine.at_once(program.restarted):
            program.screen.write_at(146, 94, label if len(label) <= NOTE_WIDTH else place)
            self._note = None
            self._show_note()
        program.restarted = True

    def _show_note(self) -> None:
        program, entry = self.program, self._games[self._index][1]
        note = verbatim(fold(f"{entry.event} {entry.date}").upper())
        if self._from_magazine and self._index:
            note = _FRENCH_CHAMPIONSHIP
        elif self._from_magazine:
            note = LEADER_ISHII.get(len(as_transcript(program.game.moves)) // 2, _WORLD_FINAL)
        if note != self._note:
            self._note = note
            program.screen.write_paragraph(note)

    def _attend(self) -> None:
        while True:
            event = self.program.next_event()
            if isinstance(event, Click):
                event = "LEFT" if event.x < 70 else "RIGHT"
            typed, self._typed = self._typed, ""
            if event in ("RIGHT", " "):
                self._forward()
            elif event in ("LEFT", "BACKSPACE"):
                self._back()
            elif event.isdecimal():
                self._typed = (typed + event)[-7:]
                self.bezel.say(texts.GO_TO.format(number=self._typed))
            elif self._leaves_game(event.upper(), typed):
                return

    def _leaves_game(self, key: str, typed: str) -> bool:
        program = self.program
        if key in ("UP", "DOWN"):
            self._open(self._index + (1 if key == "DOWN" else -1))
        elif key == "ENTER" and typed:
            later = (i for i, (number, _) in enumerate(self._games) if number >= int(typed))
            self._open(next(later, -1))
        elif key == "ENTER" and not program.game.over:
            self._play_on()
        elif key == "R":
            program.review()
        else:
            if key == "X":
                program.export(self._games[self._index][1])
            return False
        return True

    def _forward(self) -> None:
        game = self.program.game
        if not game.future:
            self.bezel.say(texts.LAST_MOVE)
            return
        self.program.announce(game.future[0])
        self.program.make_move(game.future[0])
        self._show_note()

    def _back(self) -> None:
        program, game = self.program, self.program.game
        if not game.moves:
            self.bezel.say(texts.FIRST_MOVE)
            return
        square = square_number(game.moves[-1])
        game.step_back()
        self.bezel.clear()
        board = program.board = Board(game.position)
        program.screen.take_back(board, square, board.rays(square), len(game.moves) + 1)
        self._show_note()

    def _play_on(self) -> None:
        """The player takes the side that has the next choice, against the program."""
        program, game = self.program, self.program.game
        side = game.position.side ^ (PASS in game.legal_moves)
        players = [program.own_player()] * 2
        players[side] = game.players[side]
        program.take_up(program.build(game.record()._replace(players=tuple(players))))
        self.bezel.clear()
