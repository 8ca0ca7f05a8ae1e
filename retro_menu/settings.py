"""The menu's two lists of settings: the player's own, and a curator's for the kiosk."""

from collections.abc import Callable
from functools import partial

from retro_engine.frontend import keys
from retro_engine.frontend.console import Console
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.parts import Cell
from retro_engine.language import LANGUAGES, Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.monitors import MONITORS
from retro_menu.exhibits import AT_A_KIOSK, IN_THE_MENU, Exhibit

_ON = {True: Text("oui", "on"), False: Text("non", "off")}
_SHOWN = {True: Text("exposé", "on show"), False: Text("rangé", "put away")}
_LANGUAGE, _NAMES = Text("Langue", "Language"), Text("français", "English")
_MONITOR = Text("Moniteur", "Monitor")
_OWN_MONITOR = Text("celui de chaque machine", "each machine's own")
_START = Text("Lancer la borne", "Start the kiosk")
_SETTINGS = Text("Réglages : ils sont gardés", "Settings: they are remembered")
_KIOSK = Text(
    "Une borne pour le public. Seul Ctrl+Maj+Q en sort.",
    "A kiosk for visitors. Only Ctrl+Shift+Q leaves it.",
)


def _rows(front_end: FrontEnd) -> dict[str, tuple[Text, Cell]]:
    """By the key that changes each."""
    controls = front_end.controls
    speed = f"× {controls.speed:g}" if controls.speed else "max"
    return {
        keys.LANGUAGE: (_LANGUAGE, _NAMES),
        keys.TEXT_SIZE: (Text("Taille du texte", "Text size"), f"{controls.text_size} %"),
        keys.MONITOR: (_MONITOR, MONITORS[front_end.monitor]),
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


class _KioskSetUp:
    def __init__(self, language: str) -> None:
        self.monitor: str | None = None
        self.language = language
        self.shown = set(AT_A_KIOSK)

    def next_monitor(self) -> None:
        monitors = [None, *MONITORS]
        self.monitor = monitors[(monitors.index(self.monitor) + 1) % len(monitors)]

    def other_language(self) -> None:
        self.language = next(name for name in LANGUAGES if name != self.language)

    def show_or_put_away(self, exhibit: Exhibit) -> None:
        """The last one on show stays."""
        if self.shown != {exhibit}:
            self.shown ^= {exhibit}

    def rows(self) -> list[tuple[Cell, Cell, Callable[[], None]]]:
        """Each one's label, its value, and what changes it."""
        monitor = MONITORS[self.monitor] if self.monitor else _OWN_MONITOR
        rows: list[tuple[Cell, Cell, Callable[[], None]]] = [
            (_MONITOR, monitor, self.next_monitor),
            (_LANGUAGE, _NAMES.to(self.language), self.other_language),
        ]
        for exhibit in IN_THE_MENU:
            change = partial(self.show_or_put_away, exhibit)
            rows.append((exhibit.name, _SHOWN[exhibit in self.shown], change))
        return rows

    def flags(self) -> list[str]:
        names = ",".join(exhibit.program.NAME for exhibit in IN_THE_MENU if exhibit in self.shown)
        flags = ["--kiosk", f"--exhibits={names}", f"--lang={self.language}"]
        if self.monitor:
            flags.append(f"--monitor={self.monitor}")
        return flags


def curate(console: Console[Cpc]) -> list[str] | None:
    """The flags of the kiosk that is to start."""
    set_up, at = _KioskSetUp(console.front_end.controls.language), 0
    while True:
        choices = set_up.rows()
        rows = [(_START, ""), *((label, value) for label, value, _ in choices)]
        if (row := console.pick(_KIOSK, rows, at)) is None:
            return None
        if row == 0:
            return set_up.flags()
        _, _, change = choices[row - 1]
        change()
        at = row
