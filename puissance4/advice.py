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
from retro_engine.frontend.parts import Cell
from retro_engine.frontend.status import Spot
from retro_engine.games import messages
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
_REVIEW = Text(
    "Les coups qui ont changé le résultat. Choisissez-en un pour le rejouer.",
    "The moves that changed the result. Choose one to play it again.",
)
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


def review(session: Session[Position]) -> None:
    game, console = session.game, session.console
    console.status.say(messages.THINKING)
    try:
        slips = analysis.slips(game.position.columns, _solver(console.front_end))
    except _PlayerActed:
        return console.status.say(None)
    console.status.say(None if slips else texts.NO_SLIP)

    def row(number: int) -> list[Cell]:
        slip = slips[number]
        return [_MOVE.format(number=slip.number, side=texts.SIDES[slip.side]), slip.sentence()]

    if slips and (chosen := console.choose(_REVIEW, len(slips), row)) is not None:
        session.branch_off(slips[chosen].number - 1)
        if session.game.player.level:
            session.hold()
        session.restart(texts.TRY.format(move=slips[chosen].better))
    return None
