"""No window, no sound device, no waiting."""

from retro_engine.frontend.front_end import FrontEnd
from retro_engine.machines.trace import Line


class Headless(FrontEnd):
    def spend(self, ms: float) -> None:
        self.clock.now += ms

    def idle(self, at_most: float, for_a_key: bool) -> None:
        if (for_a_key or self.policy.endless) and self.settings.until is None:
            self.clock.end_run()
        self.clock.now += at_most

    def poll_in_vain(self) -> None:
        if self.settings.until is None:
            self.clock.end_run()

    def _traced(self, line: Line) -> None:
        print(f"{line.routine:<22} {line.statement}")
