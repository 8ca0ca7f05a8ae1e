"""What the flags say of a game, whichever it is."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from retro_engine.frontend.place import Place


class GameSettings(NamedTuple):
    seed: int = 0
    as_printed: bool = False
    no_pruning: bool = False
    demo: bool = False
    save: Path | None = None
    load: Path | None = None
    replay: Path | None = None
    keeps_games: bool = False  # in the data folder, after every move
    one_demo: bool = False  # a demo is one game long, instead of going on for ever
    skip_title: bool = False  # a visitor goes straight to a game, so the demo shows the title
    words: Sequence[str] = ()  # the command line
    place: Place | None = None  # to start from
