"""The menu's two lists of settings: the player's own, and a curator's for the kiosk."""

from retro_engine.frontend import keys
from retro_engine.frontend.console import Console
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.status import Cell
from retro_engine.language import LANGUAGES, Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.monitors import MONITORS
from retro_menu.exhibits import IN_THE_MENU

_ON = {True: Text("oui", "on"), False: Text("non", "off")}
_SHOWN = {True: Text("exposé", "on show"), False: Text("rangé", "put away")}
_LANGUAGE, _NAMES = Text("Langue", "Language"), Text("français", "English")
_MONITOR = Text("Moniteur", "Monitor")
_SETTINGS = Text("Réglages : ils sont gardés", "Settings: they are remembered")
_KIOSK = Text(
    "Une borne pour le public. Seul Ctrl+Maj+Q en sort.",
    "A kiosk for visitors. Only Ctrl+Shift+Q leaves it.",
)


def _rows(front_end: FrontEnd) -> dict[str, tuple[Text, Cell]]:
    """By the key that changes each."""
    speed = f"× {front_end.speed:g}" if front_end.speed else "max"
    return {
        keys.LANGUAGE: (_LANGUAGE, _NAMES),
        keys.TEXT_SIZE: (Text("Taille du texte", "Text size"), f"{front_end.text_size} %"),
        keys.MONITOR: (_MONITOR, MONITORS[front_end.monitor]),
        keys.SCANLINES: (Text("Lignes de balayage", "Scanlines"), _ON[front_end.scanlines]),
        keys.MUTE: (Text("Son", "Sound"), _ON[not front_end.muted]),
        keys.FLASHES: (Text("Clignotements", "Flashes"), _ON[not front_end.no_flash]),
        keys.FASTER: (Text("Plus vite", "Faster"), speed),
        keys.SLOWER: (Text("Plus lent", "Slower"), ""),
    }


def adjust(console: Console[Cpc]) -> None:
    front_end, row = console.front_end, 0
    while (chosen := console.pick(_SETTINGS, [*_rows(front_end).values()], row)) is not None:
        row = chosen
        front_end.receive(list(_rows(front_end))[row])


def curate(console: Console[Cpc]) -> list[str] | None:
    """The flags of the kiosk that is to start."""
    shown = dict.fromkeys(IN_THE_MENU, True)
    monitors, languages = (
        [None, *MONITORS],
        sorted(LANGUAGES, key=console.front_end.language.__ne__),
    )
    at = 0
    while True:
        monitor = (
            MONITORS[monitors[0]]
            if monitors[0]
            else Text("celui de chaque machine", "each machine's own")
        )
        rows: list[tuple[Cell, Cell]] = [
            (Text("Lancer la borne", "Start the kiosk"), ""),
            (_MONITOR, monitor),
            (_LANGUAGE, _NAMES.to(languages[0])),
            *((verbatim(exhibit.name), _SHOWN[is_shown]) for exhibit, is_shown in shown.items()),
        ]
        if (row := console.pick(_KIOSK, rows, at)) is None:
            return None
        if row == 0:
            names = ",".join(exhibit.program.NAME for exhibit in shown if shown[exhibit])
            chosen = [f"--monitor={monitors[0]}"] * bool(monitors[0])
            return ["--kiosk", f"--exhibits={names}", f"--lang={languages[0]}", *chosen]
        if row == 1:
            monitors.append(monitors.pop(0))
        elif row == 2:
            languages.reverse()
        else:  # the last one on show stays
            exhibit = IN_THE_MENU[row - 3]
            shown[exhibit] = not shown[exhibit] or sum(shown.values()) == 1
        at = row
