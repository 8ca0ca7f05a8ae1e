"""Opening and closing files, and those of records and of blocks. They all lie in the drive."""

import re
from contextlib import suppress

from retro_engine.language import Text, fold
from retro_engine.languages.pascal.apple import open_files
from retro_engine.languages.pascal.apple.open_files import (
    ConsoleFile,
    DiscFile,
    OpenFile,
)
from retro_engine.languages.pascal.apple.terminal import AppleTerminal
from retro_engine.languages.pascal.checker.library import (
    Boolean,
    Bytes,
    File,
    Integer,
    Kind,
    String,
    builtin,
)
from retro_engine.languages.pascal.runtime.discs import Results, keep, on_the_drive
from retro_engine.languages.pascal.runtime.faults import IoError
from retro_engine.languages.pascal.runtime.state import Library, Run
from retro_engine.languages.pascal.source_files import name_on_the_drive, text_of
from retro_engine.storage import drive

_READING = Results(
    open_files.NO_FILE, open_files.BAD_NAME, open_files.NO_ROOM, open_files.UNREADABLE
)
_WRITING = _READING._replace(otherwise=open_files.WRITE_PROTECTED)
_BLOCK = 512  # bytes
_ECHOES = {"CONSOLE:": True, "#1:": True, "SYSTERM:": False, "#2:": False}
_OTHER_DEVICE = re.compile(r"(PRINTER|REMIN|REMOUT|GRAPHIC|#[3678]):")
_NO_DEVICE = Text("Cette machine n'a pas de {name}", "This machine has no {name}")
_ALREADY_OPEN = Text(
    "Ce fichier est déjà ouvert : il faut CLOSE d'abord.",
    "This file is open already: CLOSE it first.",
)
_NOT_OPEN = Text(
    "Ce fichier n'est pas ouvert : il faut RESET ou REWRITE d'abord.",
    "This file is not open: RESET or REWRITE it first.",
)
_WRONG_KIND = Text(
    "Ce genre de fichier ne permet pas cela.", "This kind of file does not allow that."
)
_NOT_KEPT = Text(
    "{name} n'a pas été gardé : fermez-le par CLOSE(F, LOCK).",
    "{name} was not kept: close it with CLOSE(F, LOCK).",
)


class Files(Library[AppleTerminal]):
    def __init__(self, run: Run[AppleTerminal]) -> None:
        super().__init__(run)
        self._files: dict[int, OpenFile] = {  # by their variables' addresses
            address: ConsoleFile(self.memory, address, self.terminal, name != "KEYBOARD")
            for name, address in run.console_files.items()
        }

    def _opened(self, file: int) -> OpenFile:
        if file not in self._files:
            raise IoError(open_files.NOT_OPEN, _NOT_OPEN)
        return self._files[file]

    def finish(self) -> None:
        for file in list(self._files):
            with suppress(IoError):
                self.leave(file)

    @builtin(kind=Kind.IO)
    def leave(self, file: File) -> None:
        """Its variable's routine has ended."""
        self.close(file, b"NORMAL")

    @builtin(kind=Kind.IO, ms=20)
    def open(
        self,
        file: File,
        typed: String,
        element_size: Integer,
        is_interactive: Boolean,
        is_new: Boolean,
    ) -> None:
        name = typed.decode("latin-1").replace(" ", "").upper()
        if file in self._files:
            raise IoError(open_files.ALREADY_OPEN, _ALREADY_OPEN)
        if _OTHER_DEVICE.match(name):
            raise IoError(open_files.NO_VOLUME, _NO_DEVICE.format(name=name))
        if name in _ECHOES:
            self._files[file] = ConsoleFile(self.memory, file, self.terminal, _ECHOES[name])
            return
        with on_the_drive(name, _READING):
            plain = drive.plain_name(name_on_the_drive(name))
            new = DiscFile(self.memory, file, bool(is_interactive), plain, element_size)
            if is_new:
                new.is_new = new.at_end = new.at_line_end = True
            else:
                new.data += self._content(new)
                new.rewind()
        self._files[file] = new

    def _content(self, file: DiscFile) -> bytes:
        data = self.run.around.drive.read(self.run.around.drive.find(file.name, ("",)))
        if not file.is_text:
            return data
        lines = text_of(data).removesuffix("\n").split("\n") if data else []
        return "".join(
            c if c.isascii() else fold(c) for line in lines for c in f"{line}\r"
        ).encode()

    @builtin(kind=Kind.IO)
    def rewind(self, file: File) -> None:
        if isinstance(found := self._opened(file), DiscFile):
            found.rewind()

    @builtin(kind=Kind.IO, ms=20)
    def close(self, file: File, manner: String) -> None:
        closed = self._files.pop(file, None)
        if not isinstance(closed, DiscFile):
            return
        with on_the_drive(closed.name, _WRITING):
            if manner == b"CRUNCH":
                del closed.data[closed.position :]
            if manner == b"PURGE":
                if not closed.is_new:
                    self.run.around.drive.erase(closed.name)
            elif manner == b"NORMAL" and closed.is_new:
                self.run.around.remark(_NOT_KEPT.format(name=closed.name))
            elif closed.is_new or closed.is_changed or manner == b"CRUNCH":
                self._keep(closed)

    def _keep(self, file: DiscFile) -> None:
        data = bytes(file.data)
        if file.is_text:
            data = data.replace(b"\r", b"\n").decode("latin-1").encode()
        keep(self.run.around.drive, file.name, data)

    @builtin("IORESULT", kind=Kind.PURE)
    def io_result(self) -> Integer:
        return self.run.io_result

    @builtin(kind=Kind.PURE)
    def at_eof(self, file: File) -> Boolean:
        return file not in self._files or self._files[file].at_end

    @builtin(kind=Kind.PURE)
    def at_eoln(self, file: File) -> Boolean:
        return file not in self._files or self._files[file].at_line_end

    @builtin("GET", kind=Kind.IO, ms=3)
    def get(self, file: File) -> None:
        self._opened(file).get()

    @builtin("PUT", kind=Kind.IO, ms=3)
    def put(self, file: File) -> None:
        self._opened(file).put()

    def _on_disc(self, file: int) -> DiscFile:
        found = self._opened(file)
        if not isinstance(found, DiscFile):
            raise IoError(open_files.BAD_FORMAT, _WRONG_KIND)
        return found

    @builtin("SEEK", kind=Kind.IO, ms=3)
    def seek(self, file: File, record: Integer) -> None:
        found = self._on_disc(file)
        found.position = max(0, record) * found.element_size
        found.at_end = found.at_line_end = False

    def _at_block(self, file: int, block: int) -> DiscFile:
        found = self._on_disc(file)
        if found.element_size:
            raise IoError(open_files.BAD_FORMAT, _WRONG_KIND)
        if block >= 0:
            found.position = block * _BLOCK
        return found

    @builtin("BLOCKREAD", kind=Kind.IO, ms=20)
    def block_read(self, file: File, target: Bytes, count: Integer, block: Integer = -1) -> Integer:
        found = self._at_block(file, block)
        data = bytes(found.data[found.position : found.position + max(0, count) * _BLOCK])
        data += bytes(-len(data) % _BLOCK)
        self.memory.write(target, data)
        found.position += len(data)
        found.at_end = found.position >= len(found.data)
        return len(data) // _BLOCK

    @builtin("BLOCKWRITE", kind=Kind.IO, ms=20)
    def block_write(
        self, file: File, source: Bytes, count: Integer, block: Integer = -1
    ) -> Integer:
        self._at_block(file, block).write(self.memory.read(source, max(0, count) * _BLOCK))
        return max(0, count)
