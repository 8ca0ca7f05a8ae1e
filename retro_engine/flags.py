"""The flags of every program."""

import argparse
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NoReturn, TypeVar

from retro_engine.commands import whole_number
from retro_engine.errors import InputError, quoted
from retro_engine.frontend.keys import Input, Wait, parse_keys
from retro_engine.language import LANGUAGES
from retro_engine.machines.monitors import MONITORS
from retro_engine.version import VERSION

T = TypeVar("T")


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
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(message)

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
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not 0 or a number from 0.01 to 1000")
    return speed


def _keys(text: str) -> list[Input | Wait]:
    try:
        return parse_keys(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _monitor(text: str) -> str:
    return "colour" if text == "color" else text


def add_machine_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"retro-listings {VERSION}")

    add = parser.add_argument_group("the picture and the sound").add_argument
    add("--speed", type=_speed, metavar="X", help="1 is the machine's; 0, no waiting")
    add("--scale", type=whole_number(1, 16), metavar="N", help="window pixels for each dot")
    add("--fullscreen", action="store_true", help="F11 or Alt+Enter switches")
    add("--monitor", type=_monitor, choices=list(MONITORS), help="F10 cycles through them")
    add("--scanlines", action="store_true", help="dark gaps between the lines")
    add("--aspect", choices=("square", "4:3"), default="square", help="4:3 is the tube's shape")
    add("--mute", action="store_true", help="no sound")
    add("--no-flash", action="store_true", help="a steady mark in place of each flash")
    add("--lang", choices=LANGUAGES, help="default: a French screen, the rest as the system")
    add("--trace", action="store_true", help="show each machine call as it runs")
    add(
        "--charset",
        type=Path,
        action="append",
        default=[],
        metavar="F",
        help="the real font: a specimen PNG, a CPC firmware ROM or SYSTEM.CHARSET",
    )

    add = parser.add_argument_group("scripts and recordings").add_argument
    add("--headless", action="store_true", help="no window, no sound device, no waiting")
    add(
        "--keys",
        type=_keys,
        default=[],
        metavar="TOKENS",
        help="UP DOWN LEFT RIGHT ENTER ESC SPACE BACKSPACE key:F5 click:X,Y wait:MS, or text",
    )
    add("--seed", type=int, default=Random().randrange(10**6), metavar="N", help="fixes all chance")
    add("--until", type=whole_number(0, 10**12), metavar="MS", help="run to this machine time")
    add("--screenshot", type=Path, metavar="F.png", help="the last frame, at native size")
    add("--report", type=Path, metavar="F", help="JSON on exit; - is standard output")
    add("--gif", type=Path, metavar="F", help="record the picture (needs Pillow)")
    add("--wav", type=Path, metavar="F", help="record the sound")


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the game")
    group.add_argument("--as-printed", action="store_true", help="keep the source's bugs")
    group.add_argument("--no-pruning", action="store_true", help="min-max without alpha-beta")
    group.add_argument("--save", type=Path, metavar="F", help="write the game after every move")
    add = group.add_mutually_exclusive_group().add_argument
    add("--demo", action="store_true", help="the program plays itself")
    add("--load", type=Path, metavar="F", help="go on from a saved game")
    add("--replay", type=Path, metavar="F", help="watch a saved game")
