"""The arithmetic that takes more than a Python operator."""

from retro_engine.language import Text
from retro_engine.languages.pascal.runtime.faults import Fault, RunError

_PAST_A_LONG = 10**36
_LARGE_LONG = Text("Un entier long a 36 chiffres au plus.", "A long integer has 36 digits at most.")


def long(value: int) -> int:
    if abs(value) >= _PAST_A_LONG:
        raise RunError(Fault.INTEGER, _LARGE_LONG)
    return value


def long_quotient(dividend: int, divisor: int) -> int:
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def remainder(dividend: int, divisor: int) -> int:
    """It has the dividend's sign."""
    size = abs(dividend) % abs(divisor)
    return -size if dividend < 0 else size


def members(low: int, high: int) -> int:
    return (2 << high) - (1 << low) if low <= high else 0


def union(*parts: int) -> int:
    whole = 0
    for part in parts:
        whole |= part
    return whole


def is_in(member: int, members: int) -> int:
    return members >> member & 1 if member >= 0 else 0


HELPERS = (long, long_quotient, remainder, members, union, is_in)
