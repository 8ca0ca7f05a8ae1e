"""The files that this program opens. Their readers are imported on request, for a quick start."""

from pathlib import Path

from batang_lothar.discs import load_discs
from retro_engine.errors import ForeignFile, InputError
from retro_engine.language import Text
from retro_engine.storage.file_kinds import Claim, FileKind


def _claim_as_discs(path: Path, text: str) -> Claim:
    return Claim.LIKELY if "#.#" in text or "..##" in text else Claim.NONE


def _claim_as_games(path: Path, text: str) -> Claim:
    """They come in too many forms to be told without reading them."""
    return Claim.POSSIBLE


def _check_games(path: Path) -> None:
    """One good game is enough."""
    from batang_lothar import records

    faults: list[Text] = []
    if not next(records.read_games(path, faults.append), None):
        raise InputError(faults[0]) if faults else ForeignFile(records.FOREIGN)


FILE_KINDS = (
    FileKind(None, "--discs", _claim_as_discs, load_discs),
    FileKind(
        Text("des parties d'Othello", "a file of Othello games"),
        "--games",
        _claim_as_games,
        _check_games,
    ),
)
