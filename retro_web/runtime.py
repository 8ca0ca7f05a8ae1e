"""Pyodide, fetched from its makers' npm package, and our Python compiled for it."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.language import Text

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="

# Older servers do not know .mjs for JavaScript, and browsers refuse a module of another type.
SERVED_AS = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
    "python_stdlib.zip": "python_stdlib.zip",
}


def _tool(name: str, *words: str, folder: Path, purpose: Text) -> None:
    if not (program := shutil.which(name)):
        raise InputError(
            Text(
                "il faut {name} pour {purpose} : installez Node.js",
                "{name} is needed to {purpose}, and is missing: install Node.js",
            ).format(name=name, purpose=purpose)
        )
    done = subprocess.run([program, *words], cwd=folder, capture_output=True, errors="replace")
    if done.returncode:
        said = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        raise InputError(
            Text(
                "{name} n'a pas pu {purpose} : {cause}", "{name} could not {purpose}: {cause}"
            ).format(name=name, purpose=purpose, cause=(said or ["?"])[0][:200])
        )


def fetch(folder: Path) -> None:
    """Put Pyodide's files in a folder, as they were published."""
    words = ("pack", f"pyodide@{VERSION}", "--prefer-offline", "--ignore-scripts")
    _tool("npm", *words, folder=folder, purpose=Text("obtenir Pyodide", "fetch Pyodide"))
    package = folder / f"pyodide-{VERSION}.tgz"
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != SHA512:
        raise InputError(
            Text(
                "le Pyodide {version} donné par npm n'est pas celui de ses auteurs",
                "what npm gave for Pyodide {version} is not what its makers published",
            ).format(version=VERSION)
        )
    with tarfile.open(package) as archive:
        for name in SERVED_AS:
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def compile_in(folder: Path) -> None:
    """Turn the folder's programs.zip, and what it needs of python_stdlib.zip, into bytecode.

    Only Pyodide's own Python can write its bytecode. Without it, compiling at every start
    would take longer than starting Pyodide.
    """
    here = Path(__file__).parent
    script = (str(here / "compile.mjs"), str(here / "bytecode.py"))
    _tool(
        "node",
        *script,
        folder=folder,
        purpose=Text("compiler les programmes", "compile the programs"),
    )
