"""What can be switched on over any board: the analysis, and marks for the legal and last moves."""

from collections.abc import Iterator
from contextlib import suppress

from batang_lothar import texts
from batang_lothar.printed.declarations import square_number
from batang_lothar.rules import Position
from batang_lothar.screen import square_rect
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import Spot
from retro_engine.games.rules import PASS
from retro_engine.games.session import Session
from retro_engine.language import Text
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.geometry import Rect
from retro_engine.machines.machine import Event

_GLANCE = 4  # plies, between the moves of a game that nobody plays
_ESTIMATE = Text(
    "{side} : environ {value:+.1f} (profondeur {depth}) par {line}",
    "{side}: about {value:+.1f} (depth {depth}) by {line}",
)
_EXACT = Text("{side} : {value:+.0f}, exact, par {line}", "{side}: {value:+.0f}, exact, by {line}")
_LONGEST_LINE = 12


class _KeyWaits(Exception):
    pass


def _rect(move: str) -> Rect:
    return square_rect(square_number(move))


class Study:
    def __init__(self, console: Console[Apple2], session: Session[Position]) -> None:
        self.analysing = self.marking = False
        self._session, self._status, self._front_end = session, console.status, console.front_end
        self._finished: Position | None = None  # whose whole analysis is on show
        self._values: list[Spot] = []
        self._notice: Text | None = None

    def serve(self, event: Event) -> bool:
        """Whether that was one of the two switches."""
        if event in ("v", "V"):
            self.analysing = not self.analysing
        elif event in ("m", "M"):
            self.marking = not self.marking
        else:
            return False
        self._status.say(None)
        self.hide()
        return True

    def hide(self) -> None:
        """The board is about to change, or to go."""
        self._status.spots, self._values, self._finished = (), [], None
        if self._notice and self._status.notice is self._notice:
            self._status.notify(None)

    def next_event(self, meanwhile: Iterator[None] | None = None) -> Event:
        """Until the player does something: the analysis, and then any other work."""
        while True:
            with suppress(_KeyWaits):
                self._show()
                self._poll()
                for _ in meanwhile or ():
                    self._poll()
            if not self.serve(event := self._session.next_event()):
                return event

    def glance(self) -> None:
        """Before a move that no person chooses."""
        with suppress(_KeyWaits):
            self._show(_GLANCE)

    def _poll(self) -> None:
        self._front_end.stay_alive()
        if self._front_end.input.has_more:
            raise _KeyWaits

    def _show(self, deepest: int = 64) -> None:
        self._mark()
        position = self._session.game.position
        if not self.analysing or position == self._finished:
            return
        from batang_lothar.club.analysis import analyse  # here, to keep the start quick

        for depth, values, line in analyse(position, self._poll, deepest):
            self._values = [
                Spot(_rect(move), f"{round(value):+}".replace("+0", "0"), exact)
                for move, value, exact in values
                if move != PASS
            ]
            self._notice = (_EXACT if all(v.exact for v in values) else _ESTIMATE).format(
                side=texts.SIDES[position.side],
                value=values[0].value,
                depth=depth,
                line=" ".join(line[:_LONGEST_LINE]),
            )
            self._status.notify(self._notice)
            self._mark()
        self._finished = position

    def _mark(self) -> None:
        game, spots = self._session.game, list(self._values)
        if self.marking:
            legal = () if spots else (move for move in game.legal_moves if move != PASS)
            last = [move for move in game.moves if move != PASS][-1:]
            spots += [*(Spot(_rect(m)) for m in legal), *(Spot(_rect(m), "", True) for m in last)]
        self._status.spots = spots
