"""The knobs of the monitor and the loudspeaker: what the player sets, whatever the program."""

from collections.abc import Sequence
from typing import TypeVar

from retro_engine.frontend import keys
from retro_engine.frontend.preferences import SPEEDS, TEXT_SIZES, Preferences
from retro_engine.frontend.settings import Settings
from retro_engine.language import LANGUAGES, Text, system_language
from retro_engine.machines.monitors import MONITORS

T = TypeVar("T")

_MONITOR = Text("Moniteur {name}", "Monitor: {name}")
_SPEED = Text("Vitesse × {speed:g}", "Speed × {speed:g}")
_MUTED = {True: Text("Son coupé", "Sound off"), False: Text("Son rétabli", "Sound on")}
_NO_FLASH = {
    True: Text("Une marque fixe remplace les clignotements", "A steady mark replaces each flash"),
    False: Text("Clignotements rétablis", "Flashes are on"),
}


def following(value: T, values: Sequence[T]) -> T:
    return values[(values.index(value) + 1) % len(values)]


class Controls:
    """Each `change` method returns what to tell the player. If the change cannot be remembered it
    raises InputError, but the change is made all the same.
    """

    def __init__(self, flags: Settings, preferences: Preferences) -> None:
        """A flag wins over what is remembered."""
        self._preferences = preferences
        kept = preferences.controls()
        self.monitor = flags.monitor or kept.monitor  # None is each machine's usual one
        self.language = flags.lang or kept.language or system_language()
        self.text_size = flags.text_size or kept.text_size or 100
        self.muted = flags.mute or kept.mute
        self.scanlines = flags.scanlines or kept.scanlines
        self.no_flash = flags.no_flash or kept.no_flash
        self.speed = (kept.speed or 1) if flags.speed is None else flags.speed  # 0 is no waiting

    def as_flags(self) -> dict[str, str | None]:
        """The value of the flag that would set each as it is now; None for a switch that is off."""
        return {
            "lang": self.language,
            "speed": f"{self.speed:g}",
            "monitor": self.monitor,
            "text-size": str(self.text_size),
            "scanlines": "" if self.scanlines else None,
            "mute": "" if self.muted else None,
            "no-flash": "" if self.no_flash else None,
        }

    def change_monitor(self, present: str) -> Text:
        self.monitor = following(present, list(MONITORS))
        self._preferences.remember("monitor", self.monitor)
        return _MONITOR.format(name=MONITORS[self.monitor])

    def change_language(self) -> None:
        self.language = following(self.language, LANGUAGES)
        self._preferences.remember("language", self.language)

    def change_text_size(self) -> None:
        self.text_size = following(self.text_size, TEXT_SIZES)
        self._preferences.remember("text_size", self.text_size)

    def change_scanlines(self) -> None:
        self.scanlines = not self.scanlines
        self._preferences.remember("scanlines", self.scanlines)

    def change_flashes(self) -> Text:
        self.no_flash = not self.no_flash
        self._preferences.remember("no_flash", self.no_flash)
        return _NO_FLASH[self.no_flash]

    def change_sound(self) -> Text:
        self.muted = not self.muted
        self._preferences.remember("mute", self.muted)
        return _MUTED[self.muted]

    def change_speed(self, key: str) -> Text:
        present = self.speed or float("inf")
        if key == keys.FASTER:
            self.speed = min((speed for speed in SPEEDS if speed > present), default=self.speed)
        else:
            self.speed = max((speed for speed in SPEEDS if speed < present), default=self.speed)
        if self.speed in SPEEDS:
            self._preferences.remember("speed", self.speed)
        return _SPEED.format(speed=self.speed or float("inf"))
