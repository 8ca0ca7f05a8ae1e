"""Tiles, zones and conflicts: what happens when one tile is laid."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

SIZE = 10
RED, GREEN = 0, 1
ARMS = {"N": 1, "E": 2, "S": 4, "W": 8}
OPPOSITE = {1: 4, 2: 8, 4: 1, 8: 2}
NAMES = [f"{column}{row}" for row in range(1, SIZE + 1) for column in "abcdefghij"]
SQUARES = {name: square for square, name in enumerate(NAMES)}

# For each square: each arm that stays on the board, and the square that it points to.
NEIGHBOURS = [
    {
        arm: square + SIZE * down + right
        for arm, down, right in ((1, -1, 0), (2, 0, 1), (4, 1, 0), (8, 0, -1))
        if 0 <= square // SIZE + down < SIZE and 0 <= square % SIZE + right < SIZE
    }
    for square in range(SIZE * SIZE)
]


class Tile(NamedTuple):
    side: int
    arms: int

    @property
    def size(self) -> int:
        return self.arms.bit_count()

    def __str__(self) -> str:
        return f"{'RG'[self.side]}:{''.join(name for name in ARMS if self.arms & ARMS[name])}"

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """From "R:NES". Raises ValueError."""
        colour, arms = text.upper().replace(" ", "").split(":")
        if colour not in ("R", "G") or not set(arms) <= set(ARMS) or len(set(arms)) < len(arms):
            raise ValueError(text)
        return cls("RG".index(colour), sum(ARMS[arm] for arm in arms))


Board = Mapping[int, Tile]


def board_of(text: str) -> dict[int, Tile]:
    """From "c5 R:NES d5 G:W"."""
    words = text.split()
    return {SQUARES[name]: Tile.parse(tile) for name, tile in zip(words[::2], words[1::2])}


def written(board: Board) -> dict[str, str]:
    return {NAMES[square]: str(board[square]) for square in sorted(board)}


def links(board: Board, square: int) -> Iterator[tuple[int, int]]:
    """Each arm of a tile that meets an arm, and the neighbour's square."""
    for arm, neighbour in NEIGHBOURS[square].items():
        if (
            board[square].arms & arm
            and neighbour in board
            and board[neighbour].arms & OPPOSITE[arm]
        ):
            yield arm, neighbour


def zone_of(board: Board, square: int) -> dict[int, int]:
    """The tiles of one colour that are linked to this one, each with its distance from it."""
    zone, queue = {square: 0}, [square]
    for reached in queue:
        for _, neighbour in links(board, reached):
            if neighbour not in zone and board[neighbour].side == board[square].side:
                zone[neighbour] = zone[reached] + 1
                queue.append(neighbour)
    return zone


def length(board: Board, square: int) -> int:
    return sum(board[member].size for member in zone_of(board, square))


def is_active(board: Board, square: int) -> bool:
    """Whether an arm of the zone still points to an empty square."""
    return any(
        board[member].arms & arm and neighbour not in board
        for member in zone_of(board, square)
        for arm, neighbour in NEIGHBOURS[member].items()
    )


class Outcome(NamedTuple):
    board: Board
    cut: list[int]  # the neighbours whose link with the new tile was cut
    waves: list[list[int]]  # the tiles that changed colour, nearest the new tile first


def lay(before: Board, square: int, tile: Tile) -> Outcome:
    """Lay a tile on an empty square. Every length is taken before anything is cut or absorbed."""
    board = {**before, square: tile}
    strength = length(board, square)
    rivals = {
        (arm, neighbour): length(board, neighbour)
        for arm, neighbour in links(board, square)
        if board[neighbour].side != tile.side
    }
    if max(rivals.values(), default=0) > strength:
        winner, cut, losers = 1 - tile.side, [], [square]
    else:
        ties = [link for link, rival in rivals.items() if rival == strength]
        for arm, neighbour in ties:
            board[square] = board[square]._replace(arms=board[square].arms ^ arm)
            board[neighbour] = board[neighbour]._replace(arms=board[neighbour].arms ^ OPPOSITE[arm])
        winner, cut = tile.side, [neighbour for _, neighbour in ties]
        losers = [neighbour for (_, neighbour), rival in rivals.items() if rival < strength]
    absorbed = {member for loser in losers for member in zone_of(board, loser)}
    board.update({member: board[member]._replace(side=winner) for member in absorbed})
    distances = zone_of(board, square) if absorbed else {}
    steps = sorted({distances[member] for member in absorbed})
    return Outcome(board, cut, [sorted(m for m in absorbed if distances[m] == s) for s in steps])
