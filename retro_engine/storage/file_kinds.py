"""How a program tells which of the user's files it opens."""

from collections.abc import Callable
from enum import IntEnum, auto
from pathlib import Path
from typing import NamedTuple

from retro_engine.language import Text


class Claim(IntEnum):
    """The kind with the strongest claim to a file is tried first."""

    NONE = auto()
    POSSIBLE = auto()
    LIKELY = auto()
    CERTAIN = auto()


class FileKind(NamedTuple):
    name: Text | None  # in the sentence that says what can be opened, if it is to be there
    flag: str  # that opens it
    claim: Callable[[Path, str], Claim]  # from its name, and its text if it is small and has any
    check: Callable[[Path], object]  # it raises InputError, or ForeignFile if the claim was wrong
    writes_beside: bool = False  # the program may put other files in its folder
