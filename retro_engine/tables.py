"""Reading a stored table. A host that does not carry the tables says where to get them."""

from collections.abc import Callable
from importlib import resources


def _from_package(package: str, name: str) -> bytes:
    return (resources.files(package) / name).read_bytes()


source: Callable[[str, str], bytes] = _from_package


def read_table(package: str, name: str) -> bytes:
    return source(package, name)
