"""Where one program's games go: --save, quick saves, and the game kept when the window closes."""

import contextlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Generic

from retro_engine.errors import InputError, one_line
from retro_engine.files import data_folder, fresh_name, numbered_files, read_text, write_safely
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Record, parse_record, write_record
from retro_engine.games.rules import P
from retro_engine.language import Text

_IN_FILE = Text("{path} : {reason}", "{path}: {reason}")
_NO_QUICK_SAVE = Text(
    "Aucune sauvegarde rapide dans ce dossier.", "There is no quick save in this folder."
)


class Shelf(Generic[P]):
    def __init__(self, program: str, build: Callable[[Record], Game[P]]) -> None:
        self._program = program
        self._build = build
        self._kept = data_folder() / f"{program}.json"
        self._resumed = False

    def load(self, path: Path) -> Game[P]:
        """Read a game and replay it through the rules, so that it cannot be impossible."""
        text = read_text(path, megabytes=1)
        try:
            return self._build(parse_record(text, self._program))
        except InputError as error:
            raise InputError(_IN_FILE.format(path=path, reason=error.reason)) from None

    def quick_save(self, game: Game[P]) -> Path:
        path = fresh_name(self._program, ".json")
        write_record(path, game.record())
        return path

    def last_quick_save(self) -> Path:
        if saves := numbered_files(self._program, ".json"):
            return saves[max(saves)]
        raise InputError(_NO_QUICK_SAVE)

    def kept_game(self) -> Game[P] | None:
        with contextlib.suppress(OSError):
            if self._kept.is_file():
                return self.load(self._kept)
        return None

    def mark_resumed(self) -> None:
        self._resumed = True

    def keep(self, game: Game[P] | None) -> None:
        """Keep an unfinished game for the next start. One that was never resumed is set aside."""
        if not game or not game.worth_keeping:
            return
        try:
            if game.moves and not game.over:
                self._kept.parent.mkdir(parents=True, exist_ok=True)
                if self._kept.is_file() and not self._resumed:
                    self._set_aside()
                write_record(self._kept, game.record())
            elif self._resumed:
                self._kept.unlink(missing_ok=True)
        except (OSError, InputError) as error:
            print(one_line(f"{self._program}: the game was not kept: {error}"), file=sys.stderr)

    def _set_aside(self) -> None:
        write_safely(self._kept.with_stem(f"{self._program}-earlier"), self._kept.read_bytes())
