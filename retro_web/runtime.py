"""Pyodide, fetched from its makers' npm package, and our Python compiled for it."""

from pathlib import Path

from retro_engine.language import Text
from retro_web import npm

_PYODIDE = npm.Package(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)

# Older servers do not know .mjs for JavaScript, and browsers refuse a module of another type.
SERVED_AS = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
    "python_stdlib.zip": "python_stdlib.zip",
}


def fetch(folder: Path) -> None:
    """Put Pyodide's files in a folder, as they were published."""
    (files,) = npm.fetch([_PYODIDE], SERVED_AS, Text("obtenir Pyodide", "fetch Pyodide"))
    for name in SERVED_AS:
        (folder / name).write_bytes(files[name])


def compile_in(folder: Path) -> None:
    """Turn the folder's programs.zip, and what it needs of python_stdlib.zip, into bytecode.

    Only Pyodide's own Python can write its bytecode. Without it, compiling at every start
    would take longer than starting Pyodide.
    """
    here = Path(__file__).parent
    script = (str(here / "compile.mjs"), str(here / "bytecode.py"))
    npm.run_tool(
        "node",
        *script,
        folder=folder,
        purpose=Text("compiler les programmes", "compile the programs"),
    )
