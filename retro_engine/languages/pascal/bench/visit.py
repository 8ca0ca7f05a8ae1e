"""From a game to our Pascal for it, and back."""

import re
from collections.abc import Sequence

from retro_engine.frontend.console import Console
from retro_engine.games.settings import GameSettings
from retro_engine.language import Text
from retro_engine.languages.pascal.bench import texts
from retro_engine.languages.pascal.bench.benches import Benches
from retro_engine.languages.pascal.bench.systems import APPLE, TURBO, System
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.machine import Machine
from retro_engine.machines.trace import running_routine

# Two of the magazine's routines have their work done by another of ours.
_IN_OUR_OTHELLO = {"EXECO": "EXEC", "DEBUTPARTIE": "INITJOUEURS"}


def visit_lothar(game: Console[Apple2], settings: GameSettings) -> None:
    routine = _routine_in_hand(game)
    routines = (_IN_OUR_OTHELLO.get(routine, routine), "PARTIE")
    _visit(game, settings, APPLE, "lothar", routines, texts.OUR_OTHELLO)


def visit_solitaire(game: Console[Cpc], settings: GameSettings) -> None:
    _visit(game, settings, TURBO, "solitaire", (), texts.OUR_SOLITAIRE)


def _visit(
    game: Console[Machine],
    settings: GameSettings,
    system: System,
    example: str,
    routines: Sequence[str],
    notice: Text,
) -> None:
    """Until the person leaves. The workbench has a machine of its own, so the game is untouched.

    It opens at the first of the routines that the example has, or else at the top.
    """
    front_end = game.front_end
    with front_end.set_aside():
        console = Console(front_end, game.machine.neighbour(system.machine), game.language)
        benches = Benches(system, console, settings, None)
        bench = benches.in_hand
        front_end.whereabouts.follow(bench)

        def show_the_example() -> None:
            bench.show(source := bench.example(example))
            bench.editor.jump_to(_first_heading(routines, source.text))
            console.status.notify(notice)
            bench.kept.offer_progress(source)

        benches.serve(show_the_example)


def _routine_in_hand(game: Console[Apple2]) -> str:
    """The last in the trace, for someone who has the panel open; else the one that is running."""
    tracer = game.machine.tracer
    is_traced = tracer and tracer.lines and game.front_end.is_followed
    return tracer.lines[-1].routine if tracer and is_traced else running_routine()


def _first_heading(routines: Sequence[str], text: str) -> int:
    """Its offset, or zero."""
    for routine in filter(None, routines):
        if heading := re.search(rf"\b(PROCEDURE|FUNCTION) {re.escape(routine)}\b", text):
            return heading.start()
    return 0
