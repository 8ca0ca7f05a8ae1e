"""What a player can do. A key is a string: one character, or a name such as "ENTER"."""

import re
from typing import NamedTuple

from retro_engine.errors import InputError, quoted
from retro_engine.language import Text, verbatim


class Click(NamedTuple):
    """A mouse click, in screen pixels from the top left."""

    x: int
    y: int


class DigitKey(NamedTuple):
    """A key of the digit row: on a French keyboard, 2 in a move but é in a name."""

    digit: str
    text: str


class PadButton(NamedTuple):
    """A gamepad's button. It stands for `key`, unless the screen has a better use for it."""

    key: str


class Wait(NamedTuple):
    ms: float


Event = str | Click
Input = Event | DigitKey | PadButton

ARROWS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
NAMED_KEYS = (*ARROWS, "ENTER", "ESC", "BACKSPACE")

HELP, HINT, UNDO, REDO, SAVE, SLOWER, FASTER, PAUSE, LOAD, MONITOR, FULL_SCREEN, SCREENSHOT = (
    f"F{number}" for number in range(1, 13)
)
PANEL, STEP = "TAB", "PAGEDOWN"
MUTE, PRUNING, RESUME, LEVEL = "CTRL+M", "CTRL+P", "CTRL+R", "CTRL+L"
STAFF_EXIT = "CTRL+SHIFT+Q"

# These wait their turn among the game's keys; the others act at once, in the host.
GAME_COMMANDS = (HELP, HINT, UNDO, REDO, SAVE, LOAD, RESUME, LEVEL, PRUNING)
HOST_CONTROLS = (
    SLOWER, FASTER, PAUSE, MONITOR, FULL_SCREEN, SCREENSHOT, PANEL, STEP, MUTE, STAFF_EXIT
)  # fmt: skip

# At a kiosk, nothing may touch a file, leave full screen, or stop the clock that takes it back.
FILE_COMMANDS = (SAVE, LOAD, RESUME)
LOCKED_CONTROLS = (SCREENSHOT, FULL_SCREEN, PAUSE, STEP, SLOWER, FASTER)

# What F1 lists in every program.
COMMON_KEYS = {
    HINT: Text("conseil", "hint"),
    UNDO: Text("annuler (Ctrl+Z)", "undo (Ctrl+Z)"),
    REDO: Text("rétablir (Ctrl+Y)", "redo (Ctrl+Y)"),
    SAVE: Text("sauvegarde rapide", "quick save"),
    LOAD: Text("la recharger", "quick load"),
    RESUME: Text("reprendre la partie gardée", "resume the kept game"),
    LEVEL: Text("niveau suivant", "next level"),
    SLOWER: Text("plus lent", "slower"),
    FASTER: Text("plus vite", "faster"),
    PAUSE: verbatim("pause"),
    MUTE: Text("couper le son", "mute"),
    MONITOR: Text("autre moniteur", "next monitor"),
    FULL_SCREEN: Text("plein écran (Alt+Entrée)", "full screen (Alt+Enter)"),
    SCREENSHOT: Text("capture d'écran", "screenshot"),
    PANEL: Text("voir dans la machine", "look inside the machine"),
    STEP: Text("un appel à la fois", "step one call"),
    PRUNING: Text("élagage oui / non", "pruning on / off"),
}

_KEY_LABELS = {
    "ARROWS": Text("Flèches", "Arrows"),
    "LEFT/RIGHT": Text("Gauche/Droite", "Left/Right"),
    "UP/DOWN": Text("Haut/Bas", "Up/Down"),
    "CLICK": Text("Clic", "Click"),
    "ENTER": Text("Entrée", "Enter"),
    "ESC": Text("Échap", "Esc"),
    "SPACE": Text("Espace", "Space"),
    STEP: Text("Page suiv.", "Page Down"),
}


def key_of(event: Input) -> str:
    """The key that an event is, or that a button stands for; else nothing."""
    return event.key if isinstance(event, PadButton) else event if isinstance(event, str) else ""


def key_label(key: str) -> Text:
    """A key's name as the keyboard prints it."""
    return _KEY_LABELS.get(key) or verbatim(key.title() if key in COMMON_KEYS else key)


def parse_keys(tokens: str) -> list[Input | Wait]:
    """The input that `--keys` describes."""
    return [event for token in tokens.split() for event in _parse_token(token)]


def _parse_token(token: str) -> list[Input | Wait]:
    kind, colon, value = token.partition(":")
    if token in NAMED_KEYS or token == "SPACE":
        return [" " if token == "SPACE" else token]
    if not colon or kind not in ("key", "click", "wait"):
        return list(token)
    if kind == "key" and value.upper() in (*NAMED_KEYS, *GAME_COMMANDS, *HOST_CONTROLS):
        return [value.upper()]
    if kind == "click" and (found := re.fullmatch(r"(-?\d{1,9}),(-?\d{1,9})", value)):
        return [Click(int(found[1]), int(found[2]))]
    if kind == "wait" and re.fullmatch(r"\d{1,10}(\.\d+)?", value):
        return [Wait(float(value))]
    example = {"key": "key:F5", "click": "click:80,96", "wait": "wait:500"}[kind]
    raise InputError(f"cannot read {quoted(token)}; write it like {example}")
