"""How each of the two listings reaches the screen, and what the trace then shows of it."""

import re
from functools import partial
from typing import Protocol

from dames_chinois.rules import Place
from retro_engine.machines.cpc import Cpc, characters, cpm
from retro_engine.machines.cpc.firmware import NEW_LINE
from retro_engine.machines.trace import TraceStyle, running_routine
from retro_engine.workbench.stepping import run_as_a_step

_ROW_MS = 15  # BASIC puts each row together piece by piece; its board takes 1.6 s in all


class Listing(Protocol):
    trace_style: TraceStyle

    def start(self) -> None:
        """Clear the screen for the board."""

    def clear(self) -> None: ...

    def go_to(self, column: int, row: int) -> None: ...

    def write_line(self, *items: str | int) -> None: ...

    def write_board_row(self, row: str) -> None: ...

    def complain(self) -> None: ...

    def before_a_key(self) -> None: ...

    def note_case(self, cas: int) -> None:
        """For the trace."""

    def note_stored(self, place: Place, value: int) -> None:
        """For the trace: the array `t` has changed."""


class InBasic:
    trace_style = TraceStyle()

    def __init__(self, cpc: Cpc) -> None:
        self._cpc = cpc

    def start(self) -> None:
        self._cpc.mode(1)

    def clear(self) -> None:
        self._cpc.cls()

    def go_to(self, column: int, row: int) -> None:
        self._cpc.locate(column, row)

    def write_line(self, *items: str | int) -> None:
        self._cpc.print(*items)

    def write_board_row(self, row: str) -> None:
        self._cpc.wait(_ROW_MS)
        self._cpc.print(row)

    def complain(self) -> None:
        self._cpc.sound(1, 400)

    def before_a_key(self) -> None:
        """INKEY$ shows no cursor."""

    def note_case(self, cas: int) -> None:
        self._cpc.note_step(self.trace_style.where(), f"cas={cas}")

    def note_stored(self, place: Place, value: int) -> None:
        """BASIC's trace leaves this out, since the lost peg is a bug of the Pascal alone."""


class InPascal:
    """Turbo Pascal, under CP/M."""

    trace_style = TraceStyle(where=partial(running_routine, listing=1))

    def __init__(self, cpc: Cpc) -> None:
        self._cpc, self._screen = cpc, cpm.CpmScreen(cpc)
        self._screen.start()

    def _run(self, statement: str, codes: bytes) -> None:
        run_as_a_step(self._cpc, lambda: statement, partial(self._screen.write, codes))

    def start(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._run("ClrScr", cpm.CLEAR_SCREEN)

    def go_to(self, column: int, row: int) -> None:
        self._run(f"GotoXY({column},{row})", cpm.going_to(column, row))

    def write_line(self, *items: str | int) -> None:
        """Pascal puts no space round a number, so the listing writes one after it."""
        texts = [f"{item} " if isinstance(item, int) else item for item in items]
        values = [f"{item},' '" if isinstance(item, int) else _quoted(item) for item in items]
        self._run(f"Writeln({','.join(values)})", characters.encode("".join(texts)) + NEW_LINE)

    def write_board_row(self, row: str) -> None:
        self.write_line(row)

    def complain(self) -> None:
        """The article says that this listing ignores a wrong key."""

    def before_a_key(self) -> None:
        self._screen.show_cursor()

    def note_case(self, cas: int) -> None:
        self._cpc.note_step(self.trace_style.where(), f"cas:={cas}")

    def note_stored(self, place: Place, value: int) -> None:
        self._cpc.note_step(self.trace_style.where(), f"t[{place[0]},{place[1]}]:={value}")


def following(before: Listing, cpc: Cpc, is_pascal: bool) -> Listing:
    """The next game may be of the other listing, and then the machine changes its system."""
    if is_pascal == isinstance(before, InPascal):
        return before
    if is_pascal:
        return InPascal(cpc)
    cpc.firmware.restart()
    return InBasic(cpc)


def _quoted(text: str) -> str:
    """As Turbo Pascal writes it, such as `#149'  '#230`."""
    pieces = []
    for plain, other in re.findall(rb"([ -~]+)|(.)", characters.encode(text), re.DOTALL):
        pieces.append("'" + plain.decode().replace("'", "''") + "'" if plain else f"#{ord(other)}")
    return "".join(pieces)
