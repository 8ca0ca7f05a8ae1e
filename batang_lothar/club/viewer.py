"""--games: step through a collection, try other moves, and play on from any of them."""

from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path

from batang_lothar import rooms, texts
from batang_lothar.club import commentary, finder, set_up
from batang_lothar.club.export import export
from batang_lothar.club.mode import Mode
from batang_lothar.club.review import show_review
from batang_lothar.game_view import GameView
from batang_lothar.notation import as_board, as_transcript, play_through, written_moves
from batang_lothar.printed.declarations import square_name
from batang_lothar.records import pgn
from batang_lothar.records.collection import Collection, Entry
from batang_lothar.records.written_game import WrittenGame
from batang_lothar.screen import NOTE_WIDTH, square_at
from retro_engine.errors import InputError
from retro_engine.frontend.console import Search
from retro_engine.frontend.place import Details, Place
from retro_engine.games.gamefile import Player, Record
from retro_engine.games.rules import PASS
from retro_engine.language import Text, fold, verbatim
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Event

_GAME_NUMBER = Text("PARTIE {place}", "GAME {place}")
_SIDE_LINE = Text("Variante : ceci n'a pas été joué.", "A side line: this was not played.")
_EXPORTED_SIDE_LINE = Text("Variante, à partir du coup {number}", "Side line, from move {number}")
_MOVES = Text("Aller au coup", "Go to a move")
_VARIATIONS = Text("Les variantes de Leader", "Leader's variations")


class Viewer(Mode):
    ROOM = rooms.GAMES

    def __init__(self, view: GameView, games: Collection, origin: Path | str | None) -> None:
        """The games come from a file, from a text or else from the magazine."""
        super().__init__(view)
        self._games, self._origin, self._from_magazine = games, origin, origin is None
        self._added: list[str] = []  # the positions that were set up, and have joined the games
        self._written: bytes | None = None  # the open game, unless it is one of the magazine's
        self._reading = self._read_on()
        self._main: list[str] = []  # the game's own moves
        self._typed = ""
        self._note: Text | None = None
        self._side_note = _SIDE_LINE
        self._search = Search()

    # Its place

    def place(self, start: Place) -> Place:
        """A link cannot carry the file, so it carries the open game."""
        file = str(self._origin) if isinstance(self._origin, Path) else ""
        place = super().place(start)
        return place._replace(number=self._entry.number, source=self._written, file=file)

    def details(self) -> Details:
        return {
            "text": self._origin if isinstance(self._origin, str) else None,
            "added": list(self._added),
            "side note": self._side_note,
            "typed": self._typed,
            "search": (self._search.typed, self._search.row),
        }

    def return_to(self, place: Place) -> None:
        for board in place.details.get("added", ()):
            self._take_position(board)
        self._open_number(place.number)
        if place.game:
            self._set_up_as_in(place, self._entry.heading.start)
        if place.details:
            self._side_note, self._typed = Text(*place.details["side note"]), place.details["typed"]
            self._search = Search(*place.details["search"])

    # The collection

    @property
    def _entry(self) -> Entry:
        return self._games.entries[self._index]

    def _read_on(self) -> Iterator[None]:
        """While the player looks at the board."""
        if not self._games.is_whole:
            yield from self._games.reading
            with self.apple.at_once():
                self.screen.clear(146, 279, 94, 101)
                self._write_place()

    def _read_until(self, number: float = float("inf")) -> None:
        games = self._games
        while not games.is_whole and not (games.entries and games.entries[-1].number >= number):
            next(games.reading, None)
            if games.entries and not games.is_whole:
                self.status.say(texts.READING.format(number=games.entries[-1].number))
                self.console.front_end.stay_alive()
        self.status.say(None)

    def _open(self, index: int) -> None:
        entries = self._games.entries
        if not 0 <= index < len(entries):
            self._read_until(entries[-1].number + 1 if index > 0 else float("inf"))
        self._index = index % len(entries)
        game, words = self._entry.game, self.console.words
        names = (name or words(other) for name, other in zip((game.black, game.white), texts.SIDES))
        self._main = game.played()[0]
        is_the_magazines = self._from_magazine and not game.start
        self._written = None if is_the_magazines else pgn.as_it_is(game).encode()
        self.set_up(self._main, *map(Player, names), start=game.start).rewind()

    def _open_number(self, number: int) -> None:
        self._read_until(number)
        entries = self._games.entries
        self._open(min(bisect_left(entries, number, key=lambda e: e.number), len(entries) - 1))

    def open_at(self, count: int) -> None:
        """The first game, after so many moves."""
        self._open(0)
        self._go_to(count)

    # The screen

    def _draw(self) -> None:
        self.session.restarted |= not self._games.is_whole  # a database is not opened for the show
        self.view.draw()
        with self.apple.at_once(self.session.restarted):
            self._write_place()
            self._note = None
            self._show_note()
        self.session.restarted = True

    def _write_place(self) -> None:
        last = self._games.entries[-1].number if self._games.is_whole else "..."
        place = f"{self._entry.number}/{last}"
        label = self.console.words(_GAME_NUMBER.format(place=place))
        self.screen.write_at(146, 94, label if len(label) <= NOTE_WIDTH else place)

    def _show_note(self) -> None:
        note, game = verbatim(fold(finder.occasion(self._entry))), self.session.game
        if self._from_magazine:
            note = commentary.note(self._entry.number, len(as_transcript(game.moves)) // 2)
        if aside := self._is_aside():
            note = self._side_note
        if note != self._note:
            self._note = note
            self.screen.write_paragraph(note)
            if note.fr == note.en:  # the file's own words
                self.status.legend = None
        extra = [texts.BACK_TO_THE_GAME] * aside
        if self._from_magazine:
            extra.append(texts.TABLE if self._index else texts.VARIATIONS)
        self.status.offer([*texts.VIEWER_ACTIONS, *extra], {" ": "R"})

    def _is_aside(self) -> bool:
        game = self.session.game
        return game.moves + game.future != self._main

    # The player

    def _attend(self) -> None:
        while True:
            event = self.view.study.next_event(self._reading)
            typed, self._typed = self._typed, ""
            try:
                # Keys that are waiting already are not made to queue behind the animations.
                with self.apple.at_once(self.console.front_end.input.typed_ahead):
                    if self._moves_a_disc(event, typed):
                        self._show_note()
                        continue
                if self._needs_drawing(str(event).upper(), typed):
                    return
            except InputError as error:
                self.status.say(error.reason)

    def _moves_a_disc(self, event: Event, typed: str) -> bool:
        view = self.view
        if isinstance(event, Click):
            if (square := square_at(event)) and view.is_legal(square_name(square)):
                self._try(square_name(square))
                return True
            event = "LEFT" if event.x < 70 else "RIGHT"
        if event in ("RIGHT", " "):
            self._forward()
        elif event in ("LEFT", "BACKSPACE"):
            self._back()
        elif event.lower() in list("abcdefgh") or (event.isdecimal() and view.input.has_column):
            if move := view.legal_move_from(event):
                self._try(move)
            return True
        elif event.isdecimal():
            self._typed = (typed + event)[-7:]
            self.status.say(texts.GO_TO.format(number=self._typed))
        else:
            view.input.forget()
            return False
        view.input.forget()
        return True

    def _needs_drawing(self, key: str, typed: str) -> bool:
        game = self.session.game
        match key:
            case "UP" | "DOWN":
                self._open(self._index + (1 if key == "DOWN" else -1))
            case "ENTER" if typed:
                self._open_number(int(typed))
            case "ENTER" if not game.over:
                self._play_on()
            case "<" | ">":
                self._go_to(0 if key == "<" else len(game.moves + game.future))
            case "J":
                self._go_to(int(typed) - 1 if typed else self._chosen_move())
            case "Q":
                self._leave_side_line()
            case "R":
                number = show_review(self.view)
                self._go_to(number - 1 if number else len(game.moves))
            case "W" if self._from_magazine and not self._index:
                self._take_variation()
            case "L" | "K" | "T":
                self._find(key)
            case "P":
                if position := set_up.edited(self.view, game.position):
                    self._take_position(as_board(position))
            case _:
                if key == "X":
                    export(self.console.front_end, self._line_on_show())
                return False
        return True

    def _line_on_show(self) -> WrittenGame:
        """The players never played a side line, so it does not bear their names."""
        game, heading = self.session.game, self._entry.heading
        line = game.moves + game.future
        if not self._is_aside():
            return heading._replace(text=" ".join(line))
        shared = 0  # moves, before the two part
        for move, played in zip(line, self._main):
            if move != played:
                break
            shared += 1
        event = _EXPORTED_SIDE_LINE.format(number=shared + 1)
        language = self.console.front_end.controls.language
        return WrittenGame(" ".join(line), event=event.to(language), start=heading.start)

    def record_to_hand_over(self) -> Record:
        record = self.session.game.record()
        if self.session.game is not self._shown or self._is_on_the_main_line():
            return record
        return record._replace(players=tuple(Player(self.console.words(s)) for s in texts.SIDES))

    def _is_on_the_main_line(self) -> bool:
        moves = self.session.game.moves
        return moves == self._main[: len(moves)]

    def _forward(self) -> None:
        game = self.session.game
        if not game.future:
            self.status.say(texts.LAST_MOVE)
            return
        self.view.announce(game.future[0])
        self.view.make_move(game.future[0])

    def _back(self) -> None:
        game = self.session.game
        if not game.moves:
            self.status.say(texts.FIRST_MOVE)
            return
        self.view.take_back()

    def _try(self, move: str) -> None:
        game = self.session.game
        if game.future[:1] != [move]:
            self._side_note = _SIDE_LINE
        self.view.make_move(move)
        if PASS in game.legal_moves:
            self.view.announce(PASS)
            self.view.make_move(PASS)
        if self._is_on_the_main_line():
            game.future = self._main[len(game.moves) :]

    def _go_to(self, count: int) -> None:
        game = self.session.game
        game.rewind(max(0, count))
        while game.future and len(game.moves) < count:
            game.play(game.future[0])
        self.status.clear()

    def _chosen_move(self) -> int:
        game = self.session.game
        moves = game.moves + game.future
        rows = [(number, move) for number, move in enumerate([*moves, "…"], start=1)]
        chosen = self.console.pick(_MOVES, rows, len(game.moves))
        return len(game.moves) if chosen is None else chosen

    def _leave_side_line(self) -> None:
        game = self.session.game
        while not self._is_on_the_main_line():
            game.step_back()
        game.future = self._main[len(game.moves) :]
        self.status.clear()

    def _take_variation(self) -> None:
        variations = commentary.VARIATIONS
        rows = [(f"{v.first}.{v.moves}", v.title) for v in variations]
        if (chosen := self.console.pick(_VARIATIONS, rows)) is not None:
            variation, game = variations[chosen], self.session.game
            self._leave_side_line()
            self._go_to(variation.first - 1)
            game.future = play_through(written_moves(variation.moves), game.position)[0]
            self._side_note = variation.note

    def _find(self, key: str) -> None:
        self._read_until()
        game, entries, found = self.session.game, self._games.entries, None
        if key == "K":
            found = finder.choose_from(self.console, entries, game.position)
        elif key == "L":
            if self.console.front_end.input.is_scripted:  # a script counts rows of the whole list
                self._search = Search()
            found = finder.choose_game(self.console, entries, self._search)
        elif self._from_magazine:
            found = finder.choose_from_table(self.console, entries[1:])
        if found:
            self._open_number(found.number)
        while found and key == "K" and self.session.game.position.empties > game.position.empties:
            self._go_to(len(self.session.game.moves) + 1)

    def _take_position(self, board: str) -> None:
        """It joins the collection, as its last game."""
        self._read_until()
        entries = self._games.entries
        self._added.append(board)
        entries.append(Entry(entries[-1].number + 1, b"", WrittenGame("", start=board), 0))
        self._open(len(entries) - 1)

    def _play_on(self) -> None:
        """The player takes the side that has the next choice, against the program."""
        game = self.session.game
        side = game.position.side ^ (PASS in game.legal_moves)
        players = [self.view.own_player()] * 2
        players[side] = Player(self.console.words(texts.YOU))
        self.session.take_up(self.session.build(game.record()._replace(players=tuple(players))))
        self.status.clear()
