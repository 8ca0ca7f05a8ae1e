"""No window, no sound device, no waiting."""

from retro_engine.errors import Closed
from retro_engine.hosts.base import BaseHost
from retro_engine.machines.trace import Line


class Headless(BaseHost):
    def _spend(self, ms: float) -> None:
        self.now += ms

    def _idle(self, at_most: float, for_a_key: bool) -> None:
        if for_a_key or self.args.kiosk:  # a kiosk's demos would go on for ever
            raise Closed
        self.now += at_most

    def found_no_key(self) -> None:
        if not self._script:
            raise Closed

    def _traced(self, line: Line) -> None:
        print(f"{line.routine:<22} {line.statement}")
