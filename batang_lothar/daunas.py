"""The two boards of Bernard Daunas's article, each finding the legal moves and counting its work.

The article gives the second one's width, steps and negative border, after Samuel's program. Its
diagram is lost: the numbers of the cells, and what is counted as one operation, are ours.
"""

from dataclasses import dataclass

from batang_lothar.rules import NAMES, Position

BORDER, EMPTY, BLACK, WHITE = -1, 0, 1, 2
# Clockwise from the north, as printed.
PAIRS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
STEPS = (9, 10, 1, -8, -9, -10, -1, 8)

_PLACES = [(square % 8 + 1, 8 - square // 8) for square in range(64)]  # x, and y going up


@dataclass
class Work:
    steps: int = 0
    additions: int = 0
    multiplications: int = 0
    edge_tests: int = 0


def _contents(position: Position) -> list[int]:
    return ["-XO".index(disc) for disc in position.board]


def nine_wide(position: Position) -> list[int]:
    """Cell 9y + x. The border on the west serves the east too, one row higher."""
    cells = [BORDER] * 91
    for (x, y), content in zip(_PLACES, _contents(position)):
        cells[9 * y + x] = content
    return cells


def moves_on_two_dimensions(position: Position) -> tuple[list[str], Work]:
    """A step adds to x and to y, compares them with the edges, then works out an address."""
    grid, work, moves = dict(zip(_PLACES, _contents(position))), Work(), []
    own, other = (WHITE, BLACK) if position.side else (BLACK, WHITE)

    def encloses(x: int, y: int, dx: int, dy: int) -> bool:
        run = 0
        while True:
            x, y = x + dx, y + dy
            work.steps += 1
            work.additions += 2
            for is_outside in (x < 1, x > 8, y < 1, y > 8):
                work.edge_tests += 1
                if is_outside:
                    return False
            work.multiplications += 1
            work.additions += 1
            if grid[x, y] != other:
                return run > 0 and grid[x, y] == own
            run += 1

    for name, place in zip(NAMES, _PLACES):
        if grid[place] == EMPTY and sum(encloses(*place, *pair) for pair in PAIRS):
            moves.append(name)
    return moves, work


def moves_on_nine_wide(position: Position) -> tuple[list[str], Work]:
    """A step is one addition, and the sign of what it finds tells the edge."""
    cells, work, moves = nine_wide(position), Work(), []
    own, other = (WHITE, BLACK) if position.side else (BLACK, WHITE)

    def encloses(cell: int, step: int) -> bool:
        run = 0
        while True:
            cell += step
            work.steps += 1
            work.additions += 1
            work.edge_tests += 1
            if cells[cell] < 0 or cells[cell] != other:
                return run > 0 and cells[cell] == own
            run += 1

    for name, (x, y) in zip(NAMES, _PLACES):
        if cells[9 * y + x] == EMPTY and sum(encloses(9 * y + x, step) for step in STEPS):
            moves.append(name)
    return moves, work
