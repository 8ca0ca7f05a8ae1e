"""What the common flags say, parsed once. What the player changes later is the front end's."""

from pathlib import Path
from typing import NamedTuple

from retro_engine.frontend.keys import Input, Wait

STANDARD_OUTPUT = Path("-")


class Settings(NamedTuple):
    speed: float | None = None
    scale: int | None = None
    fullscreen: bool = False
    monitor: str | None = None
    scanlines: bool = False
    aspect: str = "square"
    text_size: int | None = None  # in percent
    mute: bool = False
    no_flash: bool = False
    lang: str | None = None
    trace: bool = False
    paused: bool = False
    charset: tuple[Path, ...] = ()
    headless: bool = False
    keys: tuple[Input | Wait, ...] = ()
    seed: int = 0
    until: int | None = None
    screenshot: Path | None = None
    report: Path | None = None
    gif: Path | None = None
    wav: Path | None = None
    kiosk: bool = False
