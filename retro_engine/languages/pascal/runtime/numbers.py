"""The arithmetic that takes more than a Python operator."""

from struct import Struct

from retro_engine.language import Text
from retro_engine.languages.pascal.runtime.faults import Fault, RunError

_SINGLE = Struct("<f")
_PAST_A_LONG = 10**36
_LARGE_REAL = Text("Un réel ne dépasse pas 3.4E38.", "A real does not go past 3.4E38.")
_LARGE_LONG = Text("Un entier long a 36 chiffres au plus.", "A long integer has 36 digits at most.")


def single(value: float) -> float:
    """To the 24 bits that the machine keeps."""
    try:
        rounded: float = _SINGLE.unpack(_SINGLE.pack(value))[0]
    except OverflowError:
        raise RunError(Fault.REAL, _LARGE_REAL) from None
    return rounded


def long(value: int) -> int:
    if abs(value) >= _PAST_A_LONG:
        raise RunError(Fault.INTEGER, _LARGE_LONG)
    return value


def long_quotient(dividend: int, divisor: int) -> int:
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def members(low: int, high: int) -> int:
    return (2 << high) - (1 << low) if low <= high else 0


def union(*parts: int) -> int:
    whole = 0
    for part in parts:
        whole |= part
    return whole


def is_in(member: int, members: int) -> int:
    return members >> member & 1 if member >= 0 else 0


HELPERS = (single, long, long_quotient, members, union, is_in)
