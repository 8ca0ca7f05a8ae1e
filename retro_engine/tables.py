"""Reading the files that a package carries, wherever it is: in a folder, or in an archive."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Any


def read_carried(package: str, name: str) -> bytes:
    """As importlib.resources does, which would take a twentieth of the start to import."""
    spec: Any = import_module(package).__spec__
    data: bytes = spec.loader.get_data(os.path.join(os.path.dirname(spec.origin), name))
    return data


source: Callable[[str, str], bytes] = read_carried  # the page sets its own


def read_table(package: str, name: str) -> bytes:
    """A large file, which a host may have to fetch."""
    return source(package, name)
