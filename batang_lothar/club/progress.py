"""Which puzzles a player has solved or missed, remembered in the data folder."""

import json
from typing import Any

from batang_lothar.club.puzzles import Puzzle
from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.storage.folders import Storage
from retro_engine.storage.json_file import read_fields

_FILE = "puzzles.json"
_HEADER = {"format": "retro-listings puzzles", "version": 1}


class Progress:
    """Without a storage it lasts for the run, as it does beside a damaged file."""

    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self._fields: dict[str, Any] = {**_HEADER, "solved": {}}
        self.fault: Text | None = None  # why it is not being kept
        self._read()

    def _read(self) -> None:
        try:
            found = read_fields(self._storage.folder / _FILE) if self._storage else {}
        except InputError as error:
            self.fault = error.reason
            return
        self.fault = None
        if isinstance(found.get("solved"), dict):
            self._fields = found

    @property
    def solved(self) -> dict[str, bool]:
        """By transcript, the latest try last. False is a miss."""
        solved: dict[str, bool] = self._fields["solved"]
        return solved

    def note(self, puzzle: Puzzle, solved: bool) -> None:
        """What another copy has written since stays there."""
        self._read()
        self.solved.pop(puzzle.transcript, None)
        self.solved[puzzle.transcript] = solved
        if self._storage and not self.fault:
            data = json.dumps(self._fields, indent=0).encode() + b"\n"
            try:
                self._storage.keep(self._storage.folder / _FILE, data)
            except InputError as error:
                self.fault = error.reason

    def place_in(self, puzzles: list[Puzzle]) -> int:
        """The first that is untried, after the one tried last."""
        places = {puzzle.transcript: at for at, puzzle in enumerate(puzzles)}
        last = next((places[known] for known in reversed(self.solved) if known in places), 0)
        onwards = (*range(last, len(puzzles)), *range(last))
        return next((at for at in onwards if puzzles[at].transcript not in self.solved), 0)
