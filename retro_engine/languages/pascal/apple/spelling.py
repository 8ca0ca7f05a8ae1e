"""Apple Pascal's rules for words."""

from retro_engine.language import fold
from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.reals import FOUR_BYTES
from retro_engine.languages.pascal.syntax.scanner import Spelling
from retro_engine.languages.pascal.syntax.tokens import Options

_RESERVED = """
    AND ARRAY BEGIN CASE CONST DIV DO DOWNTO ELSE END EXTERNAL FILE FOR FORWARD FUNCTION GOTO IF
    IMPLEMENTATION IN INTERFACE LABEL MOD NIL NOT OF OR PACKED PROCEDURE PROGRAM RECORD REPEAT
    SEGMENT SET THEN TO TYPE UNIT UNTIL USES VAR WHILE WITH
"""


def _codes_of(text: str) -> bytes:
    """The machine has no accents. Control codes stay, since old programs have some."""
    return "".join(c if c.isascii() else fold(c) or "?" for c in text).encode()


SPELLING = Spelling(
    letters_that_count=8,
    reserved=_RESERVED.split(),
    refused={},
    extras=frozenset({Extra.LONG_INTEGERS}),
    options=Options(),
    reals=FOUR_BYTES,
    codes_of=_codes_of,
)
