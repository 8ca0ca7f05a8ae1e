"""Numbers as Turbo Pascal writes them and reads them."""

import re

from retro_engine.languages.pascal.reals import SIX_BYTES, TooLarge
from retro_engine.languages.pascal.runtime.memory import signed_word

USUAL_WIDTH = 18  # of a real
_MOST_DECIMALS = 24
# The longest start of a text that could become a number.
_INTEGER_SO_FAR = re.compile(rb"-?(\$[0-9A-Fa-f]*|[0-9]*)")
_REAL_SO_FAR = re.compile(rb"-?([0-9]+(\.[0-9]*)?([Ee][-+]?[0-9]*)?)?")


class NotANumber(ValueError):
    def __init__(self, position: int) -> None:
        self.position = position  # of the first character at fault, from 1


def real_as_text(value: float, width: int, decimals: int) -> bytes:
    """With decimals from 0 to 24 it has a fixed point. Else its width says how many digits show."""
    sign = "-" if value < 0 else ""
    if 0 <= decimals <= _MOST_DECIMALS:
        digits = _with_a_fixed_point(abs(value), decimals)
    else:
        room = width - len(sign) - len("0.E+00")
        digits = f"{abs(value):.{max(1, min(room, SIX_BYTES.digits - 1))}E}"
    return (sign + digits).rjust(width).encode()


def _with_a_fixed_point(value: float, decimals: int) -> str:
    """Past the eleventh digit come zeros, and a half is rounded up."""
    mantissa, _, exponent = f"{value:.{SIX_BYTES.digits - 1}E}".partition("E")
    known = int(mantissa.replace(".", ""))
    shift = int(exponent) - (SIX_BYTES.digits - 1) + decimals
    scaled = known * 10**shift if shift >= 0 else (known + 10**-shift // 2) // 10**-shift
    whole, fraction = divmod(scaled, 10**decimals)
    return f"{whole}.{fraction:0{decimals}}" if decimals else str(whole)


def _check(text: bytes, so_far: re.Pattern[bytes]) -> None:
    start = so_far.match(text)
    assert start
    if start.end() < len(text):
        raise NotANumber(start.end() + 1)


def integer_in(text: bytes) -> int:
    """Raises NotANumber."""
    _check(text, _INTEGER_SO_FAR)
    is_hexadecimal = b"$" in text
    try:
        value = int(text.replace(b"$", b""), 16 if is_hexadecimal else 10)
    except ValueError:
        raise NotANumber(len(text) + 1) from None
    if abs(value) > (0xFFFF if is_hexadecimal else 0x7FFF):
        raise NotANumber(len(text))
    return signed_word(value)


def real_in(text: bytes) -> float:
    """Raises NotANumber."""
    _check(text, _REAL_SO_FAR)
    try:
        return SIX_BYTES.rounded(float(text))
    except ValueError:
        raise NotANumber(len(text) + 1) from None
    except TooLarge:
        raise NotANumber(len(text)) from None
