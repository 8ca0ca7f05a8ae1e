"""Run under Pyodide at build time: writes both archives again in /tmp, with bytecode."""

import importlib
import importlib.util
import marshal
import os
import sys
import zipfile
from collections.abc import Callable

_PROGRAMS = "/programs.zip"
# Of no use in a page, and 0.3 MB of every first visit.
_LEFT_OUT = ("_pyrepl/", "dbm/", "multiprocessing/", "unittest/", "wsgiref/", "xml", "pydoc")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: trust it without its source


def _rewrite(source: str, target: str, wanted: Callable[[str], bool]) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in (name for name in old.namelist() if not name.startswith(_LEFT_OUT)):
            data = old.read(name)
            if name.endswith(".py") and wanted(f"{source}/{name}"):
                level = 2 if name.startswith("chardet/") else 0  # without its long docstrings
                code = compile(data, f"{source}/{name}", "exec", dont_inherit=True, optimize=level)
                name, data = f"{name}c", importlib.util.MAGIC_NUMBER + _UNCHECKED
                data += marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    sys.path.insert(0, _PROGRAMS)
    for module in ("retro_web.worker.main", "chardet", "retro_engine.listing", "shutil"):
        importlib.import_module(module)
    loaded = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    _rewrite(_PROGRAMS, "/tmp/programs.zip", lambda path: "/examples/" not in path)
    _rewrite(os.path.dirname(zipfile.__path__[0]), "/tmp/python_stdlib.zip", loaded.__contains__)
