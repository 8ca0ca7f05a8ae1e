"""What the player has set with the controls, remembered in the data folder from run to run."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from retro_engine.errors import InputError
from retro_engine.language import LANGUAGES, Text
from retro_engine.machines.monitors import MONITORS
from retro_engine.storage.folders import Storage
from retro_engine.storage.json_file import read_fields

SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16)
TEXT_SIZES = (100, 125, 150)
_MOST_NAMES = 3

_FILE = "settings.json"
_HEADER = {"format": "retro-listings settings", "version": 1}

T = TypeVar("T")


class KeptControls(NamedTuple):
    monitor: str | None
    language: str | None
    speed: float | None
    text_size: int | None
    mute: bool
    scanlines: bool
    no_flash: bool


def _among(value: object, choices: Iterable[T]) -> T | None:
    return next((choice for choice in choices if choice == value), None)


class Preferences:
    """Without a storage, nothing is read or written. A damaged file is left as it is."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self.fault: Text | None = None  # why the file could not be read, at the last try

    def _read(self) -> dict[str, Any]:
        self.fault = None
        try:
            return read_fields(self._storage.folder / _FILE) if self._storage else {}
        except InputError as error:
            self.fault = error.reason
            return {}

    def controls(self) -> KeptControls:
        """A value that this release does not know counts as none."""
        fields = self._read()
        return KeptControls(
            monitor=_among(fields.get("monitor"), MONITORS),
            language=_among(fields.get("language"), LANGUAGES),
            speed=_among(fields.get("speed"), SPEEDS),
            text_size=_among(fields.get("text_size"), TEXT_SIZES),
            mute=bool(_among(fields.get("mute"), [True])),
            scanlines=bool(_among(fields.get("scanlines"), [True])),
            no_flash=bool(_among(fields.get("no_flash"), [True])),
        )

    def remember(self, name: str, value: object) -> None:
        """What another copy or a later release has put in the file stays there."""
        fields = self._read()
        if self.fault:
            raise InputError(self.fault)
        if self._storage and fields.get(name) != value:
            data = json.dumps({**_HEADER, **fields, name: value}, indent=1).encode() + b"\n"
            self._storage.keep(self._storage.folder / _FILE, data)

    def _levels(self) -> dict[str, object]:
        levels = self._read().get("levels")
        return levels if isinstance(levels, dict) else {}

    def level(self, program: str, levels: Sequence[str]) -> str | None:
        """The last that the player chose for the computer, if it is one of these."""
        return _among(self._levels().get(program), levels)

    def remember_level(self, program: str, level: str) -> None:
        with suppress(InputError):  # the game's own file will say that the folder is at fault
            self.remember("levels", {**self._levels(), program: level})

    def kiosk(self) -> dict[str, Any]:
        """How the menu last set a kiosk up."""
        fields = self._read().get("kiosk")
        return fields if isinstance(fields, dict) else {}

    def names(self) -> list[str]:
        """Those that players have typed, the latest first."""
        kept = self._read().get("names")
        names = [name for name in kept if isinstance(name, str)] if isinstance(kept, list) else []
        return [name for name in names if name.isprintable() and name.strip()][:_MOST_NAMES]

    def remember_name(self, name: str) -> None:
        with suppress(InputError):
            self.remember("names", list(dict.fromkeys([name, *self.names()]))[:_MOST_NAMES])
