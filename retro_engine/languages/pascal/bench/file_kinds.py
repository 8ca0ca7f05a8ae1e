"""The files that a Pascal workbench opens: sources in its own dialect."""

import re
from functools import partial
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.frontend.editor.document import Document
from retro_engine.language import Text
from retro_engine.languages.pascal.bench.systems import APPLE, System
from retro_engine.languages.pascal.source_files import included, text_of
from retro_engine.storage.drive import LARGEST_MB, Drive
from retro_engine.storage.file_kinds import Claim, FileKind
from retro_engine.storage.files import naming, read_bytes
from retro_engine.storage.folders import Storage

_HEADING = re.compile(r"^[ \t]*PROGRAM +\w+ *[;(]", re.IGNORECASE | re.MULTILINE)


def is_meant_for(system: System, path: Path) -> bool:
    """A source that both dialects take is meant for both. Only the Apple had .TEXT files."""
    from retro_engine.languages.pascal.bench.dialects import suited_to  # it loads the compiler

    if path.suffix.lower() == ".text":
        return system is APPLE
    try:
        text = _read(path)
    except InputError:
        return True  # its check says what is wrong
    return system in suited_to(text, partial(included, Drive(Storage(), path.parent)))


def _claim(system: System, path: Path, text: str) -> Claim:
    if path.suffix.lower() == ".pas" or _HEADING.search(text):
        return Claim.CERTAIN if is_meant_for(system, path) else Claim.NONE
    return Claim.POSSIBLE if path.suffix.lower() == ".text" and system is APPLE else Claim.NONE


def _read(path: Path) -> str:
    data = read_bytes(path, LARGEST_MB)
    with naming(path.name):
        return Document(text_of(data)).text


def sources_of(system: System) -> FileKind:
    name = Text("du Pascal", "Pascal")
    return FileKind(name, "--load", partial(_claim, system), _read, writes_beside=True)
