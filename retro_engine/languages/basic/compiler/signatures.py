"""What a keyword takes and gives, read from its function's annotations. See `vocabulary`."""

import inspect
from collections.abc import Callable
from functools import cache
from types import NoneType
from typing import NamedTuple, get_args

from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.runtime.flow import Flow
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.languages.basic.runtime.variables import Kind
from retro_engine.languages.basic.runtime.vocabulary import Unsigned
from retro_engine.machines.cpc.firmware import Address, Firmware, Stream

_KINDS: dict[object, Kind] = {int: Kind.INTEGER, float: Kind.REAL, bytes: Kind.STRING}
_ROUNDINGS: dict[object, Callable[[float], int]] = {
    int: numbers.integer,
    Address: numbers.unsigned,
    Unsigned: numbers.unsigned,
}


class Parameter(NamedTuple):
    kind: Kind | None  # a string or a real; None for either
    rounding: Callable[[float], int] | None
    may_be_empty: bool
    is_needed: bool
    repeats: bool


class Signature(NamedTuple):
    works_on: type | None  # what the compiler supplies as the first argument
    takes_stream: bool
    parameters: list[Parameter]
    gives: Kind | None


@cache
def signature_of(function: Callable[..., object]) -> Signature:
    found = inspect.signature(function)
    rest = list(found.parameters.values())
    works_on = None
    if rest and rest[0].name == "self":  # the only methods in the vocabulary are the firmware's
        works_on, rest = Firmware, rest[1:]
    elif rest and rest[0].annotation in (Runtime, Flow, Firmware):
        works_on, rest = rest[0].annotation, rest[1:]
    takes_stream = bool(rest) and rest[0].annotation is Stream
    parameters = [_parameter(each) for each in (rest[1:] if takes_stream else rest)]
    return Signature(works_on, takes_stream, parameters, _KINDS.get(found.return_annotation))


def _parameter(parameter: inspect.Parameter) -> Parameter:
    members = get_args(parameter.annotation) or (parameter.annotation,)
    types = [member for member in members if member is not NoneType]
    kind, rounding = None, None
    if len(types) == 1:
        kind = Kind.STRING if types[0] is bytes else Kind.REAL
        rounding = _ROUNDINGS.get(types[0])
    repeats = parameter.kind is parameter.VAR_POSITIONAL
    is_needed = parameter.default is parameter.empty and not repeats
    return Parameter(kind, rounding, NoneType in members, is_needed, repeats)
