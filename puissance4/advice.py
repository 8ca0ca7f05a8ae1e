"""Hints and the review of a classic game, from the exact verdicts."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from puissance4 import analysis, texts
from puissance4.book import DRAW, LOSS, WIN
from puissance4.opponents import fourchettes
from puissance4.rules import Position
from puissance4.solver import Solver
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.status import Spot
from retro_engine.games import messages
from retro_engine.games.game import Game
from retro_engine.games.search import SearchContext
from retro_engine.games.session import Session
from retro_engine.language import Text
from retro_engine.machines.geometry import Rect

_ADVICE = {
    WIN: Text("Essayez la colonne {move} : elle gagne.", "Try column {move}: it wins."),
    DRAW: Text(
        "Essayez la colonne {move} : au mieux, la nulle.", "Try column {move}: a draw at best."
    ),
    LOSS: Text(
        "Essayez la colonne {move} : tout perd, elle résiste.",
        "Try column {move}: all lose, but it resists.",
    ),
}
_REVIEW = Text("Les coups décisifs : rejouez-en un", "The turning points: play one again")
_MOVE = Text("Coup {number}, {side}", "Move {number}, {side}")


class _PlayerActed(Exception):
    """The player does not wait for the rest."""


def _solver(front_end: FrontEnd) -> Solver:
    def poll() -> None:
        front_end.poll()
        if front_end.input.typed_ahead:
            raise _PlayerActed

    return Solver(poll)


def hint(
    session: Session[Position], label_rect: Callable[[int], Rect], cell_rect: Callable[[int], Rect]
) -> tuple[Text | None, list[Rect | Spot]]:
    """Each verdict is on show as soon as it is known."""
    position, status = session.game.position, session.console.status
    solver = _solver(session.console.front_end)
    marks: list[Rect | Spot] = []
    status.hints = marks
    with suppress(_PlayerActed):
        for column, verdict in analysis.column_verdicts(position, solver):
            marks.append(Spot(label_rect(column), analysis.WORDS[verdict], verdict == WIN))
        context = SearchContext(Random(0))
        move = fourchettes.choose_with(solver, position, context)
        session.searches = [context]
        marks.append(cell_rect(position.landing(int(move) - 1)))
        return _ADVICE[int(context.value or 0)].format(move=move), marks
    return None, marks


def review(session: Session[Position], cell_rect: Callable[[int], Rect]) -> None:
    """Its list stands beside the board, where each of its discs bears the number of its move."""
    game, console = session.game, session.console
    console.status.say(messages.THINKING)
    try:
        slips = analysis.slips(game.position.columns, _solver(console.front_end))
    except _PlayerActed:
        return console.status.say(None)
    console.status.say(None if slips else texts.NO_SLIP)
    if not slips:
        return None
    rows = [(_MOVE.format(number=s.number, side=texts.SIDES[s.side]), s.sentence()) for s in slips]
    console.status.hints = [
        Spot(cell_rect(_disc_of(s, game)), s.number, strong=True) for s in slips
    ]
    chosen = console.pick_beside(_REVIEW, rows)
    console.status.hints = ()
    if chosen is not None:
        session.branch_off(slips[chosen].number - 1)
        if session.game.player.level:
            session.hold()
        session.restart(texts.TRY.format(move=slips[chosen].better))
    return None


def _disc_of(slip: analysis.Slip, game: Game[Position]) -> int:
    return game.positions[slip.number - 1].landing(int(slip.column) - 1)
