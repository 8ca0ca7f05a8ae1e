"""Running a pupil's listing: its flags, its window, and its mistakes."""

import os
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NoReturn, TypeVar

from retro_engine.command_line.exit_status import exit_status, is_closed_pipe
from retro_engine.command_line.flags import Parser, add_machine_flags, pick
from retro_engine.command_line.terminal import choose_language, said, warn
from retro_engine.errors import ImproperArgument, one_line
from retro_engine.frontend import actions
from retro_engine.frontend.console import Console
from retro_engine.frontend.settings import Settings
from retro_engine.language import Text, verbatim, within
from retro_engine.languages.python.variables import OwnVariables
from retro_engine.languages.python.watchdog import watched
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.machine import Machine
from retro_engine.runner import DESKTOP, Run
from retro_engine.storage.carried import ENGINE

M = TypeVar("M", Apple2, Cpc)

# Where listings run, and what keeps that place alive under them. The page sets its own.
host, watch = DESKTOP, watched

_FINISHED = Text("Le programme est terminé.", "The program has ended.")
_HOW_TO_RUN = Text(
    "écrivez run(Apple2, main) ou run(Cpc, main), sans () après main",
    "write run(Apple2, main) or run(Cpc, main), with no () after main",
)
IN_A_FILE = Text("{name}, ligne {line} : {error}", "{name}, line {line}: {error}")
_MISTAKE = Text("Erreur à la ligne {line} : {error}", "Mistake on line {line}: {error}")


def run(model: type[M], program: Callable[[M], object]) -> NoReturn:
    """Switch a machine on and give it to `program`, with the usual window, flags and trace."""
    script = os.fsencode(Path(sys.argv[0]).name).decode(errors="replace")
    if model not in (Apple2, Cpc) or not callable(program):
        choose_language(sys.argv[1:])
        sys.exit(said(*within(script, _HOW_TO_RUN)))
    mistakes: list[Exception] = []

    def start() -> None:
        session = Run(Path(script).stem, read_flags(script, model, sys.argv[1:]), [model], host)
        random.seed(session.settings.seed)
        with session.until_closed():
            console = session.power_on(model)
            console.status.name = session.name
            session.front_end.two_escapes_close = True
            attend(console, program, script, mistakes, watch(session))

    sys.exit(exit_status(script, sys.argv[1:], start) or (1 if mistakes else 0))


def read_flags(script: str, model: type[Machine], words: Sequence[str]) -> Settings:
    about = said("Un programme pour {}", "A listing for the {}").format(model.MODEL)
    parser = Parser(f"python {script}", about)
    add_machine_flags(parser)
    return pick(Settings, parser.read(words))


def attend(
    console: Console[M],
    program: Callable[[M], object],
    script: str,
    mistakes: list[Exception],
    watching: AbstractContextManager[object],
) -> None:
    """The picture stays up, finished or not, until the pupil has seen enough."""
    console.status.title = verbatim(script)
    console.status.offer([actions.LEAVE])
    with watching:
        _call(program, console, mistakes)
    console.front_end.two_escapes_close = False
    while console.machine.wait_key() != "ESC":
        pass


def _call(program: Callable[[M], object], console: Console[M], mistakes: list[Exception]) -> None:
    console.status.variables = variables = OwnVariables()
    try:
        variables.watch(program)
        program(console.machine)
        console.status.say(_FINISHED)
    except Exception as mistake:
        if is_closed_pipe(mistake):
            raise
        mistakes.append(mistake)
        console.status.say(_explain(mistake))


def _explain(mistake: Exception) -> Text:
    """Print the pupil's own line and what went wrong there; none of our own frames."""
    frames = [
        frame
        for frame in traceback.extract_tb(mistake.__traceback__)
        if not Path(frame.filename).is_relative_to(ENGINE)
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    reason = mistake.reason if isinstance(mistake, ImproperArgument) else verbatim(str(mistake))
    error = Text(*map(one_line, within(type(mistake).__name__, reason)))
    if not own:
        warn(error)
        return error
    frame = own[-1]
    warn(IN_A_FILE.format(name=Path(frame.filename).name, line=frame.lineno, error=error))
    print(f"    {frame.line}", file=sys.stderr)
    return _MISTAKE.format(line=frame.lineno, error=error)
