"""The commands and functions that are each one Python function.

The function's annotations say what the keyword takes and gives:

| Annotation | In BASIC |
|---|---|
| `Runtime`, `Flow` or `Firmware`, first | Nothing: the compiler supplies it |
| `Stream`, next | `#n,` or, if that is left out, 0 |
| `float`, `bytes`, `Value` | A number, a string, either |
| `int` | A number, rounded; it overflows beyond 16 bits with a sign |
| `Address`, `Unsigned` | The same, but it may go up to 65535 |
| A union with `None` | It may be left empty before a comma |

An argument with a default may be left out, and `*rest` takes any number. A command that returns
something returns the place of the next statement.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, NewType, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

Unsigned = NewType("Unsigned", int)


class Routine(NamedTuple):
    run: Callable[..., Any]
    ms: float  # BASIC's own part of the cost; the firmware adds its own


COMMANDS: dict[str, Routine] = {}
FUNCTIONS: dict[str, Routine] = {}


def command(word: str, ms: float = 0.3) -> Callable[[F], F]:
    return _entered_in(COMMANDS, word, ms)


def function(word: str, ms: float = 0.5) -> Callable[[F], F]:
    return _entered_in(FUNCTIONS, word, ms)


def _entered_in(table: dict[str, Routine], word: str, ms: float) -> Callable[[F], F]:
    def enter(run: F) -> F:
        table[word] = Routine(run, ms)
        return run

    return enter
