"""The flags of every program."""

import argparse
import math
import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NoReturn, TypeVar

from retro_engine.command_line.commands import whole_number
from retro_engine.command_line.terminal import said
from retro_engine.errors import InputError, quoted
from retro_engine.frontend.keys import Input, Wait, parse_keys
from retro_engine.frontend.preferences import TEXT_SIZES
from retro_engine.language import LANGUAGES, Text
from retro_engine.machines.monitors import MONITORS
from retro_engine.version import VERSION

T = TypeVar("T")


# What argparse says, and the same in French.
_COMPLAINTS = (
    (r"^argument (\S+): ", r"argument \1 : "),
    (r"invalid choice: (.*) \(choose from (.*)\)", r"\1 n'est pas au choix (\2)"),
    (r"invalid int value: (.*)", r"\1 n'est pas un entier"),
    (r"expected (at least )?one argument", "il manque sa valeur"),
    (r"ignored explicit argument (.*)", r"il ne prend pas de valeur (\1)"),
    (r"not allowed with argument", "il ne va pas avec"),
    (r"^unrecognized arguments:", "arguments inconnus :"),
    (r"^the following arguments are required:", "il manque"),
)


class Parser(argparse.ArgumentParser):
    """Reports bad input in one line. Abbreviations are off: a new flag would break them."""

    def __init__(
        self, prog: str, description: str = "", epilog: str | None = None, **_: object
    ) -> None:
        super().__init__(
            prog,
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            add_help=False,
            # Asking the terminal for its width is slow, so that waits until the help is wanted.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
        )
        self._positionals.title, self._optionals.title = "arguments", "options"
        self.add_argument("-h", "--help", action="help", help=said("cette aide", "this help"))

    def format_help(self) -> str:
        """With a space before the colon of each French heading."""
        self.formatter_class = argparse.RawDescriptionHelpFormatter
        return re.sub(
            r"(?m)^([^\s:][^:\n]*?) ?:(?=$| python| retro)",
            said(r"\1 :", r"\1:"),
            super().format_help(),
        )

    def error(self, message: str) -> NoReturn:
        french = message
        for complaint, translation in _COMPLAINTS:
            french = re.sub(complaint, translation, french)
        raise InputError(Text(french, message))

    def add_language(self) -> None:
        self.add_argument(
            "--lang",
            choices=LANGUAGES,
            help=said("défaut : celle du système", "default: the system's"),
        )

    def has_flag(self, name: str) -> bool:
        return f"--{name}" in self._option_string_actions

    def read(self, words: Sequence[str] | None) -> dict[str, Any]:
        """Each argument's value, by its name, and immutable."""
        values = vars(self.parse_args(words))
        return {name: tuple(v) if isinstance(v, list) else v for name, v in values.items()}


def pick(settings: type[T], values: Mapping[str, Any]) -> T:
    """A NamedTuple of settings, from the values that bear its fields' names."""
    fields: tuple[str, ...] = settings._fields  # type: ignore[attr-defined]
    return settings(**{name: values[name] for name in fields if name in values})


def _speed(text: str) -> float:
    try:
        speed = float(text.replace(",", "."))
    except ValueError:
        speed = math.nan
    if not (speed == 0 or 0.01 <= speed <= 1000):
        raise argparse.ArgumentTypeError(
            said(
                "{} n'est ni 0 ni un nombre de 0,01 à 1000",
                "{} is not 0 or a number from 0.01 to 1000",
            ).format(quoted(text))
        )
    return speed


def _keys(text: str) -> list[Input | Wait]:
    try:
        return parse_keys(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(said(*error.reason)) from None


def _monitor(text: str) -> str:
    return "colour" if text == "color" else text


def add_machine_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--version",
        action="version",
        version=f"retro-listings {VERSION}",
        help=said("le numéro de version", "the version number"),
    )

    add = parser.add_argument_group(
        said("l'image et le son", "the picture and the sound")
    ).add_argument
    add(
        "--speed",
        type=_speed,
        metavar="X",
        help=said(
            "1 : celle de la machine ; 0 : sans attente", "1 is the machine's; 0, no waiting"
        ),
    )
    add(
        "--scale",
        type=whole_number(1, 16),
        metavar="N",
        help=said("pixels de la fenêtre par point", "window pixels for each dot"),
    )
    add(
        "--fullscreen",
        action="store_true",
        help=said("plein écran ; F11 ou Alt+Entrée en sort", "F11 or Alt+Enter switches"),
    )
    add(
        "--monitor",
        type=_monitor,
        choices=list(MONITORS),
        help=said("F10 passe de l'un à l'autre", "F10 cycles through them"),
    )
    add(
        "--scanlines",
        action="store_true",
        help=said("du noir entre les lignes", "dark gaps between the lines"),
    )
    add(
        "--aspect",
        choices=("square", "4:3"),
        default="square",
        help=said("4:3 est la forme du tube", "4:3 is the tube's shape"),
    )
    add(
        "--text-size",
        type=int,
        choices=TEXT_SIZES,
        help=said(
            "du texte autour de l'écran, en pour cent", "of the text around the screen, in percent"
        ),
    )
    add("--mute", action="store_true", help=said("sans le son", "no sound"))
    add(
        "--no-flash",
        action="store_true",
        help=said(
            "une marque fixe au lieu de chaque clignotement", "a steady mark in place of each flash"
        ),
    )
    add(
        "--lang",
        choices=LANGUAGES,
        help=said(
            "défaut : l'écran en français, le reste comme le système",
            "default: a French screen, the rest as the system",
        ),
    )
    add(
        "--trace",
        action="store_true",
        help=said("montrer chaque appel à la machine", "show each machine call as it runs"),
    )
    add(
        "--paused",
        action="store_true",
        help=said("commencer en pause, une fois --keys tapé", "start paused, once --keys is typed"),
    )
    add(
        "--charset",
        type=Path,
        action="append",
        default=[],
        metavar="F",
        help=said(
            "la vraie police : un spécimen PNG, une ROM de CPC ou SYSTEM.CHARSET",
            "the real font: a specimen PNG, a CPC firmware ROM or SYSTEM.CHARSET",
        ),
    )

    add = parser.add_argument_group(
        said("scripts et enregistrements", "scripts and recordings")
    ).add_argument
    add(
        "--headless",
        action="store_true",
        help=said(
            "sans fenêtre, sans haut-parleur, sans attente",
            "no window, no sound device, no waiting",
        ),
    )
    add(
        "--keys",
        type=_keys,
        default=[],
        metavar="TOKENS",
        help=said(
            "UP DOWN LEFT RIGHT ENTER ESC SPACE BACKSPACE key:F5 click:X,Y wait:MS, ou du texte",
            "UP DOWN LEFT RIGHT ENTER ESC SPACE BACKSPACE key:F5 click:X,Y wait:MS, or text",
        ),
    )
    add(
        "--seed",
        type=int,
        default=Random().randrange(10**6),
        metavar="N",
        help=said("fixe tout le hasard", "fixes all chance"),
    )
    add(
        "--until",
        type=whole_number(0, 10**12),
        metavar="MS",
        help=said("aller jusqu'à ce temps de la machine", "run to this machine time"),
    )
    add(
        "--screenshot",
        type=Path,
        metavar="F.png",
        help=said("la dernière image, à sa taille d'origine", "the last frame, at native size"),
    )
    add(
        "--report",
        type=Path,
        metavar="F",
        help=said(
            "du JSON à la fin ; - est la sortie standard", "JSON on exit; - is standard output"
        ),
    )
    add(
        "--gif",
        type=Path,
        metavar="F",
        help=said("enregistrer l'image (demande Pillow)", "record the picture (needs Pillow)"),
    )
    add("--wav", type=Path, metavar="F", help=said("enregistrer le son", "record the sound"))


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(said("la partie", "the game"))
    group.add_argument(
        "--as-printed",
        action="store_true",
        help=said("garder les bogues de la source", "keep the source's bugs"),
    )
    group.add_argument(
        "--no-pruning",
        action="store_true",
        help=said("min-max sans alpha-bêta", "min-max without alpha-beta"),
    )
    group.add_argument(
        "--save",
        type=Path,
        metavar="F",
        help=said("écrire la partie après chaque coup", "write the game after every move"),
    )
    add = group.add_mutually_exclusive_group().add_argument
    add(
        "--demo",
        action="store_true",
        help=said("le programme joue seul", "the program plays itself"),
    )
    add(
        "--load",
        type=Path,
        metavar="F",
        help=said("reprendre une partie enregistrée", "go on from a saved game"),
    )
    add(
        "--replay",
        type=Path,
        metavar="F",
        help=said("regarder une partie enregistrée", "watch a saved game"),
    )
