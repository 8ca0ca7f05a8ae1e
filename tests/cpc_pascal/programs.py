"""Running a few lines of Turbo Pascal."""

from pathlib import Path

from cpc_pascal.program import CpcPascal
from tests.support import Played


def ran(source, keys="", *flags):
    Path("test.pas").write_text(source, "utf-8")
    return Played(CpcPascal, keys, "test.pas", *flags)


def program(statements, declarations=""):
    return f"Program Test;\n{declarations}\nbegin\n{statements}\nend.\n"


def rows(played):
    """Those that are not empty, without the closing prompt, as one text."""
    return "\n".join(row for row in played.text if row not in ("", "A>█"))


def printed(statements, declarations="", keys=""):
    return rows(ran(program(statements, declarations), keys))
