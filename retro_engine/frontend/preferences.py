"""What the player has set with the controls, remembered in the data folder from run to run."""

import json
from contextlib import suppress
from typing import Any

from retro_engine.errors import InputError
from retro_engine.files import read_text
from retro_engine.frontend.settings import Settings
from retro_engine.language import LANGUAGES
from retro_engine.machines.monitors import MONITORS
from retro_engine.storage import Storage

SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16)

_HEADER = {"format": "retro-listings settings", "version": 1}
_CHOICES: dict[str, tuple[object, ...]] = {
    "monitor": (*MONITORS,),
    "speed": SPEEDS,
    "language": LANGUAGES,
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
        """What another copy or a later release has put in the file stays there."""
        if self._storage and value in _CHOICES[name]:
            fields = {**_HEADER, **self._read(), name: value}
            data = json.dumps(fields, indent=1).encode() + b"\n"
            self._storage.keep(self._storage.folder / "settings.json", data)
