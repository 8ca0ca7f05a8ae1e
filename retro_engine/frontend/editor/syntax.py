"""What an editor has to know of a language."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from retro_engine.frontend import scene

Role = Literal["comment", "string", "number", "keyword"]


class Syntax(NamedTuple):
    """Its patterns must mean the same in JavaScript, and have no groups that capture."""

    colours: Sequence[tuple[Role, str]]  # the first that matches wins
    ignores_case: bool
    indent: int  # spaces
    opens_a_block: str  # found in a line, it indents the next

    @property
    def flags(self) -> int:
        return re.IGNORECASE if self.ignores_case else 0

    def for_a_host(self) -> scene.Language:
        return {
            "colours": [list(colour) for colour in self.colours],
            "ignores_case": self.ignores_case,
            "indent": self.indent,
            "opens_a_block": self.opens_a_block,
        }


def any_of(words: Iterable[str]) -> str:
    return rf"\b(?:{'|'.join(words)})\b"


NUMBER = r"\b[0-9]+(?:\.[0-9]+)?(?:[Ee][-+]?[0-9]+)?"
