"""Keyboards and gamepads, turned into the machines' keys and the front end's commands."""

import math

from retro_engine.frontend import keys
from retro_engine.frontend.device import KeyDown, KeyUp, Pad, Stick, Typed
from retro_engine.frontend.keys import ARROWS, DigitKey, Input, PadButton

# The CPC firmware's figures, in seconds.
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.6, 0.04

_NAMED = {
    **{f"Arrow{arrow.title()}": arrow for arrow in ARROWS},
    **{f"F{number}": f"F{number}" for number in range(1, 13)},
    "Enter": "ENTER",
    "Escape": "ESC",
    "Backspace": "BACKSPACE",
    "Delete": "DELETE",
    "End": "COPY",
    "Tab": keys.PANEL,
    "PageDown": keys.STEP,
    "Pause": keys.PAUSE,
}
_WITH_CONTROL = {
    "z": keys.UNDO,
    "y": keys.REDO,
    "m": keys.MUTE,
    "p": keys.PRUNING,
    "r": keys.RESUME,
    "l": keys.LEVEL,
    "o": keys.GAMES,
    "g": keys.LANGUAGE,
    "b": keys.SCANLINES,
    "u": keys.FLASHES,
    "e": keys.TEXT_SIZE,
}
_REPEATING = (*ARROWS, "BACKSPACE", "DELETE", "COPY", keys.STEP)
_PAD = {
    **{arrow: arrow for arrow in ARROWS},
    "A": "ENTER", "B": "ESC", "X": keys.HINT, "Y": keys.HELP,
    "LB": keys.UNDO, "RB": keys.REDO, "BACK": " ", "START": " ",
}  # fmt: skip
_FIRE = {"A": "FIRE", "X": "FIRE 2"}
_DIRECTIONS = {step: name for name, step in ARROWS.items()}
_STICK_PUSHED, _STICK_RELEASED = 0.6, 0.3


class Bindings:
    def __init__(self) -> None:
        self.repeat_at = math.inf
        self.down: dict[str, str] = {}  # what is held, by its place
        self._held: Input = ""
        self._held_by = ""  # a key's place, or a pad's button
        self._digit: str | None = None  # on the key that has just gone down, until its text comes
        self._digit_is_down = False  # its text has come, and must not repeat
        self._pushed: dict[int, str] = {}  # by the stick's axis

    def translate(self, signal: KeyDown | KeyUp | Typed | Pad | Stick, now: float) -> list[Input]:
        match signal:
            case KeyDown():
                key, self._digit = _key_for(signal), _digit_on(signal)
                self._digit_is_down = False
                named = signal.key.upper() if signal.key in ("Shift", "Control") else signal.key
                held = key.digit if isinstance(key, DigitKey) else key
                self.down[signal.place] = self._digit or held or named
                return self._press(key, signal.place, now)
            case Typed(text):
                return self._from_text(text)
            case Pad(button, True):
                self.down[button] = _FIRE.get(button, _PAD[button])
                return self._press(PadButton(_PAD[button]), button, now)
            case Stick(axis, value):
                return self._from_stick(axis, value, now)
        self._release(signal.place if isinstance(signal, KeyUp) else signal.button)
        return []

    def _from_text(self, text: str) -> list[Input]:
        """Every character comes from here, so that every layout and its dead keys work."""
        if self._digit_is_down or not text:
            return []
        digit, self._digit = self._digit, None
        self._digit_is_down = digit is not None
        return [*text[:-1], DigitKey(digit, text[-1]) if digit else text[-1]]

    def repeated(self, now: float) -> Input | None:
        """A held arrow, when it is due again. Enter never repeats."""
        if now < self.repeat_at:
            return None
        self.repeat_at = now + _REPEAT_INTERVAL
        return self._held

    def _press(self, key: Input | None, place: str, now: float) -> list[Input]:
        self._held, self._held_by = key or "", place
        name = key.digit if isinstance(key, DigitKey) else keys.key_of(self._held)
        self.repeat_at = now + _REPEAT_DELAY if name in _REPEATING else math.inf
        return [key] if key else []

    def _release(self, place: str) -> None:
        self.down = {other: key for other, key in self.down.items() if place not in (other, "")}
        if place in (self._held_by, ""):
            self.repeat_at, self._digit, self._digit_is_down = math.inf, None, False

    def _from_stick(self, axis: int, value: float, now: float) -> list[Input]:
        if axis in self._pushed and abs(value) < _STICK_RELEASED:
            self._release(self._pushed.pop(axis))
        elif axis not in self._pushed and abs(value) > _STICK_PUSHED:
            step = 1 if value > 0 else -1
            arrow = self._pushed[axis] = _DIRECTIONS[(0, step) if axis else (step, 0)]
            self.down[arrow] = arrow
            return self._press(PadButton(arrow), arrow, now)
        return []


def _digit_on(down: KeyDown) -> str | None:
    if down.alt or down.control:
        return None
    if down.place.startswith("Numpad") and down.key.isdecimal():
        return down.key
    return down.place[-1] if down.place.startswith("Digit") else None


def _key_for(down: KeyDown) -> str | DigitKey | None:
    name = _NAMED.get(down.key)
    if down.alt:  # Alt+Tab is the desktop's; what AltGr makes comes as text
        return keys.FULL_SCREEN if name == "ENTER" else None
    if down.control:
        # A Russian or Greek layout has no Z: there, a shortcut is the key in Z's usual place.
        latin = down.key and down.key.isascii()
        letter = (down.key if latin else down.place.removeprefix("Key")).lower()
        return keys.STAFF_EXIT if letter == "q" and down.shift else _WITH_CONTROL.get(letter)
    return DigitKey(name, f"SHIFT+{name}") if down.shift and name in ARROWS else name
