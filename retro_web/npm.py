"""Fetching what the site takes from npm, exactly as its makers published it."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.language import Text

_MISSING = Text(
    "il faut {name} pour {purpose} : installez Node.js",
    "{name} is needed to {purpose}, and is missing: install Node.js",
)
_FAILED = Text("{name} n'a pas pu {purpose} : {cause}", "{name} could not {purpose}: {cause}")
_ALTERED = Text(
    "le {name} {version} donné par npm n'est pas celui de ses auteurs",
    "what npm gave for {name} {version} is not what its makers published",
)


class Package(NamedTuple):
    name: str
    version: str
    sha512: str  # of its archive, in base 64

    @property
    def stem(self) -> str:
        return self.name.lstrip("@").replace("/", "-")


def run_tool(name: str, *words: str, folder: Path, purpose: Text) -> None:
    if not (program := shutil.which(name)):
        raise InputError(_MISSING.format(name=name, purpose=purpose))
    done = subprocess.run([program, *words], cwd=folder, capture_output=True, errors="replace")
    if done.returncode:
        said = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        raise InputError(_FAILED.format(name=name, purpose=purpose, cause=(said or ["?"])[0][:200]))


def fetch(
    packages: Sequence[Package], wanted: Collection[str], purpose: Text
) -> list[dict[str, bytes]]:
    """For each package, those of the wanted files that it has."""
    with tempfile.TemporaryDirectory() as name:
        folder, named = Path(name), (f"{each.name}@{each.version}" for each in packages)
        words = ("pack", *named, "--prefer-offline", "--ignore-scripts")
        run_tool("npm", *words, folder=folder, purpose=purpose)
        return [_files(folder, package, wanted) for package in packages]


def _files(folder: Path, package: Package, wanted: Collection[str]) -> dict[str, bytes]:
    path = folder / f"{package.stem}-{package.version}.tgz"
    if base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode() != package.sha512:
        raise InputError(_ALTERED.format(name=package.name, version=package.version))
    files = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in wanted and (file := archive.extractfile(member)):
                files[name] = file.read()
    return files
