"""Routines that are written in Python and called from Pascal.

A library is a class. Each method that is marked `@builtin` is a routine, and its annotations tell
the checker the Pascal types. A name in capitals is one that programs can use; the others serve
WRITE, READ and the like.
"""

import inspect
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from retro_engine.languages.pascal.checker import types

F = TypeVar("F", bound=Callable[..., Any])


class Passing(Enum):
    """A parameter that no Pascal routine could declare."""

    BYTES = "the address of any variable, in bytes"
    FILE = "the address of any file"


Integer = Annotated[int, types.INTEGER]
Char = Annotated[int, types.CHAR]
Boolean = Annotated[int, types.BOOLEAN]
Real = Annotated[float, types.REAL]
String = Annotated[bytes, types.ANY_STRING]
Long = Annotated[int, types.ANY_LONG]
Pointer = Annotated[int, types.NIL]
Bytes = Annotated[int, Passing.BYTES]
File = Annotated[int, Passing.FILE]

NOTHING = types.Type(name="PROCEDURE", cells=0)  # what a procedure gives


class Kind(Enum):
    PURE = "it only works something out"
    MACHINE = "it may take time or wait for a key"
    IO = "the same, and it sets IORESULT"


class Builtin(NamedTuple):
    name: str
    ms: float  # what it costs, beyond what it asks of the machine
    kind: Kind
    method: str
    parameters: tuple[types.Type | Passing, ...]
    required: int  # the other parameters may be left out
    result: types.Type


def builtin(name: str = "", ms: float = 0.3, kind: Kind = Kind.MACHINE) -> Callable[[F], F]:
    def mark(method: F) -> F:
        vars(method)["pascal"] = (name or method.__name__, ms, kind)
        return method

    return mark


@cache
def builtins_of(library: type) -> Mapping[str, Builtin]:
    found = {}
    for _, method in inspect.getmembers(library, lambda member: hasattr(member, "pascal")):
        signature = inspect.signature(method)
        _, *parameters = signature.parameters.values()
        result = signature.return_annotation
        name, ms, kind = method.pascal
        found[name] = Builtin(
            name,
            ms,
            kind,
            method.__name__,
            tuple(get_args(parameter.annotation)[1] for parameter in parameters),
            sum(parameter.default is parameter.empty for parameter in parameters),
            get_args(result)[1] if result else NOTHING,
        )
    return found
