"""Running a listing's text, so that its call of `run` comes to whoever is presenting it."""

import linecache
import sys
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import Protocol, TypeVar

from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc

M = TypeVar("M", Apple2, Cpc)


class Presenter(Protocol):
    script: str  # the listing's name
    words: Sequence[str]  # its flags

    def present(self, model: type[M], program: Callable[[M], object]) -> int:
        """Give the program a machine. Returns the exit status."""

    def tell(self, mistake: Exception) -> None:
        """Of one that `present` did not catch."""


presenter_in_use: ContextVar[Presenter] = ContextVar("presenter")


def run_source(presenter: Presenter, source: str, own_names: Mapping[str, object]) -> None:
    """As `python SCRIPT` would."""
    script = presenter.script
    linecache.cache[script] = len(source), None, source.splitlines(keepends=True), script
    names = {"__name__": "__main__", "__file__": script, **own_names}
    token = presenter_in_use.set(presenter)
    try:
        exec(compile(source, script, "exec"), names)
    except SystemExit as end:
        if isinstance(end.code, str):
            print(end.code, file=sys.stderr)
    except Exception as mistake:
        presenter.tell(mistake)
    finally:
        presenter_in_use.reset(token)
