"""A lesson, run from the menu: its outline, and its commands without a terminal."""

import io
from collections.abc import Callable, Sequence
from contextlib import chdir, nullcontext, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from retro_engine.command_line import cli, terminal
from retro_engine.frontend.status import Passage, Reading
from retro_engine.language import Text, verbatim
from retro_engine.languages.python.running import Stage, read_flags
from retro_engine.languages.python.scripts import M
from retro_engine.runner import Run
from retro_engine.storage.carried import read_from_top
from retro_menu.opening import program_named

SHEETS = {
    "pupil": Text("La fiche de l'élève", "The pupil's sheet"),
    "teacher": Text(
        "La fiche du professeur, avec les réponses", "The teacher's sheet, with the answers"
    ),
}


class Step(NamedTuple):
    about: str
    command: str


class Outline(NamedTuple):
    """What the menu needs of a lesson. The page gets these ready made, and reads no Markdown."""

    language: str
    number: int
    page: str
    title: str
    steps: Sequence[Step]

    def sheet_name(self, reader: str) -> str:
        """Where the site has the sheet for a "pupil" or a "teacher"."""
        return f"lessons/{self.language}/{self.page}-{reader}"


def output_of(program: str, words: Sequence[str], language: str) -> str:
    """Of a text command, run in a folder that has the files of the manual that it names."""
    terminal.speak(language)
    with TemporaryDirectory() as folder, chdir(folder), redirect_stdout(io.StringIO()) as output:
        for name in (word for word in words if word.startswith("docs/")):
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(read_from_top(name))
        cli.run_command(program_named(program), words[0], words[1:])
    return output.getvalue()


class ExampleStage(Stage):
    """For one of our own Python listings: the menu's window, with its text beside it."""

    def __init__(self, run: Run, script: str, words: Sequence[str]) -> None:
        super().__init__(script, words)
        self._run, self._source = run, read_from_top(script).decode()

    def show(self) -> None:
        self.run_source(self._source)

    def present(self, model: type[M], program: Callable[[M], object]) -> int:
        with self._run.front_end.under_flags(read_flags(self.script, model, self.words)):
            console = self._run.power_on(model)
            console.status.name = "menu"
            console.status.card = Reading(verbatim(self.script), [Passage("code", self._source)])
            self.attend(console, program, nullcontext())
        return 0
