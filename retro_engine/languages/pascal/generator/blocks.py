"""Joining instructions into a Python function, which returns the place of the next one to run.

A block follows jumps and calls, so that a turn of a loop is mostly one function. It is made when
it is first reached.
"""

from typing import NamedTuple

from retro_engine.languages.pascal.generator.instructions import (
    Code,
    Do,
    Enter,
    Jump,
    Return,
    Start,
    Switch,
)

_LONGEST = 60  # instructions


class Block(NamedTuple):
    python: str  # it defines `block`
    places: list[int]  # of the instruction that each line comes from


def block_at(code: Code, start: int, one_statement: bool) -> Block:
    """With `one_statement`, it ends where the next statement starts."""
    writer = _BlockWriter(code, start)
    seen: set[int] = set()
    place: int | None = start
    while place is not None:
        is_a_start = isinstance(code.instructions[place], Start) and place != start
        if place in seen or len(seen) == _LONGEST or (one_statement and is_a_start):
            writer.leave(str(place))
            break
        seen.add(place)
        place = writer.add(place)
    return Block("\n ".join(writer.lines), writer.places)


class _BlockWriter:
    def __init__(self, code: Code, start: int) -> None:
        self._code, self._place, self._ms = code, start, 0.0
        self.lines = ["def block():", "global fp, held, result"]
        self.places = [start, start]

    def _write(self, line: str) -> None:
        self.lines.append(line)
        self.places.append(self._place)

    def leave(self, target: str, condition: str = "") -> None:
        ms = self._ms / self._code.dialect.speed.general
        self._write(f"{condition}meter.owed += {ms:.4f}; return {target}")

    def add(self, place: int) -> int | None:
        """Returns the place of the instruction with which the block can go on, if there is one."""
        self._place, places = place, self._code.places
        instruction = self._code.instructions[place]
        self._ms += getattr(instruction, "ms", 0)
        match instruction:
            case Do(python, uses_machine=False):
                self._write(python)
            case Do(python):  # meanwhile the person may look at the program, or start to step
                self._write(f"interpreter.place = {place}; {python}")
                self.leave(str(place + 1))
                return None
            case Jump(target, unless=None):
                return places[target]
            case Jump(target, unless=condition):
                self.leave(str(places[target]), f"if not {condition}: ")
            case Enter(routine):
                self._write(f"calls.append(({place + 1}, fp, held)); fp -= {routine.cells}")
                return places[self._code.ends[routine].entry]
            case Switch(selector):
                self.leave(f"switches[{place}]({selector})")
                return None
            case Return():
                self._write("after, fp, held = calls.pop()")
                self.leave("after")
                return None
        return place + 1
