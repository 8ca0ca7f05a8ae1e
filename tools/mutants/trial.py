"""A copy of the clone, in which the tests are tried against a mutant."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

from coverage import CoverageData

from tools.mutants import plugin
from tools.mutants.faults import Mutant

TOP = Path(__file__).parents[2]
_NOT_COPIED = shutil.ignore_patterns(".git", ".venv", ".*_cache", "node_modules", "__pycache__")
_PYTEST = (sys.executable, "-m", "pytest", "-q", "-p", plugin.__name__, "-m", "")
_NEED_A_SCREEN = ("--ignore=tests/web", "--ignore=tests/window/test_real_window.py")
_ON_IMPORT = ""  # the context of a line that ran outside any test
_MOST_MEMORY = 4 << 30


class Survey:
    """Which tests run each line, and how long they take."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lines = CoverageData(str(folder / ".coverage"))
        self._lines.read()
        self.seconds: dict[str, float] = json.loads((folder / plugin.SECONDS).read_text())

    def tests_for(self, mutant: Mutant) -> list[str]:
        """Those that run its line, and then the others that run its file: they may use what the
        line left in a cache. If none was seen to, every test, since some start a process.
        """
        by_line = self._lines.contexts_by_lineno(str(self._folder / mutant.path))
        of_line = _tests_in(by_line.get(line, []) for line in mutant.lines)
        of_file = _tests_in(by_line.values()) or set(self.seconds)
        return sorted(of_file, key=lambda test: (test not in of_line, self.seconds[test]))


def _tests_in(lines: Iterable[list[str]]) -> set[str]:
    contexts = {context for line in lines for context in line} - {_ON_IMPORT}
    return {context.rpartition("|")[0] for context in contexts}


class Copy:
    def __init__(self, folder: Path) -> None:
        self._folder = shutil.copytree(TOP, folder / "clone", ignore=_NOT_COPIED)
        if (TOP.parent / "shared").is_dir():
            (folder / "shared").symlink_to(TOP.parent / "shared")
        # A mutant may look for its data folder in the wrong place, but never in the real home.
        self._environment = {**os.environ, "HOME": str(folder), "PYTHONDONTWRITEBYTECODE": ""}

    def survey(self) -> Survey:
        covering = ("-n", "auto", "--cov=.", "--cov-context=test", "--cov-report=")
        command = [*_PYTEST, *_NEED_A_SCREEN, *covering]
        subprocess.run(command, cwd=self._folder, env=self._environment, check=True)
        return Survey(self._folder)

    def catches(self, mutant: Mutant, tests: Sequence[str], patience: float) -> bool:
        """True if a test fails, or if they have not ended after `patience` seconds."""
        path = self._folder / mutant.path
        source = path.read_text("utf-8")
        try:
            _rewrite(path, mutant.planted_in(source))
            return not self._passes(tests, patience)
        finally:
            _rewrite(path, source)

    def _passes(self, tests: Sequence[str], patience: float) -> bool:
        (self._folder / plugin.CHOSEN).write_text(json.dumps(tests))
        files = sorted({test.partition("::")[0] for test in tests})
        process = subprocess.Popen(
            [*_PYTEST, "-x", "--tb=no", f"--basetemp={self._folder.parent / 'tests'}", *files],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        resource.prlimit(process.pid, resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        try:
            return process.wait(patience) == 0
        except subprocess.TimeoutExpired:
            return False
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # with whatever the tests have started
            process.wait()


def _rewrite(path: Path, source: str) -> None:
    path.write_text(source, "utf-8")
    Path(cache_from_source(str(path))).unlink(missing_ok=True)
