"""SDL's keyboard events, under the names that the front end knows."""

import sys
from string import ascii_uppercase

from retro_engine.frontend.device import KeyDown, KeyUp, Signal, Typed
from retro_engine.hosts.window.sdl import pygame

_NAMES = {
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_TAB: "Tab",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_PAUSE: "Pause",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}
_PLACES = {
    **{code: f"Key{letter}" for code, letter in enumerate(ascii_uppercase, pygame.KSCAN_A)},
    **{code: f"Digit{digit}" for code, digit in enumerate("1234567890", pygame.KSCAN_1)},
    **{code: f"Numpad{digit}" for code, digit in enumerate("1234567890", pygame.KSCAN_KP_1)},
}
_WITHOUT_NUM_LOCK = {
    "Numpad8": "ArrowUp",
    "Numpad2": "ArrowDown",
    "Numpad4": "ArrowLeft",
    "Numpad6": "ArrowRight",
    "Numpad3": "PageDown",
}


def signals(event: pygame.event.Event) -> list[Signal]:
    if event.type == pygame.KEYDOWN:
        control = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))
        shift, alt = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & pygame.KMOD_ALT)
        return [KeyDown(_key(event, control), _place(event), control, shift, alt)]
    if event.type == pygame.KEYUP:
        return [KeyUp(_place(event))]
    if event.type == pygame.TEXTINPUT:
        return [Typed(event.text)]
    return [KeyUp("")] if event.type == pygame.WINDOWFOCUSLOST else []


def _place(event: pygame.event.Event) -> str:
    return _PLACES.get(event.scancode) or f"Scan{event.scancode}"


def _key(event: pygame.event.Event, control: bool) -> str:
    place = _place(event)
    if place.startswith("Numpad"):  # a Mac has no Num Lock
        digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"
        return place[-1] if digits else _WITHOUT_NUM_LOCK.get(place, "")
    if control:  # the key's text is a control code then
        return _NAMES.get(event.key) or (chr(event.key) if 32 < event.key < 0x10000 else "")
    return _NAMES.get(event.key) or str(event.unicode)
