"""Turbo Pascal's files: of text, and of records. They all lie in the drive."""

from collections.abc import Callable
from typing import TypeVar

from retro_engine.language import Text
from retro_engine.languages.pascal.checker.library import (
    Boolean,
    Bytes,
    Char,
    File,
    Integer,
    Kind,
    String,
    builtin,
)
from retro_engine.languages.pascal.checker.types import MAXINT
from retro_engine.languages.pascal.runtime.discs import Results, keep, on_the_drive
from retro_engine.languages.pascal.runtime.faults import IoError
from retro_engine.languages.pascal.runtime.state import Library, Run
from retro_engine.languages.pascal.source_files import text_of
from retro_engine.languages.pascal.turbo import numerals, streams
from retro_engine.languages.pascal.turbo.spelling import codes_of, text_from
from retro_engine.languages.pascal.turbo.streams import END_OF_TEXT, RETURN, DiscFile, Stream
from retro_engine.languages.pascal.turbo.terminal import CpcTerminal
from retro_engine.machines.cpc.characters import text_file
from retro_engine.machines.cpc.firmware import NEW_LINE
from retro_engine.machines.cpc.text import SPACE
from retro_engine.storage.drive import plain_name

N = TypeVar("N", int, float)

# The standard files, and the device that each stands for.
DEVICES = {
    "INPUT": "CON:", "OUTPUT": "CON:", "CON": "CON:", "TRM": "TRM:", "KBD": "KBD:", "LST": "LST:"
}  # fmt: skip
_RESULTS = Results(streams.NO_FILE, streams.BAD_NAME, streams.DISC_FAULT, streams.DISC_FAULT)
_LONGEST_NUMBER = 30

_NO_NAME = Text(
    "Ce fichier n'a pas de nom : il faut Assign d'abord.", "This file has no name: Assign it first."
)
_NOT_FOR_READING = Text(
    "Ce fichier n'est pas ouvert en lecture : il faut Reset d'abord.",
    "This file is not open for reading: Reset it first.",
)
_NOT_FOR_WRITING = Text(
    "Ce fichier n'est pas ouvert en écriture : il faut Rewrite d'abord.",
    "This file is not open for writing: Rewrite it first.",
)
_NO_RECORDS = Text(
    "Il faut ici un fichier d'enregistrements, ouvert par Reset ou Rewrite.",
    "This takes a file of records, opened by Reset or Rewrite.",
)
_NOT_A_NUMBER = Text(
    "Il fallait un nombre de ce type, et il est venu {found}.",
    "A number of this type was wanted, and {found} came.",
)
_NO_SUCH_RECORD = Text(
    "Il n'y a pas d'enregistrement {number} : le fichier en a {count}, comptés depuis 0.",
    "There is no record {number}: the file has {count}, counted from 0.",
)
_NOT_CLOSED = Text(
    "{name} n'a pas été fermé par Close. Nous l'avons gardé ; le CPC en aurait perdu la fin.",
    "{name} was not closed with Close. We have kept it; the CPC would have lost its end.",
)


class Files(Library[CpcTerminal]):
    def __init__(self, run: Run[CpcTerminal]) -> None:
        super().__init__(run)
        self._drive = run.around.drive
        self._devices: dict[str, Stream] = {
            "CON:": streams.TypedLines(self.terminal),
            "TRM:": streams.Keys(self.terminal, echoes=True),
            "KBD:": streams.Keys(self.terminal, echoes=False),
            "LST:": streams.Printer(run.around.remark),
        }
        # These two go by the variables' addresses.
        self._names: dict[int, str] = {}
        self._open: dict[int, Stream] = {}
        for name, address in run.console_files.items():
            self.assign(address, DEVICES[name].encode())

    def finish(self) -> None:
        for file in list(self._open):
            try:
                self.leave(file)
            except IoError as error:
                self.run.around.remark(error.explanation)

    # Opening and closing

    @builtin("ASSIGN")
    def assign(self, file: File, typed: String) -> None:
        self.leave(file)
        self._names[file] = name = text_from(typed).strip().upper()
        if name in self._devices:
            self._open[file] = self._devices[name]

    def _name_of(self, file: int) -> str:
        if file not in self._names:
            raise IoError(streams.NO_FILE, _NO_NAME)
        return self._names[file]

    @builtin(kind=Kind.IO, ms=300)
    def open(self, file: File, record_size: Integer, is_new: Boolean) -> None:
        name = self._name_of(file)
        if name in self._devices:
            return
        self.close(file)
        with on_the_drive(name, _RESULTS):
            data = None if is_new else self._drive.read(self._drive.find(name, ("",)))
            if data and not record_size:
                data = codes_of(text_of(data)).replace(b"\n", NEW_LINE)
            self._open[file] = DiscFile(plain_name(name), record_size, data)

    @builtin("CLOSE", 300, Kind.IO)
    def close(self, file: File) -> None:
        if isinstance(self._open.get(file), DiscFile):
            self._keep(self._open.pop(file))

    @builtin("FLUSH", kind=Kind.IO)
    def flush(self, file: File) -> None:
        self._keep(self._open.get(file))

    def _keep(self, stream: Stream | None) -> None:
        if not (isinstance(stream, DiscFile) and stream.is_changed):
            return
        data = bytes(stream.data)
        if not stream.record_size:
            data = text_file(text_from(data.replace(NEW_LINE, b"\n")))
        with on_the_drive(stream.name, _RESULTS):
            keep(self._drive, stream.name, data)
        stream.is_changed = False

    @builtin(kind=Kind.IO)
    def leave(self, file: File) -> None:
        """Its variable's routine has ended, or it is given another name."""
        self._names.pop(file, None)
        stream = self._open.pop(file, None)
        if isinstance(stream, DiscFile) and stream.is_changed:
            self._keep(stream)
            self.run.around.remark(_NOT_CLOSED.format(name=stream.name))

    @builtin("ERASE", 300, Kind.IO)
    def erase(self, file: File) -> None:
        self.close(file)
        with on_the_drive(name := self._name_of(file), _RESULTS):
            self._drive.erase(plain_name(name))

    @builtin("RENAME", 300, Kind.IO)
    def rename(self, file: File, typed: String) -> None:
        self.close(file)
        with on_the_drive(name := self._name_of(file), _RESULTS):
            self._drive.rename(text_from(typed), name)
        self.assign(file, typed)

    @builtin("IORESULT", kind=Kind.PURE)
    def io_result(self) -> Integer:
        result, self.run.io_result = self.run.io_result, 0
        return result

    def _reading(self, file: int) -> Stream:
        if file not in self._open or not self._open[file].can_read:
            raise IoError(streams.NOT_FOR_READING, _NOT_FOR_READING)
        return self._open[file]

    @builtin(kind=Kind.PURE)
    def at_eof(self, file: File) -> Boolean:
        return file not in self._open or self._open[file].is_at_its_end

    @builtin()
    def at_eoln(self, file: File) -> Boolean:
        return file not in self._open or self._open[file].peek() in (RETURN, END_OF_TEXT)

    # Text

    @builtin(kind=Kind.IO)
    def write(self, file: File, text: String) -> None:
        if file not in self._open or not self._open[file].can_write:
            raise IoError(streams.NOT_FOR_WRITING, _NOT_FOR_WRITING)
        self._open[file].write(text)

    @builtin(kind=Kind.IO)
    def start_reading(self, file: File) -> None:
        self._reading(file).start_reading()

    @builtin(kind=Kind.IO)
    def skip_line(self, file: File) -> None:
        self._reading(file).skip_line()

    @builtin(kind=Kind.IO, ms=3)
    def read_char(self, file: File) -> Char:
        return self._reading(file).take()

    @builtin(kind=Kind.IO, ms=20)
    def read_string(self, file: File, capacity: Integer) -> String:
        stream, text = self._reading(file), bytearray()
        while len(text) < capacity and stream.peek() not in (RETURN, END_OF_TEXT):
            text.append(stream.take())
        return bytes(text)

    def _read_number(self, file: int, number_in: Callable[[bytes], N]) -> N | None:
        """Where there is none, or a faulty one, the variable keeps its value."""
        stream, text = self._reading(file), bytearray()
        while stream.peek() <= SPACE and stream.peek() != END_OF_TEXT:
            stream.take()
        while stream.peek() > SPACE and len(text) <= _LONGEST_NUMBER:
            text.append(stream.take())
        try:
            return number_in(bytes(text)) if text else None
        except numerals.NotANumber:
            found = repr(text_from(bytes(text)))
            raise IoError(streams.BAD_NUMBER, _NOT_A_NUMBER.format(found=found)) from None

    @builtin(kind=Kind.IO, ms=20)
    def read_integer(self, file: File, target: Bytes, size: Integer) -> None:
        if (value := self._read_number(file, numerals.integer_in)) is not None:
            self.memory.write(target, value.to_bytes(2, "little", signed=True)[:size])

    @builtin(kind=Kind.IO, ms=120)
    def read_real(self, file: File, target: Bytes) -> None:
        if (value := self._read_number(file, numerals.real_in)) is not None:
            self.memory.set_real(target, value)

    # Records

    def _of_records(self, file: int) -> DiscFile:
        stream = self._open.get(file)
        if not (isinstance(stream, DiscFile) and stream.record_size):
            raise IoError(streams.NOT_OPEN, _NO_RECORDS)
        return stream

    @builtin("FILESIZE", kind=Kind.IO)
    def record_count(self, file: File) -> Integer:
        stream = self._of_records(file)
        return min(len(stream.data) // stream.record_size, MAXINT)

    @builtin("FILEPOS", kind=Kind.IO)
    def record_number(self, file: File) -> Integer:
        stream = self._of_records(file)
        return min(stream.position // stream.record_size, MAXINT)

    def _no_such_record(self, result: int, file: int, number: int) -> IoError:
        return IoError(result, _NO_SUCH_RECORD.format(number=number, count=self.record_count(file)))

    @builtin("SEEK", 20, Kind.IO)
    def seek(self, file: File, number: Integer) -> None:
        if not 0 <= number <= self.record_count(file):
            raise self._no_such_record(streams.PAST_THE_END, file, number)
        stream = self._of_records(file)
        stream.position = number * stream.record_size

    @builtin(kind=Kind.IO, ms=20)
    def read_record(self, file: File, target: Bytes) -> None:
        stream = self._of_records(file)
        end = stream.position + stream.record_size
        if end > len(stream.data):
            raise self._no_such_record(streams.NOTHING_LEFT, file, self.record_number(file))
        self.memory.write(target, bytes(stream.data[stream.position : end]))
        stream.position = end

    @builtin(kind=Kind.IO, ms=20)
    def write_record(self, file: File, source: Bytes) -> None:
        stream = self._of_records(file)
        stream.write(self.memory.read(source, stream.record_size))
