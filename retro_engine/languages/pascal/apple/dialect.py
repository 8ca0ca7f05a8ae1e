"""Apple Pascal 1.2."""

from retro_engine.languages.pascal.apple import forms, routines, units
from retro_engine.languages.pascal.apple.spelling import SPELLING
from retro_engine.languages.pascal.apple.text import TextFiles
from retro_engine.languages.pascal.checker import types
from retro_engine.languages.pascal.checker.layout import Layout
from retro_engine.languages.pascal.dialect import Dialect, Speed, Unit

_PAST_THE_GRAPHICS_PAGE = 0x4000 // 2
_LAYOUT = Layout(
    cell_bytes=2,
    heap_start=0x0C00 // 2,
    stack_top=0xAC00 // 2,
    reals=SPELLING.reals,
    largest_member=511,
    packs=True,
)

APPLE_PASCAL = Dialect(
    spelling=SPELLING,
    layout=_LAYOUT,
    speed=Speed(general=1, with_reals=1),
    error_number=lambda error: error.number,
    operations={},
    types=(
        _LAYOUT.integer,
        _LAYOUT.real,
        _LAYOUT.string(80, name="STRING"),
        types.CHAR,
        types.TEXT,
        types.INTERACTIVE,
    ),
    console_files=dict.fromkeys(("INPUT", "OUTPUT", "KEYBOARD"), types.INTERACTIVE),
    functions=forms.FUNCTIONS,
    procedures=forms.PROCEDURES,
    libraries=(routines.Strings, routines.Numbers, routines.Storage, TextFiles, units.Devices),
    units={
        "TURTLEGRAPHICS": Unit(units.TurtleGraphics, [units.SCREENCOLOR], _PAST_THE_GRAPHICS_PAGE),
        "APPLESTUFF": Unit(units.AppleStuff),
        "TRANSCEND": Unit(units.Transcend),
    },
    missing={},
)
