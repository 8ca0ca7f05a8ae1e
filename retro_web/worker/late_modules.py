"""Pascal's compiler is no part of the first download. It comes when it is first imported."""

from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from tempfile import gettempdir
from zipimport import zipimporter

PACKAGE = "retro_engine.languages.pascal"
PARTS = ("apple", "checker", "generator", "runtime", "syntax", "turbo")
ARCHIVE = "compiler.zip"  # among that package's tables; the site's build writes it


class LateModules:
    """The last finder of `sys.meta_path`."""

    def __init__(self, download: Callable[[str, str], bytes]) -> None:
        self._download = download

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, part = name.rpartition(".")
        if package != PACKAGE or part not in PARTS:
            return None
        archive = Path(gettempdir(), ARCHIVE)
        if not archive.exists():
            archive.write_bytes(self._download(PACKAGE, ARCHIVE))
        return zipimporter(str(archive / PACKAGE.replace(".", "/"))).find_spec(name)
