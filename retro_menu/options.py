"""Each program's options, as a list that a pointer can work. A choice stands for some flags."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from esope.dialogs import LAYOUT_NAMES
from esope.program import USUAL_LEVEL as ESOPES_LEVEL
from esope.rules import DEFAULT_LAYOUT
from puissance4.lineup import CLASSIC, Lineup
from puissance4.opponents import USUAL_LEVEL, VARIANT_LEVELS
from puissance4.title import GAMES, STAND_IN
from retro_engine.frontend.console import Console
from retro_engine.frontend.parts import Cell
from retro_engine.games import strength
from retro_engine.games.program import Program
from retro_engine.language import Text, joined, verbatim
from retro_engine.languages.basic.prompt import examples
from retro_engine.languages.pascal.bench.systems import APPLE, TURBO
from retro_engine.machines.cpc import Cpc
from retro_menu.course import PYTHON
from retro_menu.exhibits import Exhibit
from retro_menu.opening import Opening


class Option(NamedTuple):
    label: Text
    choices: Mapping[str, Text]  # by their flags; the first is the usual one


class Offered(NamedTuple):
    usual_level: str  # empty if the player has no level to choose
    options: Sequence[Option]
    starts: Mapping[str, Text]  # the other ways to start, by their flags


class _Row(NamedTuple):
    label: Text
    value: Cell
    act: Callable[[], Opening | None]  # if it gives an opening, the list closes


_PLAY, _ABOUT, _LEVEL = Text("Jouer", "Play"), Text("À propos", "About"), Text("Niveau", "Level")
_WITH_ITS_STRENGTH = verbatim("{level} ({strength})")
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


def _examples(about: Mapping[str, Text]) -> Offered:
    return Offered("", [], {f"--example={name}": label for name, label in about.items()})


def _variant_flags(lineup: Lineup) -> str:
    return " ".join(f"--{name}={value}" for name, value in lineup.flags().items())


_VARIANTS = {_variant_flags(game): joined(", ", words) for game, words in GAMES.items()}
_ANNEX = "--view=annexe"
_ONLY_CLASSIC = Text(
    "Le programme en C de l'exposé ne connaît que le jeu classique.",
    "The paper's C program knows only the classic game.",
)
_LAYOUTS = {f"--layout={name}": LAYOUT_NAMES[name] for name in (DEFAULT_LAYOUT, *LAYOUT_NAMES)}

_OFFERED = {
    "batang_lothar": Offered(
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
    "dames_chinois": Offered(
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
    "puissance4": Offered(
        USUAL_LEVEL,
        [
            Option(Text("Jeu", "Game"), _VARIANTS),
            _players("yellow", "red"),
            Option(
                Text("Écran", "Screen"),
                {
                    "": Text("le nôtre", "ours"),
                    _ANNEX: Text("le programme en C de l'exposé", "the paper's C program"),
                    f"{_ANNEX} --as-printed": Text(
                        "le même, tel qu'imprimé", "the same, as printed"
                    ),
                },
            ),
        ],
        _DEMO,
    ),
    "esope": Offered(
        ESOPES_LEVEL,
        [_players("red", "green"), Option(Text("Plateau", "Board"), _LAYOUTS)],
        _DEMO,
    ),
    "cpc_basic": _examples(examples.ABOUT),
    APPLE.name: _examples(APPLE.examples),
    TURBO.name: _examples(TURBO.examples),
}


def _has_a_variant(choices: Sequence[str]) -> bool:
    return any(flags in _VARIANTS and flags != _variant_flags(CLASSIC) for flags in choices)


def _go_together(choices: Sequence[str]) -> bool:
    return not (_has_a_variant(choices) and any(flags.startswith(_ANNEX) for flags in choices))


class Options:
    """What has been chosen for one program. It lasts as long as the menu does."""

    def __init__(self, exhibit: Exhibit) -> None:
        self._exhibit, self._name = exhibit, exhibit.program.NAME
        self._level, self._options, self._starts = _OFFERED[self._name]
        self.chosen = [next(iter(option.choices)) for option in self._options]
        # BASIC's list ends with a row for each of these, and one for Python.
        self.other_languages: Sequence[Options] = ()
        program = exhibit.program
        self._all_levels = program.LEVELS if issubclass(program, Program) and self._level else ()
        self._strengths = program.STRENGTHS if issubclass(program, Program) else {}

    @property
    def _levels(self) -> Sequence[str]:
        """Those that can play the chosen game."""
        return VARIANT_LEVELS if _has_a_variant(self.chosen) else self._all_levels

    def opening(self, start: str = "") -> Opening:
        words = " ".join((*self.chosen, start)).format(level=self._level).split()
        if self._levels:
            words.insert(0, f"--level={self._level}")
        return Opening(self._name, words)

    def choose(self, console: Console[Cpc]) -> Opening | None:
        self._level = console.front_end.preferences.level(self._name, self._levels) or self._level
        at: int | None = 0
        while True:
            rows = self._rows(console)
            cells = [(row.label, row.value) for row in rows]
            at = console.pick(self._exhibit.program.TITLE, cells, at or 0)
            if at is None:
                return None
            if opening := rows[at].act():
                return opening

    def _rows(self, console: Console[Cpc]) -> list[_Row]:
        rows = [_Row(_PLAY, "", self.opening)]
        if self._levels:
            level = _WITH_ITS_STRENGTH.format(
                level=self._level, strength=self._strengths[self._level]
            )
            rows.append(_Row(_LEVEL, level, partial(self._change_level, console)))
        for number, option in enumerate(self._options):
            change = partial(self._change_option, console, number)
            rows.append(_Row(option.label, option.choices[self.chosen[number]], change))
        for flags, label in self._starts.items():
            rows.append(_Row(label, "", partial(self.opening, flags)))
        rows.append(_Row(_ABOUT, "", partial(console.read, self._exhibit.about)))
        for other in self.other_languages:
            rows.append(_Row(other._exhibit.program.TITLE, "", partial(other.choose, console)))
        if self.other_languages:
            rows.append(_Row(verbatim("Python"), "", partial(Opening, PYTHON, [])))
        return rows

    def _change_level(self, console: Console[Cpc]) -> None:
        is_scripted = console.front_end.input.is_scripted  # then every level keeps its row
        offered = self._all_levels if is_scripted else self._levels
        levels = strength.in_order(offered, self._strengths, is_scripted)
        rows = [(level, self._strengths[level]) for level in levels]
        if (chosen := console.pick(_LEVEL, rows, levels.index(self._level))) is not None:
            self._level = levels[chosen]
            console.front_end.preferences.remember_level(self._name, self._level)
            self._replace_an_unable_level(console)

    def _change_option(self, console: Console[Cpc], number: int) -> None:
        """Between two choices it switches; among more it asks."""
        option, others = self._options[number], self.chosen[:number] + self.chosen[number + 1 :]
        offered = [flags for flags in option.choices if _go_together([*others, flags])]
        at = offered.index(self.chosen[number])
        console.status.say(_ONLY_CLASSIC if len(offered) < len(option.choices) else None)
        rows = [(option.choices[flags],) for flags in offered]
        chosen = 1 - at if len(offered) == 2 else console.pick(option.label, rows, at)
        console.status.say(None)
        if chosen is not None:
            self.chosen[number] = offered[chosen]
            self._replace_an_unable_level(console)

    def _replace_an_unable_level(self, console: Console[Cpc]) -> None:
        if self._levels and self._level not in self._levels:
            console.status.say(STAND_IN.format(level=self._level, usual=USUAL_LEVEL))
            self._level = USUAL_LEVEL
