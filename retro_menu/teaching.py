"""The lessons in the menu: their lists, their sheets, and their steps beside the machine."""

import shlex
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath

from retro_engine.command_line import cli
from retro_engine.errors import InputError, Leave
from retro_engine.frontend.console import Console
from retro_engine.frontend.guide import Guide, GuideClosed, GuidedStep, SetUpWanted
from retro_engine.frontend.place import READY, Place, place_from_json
from retro_engine.games import caches
from retro_engine.language import LANGUAGES, Text
from retro_engine.languages.python.running import read_flags
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_engine.storage.carried import read_from_top
from retro_menu import front_door
from retro_menu.course import LESSONS, PUPIL, PYTHON, TEACHER, SetUp
from retro_menu.opener import Opener
from retro_menu.opening import Opening, program_named
from retro_menu.outline import Outline

_LESSONS = Text("Les leçons", "The lessons")
_PRINT = Text("Imprimer la fiche de l'élève", "Print the pupil's sheet")
_FOR_THE_TEACHER = Text("Pour le professeur", "For the teacher")
_TEACHERS_SHEETS = Text("Imprimer une fiche du professeur", "Print a teacher's sheet")
_OPENED = Text(
    "La fiche s'ouvre dans votre navigateur. C'est le fichier {path}",
    "The sheet is opening in your browser. It is the file {path}",
)
_WRITTEN = Text(
    "Pour imprimer la fiche, ouvrez ce fichier dans un navigateur : {path}",
    "To print the sheet, open this file in a browser: {path}",
)
_IN_THE_STEP = "place in the step"  # among the details of a lesson's place


class Teaching(Opener):
    """The page has its own ways to get a lesson's words, to show a sheet and to watch a listing."""

    def __init__(self, run: Run, draw_the_menu: Callable[[], Console[Cpc]]) -> None:
        super().__init__(run)
        self._draw_the_menu = draw_the_menu

    def outline(self, language: str, number: int) -> Outline:
        from retro_menu import sheets  # here, since Markdown's reader is slow to import

        return sheets.outline(language, number)

    def show_sheet(self, console: Console[Cpc], number: int, reader: str) -> None:
        import webbrowser  # here, to keep the start quick

        from retro_menu.sheets import Sheet

        page = Sheet(self._language, number, reader).standing_alone()
        path = self._front_end.storage.hand_over(f"{number}-{reader}", ".html", page).resolve()
        is_opened = not self._run.settings.headless and webbrowser.open(path.as_uri())
        console.status.say((_OPENED if is_opened else _WRITTEN).format(path=path))

    @property
    def _language(self) -> str:
        return self._front_end.controls.language

    # The lists

    def choose(self, console: Console[Cpc]) -> None:
        titles = [(self._title(number),) for number in LESSONS]
        row = console.pick(_LESSONS, [*titles, (_FOR_THE_TEACHER,)])
        if row == len(titles):
            way_here, at = _way_to_row(row), 0
            while (row := console.pick_again(_TEACHERS_SHEETS, titles, at, way_here)) is not None:
                self._print(console, row + 1, TEACHER)
                at = row
        elif row is not None:
            self._choose_steps(console, row + 1, 0)

    def start_at(self, number: int, step: int, place: Place | None) -> None:
        """From a flag or a link. After a reload, the place says how far the step had got."""
        in_the_step = place and place.details.get(_IN_THE_STEP)
        reached = self._follow(number, step, place_from_json(in_the_step) if in_the_step else None)
        self._choose_steps(self._draw_the_menu(), number, reached - 1)

    def _title(self, number: int) -> Text:
        return Text(self.outline("fr", number).title, self.outline("en", number).title)

    def _choose_steps(self, console: Console[Cpc], number: int, at: int) -> None:
        french, english = self.outline("fr", number), self.outline("en", number)
        steps = [(Text(fr.title, en.title),) for fr, en in zip(french.steps, english.steps)]
        title, rows, way_here = self._title(number), [*steps, (_PRINT,)], _way_to_row(number - 1)
        while (row := console.pick_again(title, rows, at, way_here)) is not None:
            if row == len(steps):
                self._print(console, number, PUPIL)
                at = row
            else:
                at = self._follow(number, row + 1) - 1
                console = self._draw_the_menu()

    def _print(self, console: Console[Cpc], number: int, reader: str) -> None:
        try:
            self.show_sheet(console, number, reader)
        except InputError as error:
            console.status.say(error.reason)

    # The steps

    def _follow(self, number: int, step: int, place: Place | None = None) -> int:
        """Until the pupil leaves the lesson. Returns the step that they had reached."""
        front_end, guide = self._front_end, Guide(self._guided_steps(number), step)
        front_end.guide = guide
        front_end.whereabouts.within = partial(self._place_around, number, guide)
        try:
            while True:
                try:
                    self._set_up(number, LESSONS[number].set_ups[guide.number], place)
                    return guide.number
                except GuideClosed:
                    return guide.number
                except SetUpWanted:
                    place = None
                    front_end.input.forget_keys()
        finally:
            front_end.guide = front_end.whereabouts.within = None
            caches.clear_all()

    def _guided_steps(self, number: int) -> list[GuidedStep]:
        steps = {language: self.outline(language, number).steps for language in LANGUAGES}
        return [
            GuidedStep({name: steps[name][step - 1].reading() for name in LANGUAGES}, set_up)
            for step, set_up in LESSONS[number].set_ups.items()
        ]

    def _place_around(self, number: int, guide: Guide, in_the_step: Place) -> Place:
        """A link leads to the start of the step, and a reload to where the pupil was in it."""
        flags = {"lesson": str(number), "step": str(guide.number)}
        return Place(self._run.name, flags, details={_IN_THE_STEP: in_the_step.as_json()})

    def _set_up(self, number: int, set_up: SetUp, place: Place | None) -> None:
        """Until the step's program is left. Its screen is in the lesson's language."""
        program, *words = shlex.split(set_up.command)
        listing = set_up.listing.format(language=self._language)
        if program == PYTHON:
            flags = read_flags(listing, Apple2, words)
            with self._front_end.under_flags(flags._replace(lang=self._language)):
                self._edit_python(self._title(number), listing, place)
            return
        flags = cli.parse(program_named(program), words).common._replace(lang=self._language)
        if place:
            flags = flags._replace(keys=(), paused=False)
        elif listing:
            place = Place(program, room=READY, source=_read(listing))
        with self._front_end.under_flags(flags):
            self._open(Opening(program, words), place=place)

    def _edit_python(self, title: Text, listing: str, place: Place | None) -> None:
        bench = self._python_bench(title, PurePosixPath(listing).name)
        with suppress(Leave):
            bench.attend_a_lesson(_read(listing).decode(), place)


def _way_to_row(row: int) -> list[str]:
    """The keys that lead from the menu through that row of the list of lessons."""
    return [front_door.LESSONS, *["DOWN"] * row, "ENTER"]


def _read(listing: str) -> bytes:
    return read_from_top(f"docs/lessons/{listing}")
