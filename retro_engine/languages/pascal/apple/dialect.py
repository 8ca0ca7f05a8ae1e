"""Apple Pascal 1.2."""

from retro_engine.languages.pascal.apple import units
from retro_engine.languages.pascal.apple.spelling import SPELLING
from retro_engine.languages.pascal.dialect import Dialect, Unit
from retro_engine.languages.pascal.runtime.files import Files
from retro_engine.languages.pascal.runtime.standard import Numbers, Storage, Strings
from retro_engine.languages.pascal.runtime.text import TextFiles

_PAST_THE_GRAPHICS_PAGE = 0x4000 // 2

APPLE_PASCAL = Dialect(
    SPELLING,
    (Strings, Numbers, Storage, Files, TextFiles, units.Devices),
    {
        "TURTLEGRAPHICS": Unit(units.TurtleGraphics, [units.SCREENCOLOR], _PAST_THE_GRAPHICS_PAGE),
        "APPLESTUFF": Unit(units.AppleStuff),
        "TRANSCEND": Unit(units.Transcend),
    },
)
