"""One game and its history, with undo and redo."""

from collections.abc import Sequence
from typing import Generic

from retro_engine.games.gamefile import Player, Record
from retro_engine.games.rules import PASS, P, Rules, replay


class Game(Generic[P]):
    def __init__(self, rules: Rules[P], record: Record) -> None:
        self.rules = rules
        self.options = record.options
        self.seed = record.seed
        self.players = list(record.players)
        self.moves = list(record.moves)
        self.positions = replay(rules, record.moves)
        self.future: list[str] = []  # the moves taken back, next first
        self.given_up = False
        self.watched = False  # it is only on show: a replay, a collection's game, a puzzle
        self.is_branch = False  # it left another game, whose file it must not cut short
        self.floor = 0  # undo goes no further back than this many moves
        self._program = record.program

    @property
    def position(self) -> P:
        return self.positions[-1]

    @property
    def legal_moves(self) -> Sequence[str]:
        return self.rules.legal_moves(self.position)

    @property
    def over(self) -> bool:
        return self.given_up or not self.legal_moves

    @property
    def player(self) -> Player:
        return self.players[self.rules.to_move(self.position)]

    @property
    def has_person(self) -> bool:
        return any(player.level is None for player in self.players)

    def play(self, move: str) -> None:
        self.positions.append(self.rules.play(self.position, move))
        self.moves.append(move)
        self.future = self.future[1:] if self.future[:1] == [move] else []

    def step_back(self) -> None:
        self.positions.pop()
        self.future.insert(0, self.moves.pop())
        self.given_up = False

    def rewind(self, count: int = 0) -> None:
        """Go back until `count` moves are left."""
        while len(self.moves) > count:
            self.step_back()

    def undo(self) -> bool:
        """Go back to the last position where a person had a choice; False if there is none."""
        earlier = [
            i for i in range(self.floor, len(self.moves)) if self._stops_at(self.positions[i])
        ]
        if earlier:
            self.rewind(earlier[-1])
        return bool(earlier)

    def redo(self) -> bool:
        if not self.future:
            return False
        self.play(self.future[0])
        while self.future and not self._stops_at(self.position):
            self.play(self.future[0])
        return True

    def _stops_at(self, position: P) -> bool:
        person = self.players[self.rules.to_move(position)].level is None
        return (person or not self.has_person) and PASS not in self.rules.legal_moves(position)

    def record(self) -> Record:
        return Record(self._program, self.options, self.seed, (*self.players,), (*self.moves,))

    def state(self) -> dict[str, object]:
        return {"moves": self.moves, "over": self.over, **self.rules.describe(self.position)}
