"""What a screen offers, as data. A host paints each key as a button that sends it."""

from typing import NamedTuple

from retro_engine.frontend import keys
from retro_engine.language import ByHand, Text, verbatim
from retro_engine.machines.machine import KEYPAD


class Action(NamedTuple):
    label: Text
    keys: tuple[str, ...] = ()  # one button each
    how: Text | ByHand | None = None  # in place of keys, for what is done on the picture itself
    is_for_visitors: bool = True  # a kiosk's bar leaves the others out, though their keys work
    aims: bool = False  # it does with a cursor what a finger does on a large enough board


def action(label: Text, *sent: str) -> Action:
    return Action(label, sent)


def gesture(label: Text, how: Text | ByHand) -> Action:
    return Action(label, how=how)


def extra(label: Text, *sent: str) -> Action:
    """An action that a visitor at a kiosk can do without."""
    return Action(label, sent, is_for_visitors=False)


def aiming(label: Text, *sent: str) -> Action:
    return Action(label, sent, is_for_visitors=False, aims=True)


CLICK = ByHand(Text("Clic", "Click"), Text("Toucher", "Touch"))

AIM = aiming(Text("viser", "aim"), "LEFT", "UP", "DOWN", "RIGHT")
LEAVE = extra(Text("quitter", "leave"), "ESC")
HELP = extra(Text("aide", "help"), keys.HELP)
HOME = action(verbatim("menu"), keys.HOME)
NEW_GAME = action(Text("nouvelle partie", "new game"), keys.NEW_GAME)
MOVE_THE_CURSOR = action(Text("curseur", "cursor"), "LEFT", "RIGHT")
RUB_OUT = action(Text("effacer", "rub out"), "BACKSPACE")
HINT = action(Text("conseil", "hint"), keys.HINT)
UNDO = action(Text("annuler", "undo"), keys.UNDO)
PAUSE = action(verbatim("pause"), keys.PAUSE)
STEP = action(Text("un pas", "one step"), keys.STEP)
STEP_OVER = action(Text("sans entrer dans l'appel", "over the call"), keys.STEP_OVER)
SLOWER = action(Text("plus lent", "slower"), keys.SLOWER)
FASTER = action(Text("plus vite", "faster"), keys.FASTER)
PRUNING = action(Text("élagage oui / non", "pruning on / off"), keys.PRUNING)
LANGUAGE = action(Text("English", "français"), keys.LANGUAGE)
GAMES = action(Text("parties gardées", "kept games"), keys.GAMES)

IN_EVERY_GAME = (
    HINT,
    UNDO,
    action(Text("rétablir", "redo"), keys.REDO),
    action(Text("sauvegarde rapide", "quick save"), keys.SAVE),
    action(Text("la recharger", "quick load"), keys.LOAD),
    action(Text("reprendre une partie", "resume a game"), keys.RESUME),
    GAMES,
    action(Text("niveau suivant", "next level"), keys.LEVEL),
    PRUNING,
)
EVERYWHERE = (
    SLOWER,
    FASTER,
    PAUSE,
    action(Text("son oui / non", "sound on / off"), keys.MUTE),
    action(Text("autre moniteur", "next monitor"), keys.MONITOR),
    action(Text("lignes de balayage", "scanlines"), keys.SCANLINES),
    action(Text("clignotements", "flashes"), keys.FLASHES),
    action(Text("taille du texte", "text size"), keys.TEXT_SIZE),
    LANGUAGE,
    action(Text("plein écran", "full screen"), keys.FULL_SCREEN),
    action(Text("capture d'écran", "screenshot"), keys.SCREENSHOT),
    action(Text("voir dans la machine", "look inside"), keys.PANEL),
    STEP,
)

_CAPS = {
    "LEFT": verbatim("←"),
    "UP": verbatim("↑"),
    "DOWN": verbatim("↓"),
    "RIGHT": verbatim("→"),
    "ENTER": Text("Entrée", "Enter"),
    "ESC": Text("Échap", "Esc"),
    " ": Text("Espace", "Space"),
    keys.STEP: Text("Page suiv.", "Page Down"),
    keys.STEP_OVER: Text("Maj+Page suiv.", "Shift+Page Down"),
    keys.RUN: Text("Ctrl+Entrée", "Ctrl+Enter"),
    keys.EDIT: Text("Entrée", "Enter"),
    keys.STOP: Text("Échap Échap", "Esc Esc"),
    "PAGEUP": Text("Page préc.", "Page Up"),
    "CAPSLOCK": Text("Verr. maj.", "Caps Lock"),
    keys.CLOSE_HELP: Text("Échap", "Esc"),
    keys.STEP_AGAIN: verbatim(""),
    keys.HOME: Text("Échap Échap", "Esc Esc"),
    "BACKSPACE": verbatim(""),
}


def cap(key: str) -> Text:
    """A key's name as the keyboard prints it."""
    if key.startswith(keys.TYPE):
        command, _, _file_name = key.removeprefix(keys.TYPE).partition('"')
        return verbatim(command)
    key = key.removeprefix(keys.PAD).removeprefix(keys.ASK)
    key = KEYPAD.get(key, key)
    return _CAPS.get(key) or verbatim(key.title())
