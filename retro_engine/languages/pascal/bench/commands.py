"""The text commands."""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from retro_engine.command_line import terminal
from retro_engine.command_line.commands import Command, Output
from retro_engine.command_line.terminal import said
from retro_engine.errors import InputError, SomeRefused, one_line
from retro_engine.language import Text, within
from retro_engine.languages.pascal.bench.dialects import DIALECTS, other_that_compiles
from retro_engine.languages.pascal.bench.systems import System
from retro_engine.languages.pascal.compiler import compiled
from retro_engine.languages.pascal.mistakes import CompileError
from retro_engine.languages.pascal.source_files import included, text_of
from retro_engine.storage.drive import LARGEST_MB, Drive
from retro_engine.storage.files import naming, read_bytes
from retro_engine.storage.folders import Storage

_ELSEWHERE = Text(
    "{error} (python -m {name} compile ce texte)", "{error} (python -m {name} compiles this text)"
)


def _check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help=said("un .pas ou un .text", "a .pas or a .text")
    )


def _check(system: System, out: Output, file: Path) -> None:
    data = read_bytes(file, LARGEST_MB)
    with naming(file):
        text = text_of(data)
    include = partial(included, Drive(Storage(), file.parent))
    try:
        compiled(text, DIALECTS[system], include)
    except CompileError as error:
        if not out.as_json:
            other = other_that_compiles(system, text, include)
            reason = (
                _ELSEWHERE.format(error=error.reason, name=other.name) if other else error.reason
            )
            raise InputError(within(file, reason)) from None
        line, column, _ = error.position
        message = one_line(error.advice.to(terminal.language))
        fields = {"line": line, "column": column, "number": error.number, "message": message}
        out.answer(error.reason, fields)
        raise SomeRefused from None


def commands_of(system: System) -> dict[str, Command]:
    summary = Text(
        "compiler un source, et dire sa première erreur",
        "compile a source, and give its first error",
    )
    return {"check": Command(summary, _check_arguments, partial(_check, system))}
