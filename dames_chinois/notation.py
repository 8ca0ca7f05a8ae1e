"""Jumps as players write them: `d2-d4`, `d2d4`, the chain `c1-e1-e3`, or Bergholt's `42-44`."""

import re
from itertools import pairwise

from retro_engine.games.rules import unreadable_move
from retro_engine.language import Text

_LINK = re.compile(r"\s*(?:->|[-–—>→x:])\s*")
_JUMP_NUMBER = re.compile(r"(?<![\w-])\d+[.)](?=\s*\w)")
_HOLE = "[a-g1-7][1-7]"  # Bergholt writes the column as a digit
_FORM = Text("un saut s'écrit d2-d4 ou 42-44", "write a jump as d2-d4 or 42-44")


def read_jumps(text: str) -> list[str]:
    line = _LINK.sub("-", _JUMP_NUMBER.sub(" ", text.partition("#")[0].lower()))
    line = re.sub(rf"(?<![\w-])({_HOLE}) +({_HOLE})(?![\w-])", r"\1-\2", line)
    jumps: list[str] = []
    for word in filter(None, re.split(r"[\s,;./\"]+", line)):
        if not re.fullmatch(rf"{_HOLE}(?:-?{_HOLE})+", word):
            raise unreadable_move(len(jumps) + 1, word, _FORM)
        holes = [_lettered(hole) for hole in re.findall(_HOLE, word)]
        jumps += map("-".join, pairwise(holes))
    return jumps


def _lettered(hole: str) -> str:
    return "abcdefg"[int(hole[0]) - 1] + hole[1] if hole.isdecimal() else hole
