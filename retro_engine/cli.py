"""The command line of a program: the game itself, or one of its text commands."""

import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from retro_engine.errors import InputError, quoted
from retro_engine.flags import Parser, add_game_flags, add_machine_flags
from retro_engine.games.commands import Command
from retro_engine.games.program import Program
from retro_engine.runner import Run, exit_status

AnyProgram = Program[Any, Any]


def main(program: type[AnyProgram], argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    if words and not words[0].startswith("-"):
        return exit_status(program.NAME, lambda: _run_command(program, words[0], words[1:]))
    return exit_status(program.NAME, lambda: play(program, parse(program, words)))


def parse(program: type[AnyProgram], words: Sequence[str]) -> Namespace:
    epilog = None
    if "--help" in words or "-h" in words:
        lines = [f"  {name:<9}{command.summary}" for name, command in _commands(program).items()]
        epilog = "\n".join(["commands, without a window (COMMAND --help tells more):", *lines])
    parser = Parser(f"python -m {program.NAME}", program.TITLE.en, epilog)
    program.add_flags(parser)
    add_game_flags(parser)
    add_machine_flags(parser)
    return parser.parse_args(words)


def play(program: type[AnyProgram], args: Namespace) -> tuple[Run, AnyProgram | None]:
    """The finished run, and its program unless the window was closed while it was loading."""
    run, running = Run(program.NAME, args, [program.MACHINE]), None
    with run.until_closed():
        running = program(run.power_on(program.MACHINE), args)
        run.state = running.state
        running.main()
    return run, running


def _commands(program: type[AnyProgram]) -> Mapping[str, Command]:
    """Imported only when asked for, so that the game starts quickly."""
    commands: Mapping[str, Command] = import_module(f"{program.NAME}.commands").COMMANDS
    return commands


def _run_command(program: type[AnyProgram], name: str, words: Sequence[str]) -> None:
    commands = _commands(program)
    if name not in commands:
        raise InputError(f"unknown command {quoted(name)}; choose from {', '.join(commands)}")
    parser = Parser(f"python -m {program.NAME} {name}", commands[name].summary)
    commands[name].add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="one JSON object a line")
    commands[name].run(parser.parse_args([_not_a_flag(word) for word in words]))


def _not_a_flag(word: str) -> str:
    """An Othello board may start with dashes; argparse lets a word with a space through."""
    return f"{word} " if word.startswith("-") and len(word) >= 60 and "=" not in word else word
