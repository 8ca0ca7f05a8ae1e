"""The menu and all that it leads to, in one window."""

import shlex
from contextlib import suppress
from pathlib import Path
from random import Random

from retro_engine.command_line import cli
from retro_engine.errors import InputError, Leave
from retro_engine.frontend.console import Console
from retro_engine.frontend.place import Details, Place
from retro_engine.frontend.status import Passage, Reading
from retro_engine.games import caches
from retro_engine.games.settings import GameSettings
from retro_engine.language import Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_menu import files, menu, settings, teaching
from retro_menu.exhibits import IN_THE_MENU
from retro_menu.opening import Opening, program_named
from retro_menu.options import Options
from retro_menu.teaching import Outline

_LESSONS = Text("Les leçons", "The lessons")


class Opener:
    """It starts programs, one after the other, in one run."""

    def __init__(self, run: Run) -> None:
        self._run, self._front_end = run, run.front_end
        self._seeds = Random(run.settings.seed)

    def _menu_console(self) -> Console[Cpc]:
        return self._run.power_on(Cpc, self._front_end.controls.language)

    def _settings(self, usual: GameSettings) -> GameSettings:
        return usual._replace(keeps_games=usual.keeps_games and not self._run.settings.headless)

    def _open(
        self, opening: Opening, caption: Text | None = None, card: Reading | None = None
    ) -> None:
        kind = program_named(opening.program)
        flags = cli.parse(kind, opening.words)
        game = self._settings(flags.game._replace(seed=self._seeds.randrange(10**6)))
        console = self._run.power_on(kind.MACHINE)
        console.status.caption, console.status.card = caption, card
        with suppress(Leave):
            program = kind(console, game, flags.own)
            self._run.state = program.state
            program.main()
        caches.clear_all()


class Launcher(Opener):
    """A host may have better ways to pick a file and to show a sheet."""

    may_leave = True

    def __init__(self, run: Run, place: Place | None = None, file: Path | None = None) -> None:
        """It starts by opening the file. After a reload, only if it was still asking about it."""
        super().__init__(run)
        self._options = [Options(exhibit) for exhibit in IN_THE_MENU]
        self._first_place = place
        self._first_file = (
            file if not place or place.details.get("is asking about a file") else None
        )

    def place(self) -> Place:
        return Place(self._run.name)

    def details(self) -> Details:
        return {
            "options": [list(options.chosen) for options in self._options],
            "is asking about a file": bool(self._first_file),
        }

    def _menu_console(self) -> Console[Cpc]:
        console = super()._menu_console()
        self._front_end.whereabouts.follow(self)
        place, self._first_place = self._first_place, None
        if place:
            self._front_end.return_to(place)
            for options, chosen in zip(self._options, place.details.get("options", ())):
                options.chosen = chosen
        return console

    def serve(self) -> list[str] | None:
        """Until the menu is left. Returns the flags of a kiosk, if one is to follow."""
        index, fault = 0, None
        while True:
            console = self._menu_console()
            console.status.say(fault)
            wish, index = self._next_wish(console, index)
            opening, fault = None, None
            try:
                match wish:
                    case menu.LEAVE:
                        return None
                    case menu.PLAY:
                        opening = Opening(IN_THE_MENU[index].program.NAME, [])
                    case menu.OPTIONS:
                        opening = self._options[index].choose(console)
                    case menu.KIOSK:
                        if words := settings.curate(console):
                            return words
                    case _:
                        opening = self._follow(wish, console)
                if opening:
                    self._open(opening)
            except InputError as error:
                fault = error.reason

    def _next_wish(self, console: Console[Cpc], index: int) -> tuple[str | Path, int]:
        if not self._first_file:
            return menu.choose(console, IN_THE_MENU, index, self.may_leave, full=True)
        menu.draw(console, IN_THE_MENU, full=True)
        return self._first_file, index

    def _follow(self, wish: str | Path, console: Console[Cpc]) -> Opening | None:
        if isinstance(wish, Path):
            try:
                return files.open_file(console, wish)
            finally:
                self._first_file = None
        if wish == menu.RECENT:
            return files.recent(console)
        if wish == menu.FILE:
            return self.pick_file(console)
        if wish == menu.SETTINGS:
            settings.adjust(console)
        else:
            self._teach(console)
        return None

    def pick_file(self, console: Console[Cpc]) -> Opening | None:
        return files.browse(console)

    def outlines(self, language: str) -> list[Outline]:
        from retro_menu.lessons import lessons  # here, since Markdown's reader is slow to import

        return [lesson.outline() for lesson in lessons(language)]

    def show_sheet(self, console: Console[Cpc], lesson: Outline, reader: str) -> None:
        from retro_menu.lessons import Lesson

        console.read(Lesson(lesson.language, lesson.number).reading(reader))

    def _teach(self, console: Console[Cpc]) -> None:
        found = self.outlines(self._front_end.controls.language)
        if (number := console.pick(_LESSONS, [(lesson.title,) for lesson in found])) is None:
            return
        lesson, at = found[number], 0
        rows: list[tuple[Text | str]] = [
            (f"{n}. {step.about}",) for n, step in enumerate(lesson.steps, start=1)
        ]
        rows += [(title,) for title in teaching.SHEETS.values()]
        way_here = list(self._front_end.whereabouts.trail)
        while (row := console.pick_again(verbatim(lesson.title), rows, at, way_here)) is not None:
            at = row
            if row < len(lesson.steps):
                self._obey(console, lesson.steps[row].command)
                console = self._menu_console()
                menu.draw(console, IN_THE_MENU, full=True)
            else:
                self.show_sheet(console, lesson, list(teaching.SHEETS)[row - len(lesson.steps)])

    def _obey(self, console: Console[Cpc], line: str) -> None:
        """A command line of a lesson."""
        front_end = self._front_end
        match shlex.split(line):
            case ["python", "-m", program, first, *rest] if not first.startswith("-"):
                output = teaching.output_of(program, [first, *rest], front_end.controls.language)
                console.read(Reading(verbatim(line[:70]), [Passage("code", output)]))
            case ["python", "-m", program, *words]:
                with front_end.under_flags(cli.parse(program_named(program), words).common):
                    self._open(Opening(program, words))
            case ["python", script, *words]:
                with suppress(Leave):
                    teaching.ExampleStage(self._run, script, words).show()
