"""From Batang Lothar to our Othello's Pascal, and back."""

import re

from retro_engine.frontend.console import Console
from retro_engine.games.settings import GameSettings
from retro_engine.languages.pascal.bench import texts
from retro_engine.languages.pascal.bench.workbench import PascalBench
from retro_engine.machines.apple2 import Apple2


def visit_lothar(game: Console[Apple2], settings: GameSettings, routine: str) -> None:
    """Until the person leaves. The workbench has an Apple of its own, so the game is untouched."""
    front_end = game.front_end
    with front_end.set_aside():
        console = Console(front_end, game.machine.twin(), game.language)
        bench = PascalBench(console, settings.keeps_games, settings.seed)
        front_end.whereabouts.follow(bench)

        def show_the_routine() -> None:
            bench.show(source := bench.example("lothar"))
            heading = re.search(rf"\b(PROCEDURE|FUNCTION) {re.escape(routine)}\b", source.text)
            bench.editor.jump_to(heading.start() if heading else 0)
            console.status.notify(texts.OURS)
            bench.kept.offer_progress(source)

        bench.serve(show_the_routine)
