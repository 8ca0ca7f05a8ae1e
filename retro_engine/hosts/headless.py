"""No window, no sound device, no waiting."""

from retro_engine.frontend.front_end import FrontEnd
from retro_engine.machines.trace import Line


class Headless(FrontEnd):
    def _spend(self, ms: float) -> None:
        self.now += ms

    def _idle(self, at_most: float, for_a_key: bool) -> None:
        if (for_a_key or self.policy.endless) and self.settings.until is None:
            self.end()
        self.now += at_most

    def found_no_key(self) -> None:
        if not self._script.items and self.settings.until is None:
            self.end()

    def _traced(self, line: Line) -> None:
        print(f"{line.routine:<22} {line.statement}")
