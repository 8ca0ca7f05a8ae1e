"""An exhibition: what a kiosk shows, and how. `exhibition_file` reads one."""

import base64
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from retro_engine.frontend.keys import Input, Wait
from retro_engine.frontend.settings import Settings
from retro_engine.frontend.status import Passage, Reading
from retro_engine.language import Text, verbatim
from retro_menu.exhibits import BY_NAME, Exhibit
from retro_menu.opening import Opening

USUAL_IDLE, LONGEST_IDLE = 90, 86_400  # seconds

_WELCOME = Text(
    "Choisissez un programme sur l'écran pour l'essayer.",
    "Choose a program on the screen to try it.",
)
_WITHOUT_A_DEMO = ("--games", "--puzzles", "--example")  # these say what is to be shown


class Shown(NamedTuple):
    """One exhibit. It holds a copy of its files, so nothing can reach the curator's own."""

    program: str
    flags: Sequence[str] = ()
    files: Mapping[str, bytes] = {}  # by name; the first is the one to open
    title: Text | None = None
    card: Text | None = None
    first_keys: Sequence[Input | Wait] = ()  # these start a disc's program
    demo_keys: Sequence[Input | Wait] = ()

    @property
    def ours(self) -> Exhibit:
        return BY_NAME[self.program]

    @property
    def name(self) -> Text:
        if self.title:
            return self.title
        return verbatim(Path(next(iter(self.files))).stem) if self.files else self.ours.name

    def passages(self) -> list[Passage]:
        if self.card:
            return _paragraphs(self.card)
        return [] if self.files else self.ours.card.passages()

    def opening(self, drive: Path, as_a_demo: bool) -> Opening:
        if self.files:
            return Opening(self.program, [str(drive / next(iter(self.files)))])
        shows_itself = self.demo_keys or any(f.startswith(_WITHOUT_A_DEMO) for f in self.flags)
        demo = self.ours.demo if as_a_demo and not shows_itself else ()
        return Opening(self.program, [*demo, *self.flags])

    @contextmanager
    def fresh_drive(self) -> Iterator[Path]:
        """A folder with its files. It goes afterwards, with all that was written in it."""
        with TemporaryDirectory(prefix="retro-listings-", ignore_cleanup_errors=True) as folder:
            for name, data in self.files.items():
                Path(folder, name).write_bytes(data)
            yield Path(folder)


class Exhibition(NamedTuple):
    exhibits: Sequence[Shown]
    title: Text | None = None
    logo: bytes = b""
    lang: str | None = None
    idle: int = USUAL_IDLE
    sound: bool = True
    text_size: int | None = None
    monitor: str | None = None

    def settings(self, flags: Settings) -> Settings:
        """A flag wins over the file."""
        return flags._replace(
            kiosk=True,
            fullscreen=True,
            lang=flags.lang or self.lang,
            mute=flags.mute or not self.sound,
            text_size=flags.text_size or self.text_size,
            monitor=flags.monitor or self.monitor,
        )

    def welcome(self) -> Reading | None:
        """The card beside the menu, if there is anything to put on it."""
        if not (self.title or self.logo):
            return None
        title = self.title or Text("Bienvenue", "Welcome")
        return Reading(title, [Passage("text", _WELCOME)], logo=self._logo_as_text())

    def card_of(self, exhibit: Shown) -> Reading:
        passages = exhibit.passages()
        if self.title:
            passages.insert(0, Passage("heading", exhibit.name))
        return Reading(self.title or exhibit.name, passages, logo=self._logo_as_text())

    def _logo_as_text(self) -> str:
        return base64.b64encode(self.logo).decode()


def _paragraphs(card: Text) -> list[Passage]:
    """An empty line parts two of them. One language may have more than the other."""
    french, english = (
        [" ".join(part.split()) for part in re.split(r"\n\s*\n", words.strip())] for words in card
    )
    return [Passage("text", Text(*pair)) for pair in zip_longest(french, english, fillvalue="")]
