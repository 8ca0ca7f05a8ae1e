"""From Batang Lothar to our Othello's Pascal, and back."""

import re

from retro_engine.frontend.console import Console
from retro_engine.games.settings import GameSettings
from retro_engine.languages.pascal.bench import texts
from retro_engine.languages.pascal.bench.workbench import PascalBench
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.trace import running_routine

# Two of the magazine's routines have their work done by another of ours.
_IN_OURS = {"EXECO": "EXEC", "DEBUTPARTIE": "INITJOUEURS"}


def visit_lothar(game: Console[Apple2], settings: GameSettings) -> None:
    """Until the person leaves. The workbench has an Apple of its own, so the game is untouched."""
    front_end, routine = game.front_end, _routine_in_hand(game)
    with front_end.set_aside():
        console = Console(front_end, game.machine.twin(), game.language)
        bench = PascalBench(console, settings.keeps_games, settings.seed)
        front_end.whereabouts.follow(bench)

        def show_the_routine() -> None:
            bench.show(source := bench.example("lothar"))
            bench.editor.jump_to(
                _heading_of(routine, source.text) or _heading_of("PARTIE", source.text)
            )
            console.status.notify(texts.OURS)
            bench.kept.offer_progress(source)

        bench.serve(show_the_routine)


def _routine_in_hand(game: Console[Apple2]) -> str:
    """The last in the trace, for someone who has the panel open; else the one that is running."""
    tracer = game.machine.tracer
    is_traced = tracer and tracer.lines and game.front_end.is_followed
    routine = tracer.lines[-1].routine if tracer and is_traced else running_routine()
    return _IN_OURS.get(routine, routine)


def _heading_of(routine: str, text: str) -> int:
    """Its offset, or zero."""
    heading = re.search(rf"\b(PROCEDURE|FUNCTION) {re.escape(routine)}\b", text)
    return heading.start() if heading and routine else 0
