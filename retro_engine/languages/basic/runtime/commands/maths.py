"""The functions of numbers and strings. Their costs are measured, or guessed from their like."""

import math
from collections.abc import Callable

from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.errors import (
    DIVISION,
    IMPROPER,
    MISMATCH,
    OVERFLOW,
    TOO_LONG,
    BasicError,
)
from retro_engine.languages.basic.numbers import integer, nearest, ranged, unsigned
from retro_engine.languages.basic.runtime import templates
from retro_engine.languages.basic.runtime.state import FIRST_RANDOM, Runtime, command, function
from retro_engine.languages.basic.runtime.variables import INTEGER, REAL, STRING

_PI = numbers.real(math.pi)


def _positive(x: float) -> float:
    if x <= 0:
        raise BasicError(IMPROPER)
    return x


def _instr(*arguments: float | bytes) -> int:
    match arguments:
        case bytes(text), bytes(wanted):
            start = 1
        case int(first) | float(first), bytes(text), bytes(wanted):
            start = ranged(first, 1)
        case _:
            raise BasicError(MISMATCH)
    return text.find(wanted, start - 1) + 1 if start <= len(text) else 0


def _asc(text: bytes) -> int:
    if not text:
        raise BasicError(IMPROPER)
    return text[0]


def _val(text: bytes) -> float:
    if found := numbers.read(text):
        return found[0]
    if text.strip()[:1] in (b"&", b"-", b"+", b"."):
        raise BasicError(MISMATCH)
    return 0


def _round(x: float, places: float = 0) -> float:
    scale = 10.0 ** ranged(places, -39, 39)
    return nearest(numbers.real(x * scale)) / scale if abs(x * scale) < 2**32 else x


def _string(count: float, letter: float | bytes) -> bytes:
    return bytes([_asc(letter) if isinstance(letter, bytes) else ranged(letter)]) * ranged(count)


def _in_base(letter: str) -> Callable[[float, float], bytes]:
    return lambda x, width=0: f"{unsigned(x):0{ranged(width, 0, 16)}{letter}}".encode()  # type: ignore[misc]


def signed_text(x: float) -> bytes:
    return f"{' ' * (x >= 0)}{numbers.written(x)}".encode()


_PURE: dict[str, tuple[str, str, float, Callable[..., float | bytes]]] = {
    "ABS": ("n", REAL, 0.4, abs),
    "ASC": ("s", INTEGER, 0.4, _asc),
    "BIN$": ("n?n", STRING, 2, _in_base("b")),
    "CHR$": ("n", STRING, 0.5, lambda code: bytes([ranged(code)])),
    "CINT": ("n", INTEGER, 0.6, integer),
    "CREAL": ("n", REAL, 0.4, float),
    "DEC$": ("ns", STRING, 8, lambda x, template: b"".join(templates.formatted(template, [x]))),
    "EXP": ("n", REAL, 14, lambda x: math.exp(min(x, 100))),
    "FIX": ("n", REAL, 0.8, math.trunc),
    "HEX$": ("n?n", STRING, 1.2, _in_base("X")),
    "INSTR": ("xx?x", INTEGER, 1, _instr),
    "INT": ("n", REAL, 0.8, math.floor),
    "LEFT$": ("sn", STRING, 0.7, lambda text, count: text[: ranged(count)]),
    "LEN": ("s", INTEGER, 0.4, len),
    "LOG": ("n", REAL, 12.3, lambda x: math.log(_positive(x))),
    "LOG10": ("n", REAL, 13, lambda x: math.log10(_positive(x))),
    "LOWER$": ("s", STRING, 0.8, bytes.lower),
    "MAX": ("n*", REAL, 0.6, lambda *values: max(values)),
    "MID$": ("sn?n", STRING, 0.8, lambda s, at, count=255: s[ranged(at, 1) - 1 :][: ranged(count)]),
    "MIN": ("n*", REAL, 0.6, lambda *values: min(values)),
    "PI": ("", REAL, 0.3, lambda: _PI),
    "RIGHT$": ("sn", STRING, 0.7, lambda text, count: text[max(0, len(text) - ranged(count)) :]),
    "ROUND": ("n?n", REAL, 1.2, _round),
    "SGN": ("n", INTEGER, 0.4, lambda x: (x > 0) - (x < 0)),
    "SPACE$": ("n", STRING, 0.6, lambda count: b" " * ranged(count)),
    "SQR": ("n", REAL, 26.2, lambda x: x and math.sqrt(_positive(x))),
    "STR$": ("n", STRING, 4, signed_text),
    "STRING$": ("nx", STRING, 0.8, _string),
    "UNT": ("n", INTEGER, 0.6, lambda x: numbers.signed(unsigned(x))),
    "UPPER$": ("s", STRING, 0.8, bytes.upper),
    "VAL": ("s", REAL, 3, _val),
}
for _name, (_takes, _gives, _ms, _pure) in _PURE.items():
    function(_name, _takes, _gives, _ms)(lambda _, *values, pure=_pure: pure(*values))


def _sine(run: Runtime, angle: float, quarters: int) -> float:
    """The firmware counts in half turns, so a right angle gives exactly 0 or 1."""
    half_turns = run.real(angle / (180 if run.in_degrees else _PI))
    if abs(half_turns) >= 2**31:
        raise BasicError(IMPROPER)
    if 2 * half_turns % 1 == 0:
        return (0, 1, 0, -1)[(int(2 * half_turns) + quarters) % 4]
    radians = math.radians(angle % 360) if run.in_degrees else angle
    return math.cos(radians) if quarters else math.sin(radians)


function("SIN", "n", REAL, 14)(lambda run, angle: _sine(run, angle, 0))
function("COS", "n", REAL, 14)(lambda run, angle: _sine(run, angle, 1))
function("TAN", "n", REAL, 30)(lambda run, a: divide(run, _sine(run, a, 0), _sine(run, a, 1)))
function("ATN", "n", REAL, 22)(
    lambda run, x: math.atan(x) * (180 / math.pi if run.in_degrees else 1)
)
command("DEG")(lambda run: setattr(run, "in_degrees", True))
command("RAD")(lambda run: setattr(run, "in_degrees", False))


@function("RND", "?n", REAL, 1.16)
def _rnd(run: Runtime, x: float = 1) -> float:
    if x < 0:
        seed(run, -x)
    if x:
        high, low = divmod(run.random, 1 << 16)
        run.random = ((low + 1) * 0x8965 + (high * (0x8965 + 0x6C07) + 0x6C07 << 16)) % 2**32
    return run.random / 2**32


def seed(run: Runtime, x: float) -> None:
    run.random = FIRST_RANDOM ^ int.from_bytes(numbers.packed(run.real(x))[:4], "little")


# The operators that need more than Python's own


def divide(run: Runtime, a: float, b: float) -> float:
    return run.real(a / b) if b else run.mild_error(DIVISION, a)


def power(run: Runtime, a: float, b: float) -> float:
    run.owed += 23.2 if b % 1 else 0  # a whole power is only a few products
    if a < 0 and b % 1:
        raise BasicError(IMPROPER)
    if not a and b < 0:
        return run.mild_error(DIVISION, 1)
    try:
        return run.real(math.pow(a, b))
    except OverflowError:
        return run.mild_error(OVERFLOW, 1)


def quotient(run: Runtime, a: float, b: float) -> int:
    if not integer(b):
        raise BasicError(DIVISION)
    return int(integer(a) / integer(b))


def remainder(run: Runtime, a: float, b: float) -> int:
    return integer(a) - quotient(run, a, b) * integer(b)


def join(run: Runtime, a: bytes, b: bytes) -> bytes:
    if len(a) + len(b) > 255:
        raise BasicError(TOO_LONG)
    return a + b


def overwrite(run: Runtime, text: bytes, at: float, count: float, new: bytes) -> bytes:
    """MID$ on the left of "=", which never changes the length."""
    start = ranged(at, 1, len(text)) - 1
    new = new[: min(ranged(count), len(text) - start)]
    return text[:start] + new + text[start + len(new) :]
