"""One routine in three languages, side by side: our BASIC, our Pascal, and this very Python."""

import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dames_chinois.rules import Solitaire
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import Column, Passage, Reading
from retro_engine.language import Text, verbatim
from retro_engine.languages.basic.prompt import examples as basic_examples
from retro_engine.languages.pascal.bench import examples as pascal_examples
from retro_engine.languages.pascal.bench.systems import TURBO
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.trace import code_of

_TITLE = Text("Une routine, trois langages", "One routine, three languages")
_OURS = Text(
    "Ces trois textes sont de nous. Le BASIC et le Pascal gardent les bogues de la revue ; le "
    "Python est celui qui fait tourner ce jeu.",
    "All three texts are ours. The BASIC and the Pascal keep the magazine's bugs; the Python is "
    "what runs this game.",
)
_WHOLE_PROGRAM = Text("Modifier tout le programme", "Change the whole program")


class Routine(NamedTuple):
    about: Text
    basic: range  # line numbers
    names: Sequence[str]  # of Pascal's procedures, and of the Python that is marked with them
    rules: Sequence[
        Callable[..., object]
    ] = ()  # further Python, which the marked functions rely on


# The jump is first, since that is where the three differ most.
ROUTINES = (
    Routine(
        Text("Le saut d'un pion", "A peg's jump"),
        range(300, 400),
        ("Deplacement", "Take"),
        rules=(Solitaire.refusal,),
    ),
    Routine(
        Text("Ce que fait la touche Entrée", "What the Enter key does"),
        range(200, 300),
        ("Selection", "Memorisation", "Annulation"),
    ),
    Routine(Text("Le compte des pions", "Counting the pegs"), range(400, 500), ("Commente",)),
    Routine(Text("Le dessin du plateau", "Drawing the board"), range(600, 720), ("Affiche",)),
    Routine(Text("La lecture des touches", "Reading the keys"), range(100, 200), ("Partie", "Aim")),
)


def compare(console: Console[Cpc]) -> bool:
    """Until the list is closed. True if the person wants the whole Pascal, in the editor."""
    rows = [(routine.names[0], routine.about) for routine in ROUTINES]
    rows.append(("Turbo Pascal", _WHOLE_PROGRAM))
    chosen: int | None = 0
    while (chosen := console.pick(_TITLE, rows, chosen or 0)) is not None:
        if chosen == len(ROUTINES):
            return True
        console.read(_side_by_side(ROUTINES[chosen], console.front_end.controls.language))
    return False


def _side_by_side(routine: Routine, language: str) -> Reading:
    columns = (
        Column("BASIC", _basic(routine.basic)),
        Column("Pascal", _pascal(routine.names, language)),
        Column("Python", _python(routine)),
    )
    return Reading(verbatim(routine.names[0]), [Passage("note", _OURS)], columns)


def _basic(numbers: range) -> str:
    lines = basic_examples.example("solitaire").shown_lines()
    return "\n".join(line for line in lines if int(line.split()[0]) in numbers)


def _pascal(procedures: Sequence[str], language: str) -> str:
    text = pascal_examples.example(TURBO.name, "solitaire", language, "fr")
    found = [re.findall(rf"(?ms)^Procedure {name}\b.*?^end;", text)[0] for name in procedures]
    return "\n\n".join(found)


def _python(routine: Routine) -> str:
    marked = [code for name in routine.names for code in code_of(name)]
    sources = [*map(inspect.getsource, marked), *map(inspect.getsource, routine.rules)]
    return "\n".join(map(textwrap.dedent, sources))
