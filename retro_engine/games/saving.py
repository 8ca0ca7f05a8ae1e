"""Where one program's games go: the data folder, the file of --save, and quick saves."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic

from retro_engine.command_line.terminal import warn
from retro_engine.errors import InputError
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.games.game import Game
from retro_engine.games.gamefile import Record, encode_record, parse_record
from retro_engine.games.rules import P
from retro_engine.games.settings import GameSettings
from retro_engine.language import Text, within
from retro_engine.storage.files import (
    cannot_write,
    check_writable,
    decode,
    decode_own,
    naming,
    numbered_files,
    read_bytes,
    write_safely,
)
from retro_engine.storage.kept import Followed, KeptFiles, content

_NO_QUICK_SAVE = Text("Il n'y a pas de sauvegarde rapide.", "There is no quick save.")
_BEING_READ = Text("c'est le recueil de parties ouvert", "it is the collection that is open")


class Saving(Generic[P]):
    def __init__(
        self,
        program: str,
        settings: GameSettings,
        front_end: FrontEnd,
        build: Callable[[Record], Game[P]],
    ) -> None:
        self.kept = KeptFiles(front_end.storage, program)
        self.on_show = settings.replay  # the file that a watched game comes from
        self.failed = False
        self._program, self._settings, self._front_end = program, settings, front_end
        self._build = build
        self._saved: Game[P] | None = None  # the game that the file of --save is following
        self._finished: Followed | None = None  # the game in hand, as it last ended
        if settings.save:
            check_writable(settings.save)

    def load(self, path: Path) -> Game[P]:
        """Read a game and replay it through the rules, so that it cannot be impossible."""
        data = read_bytes(path, megabytes=1)
        is_ours = path.is_relative_to(self._front_end.storage.folder)
        with naming(path):
            text = decode_own(data) if is_ours else decode(data)
            return self._build(parse_record(text, self._program))

    def go_on_from(self, path: Path) -> Game[P]:
        """Load a game to be played. If it is among the kept ones, it is not kept a second time."""
        game = self.load(path)
        self.follow_if_kept(game)
        return game

    def follow_if_kept(self, game: Game[P]) -> None:
        if self._settings.keeps_games and (kept := self.kept.holding(encode_record(game.record()))):
            self.follow(game, kept)

    def follow(self, game: Game[P], path: Path) -> None:
        """It goes on in that kept file, unless it is over: a finished game's file never changes."""
        self.kept.follow(game, path)
        self._finished = self.kept.followed(game) if game.over else None

    def write(self, game: Game[P]) -> None:
        """After every change. A failure is reported, and the game goes on."""
        for write in (self._keep, self._save):
            try:
                write(game)
            except InputError as error:
                self._front_end.status.say(error.reason)
                if not self.failed:
                    warn(within(self._program, error.reason))
                self.failed = True

    def _keep(self, game: Game[P]) -> None:
        """Going back into a finished game starts a branch, in a file of its own."""
        if not self._settings.keeps_games or not game.moves or game.watched:
            return
        data, finished = encode_record(game.record()), self._finished
        if finished and finished.thing is game:
            if data == finished.data:
                self.kept.go_back_to(finished)
                return
            if self.kept.followed(game) == finished:
                self.kept.let_go()
        self.kept.keep(game, data)
        if game.over:
            self._finished = self.kept.followed(game)

    # --save

    def _save(self, game: Game[P]) -> None:
        if not (path := self._settings.save):
            return
        record = game.record()
        if game.watched or game is not self._saved:
            earlier = record_in(path, decode)
            is_on_show = self.on_show and _same_file(path, self.on_show)
            if game.watched and is_on_show:
                return
            if (game.watched or game.is_branch) and earlier and begins(record, earlier):
                return  # it would only cut the file's game short
            if is_on_show and not earlier:
                raise cannot_write(path, _BEING_READ)
            if earlier and not begins(earlier, record):
                self._set_aside(earlier, even_if_over=self._settings.keeps_games or game.is_branch)
        write_safely(path, encode_record(record))
        self._saved = None if game.watched else game

    def _set_aside(self, record: Record, even_if_over: bool) -> None:
        """Keep the game that --save is about to replace. A script's finished games may go."""
        if not (record.moves and record.program.isidentifier()):
            return
        with suppress(InputError):
            over = record.program == self._program and self._build(record).over
            if over and not even_if_over:
                return
        kept, data = KeptFiles(self._front_end.storage, record.program), encode_record(record)
        if not kept.holding(data):
            kept.add(data)

    # Quick saves

    def quick_save(self, record: Record) -> Path:
        data = encode_record(record)
        path = self._front_end.hand_over(".json", data)
        if self._settings.keeps_games:
            self._front_end.storage.keep(self.kept.quick_save, data)
        return path

    def last_quick_save(self) -> Path:
        """The newer of this folder's last one and the copy of the last one made anywhere."""
        numbered = numbered_files(self._program, ".json")
        paths = [numbered[max(numbered)]] if numbered else []
        copy = content(self.kept.quick_save) if self._settings.keeps_games else None
        if copy and not (paths and content(paths[0]) == copy):
            paths.append(self.kept.quick_save)
        if not (paths := [path for path in paths if path.exists()]):
            raise InputError(_NO_QUICK_SAVE)
        return max(paths, key=os.path.getmtime)


def record_in(path: Path, read: Callable[[bytes], str] = decode_own) -> Record | None:
    with suppress(InputError):
        return parse_record(read(content(path) or b""))
    return None


def begins(short: Record, long: Record) -> bool:
    """Whether one game is the other, or its beginning."""
    same_moves = short.moves == long.moves[: len(short.moves)]
    same_start = (short.program, short.options, short.seed) == (
        long.program,
        long.options,
        long.seed,
    )
    return same_moves and same_start


def _same_file(first: Path, second: Path) -> bool:
    with suppress(OSError):
        return first.samefile(second)
    return False
