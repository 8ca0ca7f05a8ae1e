"""Where a host puts what a run keeps for later, and what it hands to the user."""

import os
import sys
import time
from pathlib import Path

from retro_engine.storage.files import cannot_write, write_fresh, write_safely


def data_folder() -> Path:
    """This user's folder. The XDG specification says to ignore a relative path."""
    if os.path.isabs(chosen := os.environ.get("XDG_DATA_HOME", "")):
        return Path(chosen, "retro-listings")
    usual = {
        "win32": os.environ.get("APPDATA", "~/AppData/Roaming"),
        "darwin": "~/Library/Application Support",
    }
    return Path(os.path.expanduser(usual.get(sys.platform, "~/.local/share")), "retro-listings")


class Storage:
    """The data folder and the current folder. Every change to either comes through here."""

    def __init__(self) -> None:
        self.folder = data_folder()
        self.drive = Path()  # for BASIC, unless it is given another
        self._last_time = 0

    def keep(self, path: Path, data: bytes) -> None:
        """Write to the data folder or the drive. Times order the files, so no two get the same."""
        self._last_time = max(time.time_ns(), self._last_time + 1_000_000)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_safely(path, data)
            os.utime(path, ns=(self._last_time, self._last_time))
        except OSError as error:
            raise cannot_write(path, error) from None

    def forget(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise cannot_write(path, error) from None

    def hand_over(self, stem: str, suffix: str, data: bytes) -> Path:
        """Give the user a file, under a fresh name."""
        return write_fresh(stem, suffix, data)
