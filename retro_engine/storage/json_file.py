"""A small JSON file of the data folder, which a person may have edited or damaged."""

import json
from pathlib import Path
from typing import Any

from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.storage.files import read_bytes

_DAMAGED = Text(
    "{path} est abîmé (ligne {line}) : réparez-le ou supprimez-le, sinon rien n'y sera retenu",
    "{path} is damaged (line {line}): mend it or delete it, or nothing will be remembered there",
)


def read_fields(path: Path) -> dict[str, Any]:
    """Empty if there is no file yet. Raises InputError for one that must not be written over."""
    data = read_bytes(path, megabytes=8) if path.is_file() else b""
    try:
        fields = json.loads(data) if data.strip() else {}
    except (ValueError, RecursionError) as error:
        raise InputError(_DAMAGED.format(path=path, line=getattr(error, "lineno", 1))) from None
    if not isinstance(fields, dict):
        raise InputError(_DAMAGED.format(path=path, line=1))
    return fields
