"""Running a few lines of Pascal."""

from pathlib import Path

from apple_pascal.program import ApplePascal
from tests.support import Played


def ran(source, keys="", *flags):
    Path("test.pas").write_text(source, "utf-8")
    return Played(ApplePascal, keys, "test.pas", *flags)


def program(statements, declarations=""):
    return f"PROGRAM TEST;\n{declarations}\nBEGIN\n{statements}\nEND.\n"


def printed(statements, declarations="", keys=""):
    """The screen's rows that are not empty, as one text."""
    return "\n".join(filter(None, ran(program(statements, declarations), keys).text))
