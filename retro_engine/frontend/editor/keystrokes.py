"""What each key does to a document, where the host has no editor of its own."""

import re

from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.editor.syntax import Syntax
from retro_engine.frontend.keys import EditingKey

_LINES_OF_A_PAGE = 20
_LINES_DOWN = {
    "ArrowUp": -1,
    "ArrowDown": 1,
    "PageUp": -_LINES_OF_A_PAGE,
    "PageDown": _LINES_OF_A_PAGE,
}
_NEXT_WORD = re.compile(r"\s*(?:\w+|\S)?")
_LETTERS = re.compile(r"\w*")


def _length(pattern: re.Pattern[str], text: str) -> int:
    found = pattern.match(text)
    return found.end() if found else 0


class Keystrokes:
    def __init__(self, document: Document, syntax: Syntax) -> None:
        self._document, self._syntax = document, syntax
        # Going up or down through short lines, the caret remembers the column that it set out from.
        self._column, self._column_holds_at = 1, -1

    def type(self, text: str) -> None:
        self._document.replace(*self._document.selection, text)

    def select_word(self, offset: int) -> None:
        text = self._document.text
        start = offset - _length(_LETTERS, text[:offset][::-1])
        self._document.select(start, offset + _length(_LETTERS, text[offset:]))

    def press(self, key: EditingKey) -> None:
        document = self._document
        match key:
            case EditingKey("Enter"):
                self._break_line()
            case EditingKey("Tab"):
                self._indent(outwards=key.shift)
            case EditingKey("Backspace" | "Delete"):
                self._erase(forwards=key.name == "Delete", by_word=key.control)
            case EditingKey("a"):
                document.select(0, len(document.text))
            case EditingKey("x"):  # the host has copied it
                self.type("")
            case EditingKey("z", shift=False):
                document.undo()
            case EditingKey("y" | "z"):
                document.redo()
            case _:
                caret = self._destination(key)
                document.select(document.anchor if key.shift else caret, caret)

    def _destination(self, key: EditingKey) -> int:
        document = self._document
        if key.name in _LINES_DOWN:
            return self._down(_LINES_DOWN[key.name])
        if key.name == "End":
            return len(document.text) if key.control else document.line_end(document.caret)
        if key.name == "Home":
            return 0 if key.control else self._home()
        forwards = key.name == "ArrowRight"
        start, end = document.selection
        if start != end and not key.shift:
            return end if forwards else start
        return self._beside(forwards, by_word=key.control)

    def _beside(self, forwards: bool, by_word: bool) -> int:
        text, caret = self._document.text, self._document.caret
        ahead = text[caret:] if forwards else text[:caret][::-1]
        distance = _length(_NEXT_WORD, ahead) if by_word else len(ahead[:1])
        return caret + distance if forwards else caret - distance

    def _down(self, lines: int) -> int:
        document, caret = self._document, self._document.caret
        if caret != self._column_holds_at:
            self._column = caret - document.line_start(caret) + 1
        self._column_holds_at = document.offset_of(document.line_at(caret) + lines, self._column)
        return self._column_holds_at

    def _home(self) -> int:
        """The line's first word or, from there, its very start."""
        document, caret = self._document, self._document.caret
        start = document.line_start(caret)
        first_word = start + len(_indentation(document.text[start : document.line_end(caret)]))
        return start if caret == first_word else first_word

    def _erase(self, forwards: bool, by_word: bool) -> None:
        document = self._document
        start, end = document.selection
        if start == end:
            start, end = sorted((start, self._beside(forwards, by_word)))
        document.replace(start, end, "")

    def _break_line(self) -> None:
        document, syntax = self._document, self._syntax
        start, _ = document.selection
        line = document.text[document.line_start(start) : start]
        opens = re.search(syntax.opens_a_block, line, syntax.flags)
        self.type("\n" + _indentation(line) + (" " * syntax.indent if opens else ""))

    def _indent(self, outwards: bool) -> None:
        """Each line of the selection moves by a step. Without one, Tab types that many spaces."""
        document, step = self._document, self._syntax.indent
        start, end = document.selection
        if start == end and not outwards:
            self.type(" " * step)
            return
        first, last = document.line_start(start), document.line_end(max(start, end - 1))
        old, new = (rf"^(?: {{1,{step}}}|\t)", "") if outwards else (r"^(?=.)", " " * step)
        lines = re.sub(old, new, document.text[first:last], flags=re.MULTILINE)
        document.replace(first, last, lines)
        if start == end:
            caret = max(first, start + len(lines) - (last - first))
            document.select(caret, caret)
        else:
            document.select(first, first + len(lines))


def _indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]
