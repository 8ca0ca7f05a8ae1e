"""The commands that use the drive."""

from collections.abc import Iterator
from contextlib import contextmanager

from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.languages.basic import errors
from retro_engine.languages.basic.errors import BasicError
from retro_engine.languages.basic.numbers import unsigned
from retro_engine.languages.basic.runtime.state import Runtime, command, function
from retro_engine.languages.basic.runtime.variables import INTEGER
from retro_engine.languages.basic.stored.program import START, Listing
from retro_engine.machines.cpc import amsdos
from retro_engine.storage.drive import BadName, NotFound, plain_name
from retro_engine.storage.files import naming

# Fitted to the one capture that has a file, in milliseconds: the motor's start, and each kilobyte.
_MOTOR_MS, _KILOBYTE_MS, _MOTOR_RUNS_MS = 1200, 100, 5000
_BAD_COMMAND, _NOT_FOUND, _FAILED = 144, 146, 148  # DERR
# The other commands of the disc system choose among things of which we have one.
_NOTHING_TO_DO = (
    "|A",
    "|DISC",
    "|DISC.IN",
    "|DISC.OUT",
    "|DRIVE",
    "|USER",
    "|TAPE",
    "|TAPE.IN",
    "|TAPE.OUT",
)
_MACHINE_CODE = Text(
    "Ce fichier est du code machine, et ce CPC n'a pas de Z80.",
    "That file is machine code, and this CPC has no Z80.",
)


def _text(name: bytes) -> str:
    return name.decode("latin-1")


def _padded(name: str, width: int = 8) -> str:
    stem, _, ending = name.partition(".")
    return f"{stem:{width}}.{ending:3}"


@contextmanager
def _using_drive(run: Runtime, name: bytes = b"") -> Iterator[None]:
    """The disc system says its own few words; the status bar has the cause."""
    if run.catch_up() > run.motor_stops:
        run.wait(_MOTOR_MS)
    try:
        yield
    except InputError as error:
        missing = isinstance(error, NotFound)
        run.disc_error = (
            _NOT_FOUND if missing else _BAD_COMMAND if isinstance(error, BadName) else _FAILED
        )
        run.say(f"{_padded(_text(name.upper()))} not found" if missing else "Bad command")
        raise BasicError(errors.BROKEN, error.reason) from None
    finally:
        run.motor_stops = run.front_end.now + _MOTOR_RUNS_MS


def _read(run: Runtime, typed: bytes) -> tuple[str, bytes]:
    name = run.drive.find(_text(typed))
    data = run.drive.read(name)
    run.owed += _KILOBYTE_MS * min(len(data) / 1024, 42)
    return name, data


def read_program(run: Runtime, typed: bytes) -> Listing:
    with _using_drive(run, typed):
        name, data = _read(run, typed)
        with naming(name):
            if (file := amsdos.unwrapped(data)) and file.kind == amsdos.BINARY:
                raise BasicError(errors.FILE_TYPE, _MACHINE_CODE)
            return amsdos.listing_in(data, run.drive.is_on_the_disc(name))


def load_binary(run: Runtime, typed: bytes, address: float | None) -> bool:
    """False if the file is not a binary one."""
    with _using_drive(run, typed):
        file = amsdos.unwrapped(run.drive.read(run.drive.find(_text(typed))))
    if not file or file.kind != amsdos.BINARY:
        return False
    start = file.address if address is None else unsigned(address)
    if start <= run.himem or start + len(file.data) > 0x10000:
        raise BasicError(errors.MEMORY_FULL)
    for at, value in enumerate(file.data, start):
        run.cpc.poke(at, value)
    return True


def save(run: Runtime, typed: bytes, kind: str = "", *values: float) -> None:
    """Unlike the real one it writes text unless told otherwise, so that an editor opens it."""
    if len(values) not in ((2, 3) if kind == "B" else (0,)) or kind not in ("", "A", "B", "P"):
        raise BasicError(errors.SYNTAX)
    with _using_drive(run, typed):
        name = plain_name(_text(typed))
        name += "" if b"." in typed or kind == "A" else ".BIN" if kind == "B" else ".BAS"
        if kind == "B":
            start, length = unsigned(values[0]), unsigned(values[1])
            memory = bytes(run.cpc.peek(at & 0xFFFF) for at in range(start, start + length))
            data = amsdos.wrapped(name, amsdos.File(amsdos.BINARY, start, memory))
        elif kind == "P":
            data = amsdos.wrapped(
                name, amsdos.File(amsdos.PROTECTED, START, run.listing.as_tokens())
            )
        else:
            data = run.listing.as_text()
        run.drive.write(name, data)


@command("CAT")
def _catalogue(run: Runtime) -> None:
    with _using_drive(run):
        sizes = run.drive.sizes()
    longest = max([8, *(len(name.partition(".")[0]) for name in sizes)])
    entries = [f"{_padded(name, longest)}{size:4}K" for name, size in sizes.items()]
    columns = max(1, (len(run.window(0).columns) + 1) // (longest + 12))
    rows = -(-len(entries) // columns)
    lines = ["   ".join(entries[row::rows]) for row in range(rows)]
    for line in (
        "",
        "Drive A: user  0",
        "",
        *lines,
        "",
        f"{run.drive.free_kilobytes():3}K free",
        "",
    ):
        run.say(line)
        run.check_escape()


@command("OPENIN", "s")
def _open_in(run: Runtime, typed: bytes) -> None:
    if run.reading is not None:
        raise BasicError(errors.ALREADY_OPEN)
    with _using_drive(run, typed):
        data = _read(run, typed)[1]
        if amsdos.unwrapped(data):
            raise BasicError(errors.FILE_TYPE)
    run.reading = bytearray(data.removeprefix(b"\xef\xbb\xbf").partition(b"\x1a")[0])


@command("OPENOUT", "s")
def _open_out(run: Runtime, typed: bytes) -> None:
    if run.writing:
        raise BasicError(errors.ALREADY_OPEN)
    with _using_drive(run, typed):
        run.writing = plain_name(_text(typed)), bytearray()


@command("CLOSEOUT")
def close_out(run: Runtime) -> None:
    """As on the machine, a file with nothing in it is not made."""
    writing, run.writing = run.writing, None
    if writing and writing[1]:
        with _using_drive(run):
            run.drive.write(writing[0], bytes(writing[1]))


command("CLOSEIN")(lambda run: setattr(run, "reading", None))
function("EOF", "", INTEGER)(lambda run: -(not run.reading))


def extension(run: Runtime, name: str, *values: float | bytes) -> None:
    """A command that starts with a bar. Its faults are printed, and the program goes on."""
    if name not in ("|DIR", "|ERA", "|REN", *_NOTHING_TO_DO):
        raise BasicError(errors.NO_COMMAND)
    try:
        match name, *values:
            case "|ERA", bytes(pattern):
                with _using_drive(run, pattern):
                    run.drive.erase(_text(pattern))
            case "|REN", bytes(new), bytes(old):
                with _using_drive(run, old):
                    run.drive.rename(_text(new), _text(old))
            case "|DIR", *_:
                _catalogue(run)
            case "|ERA" | "|REN", *_:
                run.say("Bad command")
    except BasicError as error:
        run.status.say(error.advice)
