"""Your own listing: the public surface for a program of a few lines. See docs/your-listing.md."""

from retro_engine.languages.python.running import run
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc

__all__ = ["Apple2", "Cpc", "run"]
