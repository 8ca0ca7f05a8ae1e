"""Turbo Pascal 3.01A."""

from dataclasses import replace

from retro_engine.languages.pascal.checker import types
from retro_engine.languages.pascal.checker.layout import Layout
from retro_engine.languages.pascal.dialect import Dialect, Speed
from retro_engine.languages.pascal.turbo import files, forms, mistakes, routines, terminal
from retro_engine.languages.pascal.turbo.spelling import SPELLING

_LAYOUT = Layout(
    cell_bytes=1,
    heap_start=0x2000,
    stack_top=0xF000,
    reals=SPELLING.reals,
    largest_member=255,
    packs=False,
)
_BYTE = replace(_LAYOUT.ordinal(0, 255, part_of=types.INTEGER), name="BYTE")

TURBO_PASCAL = Dialect(
    spelling=SPELLING,
    layout=_LAYOUT,
    speed=Speed(general=16, with_reals=2),  # our estimate: only its screen was timed
    error_number=mistakes.error_number,
    operations={"integer MOD": "remainder({0}, {1})", "NOT": "({0} ^ 1)"},
    types=(_LAYOUT.integer, _LAYOUT.real, _BYTE, types.CHAR, types.TEXT),
    console_files=dict.fromkeys(files.DEVICES, types.TEXT),
    functions=forms.FUNCTIONS,
    procedures=forms.PROCEDURES,
    libraries=(
        routines.Strings,
        routines.Numbers,
        routines.Maths,
        routines.Storage,
        terminal.Screen,
        files.Files,
    ),
    units={},
    missing=mistakes.MISSING,
)
