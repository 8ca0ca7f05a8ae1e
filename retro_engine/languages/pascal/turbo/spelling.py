"""Turbo Pascal's rules for words."""

from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.reals import SIX_BYTES
from retro_engine.languages.pascal.syntax.scanner import Spelling
from retro_engine.languages.pascal.syntax.tokens import Options
from retro_engine.languages.pascal.turbo import mistakes
from retro_engine.machines.cpc import characters

_RESERVED = """
    AND ARRAY BEGIN CASE CONST DIV DO DOWNTO ELSE END FILE FOR FORWARD FUNCTION GOTO IF IN LABEL MOD
    NIL NOT OF OR PACKED PROCEDURE PROGRAM RECORD REPEAT SET SHL SHR THEN TO TYPE UNTIL VAR WHILE
    WITH XOR
"""


def codes_of(text: str) -> bytes:
    """Control codes stay as they are, and ○ or ╭ becomes the CPC's own character."""
    return b"".join(c.encode() if c.isascii() else characters.encode(c) for c in text)


def text_from(codes: bytes) -> str:
    return "".join(chr(code) if code < 128 else characters.decode(bytes([code])) for code in codes)


SPELLING = Spelling(
    letters_that_count=127,
    reserved=_RESERVED.split(),
    refused=mistakes.REFUSED_WORDS,
    extras=frozenset(Extra) - {Extra.LONG_INTEGERS},
    options=Options(checks_ranges=False, allows_goto=True),
    reals=SIX_BYTES,
    codes_of=codes_of,
)
