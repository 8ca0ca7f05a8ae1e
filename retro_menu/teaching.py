"""A lesson, run from the menu: its sheets to read, and its commands without a terminal."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import chdir, nullcontext, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, get_type_hints

from retro_engine.command_line import cli, terminal
from retro_engine.frontend.status import Reading
from retro_engine.language import Text, verbatim
from retro_engine.languages.python import running
from retro_engine.runner import Run
from retro_engine.storage.carried import read_from_top
from retro_menu.opening import program_named

SHEETS = {
    "pupil": Text("La fiche de l'élève", "The pupil's sheet"),
    "teacher": Text(
        "La fiche du professeur, avec les réponses", "The teacher's sheet, with the answers"
    ),
}

_TO_PRINT = Text(
    "Le site a la même fiche, à imprimer en A4.", "The site has the same sheet, to print on A4."
)
_MARKUP = re.compile(r"!\[[^]]*\]\([^)]*\)|\[([^]]*)\]\([^)]*\)|\*\*|`")


def sheet(markdown: str) -> Reading:
    title, _, body = markdown.partition("\n")
    return Reading(verbatim(title.removeprefix("# ")), [("note", _TO_PRINT), *_paragraphs(body)])


def _paragraphs(body: str) -> Iterator[tuple[Literal["heading", "text", "code"], str]]:
    """Without the pictures and the command lines, which the menu runs."""
    body = re.sub(r"(?s) *```sh.*?```\n", "", body)
    for block in body.split("\n\n"):
        if block.startswith("```"):
            yield "code", block.partition("\n")[2].rstrip("`\n")
        elif block.startswith("## "):
            yield "heading", block.removeprefix("## ")
        elif "![" not in block:
            plain = _MARKUP.sub(r"\1", block)
            items = re.split(r"\n(?=\d+\. |- |\| |\|-)", plain.strip())
            if block.startswith("|"):
                items = [row.strip("| ").replace(" | ", " min. ") for row in items[2:]]
            yield from (("text", " ".join(item.split())) for item in items if item)


def output_of(program: str, words: Sequence[str], language: str) -> str:
    """Of a text command, run in a folder that has the files of the manual that it names."""
    terminal.language = language
    with TemporaryDirectory() as folder, chdir(folder), redirect_stdout(io.StringIO()) as output:
        for name in (word for word in words if word.startswith("docs/")):
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(read_from_top(name))
        cli.run_command(program_named(program), words[0], words[1:])
    return output.getvalue()


def run_example(run: Run, name: str) -> None:
    """One of our own listings, in the menu's window, with its text beside it."""
    source = read_from_top(name).decode()
    names: dict[str, Any] = {"__name__": Path(name).stem}
    exec(compile(source, name, "exec"), names)
    model, *_ = get_type_hints(names["main"]).values()
    console = run.power_on(model)
    console.status.name = "menu"
    console.status.card = Reading(verbatim(name), [("code", source)])
    running.attend(console, names["main"], name, [], nullcontext())
