"""The CPC's keys: the character that each gives, and its number for INKEY and JOY."""

from collections.abc import Collection

CODES = {
    "UP": 240, "DOWN": 241, "LEFT": 242, "RIGHT": 243, "ENTER": 13, "BACKSPACE": 127, "ESC": 252,
    "DELETE": 16, "COPY": 224,
}  # fmt: skip

# A key goes by what it types, wherever the player's layout has it. The arrows and the space bar
# are the first joystick too, and a gamepad is all of those.
_NUMBERS = {
    "UP": (0, 72), "DOWN": (2, 73), "LEFT": (8, 74), "RIGHT": (1, 75), " ": (47, 76),
    "FIRE": (47, 76), "FIRE 2": (77,), "COPY": (9,), "DELETE": (16,), "ENTER": (18, 6),
    "SHIFT": (21,), "CONTROL": (23,), "ESC": (66,), "BACKSPACE": (79,),
    **{key: (number,) for key, number in zip("[]\\", (17, 19, 22))},
    **{key: (number,) for number, key in enumerate("^-@p;:/.09oilkm,87uyhjn", start=24)},
    **{key: (number,) for number, key in enumerate("65rtgfbv43ewsdcx12", start=48)},
    **{key: (number,) for key, number in zip("qaz", (67, 69, 71))},
}  # fmt: skip
_JOYSTICKS = (72, 48)


def _numbers(held: Collection[str]) -> set[int]:
    return {n for key in held for n in _NUMBERS.get(key.lower() if len(key) == 1 else key, ())}


def key_state(number: int, held: Collection[str]) -> int:
    """-1 if the key is up; else 0, plus 32 with Shift and 128 with Control."""
    return 32 * ("SHIFT" in held) + 128 * ("CONTROL" in held) if number in _numbers(held) else -1


def joystick_state(joystick: int, held: Collection[str]) -> int:
    """A bit each for up, down, left, right and the two buttons."""
    down = _numbers(held)
    return sum(1 << bit for bit in range(6) if _JOYSTICKS[joystick] + bit in down)
