"""Apple Pascal 1.2."""

from retro_engine.languages.pascal.apple import units
from retro_engine.languages.pascal.dialect import Dialect, Unit
from retro_engine.languages.pascal.runtime.files import Files
from retro_engine.languages.pascal.runtime.standard import Numbers, Storage, Strings
from retro_engine.languages.pascal.runtime.text import TextFiles
from retro_engine.languages.pascal.syntax.scanner import Spelling

_RESERVED = """
    AND ARRAY BEGIN CASE CONST DIV DO DOWNTO ELSE END EXTERNAL FILE FOR FORWARD FUNCTION GOTO IF
    IMPLEMENTATION IN INTERFACE LABEL MOD NIL NOT OF OR PACKED PROCEDURE PROGRAM RECORD REPEAT
    SEGMENT SET THEN TO TYPE UNIT UNTIL USES VAR WHILE WITH
"""
_PAST_THE_GRAPHICS_PAGE = 0x4000 // 2

APPLE_PASCAL = Dialect(
    Spelling(letters_that_count=8, reserved=_RESERVED.split()),
    (Strings, Numbers, Storage, Files, TextFiles, units.Devices),
    {
        "TURTLEGRAPHICS": Unit(units.TurtleGraphics, [units.SCREENCOLOR], _PAST_THE_GRAPHICS_PAGE),
        "APPLESTUFF": Unit(units.AppleStuff),
        "TRANSCEND": Unit(units.Transcend),
    },
)
