"""The values in a DATA line, or in an answer to INPUT."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.runtime.variables import Kind, Value

_FIELD = re.compile(rb' *(?:"(?P<quoted>[^"]*)"?[^,]*|(?P<plain>[^,]*))(?P<comma>,?)')


class Field(NamedTuple):
    text: bytes
    is_quoted: bool = False

    def as_kind(self, kind: Kind) -> Value | None:
        """None if it should be a number, and is not."""
        if kind is Kind.STRING:
            return self.text
        found = numbers.read(self.text or b"0")
        return None if not found or found.rest or self.is_quoted else found.value


def fields(line: bytes) -> Iterator[Field]:
    for found in _FIELD.finditer(line):
        if found["quoted"] is None:
            yield Field(found["plain"].rstrip())
        else:
            yield Field(found["quoted"], is_quoted=True)
        if not found["comma"]:
            return
