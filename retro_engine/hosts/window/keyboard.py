"""SDL's keyboard events, under the names that the front end knows."""

import sys
from contextlib import suppress

from retro_engine.errors import InputError
from retro_engine.frontend.device import KeyDown, KeyUp, Signal, Typed
from retro_engine.frontend.keys import Pasted
from retro_engine.hosts.window.sdl import pygame
from retro_engine.storage.files import decode

_UTF_8 = "text/plain;charset=utf-8"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NAMES = {
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_END: "End",
    pygame.K_HOME: "Home",
    **dict.fromkeys((pygame.K_LSHIFT, pygame.K_RSHIFT), "Shift"),
    **dict.fromkeys((pygame.K_LCTRL, pygame.K_RCTRL), "Control"),
    pygame.K_TAB: "Tab",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_CAPSLOCK: "CapsLock",
    pygame.K_PAUSE: "Pause",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}
_PLACES = {
    **{code: f"Key{letter}" for code, letter in enumerate(_LETTERS, pygame.KSCAN_A)},
    **{code: f"Digit{digit}" for code, digit in enumerate("1234567890", pygame.KSCAN_1)},
    **{code: f"Numpad{digit}" for code, digit in enumerate("1234567890", pygame.KSCAN_KP_1)},
    pygame.KSCAN_KP_PERIOD: "NumpadDecimal",
    pygame.KSCAN_KP_ENTER: "NumpadEnter",
}
_WITHOUT_NUM_LOCK = {
    "Numpad8": "ArrowUp",
    "Numpad2": "ArrowDown",
    "Numpad4": "ArrowLeft",
    "Numpad6": "ArrowRight",
    "Numpad3": "PageDown",
    "Numpad9": "PageUp",
}


def signals(event: pygame.event.Event) -> list[Signal]:
    if event.type == pygame.KEYDOWN:
        control = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))
        shift, alt = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & pygame.KMOD_ALT)
        if is_shortcut(event, "v"):
            return _pasted()
        return [KeyDown(_key(event, control), _place(event), control, shift, alt)]
    if event.type == pygame.KEYUP:
        return [KeyUp(_place(event))]
    if event.type == pygame.TEXTINPUT:
        return [Typed(event.text)]
    return [KeyUp("")] if event.type == pygame.WINDOWFOCUSLOST else []


def is_shortcut(event: pygame.event.Event, letter: str) -> bool:
    if event.type != pygame.KEYDOWN or event.mod & pygame.KMOD_ALT:
        return False
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    return bool(control) and letter in (_key(event, control=True), _place(event)[3:].lower())


def copy(text: str) -> None:
    """Only pygame-ce has put_text."""
    with suppress(pygame.error, NotImplementedError):
        if put_text := getattr(pygame.scrap, "put_text", None):
            put_text(text)
        else:
            pygame.scrap.init()
            pygame.scrap.put(_UTF_8, text.encode())


def _pasted() -> list[Signal]:
    """Only pygame-ce has get_text; pygame asks by type, and may get none."""
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):
            return [Pasted(get_text())]
        pygame.scrap.init()
        data = pygame.scrap.get(_UTF_8) or b""
        return [Pasted(decode(data).rstrip("\0"))]
    except (pygame.error, NotImplementedError, InputError):
        return []


def _place(event: pygame.event.Event) -> str:
    return _PLACES.get(event.scancode) or f"Scan{event.scancode}"


def _key(event: pygame.event.Event, control: bool) -> str:
    place = _place(event)
    if place.startswith("Numpad") and place[-1].isdigit():  # a Mac has no Num Lock
        digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"
        return place[-1] if digits else _WITHOUT_NUM_LOCK.get(place, "")
    if control:  # the key's text is a control code then
        return _NAMES.get(event.key) or (chr(event.key) if 32 < event.key < 0x10000 else "")
    return _NAMES.get(event.key) or str(event.unicode)
