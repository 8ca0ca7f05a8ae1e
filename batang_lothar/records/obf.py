"""Positions, one a line: 64 squares, the side to move, and anything after a semicolon."""

import re
from collections.abc import Iterator

from batang_lothar.records.written_game import WrittenGame

# Discs and empty squares both, unlike a rule under a title. One that is too short is refused later.
_LINE = re.compile(r"^[ \t]*(?=[-.]*[XO])([-XO*.]{16}[^;\n]*)", re.MULTILINE | re.IGNORECASE)


def looks_like(text: str) -> bool:
    return any(len(line) > 60 and "o" in line.lower() for line in _LINE.findall(text[:5000]))


def read(text: str) -> Iterator[WrittenGame]:
    return (WrittenGame("", start=line[1].strip()) for line in _LINE.finditer(text))
