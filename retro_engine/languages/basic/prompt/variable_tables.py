"""A BASIC program's variables, for the panel."""

from retro_engine.frontend.parts import Table
from retro_engine.language import Text, verbatim
from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.runtime.variables import Array, Kind, Name, Value, Variables
from retro_engine.machines.cpc import characters

_MOST_VARIABLES, _MOST_ARRAYS, _MOST_ITEMS, _MOST_LETTERS = 40, 3, 10, 14
_SIMPLE = Text("Variables simples", "Simple variables")


def variable_tables(variables: Variables) -> list[Table]:
    simple: list[str] = []
    arrays: list[Table] = []
    for name in sorted(variables.slots, key=_written):
        value = variables.values[variables.slots[name]]
        if not name.is_array:
            simple.append(f"{_written(name)} = {_shown(value)}")
        elif value.sizes and len(arrays) < _MOST_ARRAYS:
            arrays.append(_array_table(name, value))
    pairs = [simple[at : at + 2] for at in range(0, min(len(simple), _MOST_VARIABLES), 2)]
    return [Table(_SIMPLE, pairs), *arrays] if pairs else arrays


def _written(name: Name) -> str:
    return name.letters.lower() + ("" if name.kind is Kind.REAL else name.kind)


def _shown(value: Value) -> str:
    if not isinstance(value, bytes):
        return numbers.written(value)
    more = "…" if len(value) > _MOST_LETTERS else ""
    return f'"{characters.decode(value[:_MOST_LETTERS])}{more}"'


def _array_table(name: Name, array: Array) -> Table:
    """Its first items, under their subscripts."""
    across = array.sizes[-1]
    columns = range(min(across, _MOST_ITEMS))
    rows = [["", *map(str, columns)]]
    for row, start in enumerate(range(0, len(array.items), across)[:_MOST_ITEMS]):
        label = str(row) if len(array.sizes) == 2 else ""
        rows.append([label, *(_shown(array.items[start + column]) for column in columns)])
    bounds = ",".join(str(size - 1) for size in array.sizes)
    return Table(verbatim(f"{_written(name)}({bounds})"), rows, headed=True)
