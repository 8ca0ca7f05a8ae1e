"""How a program's own flags may stand in a link. Any that it does not name here takes a value."""

from typing import NamedTuple


class LinkParameters(NamedTuple):
    source: str | None = None  # the parameter that carries a program's text, to be run
    switches: tuple[str, ...] = ()  # in a link, these take no value
    files: tuple[str, ...] = ()  # these name a file, so a link cannot carry them
    only_at_first: tuple[str, ...] = ()  # a reload goes on with the work in hand instead

    def names(self, name: str) -> bool:
        return name in (self.source, *self.switches, *self.files, *self.only_at_first)
