"""Building the static site.

All that the page runs stands in one folder named after its content, so that a browser never
mixes the files of two builds.
"""

import hashlib
import io
import json
import os
import pickle
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.language import LANGUAGES, Text
from retro_engine.languages.python.syntax import SYNTAX
from retro_engine.storage.carried import TOP
from retro_engine.storage.files import cannot_write
from retro_menu import sheets
from retro_menu.course import LESSONS
from retro_menu.exhibition import Exhibition
from retro_menu.exhibits import PROGRAMS
from retro_web import code_editor, links, manual, pictures, runtime
from retro_web.worker import late_modules
from retro_web.worker.menu import EXHIBITION, OUTLINES

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'"
)
# The first two isolate the page, which lets it share memory with its worker. A worker takes its
# policy from its own response, and not from the page.
HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
    "Content-Security-Policy": POLICY,
}

_HERE = Path(__file__).parent
_TABLE = re.compile(r".*\.xz")  # fetched when they are first needed
_AT_THE_TOP = ("index.html", "service-worker.js", "app.webmanifest")
_BUILD = re.compile(r"build-[0-9a-f]{12}")

Files = dict[str, bytes]


def _files(folder: Path, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield prefix + path.relative_to(folder).as_posix(), path.read_bytes()


def _outlines() -> bytes:
    by_language = {
        language: {number: sheets.outline(language, number) for number in LESSONS}
        for language in LANGUAGES
    }
    return json.dumps(by_language, ensure_ascii=False).encode()


def _chardet() -> Iterator[tuple[str, bytes]]:
    """With empty models. They weigh 0.6 MB, and choose among code pages, of which we allow one."""
    for name, data in _files(Path(import_module("chardet").__path__[0]), "chardet/"):
        if name.endswith(".py"):
            yield name, data
        elif name.endswith(".bin"):
            yield name, b""


def _python(exhibition: Exhibition | None) -> Files:
    """Everything that the worker imports or reads."""
    files: Files = {}
    for package in ("retro_engine", "retro_menu", *PROGRAMS, "retro_web/worker"):
        files.update(_files(_HERE.parent / package, f"{package}/"))
    for name in ("__init__.py", "links.py"):
        files[f"retro_web/{name}"] = (_HERE / name).read_bytes()
    files.update(_chardet())
    files = {n: data for n, data in files.items() if not n.startswith("retro_engine/docs/")}
    for folder in ("fonts", "docs/lessons", "examples"):
        files.update(_files(TOP / folder, f"retro_engine/{folder}/"))
    files[f"retro_web/worker/{OUTLINES}"] = _outlines()
    files[f"retro_web/worker/{EXHIBITION}"] = pickle.dumps(exhibition, 4) if exhibition else b""
    return {
        name: data
        for name, data in files.items()
        if "/hosts/window/" not in name and not name.endswith(".md")
    }


def _build_name(python: Files) -> str:
    digest = hashlib.sha256()
    own = (_files(folder) for folder in (_HERE, TOP / "docs", TOP / "examples"))
    for files in (python.items(), *own):
        for name, data in files:
            digest.update(name.encode() + hashlib.sha256(data).digest())
    return f"build-{digest.hexdigest()[:12]}"


def is_current(folder: Path) -> bool:
    index = folder / "index.html"
    return index.is_file() and _build_name(_python(None)).encode() in index.read_bytes()


def _runtime(python: Files) -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        runtime.fetch(folder)
        with zipfile.ZipFile(folder / "programs.zip", "w") as archive:
            for member, data in python.items():
                archive.writestr(member, data)
        runtime.compile_in(folder)
        served = runtime.SERVED_AS.items()
        pyodide = {f"python/{new}": (folder / old).read_bytes() for old, new in served}
        return pyodide | _set_the_compiler_apart((folder / "programs.zip").read_bytes())


def _set_the_compiler_apart(programs: bytes) -> Files:
    folder = late_modules.PACKAGE.replace(".", "/")
    late = tuple(f"{folder}/{part}/" for part in late_modules.PARTS)

    def archive_of(is_late: bool) -> bytes:
        data = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(programs)) as old, zipfile.ZipFile(data, "w") as new:
            for member in old.infolist():
                if member.filename.startswith(late) == is_late:
                    new.writestr(member, old.read(member), compresslevel=9)
        return data.getvalue()

    return {
        "python/programs.zip": archive_of(is_late=False),
        f"tables/{folder}/{late_modules.ARCHIVE}": archive_of(is_late=True),
    }


def _site(build_name: str, python: Files, is_an_exhibition: bool) -> Files:
    page = dict(_files(_HERE / "page"))
    tables = [name for name in python if _TABLE.fullmatch(name.rpartition("/")[2])]
    build = {f"tables/{name}": python.pop(name) for name in tables}
    build |= _runtime(python) | pictures.made()
    downloads = {name: data for name, data in build.items() if name.startswith("python/")}
    build |= {n: data for n, data in page.items() if n not in _AT_THE_TOP and n[-3:] != ".ts"}
    build |= code_editor.files() | {"code.js": code_editor.with_paths(page["code.js"])}
    build["sheet.css"] = sheets.style()
    examples = {
        name: data.decode() for name, data in _files(TOP / "examples") if name.endswith(".py")
    }
    facts = {
        "downloads": {name: len(data) for name, data in downloads.items() if name[-3:] != ".js"},
        "isAnExhibition": is_an_exhibition,
        "personal": links.PERSONAL,
        "python": SYNTAX.for_a_host(),
    }
    build["facts.js"] = f"export default {json.dumps(facts | {'examples': examples})};\n".encode()
    site = {f"{build_name}/{name}": data for name, data in build.items()}
    site |= manual.pages(dict(_files(TOP / "docs")), build_name, POLICY)
    # Last, since it makes the rest reachable: on the disk, and in a browser's offline copy.
    names = [*site, "app.webmanifest", "index.html"]
    blanks = {
        "{{build}}": build_name,
        "{{policy}}": POLICY,
        '["{{files}}"]': json.dumps(names),
        '{ blank: "{{headers}}" }': json.dumps(HEADERS),
    }
    for name in reversed(_AT_THE_TOP):
        text = page[name].decode()
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        site[name] = text.encode()
    return site


def build(folder: Path, exhibition: Exhibition | None = None) -> None:
    """Write the site, over an earlier build if there is one, but over nothing else."""
    python = _python(exhibition)
    build_name = _build_name(python)
    try:
        present = os.listdir(folder) if folder.exists() else []
        earlier = [name for name in present if _BUILD.fullmatch(name)]
        if not earlier and (taken := sorted({*_AT_THE_TOP, "manual"}.intersection(present))):
            raise InputError(
                Text(
                    "{path} ne vient pas d'un site déjà construit : choisissez un autre dossier",
                    "{path} is not from an earlier build: choose another folder",
                ).format(path=folder / taken[0])
            )
        for name, data in _site(build_name, python, bool(exhibition)).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for name in set(earlier) - {build_name}:
            shutil.rmtree(folder / name)
    except OSError as error:
        raise cannot_write(folder, error) from None
