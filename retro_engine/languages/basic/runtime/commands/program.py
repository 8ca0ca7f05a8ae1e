"""The commands that change the program itself, or start it afresh."""

from retro_engine.languages.basic import errors
from retro_engine.languages.basic.errors import BasicError, Finished
from retro_engine.languages.basic.numbers import ranged, unsigned
from retro_engine.languages.basic.runtime.commands import files
from retro_engine.languages.basic.runtime.flow import Flow
from retro_engine.languages.basic.runtime.state import PRINTER, Runtime
from retro_engine.languages.basic.stored.program import LARGEST, LAST_LINE, Listing

Maybe = float | None

_START_MS = 25  # before a program's first statement, as the captures show


class Editing:
    def __init__(self, run: Runtime, flow: Flow) -> None:
        self._run, self._flow = run, flow

    def clear(self) -> None:
        run = self._run
        run.variables.clear()
        run.reading = run.writing = None
        run.in_degrees = False
        self._flow.functions.clear()
        if run.variables.kinds:
            run.variables.kinds.clear()
            self._flow.forget_code()

    def declare(self, letters: str, kind: str) -> None:
        """A statement is compiled for the kinds that its names have, so it may need to be again."""
        kinds = self._run.variables.kinds
        if any(kinds.get(letter) != kind for letter in letters):
            kinds.update(dict.fromkeys(letters, kind))
            self._flow.forget_code()

    def take(self, listing: Listing) -> None:
        """Start on another program."""
        self._run.listing, self._run.tracing = listing, False
        self._run.variables.names.clear()
        self.clear()
        self._flow.lay_out()

    def merge(self, other: Listing) -> None:
        lines = self._run.listing.lines | other.lines
        if Listing(lines).size > LARGEST:
            raise BasicError(errors.MEMORY_FULL)
        self._run.listing.replace(lines)

    # The commands

    def run(self, what: bytes | int | None) -> int:
        if isinstance(what, bytes):
            self.take(files.read_program(self._run, what))
        place = self._flow.start(what if isinstance(what, int) else None)
        self.clear()
        self._flow.reset()
        self._run.cpc.sounds.flush()
        self._run.owed += _START_MS
        return place

    def chain(self, merges: bool, name: bytes, line: Maybe, deleted: range) -> int:
        """The variables stay."""
        other, run = files.read_program(self._run, name), self._run
        run.listing = Listing(run.listing.lines if merges else {})
        run.listing.delete(deleted)
        self.merge(other)
        run.listing.edits = 0  # nobody has typed it
        return self._flow.start(unsigned(line) if line else None)

    def load(self, name: bytes, address: Maybe = None) -> None:
        if not files.load_binary(self._run, name, address):
            self.take(files.read_program(self._run, name))
            raise Finished

    def merge_file(self, name: bytes) -> None:
        self.merge(files.read_program(self._run, name))
        self.clear()
        raise Finished

    def new(self) -> None:
        self.take(Listing())
        raise Finished

    def list(self, numbers: range, stream: float) -> None:
        """A control code in a string is shown, not obeyed."""
        run, number = self._run, ranged(stream, 0, 9)
        for line in run.listing.listed(numbers):
            shown = (b"\1%c" % c if c < 32 and number < PRINTER else b"%c" % c for c in line)
            run.write(number, b"".join(shown) + b"\r\n")
            run.check_escape()
        raise Finished

    def delete(self, numbers: range) -> None:
        self._run.listing.delete(numbers)
        raise Finished

    def renumber(self, first: Maybe = None, start: Maybe = None, step: Maybe = None) -> None:
        listing = self._run.listing
        new, old, gap = (
            unsigned(usual if v is None else v)
            for v, usual in ((first, 10), (start, 0), (step, 10))
        )
        moved = [number for number in listing.lines if number >= old]
        below = max((number for number in listing.lines if number < old), default=0)
        if new <= below or not gap or new + gap * (len(moved) - 1) > LAST_LINE:
            raise BasicError(errors.IMPROPER)
        for target, line in listing.renumber({n: new + gap * i for i, n in enumerate(moved)}):
            self._run.say(f"Undefined line {target} in {line}")
        raise Finished

    def edit(self, line: float) -> None:
        self._flow.go_to(unsigned(line))
        self._run.edit_next = unsigned(line)
        raise Finished

    def auto(self, first: Maybe = None, step: Maybe = None) -> None:
        self._run.auto = unsigned(first or 10), unsigned(step or 10)
        raise Finished
