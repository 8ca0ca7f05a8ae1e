"""The listings that we ship. All are our own."""

from retro_engine.frontend.console import Console
from retro_engine.language import Text
from retro_engine.languages.basic.stored.program import StoredProgram
from retro_engine.languages.basic.stored.program_files import from_typing
from retro_engine.machines.cpc import Cpc
from retro_engine.storage.carried import read_carried
from retro_engine.workbench.bench import EXAMPLES_TITLE

ABOUT = {
    "maze": Text("Un labyrinthe en trois lignes", "A maze in three lines"),
    "threads": Text("Des fils tendus font une courbe", "Straight threads make a curve"),
    "tunnel": Text("Rien ne bouge, sauf les encres", "Nothing moves but the inks"),
    "round": Text("Frère Jacques, en canon à trois voix", "Frère Jacques, as a round for three"),
    "guess": Text("Trouvez le nombre", "Guess the number"),
    "snake": Text("Le serpent, aux flèches ou à la manette", "Snake, by the arrows or a gamepad"),
    "solitaire": Text("Notre solitaire, et ses deux bogues", "Our solitaire, with its two bugs"),
}


def example(name: str) -> StoredProgram:
    return from_typing(
        read_carried("retro_engine.languages.basic.prompt", f"example_programs/{name}.bas").decode()
    )


def choose(console: Console[Cpc]) -> StoredProgram | None:
    rows = list(ABOUT.items())
    chosen = console.pick(EXAMPLES_TITLE, rows)
    return None if chosen is None else example(rows[chosen][0])
