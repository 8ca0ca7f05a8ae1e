"""One routine in three languages, side by side: our BASIC, our Pascal, and this very Python."""

import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from dames_chinois import screen
from dames_chinois.rules import Solitaire
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import Column, Passage, Reading
from retro_engine.language import Text, verbatim
from retro_engine.languages.basic.prompt import examples as basic_examples
from retro_engine.languages.pascal.bench import examples as pascal_examples
from retro_engine.languages.pascal.bench.systems import TURBO
from retro_engine.machines.cpc import Cpc

if TYPE_CHECKING:
    from dames_chinois.program import DamesChinois

_TITLE = Text("Une routine, trois langages", "One routine, three languages")
_OURS = Text(
    "Ces trois textes sont de nous. Le BASIC et le Pascal gardent les bogues de la revue ; le "
    "Python est celui qui fait tourner ce jeu.",
    "All three texts are ours. The BASIC and the Pascal keep the magazine's bugs; the Python is "
    "what runs this game.",
)
_WHOLE_PROGRAM = Text("Modifier tout le programme", "Change the whole program")


class Routine(NamedTuple):
    name: str  # the magazine's
    about: Text
    basic: range  # line numbers
    pascal: Sequence[str]  # procedures
    python: Sequence[Callable[..., object]]


def routines_of(game: "DamesChinois") -> list[Routine]:
    """The jump is first, since that is where the languages differ most."""
    return [
        Routine(
            "Deplacement",
            Text("Le saut d'un pion", "A peg's jump"),
            basic=range(300, 400),
            pascal=("Deplacement", "Take"),
            python=(game.jump, Solitaire.refusal),
        ),
        Routine(
            "Selection",
            Text("Ce que fait la touche Entrée", "What the Enter key does"),
            basic=range(200, 300),
            pascal=("Selection", "Memorisation", "Annulation"),
            python=(game.select, game.remember, game.cancel),
        ),
        Routine(
            "Commente",
            Text("Le compte des pions", "Counting the pegs"),
            basic=range(400, 500),
            pascal=("Commente",),
            python=(game.comment, screen.comment),
        ),
        Routine(
            "Affiche",
            Text("Le dessin du plateau", "Drawing the board"),
            basic=range(600, 720),
            pascal=("Affiche",),
            python=(screen.draw_board, screen.draw_hole),
        ),
        Routine(
            "Partie",
            Text("La lecture des touches", "Reading the keys"),
            basic=range(100, 200),
            pascal=("Partie", "Aim"),
            python=(game.play_game,),
        ),
    ]


def compare(console: Console[Cpc], routines: Sequence[Routine]) -> bool:
    """Until the list is closed. True if the person wants the whole Pascal, in the editor."""
    rows = [(routine.name, routine.about) for routine in routines]
    rows.append(("Turbo Pascal", _WHOLE_PROGRAM))
    chosen: int | None = 0
    while (chosen := console.pick(_TITLE, rows, chosen or 0)) is not None:
        if chosen == len(routines):
            return True
        console.read(side_by_side(routines[chosen], console.front_end.controls.language))
    return False


def side_by_side(routine: Routine, language: str) -> Reading:
    columns = (
        Column("BASIC", _basic(routine.basic)),
        Column("Pascal", _pascal(routine.pascal, language)),
        Column("Python", _python(routine.python)),
    )
    return Reading(verbatim(routine.name), [Passage("note", _OURS)], columns)


def _basic(numbers: range) -> str:
    lines = basic_examples.example("solitaire").shown_lines()
    return "\n".join(line for line in lines if int(line.split()[0]) in numbers)


def _pascal(procedures: Sequence[str], language: str) -> str:
    text = pascal_examples.example(TURBO.name, "solitaire", language, "fr")
    found = [re.findall(rf"(?ms)^Procedure {name}\b.*?^end;", text)[0] for name in procedures]
    return "\n\n".join(found)


def _python(functions: Sequence[Callable[..., object]]) -> str:
    return "\n".join(textwrap.dedent(inspect.getsource(function)) for function in functions)
