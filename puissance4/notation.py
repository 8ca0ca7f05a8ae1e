"""A game as people write it: its columns, run together or apart."""

import re
from itertools import takewhile

from puissance4.rules import Position, parse_columns
from retro_engine.errors import InputError, quoted
from retro_engine.games.rules import P, Rules, replay, unreadable_move
from retro_engine.language import Text

_MOVE_NUMBER = re.compile(r"\b\d+[.)](?=\s*\d)")
_SEPARATOR = re.compile(r"[\s,;]+|(?<=\d)[-–/](?=\d)")
_BEST_SCORE = 21
_FORM = Text("une colonne va de 1 à 7", "a column goes from 1 to 7")
_AMBIGUOUS = Text(
    "{rest} : d'autres coups, ou une remarque ? Collez les coups, ou mettez # avant la remarque",
    "is {rest} more moves or a remark? Run the moves together, or put # before the remark",
)


def read_position(text: str) -> Position:
    """`121212`, `1 2 1 2 1 2`, `12 12 12` or `1. 1 2 2. 1 2`. A score or a remark may follow."""
    line = _MOVE_NUMBER.sub(" ", text.partition("#")[0].replace('"', "")).strip(" \t,;")
    first, *rest = _SEPARATOR.split(line)
    columns = first + "".join(_further_moves(first, rest))
    if stray := re.search(r"\D", columns):
        raise unreadable_move(stray.start() + 1, stray[0], _FORM)
    return parse_columns(columns)


def _further_moves(first: str, rest: list[str]) -> list[str]:
    numbers = list(takewhile(str.isdecimal, rest))
    all_columns = not "".join(numbers).strip("1234567")
    if len(first) == 1 and (len(numbers) > 1 or all_columns):
        if any(re.fullmatch("[1-7]", word) for word in rest[len(numbers) :]):
            return rest  # a slip among the columns: let it be named
        return numbers
    if not numbers or not all_columns or (len(numbers) == 1 and int(numbers[0]) <= _BEST_SCORE):
        return []  # test files put the score after the moves
    if all(len(group) == len(first) for group in numbers[:-1]) and len(numbers[-1]) <= len(first):
        return numbers
    raise InputError(_AMBIGUOUS.format(rest=quoted(" ".join(numbers))))


def read_variant(text: str, rules: Rules[P]) -> P:
    """Columns such as `5 5 9`, or pegs such as `a1b2`, run together or apart."""
    moves = re.findall(r"[a-z]\d|[^\s,;]", text.partition("#")[0].lower())
    return replay(rules, moves)[-1]
