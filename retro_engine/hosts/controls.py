"""Keyboards and gamepads, turned into the machines' keys."""

from retro_engine.hosts.sdl import pygame
from retro_engine.machines import events
from retro_engine.machines.events import ARROWS, DigitKey, Input, PadButton

# The CPC firmware's figures, in seconds.
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.6, 0.04

_NAMED = {
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    pygame.K_RETURN: "ENTER",
    pygame.K_KP_ENTER: "ENTER",
    pygame.K_ESCAPE: "ESC",
    pygame.K_BACKSPACE: "BACKSPACE",
    pygame.K_TAB: events.PANEL,
    pygame.K_PAGEDOWN: events.STEP,
    pygame.K_PAUSE: events.PAUSE,
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}
_WITH_CONTROL = {
    pygame.K_z: events.UNDO,
    pygame.K_y: events.REDO,
    pygame.K_m: events.MUTE,
    pygame.K_p: events.PRUNING,
    pygame.K_r: events.RESUME,
    pygame.K_l: events.LEVEL,
}
_DIGIT_ROW = dict(enumerate("1234567890", start=pygame.KSCAN_1))
_KEYPAD = dict(enumerate("1234567890", start=pygame.KSCAN_KP_1))
_REPEATING = (*ARROWS, "BACKSPACE", events.STEP)

# A, B, X, Y, the shoulders, Back and Start; then the cross of pads that report it as buttons.
_BUTTONS = {
    0: "ENTER", 1: "ESC", 2: events.HINT, 3: events.HELP, 4: events.UNDO, 5: events.REDO,
    6: " ", 7: " ", 9: events.UNDO, 10: events.REDO, 11: "UP", 12: "DOWN", 13: "LEFT", 14: "RIGHT",
}  # fmt: skip
_DIRECTIONS = {step: name for name, step in ARROWS.items()}
_STICK_PUSHED, _STICK_RELEASED = 0.6, 0.3


class Controls:
    def __init__(self) -> None:
        self.pads: dict[int, pygame.joystick.JoystickType] = {}
        self._held: Input | None = None
        self._repeat_at = 0.0
        self._digit_is_down = False
        self._pushed: set[int] = set()

    def translate(self, event: pygame.event.Event, now: float) -> list[Input]:
        found = self._from_keyboard(event) or self._from_pad(event)
        for item in found:
            self._held = item if events.key_of(item) in _REPEATING else None
            self._repeat_at = now + _REPEAT_DELAY
        return found

    def repeated(self, now: float) -> Input | None:
        """A held arrow, when it is due again. Enter never repeats."""
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + _REPEAT_INTERVAL
        return self._held

    def _from_keyboard(self, event: pygame.event.Event) -> list[Input]:
        if event.type == pygame.KEYDOWN:
            key = _pressed(event)
            self._digit_is_down = isinstance(key, DigitKey)
            return [key] if key else []
        if event.type == pygame.TEXTINPUT and not self._digit_is_down:
            return list(event.text)  # letters come from here, so that every layout works
        if event.type == pygame.KEYUP:
            if event.scancode in _DIGIT_ROW or event.scancode in _KEYPAD:
                self._digit_is_down = False
            if _NAMED.get(event.key) == self._held:
                self._held = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held, self._digit_is_down = None, False
        return []

    def _from_pad(self, event: pygame.event.Event) -> list[Input]:
        key = None
        if event.type == pygame.JOYBUTTONDOWN:
            key = _BUTTONS.get(event.button)
        elif event.type == pygame.JOYHATMOTION:
            self._held = None
            key = _DIRECTIONS.get((event.value[0], -event.value[1]))
        elif event.type == pygame.JOYAXISMOTION and event.axis < 2:
            key = self._from_stick(event.axis, event.value)
        elif event.type == pygame.JOYBUTTONUP:
            self._held = None
        elif event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self.pads.pop(event.instance_id, None)
            self._held = None
        return [PadButton(key)] if key else []

    def _from_stick(self, axis: int, value: float) -> str | None:
        if axis in self._pushed and abs(value) < _STICK_RELEASED:
            self._pushed.remove(axis)
            self._held = None
        elif axis not in self._pushed and abs(value) > _STICK_PUSHED:
            self._pushed.add(axis)
            step = 1 if value > 0 else -1
            return _DIRECTIONS[(0, step) if axis else (step, 0)]
        return None

    def _plug_in(self, index: int) -> None:
        try:
            pad = pygame.joystick.Joystick(index)
        except pygame.error:  # unplugged again already
            return
        self.pads[pad.get_instance_id()] = pad


def _pressed(event: pygame.event.Event) -> Input | None:
    alt, control = event.mod & pygame.KMOD_ALT, event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    name = _NAMED.get(event.key)
    if alt and name:  # Alt+Tab and Alt+F4 belong to the desktop
        return events.FULL_SCREEN if name == "ENTER" else None
    if control and not alt:  # Windows reports AltGr as both
        if event.key == pygame.K_q and event.mod & pygame.KMOD_SHIFT:
            return events.STAFF_EXIT
        return _WITH_CONTROL.get(event.key)
    if digit := _KEYPAD.get(event.scancode):
        return DigitKey(digit, digit)
    if digit := _DIGIT_ROW.get(event.scancode):
        return DigitKey(digit, getattr(event, "unicode", "") or digit)
    return name
