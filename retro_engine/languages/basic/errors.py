"""BASIC's errors, by their real numbers, and the other ways in which a program stops."""

from retro_engine.language import Text

MESSAGES = (
    "Unknown error", "Unexpected NEXT", "Syntax error", "Unexpected RETURN", "DATA exhausted",
    "Improper argument", "Overflow", "Memory full", "Line does not exist",
    "Subscript out of range", "Array already dimensioned", "Division by zero",
    "Invalid direct command", "Type mismatch", "String space full", "String too long",
    "String expression too complex", "Cannot CONTinue", "Unknown user function", "RESUME missing",
    "Unexpected RESUME", "Direct command found", "Operand missing", "Line too long", "EOF met",
    "File type error", "NEXT missing", "File already open", "Unknown command", "WEND missing",
    "Unexpected WEND", "File not open", "Broken",
)  # fmt: skip
(
    UNEXPECTED_NEXT, SYNTAX, UNEXPECTED_RETURN, DATA_EXHAUSTED, IMPROPER, OVERFLOW, MEMORY_FULL,
    NO_LINE, SUBSCRIPT, DIMENSIONED, DIVISION, NOT_DIRECT, MISMATCH, STRINGS_FULL, TOO_LONG,
    TOO_COMPLEX, CANNOT_CONTINUE, NO_FUNCTION, RESUME_MISSING, UNEXPECTED_RESUME, DIRECT_FOUND,
    OPERAND_MISSING, LINE_TOO_LONG, END_OF_FILE, FILE_TYPE, NEXT_MISSING, ALREADY_OPEN, NO_COMMAND,
    WEND_MISSING, UNEXPECTED_WEND, NOT_OPEN, BROKEN,
) = range(1, 33)  # fmt: skip


def message(number: int) -> str:
    return MESSAGES[number if number < len(MESSAGES) else 0]


class BasicError(Exception):
    """ON ERROR can catch it. `advice` replaces the usual sentence in the status bar."""

    def __init__(self, number: int, advice: Text | None = None, line: int | None = None) -> None:
        super().__init__(message(number))
        self.number, self.advice, self.line = number, advice, line


class Break(Exception):
    """Esc, STOP, or something that only a real CPC could do. CONT goes on from it."""

    def __init__(self, advice: Text | None = None, done: bool = False) -> None:
        self.advice = advice
        self.done = done  # the statement is not to be run again


class Finished(Exception):
    """Back to Ready."""
