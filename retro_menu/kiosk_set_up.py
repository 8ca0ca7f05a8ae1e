"""Setting a kiosk up from the menu. The choices are remembered, and can be saved as a file."""

from collections.abc import Callable
from functools import partial

from retro_engine.errors import InputError
from retro_engine.frontend.console import Console
from retro_engine.frontend.controls import following
from retro_engine.frontend.parts import Cell
from retro_engine.language import LANGUAGES, Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.monitors import MONITORS
from retro_menu.exhibition import USUAL_IDLE
from retro_menu.exhibits import BY_NAME
from retro_menu.settings import LANGUAGE, LANGUAGE_NAME, MONITOR

_IDLE_TIMES = (30, 60, USUAL_IDLE, 120, 300, 600)

_TITLE = Text(
    "Une borne pour le public. Seul Ctrl+Maj+Q en sort.",
    "A kiosk for visitors. Only Ctrl+Shift+Q leaves it.",
)
_START = Text("Lancer la borne", "Start the kiosk")
_OWN_MONITOR = Text("celui de chaque machine", "each machine's own")
_SHOWN = {True: Text("exposé", "on show"), False: Text("rangé", "put away")}
_IDLE = Text("Reprendre un jeu délaissé après", "Take an idle game back after")
_SAVE = Text("Enregistrer comme exposition", "Save as an exhibition file")
_SAVED = Text("Exposition enregistrée : {path}", "The exhibition is saved as {path}")
_HOW_TO_SHOW = Text(
    "# Pour la lancer : retro-listings --exhibition CE_FICHIER",
    "# To start it: retro-listings --exhibition THIS_FILE",
)


class _SetUp:
    def __init__(self, console: Console[Cpc]) -> None:
        """A remembered value that this release does not know counts as none."""
        from retro_menu import exhibition_file  # here, to keep the start quick

        self._console, self._front_end = console, console.front_end
        kept = self._front_end.preferences.kiosk()
        monitor, language, idle = kept.get("monitor"), kept.get("language"), kept.get("idle")
        self.monitor: str | None = monitor if monitor in list(MONITORS) else None
        self.language: str = (
            language if language in LANGUAGES else self._front_end.controls.language
        )
        self.idle: int = idle if idle in _IDLE_TIMES else USUAL_IDLE
        names = kept.get("exhibits")
        self.shown = [name for name in BY_NAME if isinstance(names, list) and name in names]
        self.shown = self.shown or [shown.program for shown in exhibition_file.ours().exhibits]

    def remember(self) -> None:
        fields = {
            "monitor": self.monitor,
            "language": self.language,
            "idle": self.idle,
            "exhibits": self.shown,
        }
        self._front_end.preferences.remember("kiosk", fields)

    def _next_monitor(self) -> None:
        self.monitor = following(self.monitor, [None, *MONITORS])

    def _other_language(self) -> None:
        self.language = following(self.language, LANGUAGES)

    def _next_idle_time(self) -> None:
        self.idle = following(self.idle, _IDLE_TIMES)

    def _show_or_put_away(self, name: str) -> None:
        """The last one on show stays."""
        wanted = set(self.shown) ^ {name}
        self.shown = [each for each in BY_NAME if each in wanted] or self.shown

    def _save(self) -> None:
        path = self._front_end.storage.hand_over("exhibition", ".toml", self._as_a_file().encode())
        self._console.status.say(_SAVED.format(path=path))

    def _as_a_file(self) -> str:
        """The sound and the size of the text are as the curator has them now."""
        controls = self._front_end.controls
        lines = [
            _HOW_TO_SHOW.to(controls.language),
            "version = 1",
            f'lang = "{self.language}"',
            f"idle = {self.idle}",
            f"sound = {'false' if controls.muted else 'true'}",
            f"text_size = {controls.text_size}",
        ]
        if self.monitor:
            lines.append(f'monitor = "{self.monitor}"')
        for name in self.shown:
            lines += ["", "[[exhibit]]", f'program = "{name}"']
        return "\n".join(lines) + "\n"

    def rows(self) -> list[tuple[Cell, Cell, Callable[[], None]]]:
        """Each one's label, its value, and what it does."""
        monitor = MONITORS[self.monitor] if self.monitor else _OWN_MONITOR
        rows: list[tuple[Cell, Cell, Callable[[], None]]] = [
            (MONITOR, monitor, self._next_monitor),
            (LANGUAGE, LANGUAGE_NAME.to(self.language), self._other_language),
        ]
        for name, exhibit in BY_NAME.items():
            change = partial(self._show_or_put_away, name)
            rows.append((exhibit.name, _SHOWN[name in self.shown], change))
        return [*rows, (_IDLE, f"{self.idle} s", self._next_idle_time), (_SAVE, "", self._save)]

    def flags(self) -> list[str]:
        controls = self._front_end.controls
        flags = ["--kiosk", f"--exhibits={','.join(self.shown)}", f"--lang={self.language}"]
        flags += [f"--idle={self.idle}", f"--text-size={controls.text_size}"]
        if controls.muted:
            flags.append("--mute")
        if self.monitor:
            flags.append(f"--monitor={self.monitor}")
        return flags


def curate(console: Console[Cpc]) -> list[str] | None:
    """The flags of the kiosk that is to start."""
    set_up, at = _SetUp(console), 0
    way_here = list(console.front_end.whereabouts.trail)
    while True:
        choices = set_up.rows()
        rows = [(_START, ""), *((label, value) for label, value, _ in choices)]
        if (row := console.pick_again(_TITLE, rows, at, way_here)) is None:
            return None
        if row == 0:
            return set_up.flags()
        _, _, act = choices[row - 1]
        at = row
        console.status.say(None)
        try:
            act()
            set_up.remember()
        except InputError as error:
            console.status.say(error.reason)
