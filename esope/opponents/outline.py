"""A position reduced to what can still change: its active zones, as numbers.

A cut never splits a zone, since it only removes links that the new tile has just made. So zones
only ever merge, and a search needs no tiles: only each zone's length, tile count and ports.
A port is a bit, 100 × direction + square: a tile laid there with that arm would link to the zone.
"""

from functools import cache
from typing import NamedTuple

from esope.zones import NEIGHBOURS, OPPOSITE, Board, zone_of

Zone = tuple[int, int, int, int]  # side, length, tiles, ports

_PLANE = (1 << 100) - 1
_SHIFTS = {1: 0, 2: 100, 4: 200, 8: 300}
_ARM_SHIFTS = [[shift for arm, shift in _SHIFTS.items() if arms & arm] for arms in range(16)]
_PROBES = [sum(1 << shift for shift in shifts) for shifts in _ARM_SHIFTS]
_ALL_ARMS = _PROBES[15]


@cache
def _opened(arms: int, square: int) -> int:
    """The ports that a tile opens."""
    around = NEIGHBOURS[square]
    return sum(1 << _SHIFTS[OPPOSITE[arm]] + to for arm, to in around.items() if arms & arm)


class Outline(NamedTuple):
    zones: list[Zone]
    empty: int  # the empty squares, in each of the four planes
    lead: int  # red's tiles less green's

    @property
    def squares(self) -> int:
        return self.empty & _PLANE


def outline_of(board: Board) -> Outline:
    empty = sum(_ALL_ARMS << square for square in range(100) if square not in board)
    zones, left = [], sorted(board)
    while left:
        members = zone_of(board, left[0])
        left = [square for square in left if square not in members]
        ports = empty & sum(_opened(board[member].arms, member) for member in members)
        if ports:
            length = sum(board[member].size for member in members)
            zones.append((board[next(iter(members))].side, length, len(members), ports))
    return Outline(zones, empty, sum(1 - 2 * tile.side for tile in board.values()))


def reach(ports: int, arms: int) -> int:
    """The squares from which a tile with these arms would link to these ports."""
    squares = 0
    for shift in _ARM_SHIFTS[arms]:
        squares |= ports >> shift
    return squares & _PLANE


def after(outline: Outline, side: int, arms: int, square: int) -> Outline:
    """`zones.lay`, on an outline."""
    zones, empty, lead = outline
    covered, probe = _ALL_ARMS << square, _PROBES[arms] << square
    empty ^= covered
    strength, tiles, ports = arms.bit_count(), 1, _opened(arms, square)
    kept, rivals = [], []
    for zone in zones:
        if not zone[3] & covered:
            kept.append(zone)
        elif not zone[3] & probe:
            if zone[3] & empty:
                kept.append((zone[0], zone[1], zone[2], zone[3] & empty))
        elif zone[0] == side:
            strength, tiles, ports = strength + zone[1], tiles + zone[2], ports | zone[3]
        else:
            rivals.append(zone)
    gain, owner, length = 1, side, strength
    if rivals and max(rivals)[1] > strength:
        gain, owner = 1 - 2 * tiles, 1 - side
    for _, rival_length, rival_tiles, rival_ports in rivals:
        if owner == side and rival_length == strength:
            cuts = (rival_ports & probe).bit_count()
            length -= cuts
            if rival_ports & empty:
                kept.append((1 - side, rival_length - cuts, rival_tiles, rival_ports & empty))
        else:
            length, tiles, ports = length + rival_length, tiles + rival_tiles, ports | rival_ports
            gain += 2 * rival_tiles if owner == side else 0
    if ports & empty:
        kept.append((owner, length, tiles, ports & empty))
    return Outline(kept, empty, lead - gain if side else lead + gain)
