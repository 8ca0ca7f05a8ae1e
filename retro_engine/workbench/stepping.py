"""Following a program a statement at a time: in the trace, and in the tab that shows its text."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from retro_engine.frontend.panel import Sight, Tab
from retro_engine.frontend.scene import Block
from retro_engine.frontend.usual_tabs import STEPPING
from retro_engine.language import Text, verbatim
from retro_engine.machines.machine import Machine

T = TypeVar("T")

GLOBALS = Text("Variables globales", "Global variables")
LOCALS = Text("Dans {name}", "In {name}")

_LINES_AROUND = 60  # on each side of the one that runs


def run_as_a_step(machine: Machine, text: Callable[[], str], statement: Callable[[], T]) -> T:
    """Once the panel has been open, the statement joins the trace, and a step ends after it."""
    return machine.tracer.watch(text, statement) if machine.tracer else statement()


class SourceTab(Tab):
    def __init__(
        self,
        about_a_step: Text,
        lines: Callable[[], Sequence[str]],
        running: Callable[[], int | None],
        opens_at_a_step: bool = True,
    ) -> None:
        """`running` gives the place in `lines` of the one that runs, or that ran last."""
        super().__init__(verbatim("Listing"), about_a_step, STEPPING)
        self._lines, self._running = lines, running
        self.opens_at_a_step = opens_at_a_step

    def blocks(self, sight: Sight) -> list[Block]:
        lines, current = self._lines(), self._running()
        if current is not None:
            first = max(0, current - _LINES_AROUND)
            lines, current = lines[first : current + _LINES_AROUND], current - first
        return [{"kind": "listing", "lines": list(lines), "current": current}]
