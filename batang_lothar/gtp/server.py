"""Answering a board such as Quarry. As with gtp-rhino, passes are made by themselves."""

import re
from collections.abc import Callable, Iterable, Iterator
from random import Random

from batang_lothar.notation import parse_position
from batang_lothar.rules import BLACK, SQUARES, WHITE, Othello, Position, final_score
from retro_engine.errors import InputError
from retro_engine.games.rules import PASS
from retro_engine.games.search import Opponent, SearchContext
from retro_engine.version import VERSION

_COLOURS = {"b": BLACK, "black": BLACK, "w": WHITE, "white": WHITE}
_RULES = Othello()


class _Refused(Exception):
    pass


class Server:
    def __init__(self, opponent: Opponent[Position], seed: int) -> None:
        self._opponent = opponent
        self._seed = seed
        self._start(Position())
        # Each command's handler and its number of arguments.
        self._commands: dict[str, tuple[Callable[..., str | None], int]] = {
            "protocol_version": (lambda: "2", 0),
            "name": (lambda: "Batang Lothar", 0),
            "version": (lambda: VERSION, 0),
            "known_command": (lambda name: str(name in self._commands).lower(), 1),
            "list_commands": (lambda: "\n".join(self._commands), 0),
            "quit": (lambda: None, 0),
            "boardsize": (self._board_size, 1),
            "clear_board": (lambda: self._start(Position()), 0),
            "komi": (lambda komi: None, 1),
            "play": (self._play, 2),
            "genmove": (self._generate, 1),
            "undo": (self._undo, 0),
            "time_settings": (lambda *times: None, 3),
            "time_left": (lambda *times: None, 3),
            "final_score": (self._final_score, 0),
            "showboard": (self._show_board, 0),
            "reg_genmove": (lambda colour: self._shown(self._choose(colour)), 1),
            "set_game": (self._set_game, 1),
            "list_games": (lambda: "Othello", 0),
            "grhino-auto_play": (self._play_out, 0),
            "grhino-setup_board": (self._set_up, 2),
            "grhino-show_history": (lambda: " ".join(map(self._shown, self._moves)), 0),
        }

    def replies(self, lines: Iterable[str]) -> Iterator[str]:
        for line in lines:
            words = re.sub(r"[\x00-\x08\x0b-\x1f\x7f\ufeff]", "", line).partition("#")[0].split()
            number = words.pop(0) if words and words[0].isdecimal() else ""
            if not words and not number:
                continue
            try:
                result = self._run(words)
                yield f"={number}{f' {result}' if result else ''}\n\n"
            except _Refused as refusal:
                yield f"?{number} {refusal}\n\n"
            if words == ["quit"]:
                return

    def _run(self, words: list[str]) -> str | None:
        if not words or words[0] not in self._commands:
            raise _Refused("unknown command")
        handler, count = self._commands[words[0]]
        if len(words) - 1 != count:
            raise _Refused("syntax error")
        return handler(*words[1:])

    def _start(self, position: Position) -> None:
        stuck = _RULES.legal_moves(position) == [PASS]
        self._positions = [position.passed() if stuck else position]
        self._moves: list[str] = []

    @property
    def _legal(self) -> list[str]:
        return _RULES.legal_moves(self._positions[-1])

    def _advance(self, move: str) -> None:
        self._positions.append(_RULES.play(self._positions[-1], move))
        self._moves.append(move)
        if self._legal == [PASS]:
            self._advance(PASS)

    def _has_turn(self, colour: str) -> bool:
        if colour.lower() not in _COLOURS:
            raise _Refused("syntax error")
        return _COLOURS[colour.lower()] == self._positions[-1].side and bool(self._legal)

    def _play(self, colour: str, vertex: str) -> None:
        move, has_turn = vertex.lower(), self._has_turn(colour)
        if move == PASS and not has_turn:  # gtp-rhino refuses this, but other boards send it
            return
        if move not in SQUARES:
            raise _Refused("syntax error")
        if not has_turn or move not in self._legal:
            raise _Refused("illegal move")
        self._advance(move)

    def _choose(self, colour: str) -> str:
        if not self._has_turn(colour):
            return PASS
        return self._opponent(
            self._positions[-1], SearchContext(Random(f"{self._seed}:{len(self._moves)}"))
        )

    def _generate(self, colour: str) -> str:
        if (move := self._choose(colour)) != PASS:
            self._advance(move)
        return self._shown(move)

    @staticmethod
    def _shown(move: str) -> str:
        return move if move == PASS else move.upper()

    def _play_out(self) -> None:
        while self._legal:
            self._generate("bw"[self._positions[-1].side])

    def _undo(self) -> None:
        if not self._moves:
            raise _Refused("cannot undo")
        self._positions.pop()
        if self._moves.pop() == PASS:
            self._undo()

    def _board_size(self, size: str) -> None:
        if size != "8":
            raise _Refused("unacceptable size" if size.isdecimal() else "syntax error")
        self._start(Position())

    def _set_game(self, game: str) -> None:
        if game != "Othello":
            raise _Refused("unsupported game")

    def _set_up(self, squares: str, side: str) -> None:
        try:
            if len(squares) != 64:
                raise _Refused("syntax error")
            self._start(parse_position(f"{squares} {side}"))
        except InputError:
            raise _Refused("syntax error") from None

    def _final_score(self) -> str:
        if self._legal:
            raise _Refused("cannot score")
        lead = final_score(*self._positions[-1].discs)
        return f"{'B' if lead > 0 else 'W'}+{abs(lead)}" if lead else "0"

    def _show_board(self) -> str:
        position = self._positions[-1]
        board = position.board.replace("-", ".")
        status = f"Next move: {('Black', 'White')[position.side]}" if self._legal else "Game ended"
        rows = (f"  {row + 1} {' '.join(board[8 * row : 8 * row + 8])}" for row in range(8))
        return "\n".join([status, "    a b c d e f g h", *rows])
