"""Annex 4: the authors' console program, with its own words."""

import re
from typing import NoReturn

from puissance4 import texts
from puissance4.rules import NAMES, Position, place
from retro_engine.errors import Leave
from retro_engine.frontend.console import Console
from retro_engine.language import Text
from retro_engine.machines.cpc import USUAL_INKS, Cpc
from retro_engine.machines.geometry import Rect
from retro_engine.machines.trace import routine

_LETTERS = Text(" 0 | J | R ", " 0 | Y | R ")
_TURN = Text("Cela vient au joueur {n} de joueur.", "It is player {n}'s turn to play.")
_PROMPT = Text("A quelle case voulez-vous jouer ? ", "Where do you want to play ? ")
FULL = Text("La colonne est pleine !!!", "The column is full !!!")
_WINS = Text("Le joueur {n} gagne !", "Player {n} wins !")
_DRAW = Text("Match nul !", "A draw !")  # ours: the program has no draw


class AnnexScreen:
    def __init__(self, console: Console[Cpc], as_printed: bool) -> None:
        self._cpc, self._words, self._status = console.machine, console.words, console.status
        self._as_printed = as_printed
        self._cpc.fresh_screen(USUAL_INKS)
        self.unread: list[str] = []  # scanf keeps the rest of a line for its next call

    @routine("afficher")
    def show(self, position: Position) -> None:
        self._cpc.cls()
        letters = self._words(_LETTERS).split("|")
        for row in position.grid():
            self._cpc.print("".join(letters[entry] for entry in row))

    @routine("jouer")
    def ask(self, position: Position, automatic: str | None = None) -> str:
        """The next move; the computer's is typed in for it."""
        cpc = self._cpc
        cpc.print(self._words(_TURN.format(n=position.side + 1)))
        while True:
            cpc.print(self._words(_PROMPT), end="")
            if automatic:
                cpc.print(automatic)
                cpc.wait(400)
                return automatic
            move = self._scan()
            if move in NAMES and position.landing(int(move) - 1):
                return move
            if move in NAMES:
                cpc.print(self._words(FULL))
                cpc.sound(1, 400)

    def _scan(self) -> str:
        """scanf("%d"): the next number, or "" if something else is in the way."""
        while not self.unread:
            line = self._cpc.line_input(dial=NAMES)
            if line is None:
                raise Leave
            self.unread = re.findall(r"[-+]?\d+|\S+", line)
        word = self.unread.pop(0)
        if re.fullmatch(r"[-+]?\d+", word):
            return str(int(word))
        if self._as_printed:
            self._loop_for_ever()
        self.unread.clear()
        return ""

    def _loop_for_ever(self) -> NoReturn:
        cpc = self._cpc
        self._status.say(texts.STUCK)
        while True:
            cpc.print(self._words(_PROMPT), end="")
            if cpc.inkey() == chr(252):
                raise Leave

    @routine("main")
    def announce(self, winner: int | None) -> None:
        self._cpc.print()
        self._cpc.print(self._words(_DRAW if winner is None else _WINS.format(n=winner + 1)))

    def cell_rect(self, bit: int) -> Rect:
        row, column = place(bit)
        return Rect(24 * column + 6, 8 * row, 12, 8)

    def label_rect(self, column: int) -> Rect:
        return Rect(24 * column, 0, 24, 10)
