"""Running a pupil's listing: its flags, its window, and its mistakes."""

import os
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from retro_engine.errors import ImproperArgument, one_line
from retro_engine.exit_status import exit_status, is_closed_pipe
from retro_engine.flags import Parser, add_machine_flags, pick
from retro_engine.frontend import actions
from retro_engine.frontend.console import Console
from retro_engine.frontend.settings import Settings
from retro_engine.language import Text, verbatim, within
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import DESKTOP, Run
from retro_engine.terminal import choose_language, said, warn
from retro_engine.watchdog import watched

M = TypeVar("M", Apple2, Cpc)

# Where listings run, and what keeps that place alive under them. The page sets its own.
host, watch = DESKTOP, watched

_ENGINE = Path(__file__).parent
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
        parser = Parser(
            f"python {script}",
            said("Un programme pour {}", "A listing for the {}").format(model.MODEL),
        )
        add_machine_flags(parser)
        session = Run(Path(script).stem, pick(Settings, parser.read(sys.argv[1:])), [model], host)
        random.seed(session.settings.seed)
        with session.until_closed():
            console = session.power_on(model)
            console.status.name, console.status.title = session.name, verbatim(script)
            console.status.offer([actions.LEAVE])
            session.front_end.two_escapes_close = True
            with watch(session):
                _call(program, console, mistakes)
            session.front_end.two_escapes_close = False
            # The picture stays up, finished or not, until the pupil has seen enough.
            while console.machine.wait_key() != "ESC":
                pass

    sys.exit(exit_status(script, sys.argv[1:], start) or (1 if mistakes else 0))


def _call(program: Callable[[M], object], console: Console[M], mistakes: list[Exception]) -> None:
    try:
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
        if not Path(frame.filename).is_relative_to(_ENGINE)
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
