"""READ and WRITE."""

import re

from retro_engine.language import Text
from retro_engine.languages.pascal.apple.files import Files
from retro_engine.languages.pascal.apple.open_files import (
    BACKSPACE,
    BAD_FORMAT,
    ERASE_LINE,
    SPACE,
    ConsoleFile,
    OpenFile,
)
from retro_engine.languages.pascal.checker.library import (
    Char,
    File,
    Integer,
    Kind,
    Long,
    Real,
    String,
    builtin,
)
from retro_engine.languages.pascal.reals import FOUR_BYTES
from retro_engine.languages.pascal.runtime.faults import IoError
from retro_engine.languages.pascal.runtime.memory import signed_word

# What has been read goes on for as long as it could become a number.
_INTEGER_SO_FAR = re.compile(r"[-+]?[0-9]{0,36}")
_REAL_SO_FAR = re.compile(
    r"[-+]?[0-9]{0,36}(\.[0-9]{0,36})?((?:(?<=[0-9])|(?<=[0-9]\.))[Ee][-+]?[0-9]{0,2})?"
)
_NOT_A_NUMBER = Text(
    "Il fallait un nombre, et il est venu {found}.", "A number was wanted, and {found} came."
)
_FILE_S_END = Text("la fin du fichier", "the end of the file")


class TextFiles(Files):
    def _write(self, file: int, text: bytes, width: int) -> None:
        self._opened(file).write(text.rjust(width))

    @builtin(kind=Kind.IO, ms=4)
    def write_integer(self, file: File, value: Long, width: Integer = 0) -> None:
        self._write(file, b"%d" % value, width)

    @builtin(kind=Kind.IO, ms=30)
    def write_real(
        self, file: File, value: Real, width: Integer = 0, decimals: Integer = 0
    ) -> None:
        self._write(file, self.terminal.real_as_text(value, decimals).encode(), width)

    @builtin(kind=Kind.IO)
    def write_char(self, file: File, code: Char, width: Integer = 0) -> None:
        self._write(file, bytes([code & 0xFF]), width)

    @builtin(kind=Kind.IO)
    def write_string(self, file: File, text: String, width: Integer = 0) -> None:
        """Unlike a number, it is cut to its field."""
        self._write(file, text[:width] if width > 0 else text, width)

    @builtin(kind=Kind.IO)
    def end_line(self, file: File) -> None:
        self._write(file, b"\r", 0)

    @builtin("PAGE", kind=Kind.IO)
    def page(self, file: File) -> None:
        self._write(file, b"\f", 0)

    def _ready(self, file: int) -> OpenFile:
        """With the next character in its window."""
        found = self._opened(file)
        if found.needs_character:
            found.get()
        return found

    def _pass_character(self, file: OpenFile) -> None:
        if file.is_interactive:
            file.needs_character = True
        else:
            file.get()

    @builtin(kind=Kind.IO, ms=2)
    def read_char(self, file: File) -> Char:
        found = self._ready(file)
        code = found.character
        self._pass_character(found)
        return code

    @builtin(kind=Kind.MACHINE)
    def skip_line(self, file: File) -> None:
        """It leaves IORESULT to tell how the rest of the READLN went."""
        if file not in self._files:
            return
        found = self._files[file]
        while not found.at_line_end:
            found.get()
        self._pass_character(found)
        if found.is_interactive:
            found.at_line_end = False

    @builtin(kind=Kind.IO, ms=5)
    def read_string(self, file: File, capacity: Integer) -> String:
        found, text = self._ready(file), ""
        while not found.at_line_end:
            mended = _mended(found, text)
            text = text + chr(found.character) if mended is None else mended
            found.get()
        return text[:capacity].encode("latin-1")

    def _number(self, file: int, so_far: re.Pattern[str]) -> str:
        found, text = self._ready(file), ""
        while not found.at_end:
            if (mended := _mended(found, text)) is not None:
                text = mended
            elif so_far.fullmatch(text + chr(found.character)):
                text += chr(found.character)
            elif text or found.character not in (SPACE, ord("\t")):
                break
            found.get()
        if not re.search(r"[0-9]\.?$", text):
            came = _FILE_S_END if found.at_end else repr(text + chr(found.character))
            raise IoError(BAD_FORMAT, _NOT_A_NUMBER.format(found=came))
        return text

    @builtin(kind=Kind.IO, ms=5)
    def read_integer(self, file: File) -> Integer:
        return signed_word(int(self._number(file, _INTEGER_SO_FAR)))

    @builtin(kind=Kind.IO, ms=10)
    def read_long(self, file: File) -> Long:
        return int(self._number(file, _INTEGER_SO_FAR))

    @builtin(kind=Kind.IO, ms=20)
    def read_real(self, file: File) -> Real:
        return FOUR_BYTES.rounded(float(self._number(file, _REAL_SO_FAR)))


def _mended(file: OpenFile, text: str) -> str | None:
    """What is left of the text, if the key in the window is not one that adds to it."""
    if not isinstance(file, ConsoleFile) or file.character >= SPACE:
        return None
    left = {BACKSPACE: text[:-1], ERASE_LINE: ""}.get(file.character, text)
    file.rub_out(len(text) - len(left))
    return left
