"""The files that we ship: fonts, the manual, examples, and each package's own data.

They may be in a checkout, in an installed wheel, or in the page's archive.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from pathlib import Path
from typing import Any

ENGINE = Path(__file__).parent.parent

# The folder that holds `fonts`, `docs` and `examples`. A checkout has them at its top, and a
# wheel inside this package.
_IS_CHECKOUT = (ENGINE.parent / "fonts" / "cpc.txt").is_file()
TOP = ENGINE.parent if _IS_CHECKOUT else ENGINE

TableReader = Callable[[str, str], bytes]  # it takes a package and a file's name


def read_carried(package: str, name: str) -> bytes:
    """A file of a package. importlib.resources would add a twentieth to the time of a start."""
    spec: Any = import_module(package).__spec__
    data: bytes = spec.loader.get_data(os.path.join(os.path.dirname(spec.origin), name))
    return data


def read_from_top(name: str) -> bytes:
    """A file of `fonts`, `docs` or `examples`, by its path in a checkout."""
    return read_carried("retro_engine", os.path.relpath(TOP / name, ENGINE))


_table_reader: ContextVar[TableReader] = ContextVar("table_reader", default=read_carried)


def read_table(package: str, name: str) -> bytes:
    """A large file of a package, which a host may have to fetch."""
    return _table_reader.get()(package, name)


@contextmanager
def tables_read_by(reader: TableReader) -> Iterator[None]:
    token = _table_reader.set(reader)
    try:
        yield
    finally:
        _table_reader.reset(token)
