"""Your own listing: the public surface for a program of a few lines. See docs/your-listing.md."""

import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from retro_engine.errors import one_line
from retro_engine.flags import Parser, add_machine_flags
from retro_engine.games.messages import LEAVE
from retro_engine.language import Text, verbatim
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run, exit_status

__all__ = ["Apple2", "Cpc", "run"]

M = TypeVar("M", Apple2, Cpc)

_ENGINE = Path(__file__).parent
_FINISHED = Text("Le programme est terminé.", "The program has ended.")
_MISTAKE = Text("Erreur à la ligne {line} : {error}", "Mistake on line {line}: {error}")


def run(model: type[M], program: Callable[[M], object]) -> NoReturn:
    """Switch a machine on and give it to `program`, with the usual window, flags and trace."""
    script = Path(sys.argv[0]).name
    if model not in (Apple2, Cpc) or not callable(program):
        sys.exit(f"{script}: write run(Apple2, main) or run(Cpc, main), with no () after main")
    mistakes: list[Exception] = []

    def start() -> None:
        parser = Parser(f"python {script}", f"A listing for the {model.MODEL}")
        add_machine_flags(parser)
        session = Run(Path(script).stem, parser.parse_args(), [model])
        random.seed(session.args.seed)
        with session.until_closed():
            machine = session.power_on(model)
            machine.bezel.name, machine.bezel.title = session.name, verbatim(script)
            try:
                program(machine)
                machine.bezel.say(_FINISHED)
            except BrokenPipeError:
                raise
            except Exception as mistake:
                mistakes.append(mistake)
                machine.bezel.say(_explain(mistake))
            # The picture stays up, finished or not, until the pupil has seen enough.
            machine.bezel.offer({"ESC": LEAVE})
            while machine.wait_key() != "ESC":
                pass

    sys.exit(exit_status(script, start) or (1 if mistakes else 0))


def _explain(mistake: Exception) -> Text:
    """Print the pupil's own line and what went wrong there; none of our own frames."""
    frames = [
        frame
        for frame in traceback.extract_tb(mistake.__traceback__)
        if not Path(frame.filename).is_relative_to(_ENGINE)
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    error = one_line(f"{type(mistake).__name__}: {mistake}")
    if not own:
        print(error, file=sys.stderr)
        return verbatim(error)
    frame = own[-1]
    print(f"{Path(frame.filename).name}, line {frame.lineno}: {error}", file=sys.stderr)
    print(f"    {frame.line}", file=sys.stderr)
    return _MISTAKE.format(line=frame.lineno, error=error)
