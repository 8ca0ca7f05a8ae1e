"""Importing pygame quickly and quietly. Every other module of the window takes it from here."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# pygame imports these if it can, for features that we do not use, and starts five times slower.
_unwanted = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
sys.modules.update(dict.fromkeys(_unwanted))  # type: ignore[arg-type]
try:
    import pygame
finally:
    for _name in _unwanted:
        del sys.modules[_name]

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
