"""Thousands of games replayed at once.

Each square is one large integer with a bit for each game, so an operation on it plays in them all.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise

from batang_lothar.rules import LineFlips, Position

Planes = list[int]  # for each square, the games in which something is true of it

_RAYS = [
    [[bit.bit_length() - 1 for bit in ray] for ray in LineFlips(square).rays if len(ray) > 1]
    for square in range(64)
]
_NO_MOVE = 64
_BITS = bytes.maketrans(b"01", b"\0\1")
_DIGITS = [bytes(b"01"[code >> bit & 1] for code in range(256)) for bit in range(7)]


def _moves_at(column: bytes) -> Planes:
    """From one byte a game, the first game last."""
    planes = [int(column.translate(_DIGITS[6]), 2) ^ (1 << len(column)) - 1]
    for bit in reversed(range(6)):
        ones = int(column.translate(_DIGITS[bit]), 2)
        planes = [half for plane in planes for half in (plane & ~ones, plane & ones)]
    return planes


def _play(at: Planes, me: Planes, them: Planes, trying: bool = False) -> int:
    """Returns the games in which some disc turns. Unless it is only `trying`, they do."""
    legal = 0
    for square, games in enumerate(at):
        turning = 0
        for ray in _RAYS[square] if games else ():
            run, closed = games, []
            for passed, following in pairwise(ray):
                if not (run := run & them[passed]):
                    break
                closed.append((passed, run & me[following]))
            turned = 0
            for passed, ending_here in reversed(closed):
                if (turned := turned | ending_here) and not trying:
                    me[passed] |= turned
                    them[passed] ^= turned
            turning |= turned
        if not trying:
            me[square] |= turning
        legal |= turning
    return legal


def _swap(games: int, me: Planes, them: Planes) -> None:
    for square in range(64):
        different = (me[square] ^ them[square]) & games
        me[square] ^= different
        them[square] ^= different


def _counts(planes: Planes, count: int) -> bytes:
    """For each game, the first one first, in how many of the planes it is."""
    total = sum(int.from_bytes(f"{p:0{count}b}".encode().translate(_BITS), "big") for p in planes)
    return total.to_bytes(count, "little")


def leads(games: Sequence[bytes]) -> Generator[None, None, list[int | None]]:
    """Black's lead in discs after each game, which is its squares without passes; None if it is
    not legal. It yields after each move, so that the caller can attend to the player.
    """
    count, everyone = len(games), (1 << len(games)) - 1
    table = b"".join(game[:60].ljust(60, bytes([_NO_MOVE])) for game in reversed(games))
    me, them = ([everyone * (bits >> s & 1) for s in range(64)] for bits in Position()[:2])
    white = bad = 0  # the games in which White is to move; those that have gone wrong
    for ply in range(60):
        at, empty = _moves_at(table[ply::60]), [everyone ^ (a | b) for a, b in zip(me, them)]
        moving = sum(at)
        at = [games & free for games, free in zip(at, empty)]
        if stuck := moving & ~_play(at, me, them) & ~bad:
            bad |= _play([stuck & free for free in empty], me, them, trying=True)
            _swap(stuck, me, them)
            white ^= stuck
            bad |= stuck & ~_play([games & stuck for games in at], me, them)
        me, them, white = them, me, white ^ everyone
        yield
    _swap(white, me, them)
    results = zip(games, _counts([bad], count), _counts(me, count), _counts(them, count))
    return [None if wrong or len(game) > 60 else x - o for game, wrong, x, o in results]
