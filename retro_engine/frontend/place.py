"""Where a person is, as one value. The page's address, a reload and Share all come from it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Event

Details = Mapping[str, Any]  # JSON

# The rooms that several programs have: a game that is being watched, a prompt, a running listing.
REPLAY, READY, RUNNING = "replay", "ready", "running"

_NONE: Mapping[str, Any] = MappingProxyType({})


class Place(NamedTuple):
    """A link carries the fields down to `source`. The others are for a reload alone."""

    program: str
    flags: Mapping[str, str] = _NONE  # by name, without the dashes; a switch's value is empty
    room: str = ""  # which of the program's screens, if it is not the usual one
    number: int = 0  # of the game or the puzzle in its collection, from 1
    game: bytes | None = None  # a game file, of the moves on the board
    ahead: Sequence[str] = ()  # the moves that are still to come, or that were taken back
    source: bytes | None = None  # a listing, or a game of a collection
    file: str = ""  # the path of the open collection or disc
    # The last two fields mean something only to the build that wrote them.
    details: Details = _NONE  # whatever else it takes to draw the same screen
    trail: Sequence[Event] = ()  # the keys and clicks that led on from that screen

    def as_json(self) -> dict[str, Any]:
        """Each byte of a file goes as the character of the same number."""
        return self._asdict() | {
            "flags": dict(self.flags),
            "game": self.game and self.game.decode("latin-1"),
            "ahead": list(self.ahead),
            "source": self.source and self.source.decode("latin-1"),
            "details": dict(self.details),
            "trail": [event if isinstance(event, str) else list(event) for event in self.trail],
        }


def place_from_json(fields: Mapping[str, Any]) -> Place:
    place = Place(**{name: fields[name] for name in Place._fields if name in fields})
    game, source = fields.get("game"), fields.get("source")
    return place._replace(
        game=game.encode("latin-1") if game else None,
        source=source.encode("latin-1") if source else None,
        trail=[event if isinstance(event, str) else Click(*event) for event in place.trail],
    )
