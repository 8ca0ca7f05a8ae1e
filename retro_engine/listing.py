"""Your own listing: the public surface for a program of a few lines. See docs/your-listing.md."""

from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.own_listing import run

__all__ = ["Apple2", "Cpc", "run"]
