"""What tells one Pascal from another."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retro_engine.languages.pascal.checker.types import Ordinal
from retro_engine.languages.pascal.syntax.scanner import Spelling


class Unit(NamedTuple):
    """What USES brings."""

    library: type
    enumerations: Sequence[Ordinal] = ()
    heap_start: int = 0  # if it takes memory for itself: the first word that it leaves free


class Dialect(NamedTuple):
    spelling: Spelling
    libraries: Sequence[type]  # that every program has
    units: Mapping[str, Unit]
