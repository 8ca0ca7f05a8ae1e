"""The CPC's keys: the character that each gives, and its number for INKEY and JOY."""

from collections.abc import Collection

KEY_IS_UP = -1
_WITH_SHIFT, _WITH_CONTROL = 32, 128

CODES = {
    "UP": 240, "DOWN": 241, "LEFT": 242, "RIGHT": 243, "ENTER": 13, "BACKSPACE": 127, "ESC": 252,
    "DELETE": 16, "COPY": 224,
}  # fmt: skip

# A key goes by what it types, wherever the player's layout has it.
_KEYS = {
    0: "UP", 1: "RIGHT", 2: "DOWN", 6: "ENTER",
    8: "LEFT", 9: "COPY",
    16: "DELETE", 17: "[", 18: "ENTER", 19: "]", 21: "SHIFT", 22: "\\", 23: "CONTROL",
    24: "^", 25: "-", 26: "@", 27: "p", 28: ";", 29: ":", 30: "/", 31: ".",
    32: "0", 33: "9", 34: "o", 35: "i", 36: "l", 37: "k", 38: "m", 39: ",",
    40: "8", 41: "7", 42: "u", 43: "y", 44: "h", 45: "j", 46: "n", 47: " ",
    48: "6", 49: "5", 50: "r", 51: "t", 52: "g", 53: "f", 54: "b", 55: "v",
    56: "4", 57: "3", 58: "e", 59: "w", 60: "s", 61: "d", 62: "c", 63: "x",
    64: "1", 65: "2", 66: "ESC", 67: "q", 69: "a", 71: "z",
    # The arrows and the space bar are the first joystick too.
    72: "UP", 73: "DOWN", 74: "LEFT", 75: "RIGHT", 76: " ", 77: "FIRE 2", 79: "BACKSPACE",
}  # fmt: skip
_FIRST_KEY_OF_JOYSTICK = {0: 72, 1: 48}


def _is_down(number: int, held: Collection[str]) -> bool:
    """A gamepad's fire button is the space bar."""
    key = _KEYS.get(number)
    if key is None:
        return False
    return key in held or key.upper() in held or (key == " " and "FIRE" in held)


def key_state(number: int, held: Collection[str]) -> int:
    if not _is_down(number, held):
        return KEY_IS_UP
    return (_WITH_SHIFT if "SHIFT" in held else 0) + (_WITH_CONTROL if "CONTROL" in held else 0)


def joystick_state(joystick: int, held: Collection[str]) -> int:
    """A bit each for up, down, left, right and the two buttons."""
    first = _FIRST_KEY_OF_JOYSTICK[joystick]
    return sum(1 << bit for bit in range(6) if _is_down(first + bit, held))
