"""What the workbench has to know of a program's text, in whatever language."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar


class Source(Protocol):
    edits: int  # grows at each change; zero for a program that was only loaded

    def shown_lines(self) -> Sequence[str]:
        """For the panel."""

    def as_text(self) -> bytes:
        """A file that holds all of it, or nothing if it has no line."""


S = TypeVar("S", bound=Source)


class SourceFormat(NamedTuple, Generic[S]):
    folder: str  # of the kept programs, within the data folder
    suffix: str
    read: Callable[[bytes], S]  # from any file; it raises InputError


def first_line(lines: Sequence[str]) -> str:
    """What stands for a program in a list."""
    return next((line.strip()[:30] for line in lines if line.strip()), "")
