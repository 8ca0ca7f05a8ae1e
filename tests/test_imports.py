"""No module may import itself by any way round, even for types alone or inside a function."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from tests.support import PACKAGES, ROOT


def import_graph(root, packages):
    files = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for package in packages
        for path in (root / package).rglob("*.py")
    }
    graph = {module: set() for module in files}
    for module, path in files.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                graph[module] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{module} has a relative import"
                names = (f"{node.module}.{alias.name}" for alias in node.names)
                graph[module] |= {name if name in files else node.module for name in names}
    return graph


def test_there_is_no_circle_of_imports():
    assert len(list(TopologicalSorter(import_graph(ROOT, PACKAGES)).static_order())) > 100


def test_a_circle_hidden_behind_type_checking_would_be_found():
    Path("p").mkdir()
    Path("p/a.py").write_text("from p import b")
    Path("p/b.py").write_text("if TYPE_CHECKING:\n    from p.a import A")
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(Path(), ["p"])).prepare()
