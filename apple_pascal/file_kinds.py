"""The files that this program opens: Pascal sources."""

import re
from pathlib import Path

from retro_engine.frontend.editor.document import Document
from retro_engine.language import Text
from retro_engine.languages.pascal.source_files import text_of
from retro_engine.storage.drive import LARGEST_MB
from retro_engine.storage.file_kinds import Claim, FileKind
from retro_engine.storage.files import naming, read_bytes

_HEADING = re.compile(r"^[ \t]*PROGRAM +\w+ *[;(]", re.IGNORECASE | re.MULTILINE)


def _claim(path: Path, text: str) -> Claim:
    if path.suffix.lower() == ".pas" or _HEADING.search(text):
        return Claim.CERTAIN
    return Claim.POSSIBLE if path.suffix.lower() == ".text" else Claim.NONE


def _check(path: Path) -> None:
    data = read_bytes(path, LARGEST_MB)
    with naming(path.name):
        Document(text_of(data))


FILE_KINDS = (FileKind(Text("du Pascal", "Pascal"), "--load", _claim, _check, writes_beside=True),)
