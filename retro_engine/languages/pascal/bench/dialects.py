"""Each system's dialect, and telling from a source which one it was written for."""

import math

from retro_engine.languages.pascal.apple.dialect import APPLE_PASCAL
from retro_engine.languages.pascal.bench.systems import APPLE, TURBO, System
from retro_engine.languages.pascal.compiler import checked
from retro_engine.languages.pascal.mistakes import CompileError
from retro_engine.languages.pascal.syntax.scanner import Includer
from retro_engine.languages.pascal.turbo.dialect import TURBO_PASCAL

DIALECTS = {APPLE: APPLE_PASCAL, TURBO: TURBO_PASCAL}


def _line_reached(system: System, text: str, include: Includer) -> float:
    """That of its first error, if it has one."""
    try:
        checked(text, DIALECTS[system], include)
    except CompileError as error:
        return error.position.line
    return math.inf


def suited_to(text: str, include: Includer) -> list[System]:
    """Those whose compiler gets furthest. So a source with a mistake in it still finds its own."""
    reached = {system: _line_reached(system, text, include) for system in DIALECTS}
    return [system for system, line in reached.items() if line == max(reached.values())]


def other_than(system: System) -> System:
    return TURBO if system is APPLE else APPLE


def other_that_compiles(own: System, text: str, include: Includer) -> System | None:
    other = other_than(own)
    return other if _line_reached(other, text, include) == math.inf else None
