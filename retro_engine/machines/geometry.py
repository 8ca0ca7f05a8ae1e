"""Places on a machine's screen, in its pixels from the top left."""

from typing import NamedTuple


class Click(NamedTuple):
    x: int
    y: int


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Arrow(NamedTuple):
    x: int
    y: int
    end_x: int
    end_y: int
