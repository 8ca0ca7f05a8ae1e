"""How each machine keeps a real: how many digits it has, and its bytes."""

import math
from collections.abc import Callable
from struct import Struct
from typing import NamedTuple

_SINGLE = Struct("<f")
_BITS, _BIAS = 40, 128  # of a six-byte real's mantissa and exponent
_TOP_BIT = 1 << _BITS - 1


class TooLarge(OverflowError):
    pass


class RealFormat(NamedTuple):
    size: int  # in bytes
    digits: int
    largest: str  # for messages
    rounded: Callable[[float], float]  # to what the format holds. It raises TooLarge
    packed: Callable[[float], bytes]
    unpacked: Callable[[bytes], float]


def _to_24_bits(value: float) -> float:
    try:
        rounded: float = _SINGLE.unpack(_SINGLE.pack(value))[0]
    except OverflowError:
        raise TooLarge from None
    return rounded


def _from_four_bytes(data: bytes) -> float:
    value: float = _SINGLE.unpack(data)[0]
    return value


def _to_40_bits(value: float) -> float:
    fraction, exponent = math.frexp(value)
    if exponent <= -_BIAS:
        return 0.0
    if exponent > _BIAS or math.isinf(value):
        raise TooLarge
    rounded = math.ldexp(round(fraction * 2**_BITS), exponent - _BITS)
    if abs(rounded) >= 2.0 ** (_BIAS - 1):
        raise TooLarge
    return rounded


def _as_six_bytes(value: float) -> bytes:
    """The exponent, then the mantissa. Its top bit is always set, so the sign takes that place."""
    if not value:
        return bytes(6)
    fraction, exponent = math.frexp(abs(value))
    mantissa = int(fraction * 2**_BITS)
    if value > 0:
        mantissa -= _TOP_BIT
    return bytes([exponent + _BIAS]) + mantissa.to_bytes(5, "little")


def _from_six_bytes(data: bytes) -> float:
    if not data[0]:
        return 0.0
    mantissa = int.from_bytes(data[1:], "little")
    size = math.ldexp(mantissa | _TOP_BIT, data[0] - _BIAS - _BITS)
    return -size if mantissa & _TOP_BIT else size


FOUR_BYTES = RealFormat(4, 6, "3.4E38", _to_24_bits, _SINGLE.pack, _from_four_bytes)
SIX_BYTES = RealFormat(6, 11, "1.7E38", _to_40_bits, _as_six_bytes, _from_six_bytes)
