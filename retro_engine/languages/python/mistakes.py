"""A mistake in a pupil's Python, told by the pupil's own line, with none of our frames."""

import sys
import traceback
from pathlib import Path

from retro_engine.command_line.terminal import warn
from retro_engine.errors import ImproperArgument, one_line
from retro_engine.language import Text, verbatim, within
from retro_engine.storage.carried import ENGINE

_IN_A_FILE = Text("{name}, ligne {line} : {error}", "{name}, line {line}: {error}")
_ON_A_LINE = Text("Erreur à la ligne {line} : {error}", "Mistake on line {line}: {error}")


def place_of(mistake: Exception) -> traceback.FrameSummary | None:
    """The last line that ran of the pupil's file, which is the first file that is not ours."""
    frames = traceback.extract_tb(mistake.__traceback__)
    others = [frame for frame in frames if not Path(frame.filename).is_relative_to(ENGINE)]
    if others:
        return next(frame for frame in reversed(others) if frame.filename == others[0].filename)
    if isinstance(mistake, SyntaxError) and mistake.filename:  # none of it has run
        return traceback.FrameSummary(mistake.filename, mistake.lineno, "")
    return None


def _reason(mistake: Exception) -> Text:
    if isinstance(mistake, ImproperArgument):
        return mistake.reason
    return verbatim(str(mistake.msg if isinstance(mistake, SyntaxError) else mistake))


def explain(mistake: Exception) -> Text:
    """Print it on standard error, and return it in fewer words for the status bar."""
    error = Text(*map(one_line, within(type(mistake).__name__, _reason(mistake))))
    if not (place := place_of(mistake)):
        warn(error)
        return error
    warn(_IN_A_FILE.format(name=Path(place.filename).name, line=place.lineno, error=error))
    print(f"    {place.line}", file=sys.stderr)
    return _ON_A_LINE.format(line=place.lineno, error=error)
