"""Importing pygame quickly and quietly. Every other module of the window takes it from here."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from retro_engine.command_line.quick_start import without_collecting

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# pygame imports these if it can, and starts five times slower. We use only the mixer, and import
# that at the first sound. Those that it would warn of are given an empty module instead.
_HIDDEN = ("numpy", "pkg_resources", "pygame.sysfont", "pygame.mixer", "pygame.mixer_music")
_EMPTIED = ("pygame.sprite", "pygame.threads")


@contextmanager
def _without_unused_modules() -> Iterator[None]:
    names = [name for name in (*_HIDDEN, *_EMPTIED) if name not in sys.modules]
    for name in names:
        sys.modules[name] = ModuleType(name) if name in _EMPTIED else None  # type: ignore[assignment]
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]


with without_collecting(), _without_unused_modules():
    import pygame

# For want of `sysfont`, pygame has put a stand-in in place of `font`, which does not need it.
pygame.font = sys.modules["pygame.font"]

__all__ = ["pygame", "quietly"]


@contextmanager
def quietly() -> Iterator[None]:
    """Hide what ALSA and Wayland print by themselves while SDL looks for a device."""
    try:
        saved = os.dup(2)
    except OSError:  # started without a console
        yield
        return
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
