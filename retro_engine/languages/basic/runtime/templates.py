"""The templates of PRINT USING and DEC$."""

import re
from collections.abc import Iterator, Sequence

from retro_engine.languages.basic.errors import IMPROPER, MISMATCH, BasicError
from retro_engine.languages.basic.numbers import digits_of

_FIELD = re.compile(
    rb"""(?P<string>!|&|\\[ ]*\\)
    | (?P<plus>\+)?
      (?P<whole>(?P<stars>\*\*)?(?P<money>(?(stars)[$\xa3]|(?:\$\$|\xa3\xa3)))?(?:\#[\#,]*)?)
      (?(stars)|(?(money)|(?:(?<=[\#,])|(?=\.\#))))
      (?P<decimals>\.\#*)?(?P<exponent>\^{4})?(?(plus)|(?P<sign>[-+])?)
    | _(?P<escaped>.) | (?P<plain>.)""",
    re.VERBOSE | re.DOTALL,
)


def formatted(template: bytes, values: Sequence[float | bytes]) -> Iterator[bytes]:
    """The template is used again while values are left, and stops at a field that has none."""
    parts, left = [part for part in _FIELD.finditer(template) if part[0]], list(values)
    if all(part["escaped"] or part["plain"] for part in parts):
        raise BasicError(IMPROPER)
    while left:
        for part in parts:
            if literal := part["escaped"] or part["plain"]:
                yield literal
            elif not left:
                return
            else:
                yield _field(part, left.pop(0))


def _field(field: re.Match[bytes], value: float | bytes) -> bytes:
    if isinstance(value, bytes) != bool(field["string"]):
        raise BasicError(MISMATCH)
    if isinstance(value, bytes):
        return value if field[0] == b"&" else value[: len(field[0])].ljust(len(field[0]))
    if len(field[0]) > 30:
        raise BasicError(IMPROPER)
    text = _number(field, value).encode("latin-1")
    if len(text) > len(field[0]):
        return b"%" + text
    return text.rjust(len(field[0]), b"*" if field["stars"] else b" ")


def _number(field: re.Match[bytes], value: float) -> str:
    decimals = max(0, len(field["decimals"] or b"") - 1)
    sign = "-" if value < 0 else "+" if b"+" in (field["plus"], field["sign"]) else ""
    before, after = ("", sign or " ") if field["sign"] else (sign, "")
    before += (field["money"] or b"")[:1].decode("latin-1")
    digits, point = digits_of(value)
    exponent = ""
    if field["exponent"]:
        # Unless the sign has a place of its own, it takes that of a digit.
        places = max(not decimals, len(field["whole"]) - (not (field["plus"] or field["sign"])))
        digits, point = digits_of(value, max(1, min(9, places + decimals)))
        exponent, point = f"E{point - places if value else 0:+03}", places
    scaled = int(digits.ljust(point + decimals + 1, "0")[: max(0, point + decimals + 1)] or 0)
    whole, fraction = divmod((scaled + 5) // 10, 10**decimals)
    text = f"{whole:,}" if b"," in field["whole"] else str(whole)
    room = len(field["whole"]) + bool(field["plus"]) - len(before)
    if not whole and decimals and (room < 1 or exponent):
        text = ""
    shown = f".{fraction:0{decimals}}" if decimals else "." if field["decimals"] else ""
    return before + text + shown + exponent + after
