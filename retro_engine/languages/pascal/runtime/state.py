"""What the libraries of one run share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from retro_engine.language import Text
from retro_engine.languages.pascal.runtime.memory import Memory
from retro_engine.languages.pascal.runtime.terminal import Terminal
from retro_engine.storage.drive import Drive

T = TypeVar("T", bound=Terminal, covariant=True)


class Stack(Protocol):
    @property
    def frame(self) -> int:
        """The address of the innermost frame, which is the lowest."""


@dataclass(frozen=True)
class Surroundings(Generic[T]):
    """What the bench lends to a program."""

    terminal: T
    drive: Drive
    remark: Callable[[Text], None]
    seed: Callable[[], int]  # for RANDOMIZE


@dataclass
class Run(Generic[T]):
    around: Surroundings[T]
    memory: Memory
    stack: Stack
    console_files: Mapping[str, int]  # their addresses, by name
    io_result: int = 0


class Library(Generic[T]):
    """One is made for each run. See `checker.library`."""

    def __init__(self, run: Run[T]) -> None:
        self.run, self.memory, self.terminal = run, run.memory, run.around.terminal

    def finish(self) -> None:
        """The run has ended, in whichever way."""
