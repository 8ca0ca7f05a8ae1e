"""What the panel shows of a BASIC program: its listing, and its variables."""

from collections.abc import Sequence

from retro_engine.frontend.status import Table
from retro_engine.language import Text, verbatim
from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.interpreter import Interpreter
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.languages.basic.runtime.variables import REAL, Array, Variables
from retro_engine.machines.cpc import characters

_MOST_VARIABLES, _MOST_ARRAYS, _MOST_ITEMS, _MOST_LETTERS = 40, 3, 10, 14
_AROUND = 60  # lines on each side of the one that runs
_SIMPLE = Text("Variables simples", "Simple variables")


class ListingView:
    def __init__(self, run: Runtime, interpreter: Interpreter) -> None:
        self._run, self._interpreter = run, interpreter
        self._of: object = None

    def __call__(self) -> tuple[Sequence[str], int | None]:
        listing = self._run.listing
        if self._of != (listing, listing.edits):
            self._of = listing, listing.edits
            self._lines = [characters.decode(line) for line in listing.listed()]
            self._places = {number: place for place, number in enumerate(listing.lines)}
        if (place := self._places.get(self._interpreter.line or 0)) is None:
            return self._lines, None
        return self._lines[max(0, place - _AROUND) : place + _AROUND], min(place, _AROUND)


def _shown(value: float | bytes) -> str:
    if not isinstance(value, bytes):
        return numbers.written(value)
    return f'"{characters.decode(value[:_MOST_LETTERS])}{"…" * (len(value) > _MOST_LETTERS)}"'


def _array_table(name: str, array: Array) -> Table:
    """Its first items, under their subscripts."""
    across = array.sizes[-1]
    columns, starts = range(min(across, _MOST_ITEMS)), range(0, len(array.items), across)
    rows = [
        [str(row) * (len(array.sizes) == 2), *(_shown(array.items[start + i]) for i in columns)]
        for row, start in zip(range(_MOST_ITEMS), starts)
    ]
    bounds = ",".join(str(size - 1) for size in array.sizes)
    return Table(verbatim(f"{name}({bounds})"), [["", *map(str, columns)], *rows], headed=True)


def variable_tables(variables: Variables) -> list[Table]:
    values = sorted(
        (name.lower() + kind.strip(REAL), is_array, python)
        for (name, kind, is_array), python in variables.names.items()
    )
    simple = [f"{n} = {_shown(variables.values[p])}" for n, array, p in values if not array]
    pairs = [simple[at : at + 2] for at in range(0, min(len(simple), _MOST_VARIABLES), 2)]
    arrays = [
        (n, variables.values[p]) for n, array, p in values if array and variables.values[p].sizes
    ]
    return [Table(_SIMPLE, pairs)] * bool(pairs) + [_array_table(*a) for a in arrays[:_MOST_ARRAYS]]
