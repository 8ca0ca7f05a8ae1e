"""PRINT and WRITE, and the questions of INPUT."""

import re
from collections.abc import Iterator

from retro_engine.languages.basic import numbers
from retro_engine.languages.basic.errors import END_OF_FILE, MISMATCH, NOT_OPEN, BasicError, Break
from retro_engine.languages.basic.runtime import templates
from retro_engine.languages.basic.runtime.commands.maths import seed, signed_text
from retro_engine.languages.basic.runtime.line_editor import read_line
from retro_engine.languages.basic.runtime.state import FILE, PRINTER, Runtime, command
from retro_engine.languages.basic.runtime.variables import STRING

# Fitted to the timings of the captures, in milliseconds.
_ITEM_MS, _WHOLE_NUMBER_MS, _REAL_MS = 0.6, 2.6, 12

_FIELD = re.compile(rb' *(?:"([^"]*)"?[^,]*|([^,]*))(,?)')
_IN_A_FILE = {
    True: re.compile(rb'\s*(?:"([^"]*)"? *|([^,\r\n]*))(?:,|\r\n?|\n)?'),
    False: re.compile(rb"\s*()([^,\s]*) *(?:,|\r\n?|\n)?"),
}

Value = float | bytes


def _width(run: Runtime, stream: int) -> int:
    return len(run.window(stream).columns) if stream < PRINTER else 1 << 30


def new_line(run: Runtime, stream: int) -> None:
    run.write(stream, b"\r\n")


def item(run: Runtime, stream: int, value: Value) -> None:
    """What will not fit on the rest of the line starts the next, up to its first control code."""
    if not isinstance(value, bytes):
        run.owed += _REAL_MS if value % 1 or abs(value) >= 1e9 else _WHOLE_NUMBER_MS
        value = signed_text(value) + b" "
    run.owed += _ITEM_MS
    length = next((at for at, code in enumerate(value) if code < 32), len(value))
    if 1 < run.column(stream) > _width(run, stream) - length + 1 and not _is_tagged(run, stream):
        new_line(run, stream)
    run.write(stream, value)


def _is_tagged(run: Runtime, stream: int) -> bool:
    return stream < PRINTER and run.window(stream).tagged


def next_zone(run: Runtime, stream: int) -> None:
    column = run.column(stream)
    spaces = run.zone - (column - 1) % run.zone
    fits = column - 1 + spaces + run.zone <= _width(run, stream)
    run.write(stream, b" " * spaces if fits else b"\r\n")


def space(run: Runtime, stream: int, count: float) -> None:
    if numbers.integer(count) > 0:
        run.write(stream, b" " * ((numbers.integer(count) - 1) % _width(run, stream) + 1))


def tab(run: Runtime, stream: int, to: float) -> None:
    column = (max(1, numbers.integer(to)) - 1) % _width(run, stream) + 1
    if run.column(stream) > column:
        new_line(run, stream)
    run.write(stream, b" " * (column - run.column(stream)))


def by_template(run: Runtime, stream: int, template: bytes, *values: Value) -> None:
    for piece in templates.formatted(template, values):
        run.write(stream, piece)
    run.owed += _REAL_MS * sum(not isinstance(value, bytes) for value in values) / 2


command("ZONE", "n")(lambda run, width: setattr(run, "zone", numbers.ranged(width, 1)))


def write_values(run: Runtime, stream: int, *values: Value) -> None:
    written = (b'"%s"' % v if isinstance(v, bytes) else numbers.written(v).encode() for v in values)
    run.write(stream, b",".join(written) + b"\r\n")


def fields(line: bytes) -> Iterator[tuple[bytes, bool]]:
    """The items of a DATA line or of an answer, and whether each had quotes."""
    at, more = 0, True
    while more and (found := _FIELD.match(line, at)):
        yield (found[1], True) if found[1] is not None else (found[2].rstrip(), False)
        at, more = found.end(), bool(found[3])


def converted(text: bytes, quoted: bool, kind: str) -> Value | None:
    """None if it should be a number, and is not."""
    if kind == STRING:
        return text
    found = numbers.read(text or b"0")
    return found[0] if found and not found[1] and not quoted else None


def _typed(run: Runtime, stream: int, prompt: bytes, ends_line: bool) -> bytes:
    stream = stream if stream < PRINTER else 0
    run.write(stream, prompt)
    while (line := read_line(run, stream)) is None:
        if not run.events.ignores_escape:
            run.write(stream, b"*Break*\r\n")
            raise Break
    run.write(stream, b"\r\n" * ends_line)
    return line


def _taken(run: Runtime, pattern: re.Pattern[bytes]) -> re.Match[bytes]:
    if run.reading is None:
        raise BasicError(NOT_OPEN)
    if not run.reading or not (found := pattern.match(bytes(run.reading[:1024]))):
        raise BasicError(END_OF_FILE)
    del run.reading[: found.end()]
    return found


def ask_line(run: Runtime, stream: int, prompt: bytes, ends_line: bool, kinds: str) -> list[bytes]:
    if stream == FILE:
        return [_taken(run, re.compile(rb"([^\r\n]{0,255})(?:\r\n?|\n)?"))[1]]
    return [_typed(run, stream, prompt, ends_line)]


def ask(
    run: Runtime, stream: int, prompt: bytes, ends_line: bool, kinds: str
) -> list[Value | None]:
    if stream == FILE:
        found = ((_taken(run, _IN_A_FILE[kind == STRING]), kind) for kind in kinds)
        values = [converted((f[1] or f[2] or b"")[:255], False, kind) for f, kind in found]
        if None in values:
            raise BasicError(MISMATCH)
        return values
    while True:
        answers = list(fields(_typed(run, stream, prompt, ends_line)))
        values = [converted(*answer, kind) for answer, kind in zip(answers, kinds)]
        if len(answers) == len(kinds) and None not in values:
            return values
        run.write(stream if stream < PRINTER else 0, b"?Redo from start\r\n")


@command("RANDOMIZE", "?n")
def _randomize(run: Runtime, x: float | None = None) -> None:
    while x is None:
        x = (numbers.read(_typed(run, 0, b"Random number seed ? ", True)) or (None,))[0]
    seed(run, x)
