"""The trace of the Turbo Pascal twin."""

import re


def in_pascal(statement: str) -> str:
    """A statement of BASIC, in Turbo Pascal."""
    word, _, rest = statement.partition(" ")
    if word == "PRINT":
        rest = re.sub(r"STRING\$\((\d+),(\d+)\)", lambda run: f"#{run[2]}" * int(run[1]), rest)
        rest = re.sub(r"CHR\$\((\d+)\)", r"#\1", rest).replace('"', "'")
        return f"Write({rest[:-1]})" if rest.endswith(";") else f"Writeln({rest})"
    names = {"LOCATE": f"GotoXY({rest})", "CLS": "ClrScr", "MODE": "ClrScr"}
    return "Read(Kbd,a)" if "INKEY$" in statement else names.get(word, statement)
