"""DEBUTSGENERAL. Its directions and its border stand with the declarations."""

from pathlib import Path

from batang_lothar.discs import Discs, load_discs, own_discs
from retro_engine.errors import InputError
from retro_engine.frontend.console import Console
from retro_engine.language import Text
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.trace import routine

_NO_FILE = Text("PAS DE FICHIER OTHELLO.PIONS", "NO FILE OTHELLO.PIONS")
_TO_READ_IT_MS = 2500


@routine("DEBUTSGENERAL")
def debutsgeneral(console: Console[Apple2], fpions: Path | None) -> Discs:
    """The listing looks for its discs on six drives; we are told where they are."""
    try:
        return load_discs(fpions) if fpions else own_discs()
    except InputError as error:
        if fpions and not fpions.is_file():
            console.status.say(error.reason)
            console.machine.write(console.words(_NO_FILE))
            console.machine.wait(_TO_READ_IT_MS)
        raise
