"""Each program's options, as a list that a pointer can work. A choice stands for some flags."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from esope.dialogs import LAYOUT_NAMES
from esope.program import USUAL_LEVEL as ESOPES_LEVEL
from esope.rules import DEFAULT_LAYOUT
from puissance4.lineup import LINEUPS
from puissance4.opponents import USUAL_LEVEL
from puissance4.title import GAMES
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import Cell
from retro_engine.games.program import Program
from retro_engine.language import Text, joined, verbatim
from retro_engine.languages.basic.prompt import examples
from retro_engine.machines.cpc import Cpc
from retro_menu.exhibits import Exhibit
from retro_menu.opening import Opening


class Option(NamedTuple):
    label: Text
    choices: Mapping[str, Text]  # by their flags; the first is the usual one


_PLAY, _ABOUT, _LEVEL = Text("Jouer", "Play"), Text("À propos", "About"), Text("Niveau", "Level")
_DEMO = {"--demo": Text("Regarder une démonstration", "Watch a demo")}
_AS_PRINTED = Option(
    Text("Tel qu'imprimé", "As printed"),
    {
        "": Text("non : bogues corrigés", "no: bugs mended"),
        "--as-printed": Text("oui : avec ses bogues", "yes: with its bugs"),
    },
)
_PLAYERS = Text("Joueurs", "Players")
_YOU_START = Text("vous, puis l'ordinateur", "you, then the computer")
_IT_STARTS = Text("l'ordinateur, puis vous", "the computer, then you")
_TWO = Text("deux humains", "two people")


def _players(first: str, second: str) -> Option:
    return Option(
        _PLAYERS,
        {
            "": _YOU_START,
            f"--{first}={{level}} --{second}=human": _IT_STARTS,
            f"--{second}=human": _TWO,
        },
    )


_VARIANTS = {
    f"--variant={game.variant}" + f" --players={game.players}" * (game.players > 2): joined(
        ", ", words
    )
    for game, words in zip(LINEUPS, GAMES)
}
_LAYOUTS = {f"--layout={name}": LAYOUT_NAMES[name] for name in (DEFAULT_LAYOUT, *LAYOUT_NAMES)}

# By program: its usual level, its options, and its other ways to start.
_OFFERED: dict[str, tuple[str, Sequence[Option], Mapping[str, Text]]] = {
    "batang_lothar": (
        "lothar",
        [],  # its own title screen asks who plays, and its listing has no bug to keep
        {
            "--games": Text("Les parties de 1983", "The games of 1983"),
            "--puzzles": Text(
                "Les problèmes : Noir joue et gagne", "The puzzles: Black to play and win"
            ),
            **_DEMO,
        },
    ),
    "dames_chinois": (
        "",
        [
            Option(
                verbatim("Listing"),
                {"": verbatim("BASIC"), "--listing=pascal": verbatim("Turbo Pascal")},
            ),
            _AS_PRINTED,
        ],
        _DEMO,
    ),
    "puissance4": (
        USUAL_LEVEL,
        [
            Option(Text("Jeu", "Game"), _VARIANTS),
            _players("yellow", "red"),
            Option(
                Text("Écran", "Screen"),
                {
                    "": Text("le nôtre", "ours"),
                    "--view=annexe": Text("le programme en C de l'exposé", "the paper's C program"),
                    "--view=annexe --as-printed": Text(
                        "le même, tel qu'imprimé", "the same, as printed"
                    ),
                },
            ),
        ],
        _DEMO,
    ),
    "esope": (
        ESOPES_LEVEL,
        [_players("red", "green"), Option(Text("Plateau", "Board"), _LAYOUTS)],
        _DEMO,
    ),
    "cpc_basic": ("", [], {f"--example={name}": about for name, about in examples.ABOUT.items()}),
}


class Options:
    """What has been chosen for one program. It lasts as long as the menu does."""

    def __init__(self, exhibit: Exhibit) -> None:
        self._exhibit, self._name = exhibit, exhibit.program.NAME
        self._level, self._options, self._starts = _OFFERED[self._name]
        self._chosen = [next(iter(option.choices)) for option in self._options]
        program = exhibit.program
        self._levels = program.LEVELS if issubclass(program, Program) and self._level else ()

    def opening(self, start: str = "") -> Opening:
        level = [f"--level={self._level}"] * bool(self._levels)
        words = " ".join((*self._chosen, start)).format(level=self._level).split()
        return Opening(self._name, [*level, *words])

    def choose(self, console: Console[Cpc]) -> Opening | None:
        preferences, at = console.front_end.preferences, 0
        self._level = preferences.level(self._name, self._levels) or self._level
        while True:
            rows: list[tuple[Cell, Cell]] = [(_PLAY, "")]
            rows += [(_LEVEL, self._level)] * bool(self._levels)
            first_option = len(rows)
            rows += [(o.label, o.choices[chosen]) for o, chosen in zip(self._options, self._chosen)]
            rows += [(label, "") for label in (*self._starts.values(), _ABOUT)]
            if (row := console.pick(self._exhibit.program.TITLE, rows, at)) is None:
                return None
            at, option = row, row - first_option
            if row == 0:
                return self.opening()
            if row == len(rows) - 1:
                console.read(self._exhibit.reading)
            elif option >= len(self._options):
                return self.opening(list(self._starts)[option - len(self._options)])
            elif option >= 0:
                self._change(console, option)
            else:
                levels = [(level,) for level in self._levels]
                level = console.pick(_LEVEL, levels, self._levels.index(self._level))
                if level is not None:
                    self._level = self._levels[level]
                    preferences.remember_level(self._name, self._level)

    def _change(self, console: Console[Cpc], number: int) -> None:
        option = self._options[number]
        flags, rows = list(option.choices), [(text,) for text in option.choices.values()]
        at = flags.index(self._chosen[number])
        chosen = 1 - at if len(flags) == 2 else console.pick(option.label, rows, at)
        self._chosen[number] = flags[at if chosen is None else chosen]
