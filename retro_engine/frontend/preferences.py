"""What the player has set with the controls, remembered in the data folder from run to run."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from retro_engine.errors import InputError
from retro_engine.frontend.settings import Settings
from retro_engine.language import LANGUAGES
from retro_engine.machines.monitors import MONITORS
from retro_engine.storage.files import read_text
from retro_engine.storage.folders import Storage

SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16)
TEXT_SIZES = (100, 125, 150)
_MOST_NAMES = 3

_HEADER = {"format": "retro-listings settings", "version": 1}
_CHOICES: dict[str, tuple[object, ...]] = {
    "monitor": (*MONITORS,),
    "speed": SPEEDS,
    "language": LANGUAGES,
    "text_size": TEXT_SIZES,
    **dict.fromkeys(("mute", "scanlines", "no_flash"), (False, True)),
}


class Preferences:
    """Without a storage, nothing is read or written. A damaged file counts as none."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage

    def _read(self) -> dict[str, Any]:
        if self._storage and (path := self._storage.folder / "settings.json").is_file():
            with suppress(InputError, ValueError, RecursionError):
                if isinstance(found := json.loads(read_text(path)), dict):
                    return found
        return {}

    def under(self, flags: Settings) -> Settings:
        """A flag wins over what is remembered."""
        known = {k: v for k, v in self._read().items() if v in _CHOICES.get(k, ())}
        given = {k: v for k in known if (v := getattr(flags, k)) is not None and v is not False}
        return flags._replace(**{**known, **given})

    def remember(self, name: str, value: object) -> None:
        if value in _CHOICES[name]:
            self._write(name, value)

    def _write(self, name: str, value: object) -> None:
        """What another copy or a later release has put in the file stays there."""
        if self._storage and (fields := self._read()).get(name) != value:
            data = json.dumps({**_HEADER, **fields, name: value}, indent=1).encode() + b"\n"
            self._storage.keep(self._storage.folder / "settings.json", data)

    def _part(self, name: str, kind: type) -> Any:
        return found if isinstance(found := self._read().get(name), kind) else kind()

    def level(self, program: str, levels: Sequence[str]) -> str | None:
        """The last that the player chose for the computer, if it is one of these."""
        level = self._part("levels", dict).get(program)
        return str(level) if level in levels else None

    def remember_level(self, program: str, level: str) -> None:
        with suppress(InputError):  # the game's own file will say that the folder is at fault
            self._write("levels", {**self._part("levels", dict), program: level})

    def names(self) -> list[str]:
        """Those that players have typed, the latest first."""
        names = (name for name in self._part("names", list) if isinstance(name, str))
        return [name for name in names if name.isprintable() and name.strip()][:_MOST_NAMES]

    def remember_name(self, name: str) -> None:
        with suppress(InputError):
            self._write("names", list(dict.fromkeys([name, *self.names()]))[:_MOST_NAMES])
