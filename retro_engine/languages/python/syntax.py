"""Python, for an editor."""

import keyword

from retro_engine.frontend.editor.syntax import NUMBER, Syntax, any_of

_LONG_STRINGS = r'"""[\s\S]*?(?:"""|$)' + "|" + r"'''[\s\S]*?(?:'''|$)"
_SHORT_STRINGS = r'"(?:\\.|[^"\\\n])*"?' + "|" + r"'(?:\\.|[^'\\\n])*'?"

SYNTAX = Syntax(
    colours=(
        ("comment", r"#[^\n]*"),
        ("string", f"{_LONG_STRINGS}|{_SHORT_STRINGS}"),
        ("number", NUMBER),
        ("keyword", any_of(keyword.kwlist)),
    ),
    ignores_case=False,
    indent=4,
    opens_a_block=r":\s*$",
)
