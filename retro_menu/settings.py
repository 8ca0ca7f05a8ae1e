"""The menu's list of the player's own settings."""

from retro_engine.frontend import keys
from retro_engine.frontend.console import Console
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.parts import Cell
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.monitors import MONITORS

_ON = {True: Text("oui", "on"), False: Text("non", "off")}
LANGUAGE, LANGUAGE_NAME = Text("Langue", "Language"), Text("français", "English")
MONITOR = Text("Moniteur", "Monitor")
_SETTINGS = Text("Réglages : ils sont gardés", "Settings: they are remembered")


def _rows(front_end: FrontEnd) -> dict[str, tuple[Text, Cell]]:
    """By the key that changes each."""
    controls = front_end.controls
    speed = f"× {controls.speed:g}" if controls.speed else "max"
    return {
        keys.LANGUAGE: (LANGUAGE, LANGUAGE_NAME),
        keys.TEXT_SIZE: (Text("Taille du texte", "Text size"), f"{controls.text_size} %"),
        keys.MONITOR: (MONITOR, MONITORS[front_end.monitor]),
        keys.SCANLINES: (
            Text("Lignes de balayage", "Scanlines"),
            _ON[controls.scanlines],
        ),
        keys.MUTE: (Text("Son", "Sound"), _ON[not controls.muted]),
        keys.FLASHES: (Text("Clignotements", "Flashes"), _ON[not controls.no_flash]),
        keys.FASTER: (Text("Plus vite", "Faster"), speed),
        keys.SLOWER: (Text("Plus lent", "Slower"), ""),
    }


def adjust(console: Console[Cpc]) -> None:
    front_end, row = console.front_end, 0
    way_here = list(front_end.whereabouts.trail)
    while True:
        chosen = console.pick_again(_SETTINGS, [*_rows(front_end).values()], row, way_here)
        if chosen is None:
            return
        row = chosen
        front_end.receive(list(_rows(front_end))[row])
