"""The two Pascals, as people meet them. This loads no compiler, so the menu may ask it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from retro_engine.language import ByHand, Text
from retro_engine.languages.pascal.bench import examples, texts
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.machine import Machine


@dataclass(frozen=True, eq=False)
class System:
    name: str  # of its program, and of the folders of its examples and its kept sources
    title: Text
    machine: type[Machine]
    examples: Mapping[str, Text]
    help: Sequence[Text | ByHand]


APPLE = System(
    "apple_pascal",
    Text("Le Pascal de l'Apple II", "The Apple II's Pascal"),
    Apple2,
    examples.OF_THE_APPLE,
    (*texts.HELP, *texts.APPLE_ROUTINES),
)
TURBO = System(
    "cpc_pascal",
    Text("Le Turbo Pascal de l'Amstrad CPC", "The Amstrad CPC's Turbo Pascal"),
    Cpc,
    examples.OF_THE_CPC,
    (*texts.HELP, *texts.TURBO_ROUTINES),
)
