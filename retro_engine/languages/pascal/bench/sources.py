"""A Pascal source, for the editor and for keeping."""

from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.editor.syntax import NUMBER, Syntax, any_of
from retro_engine.languages.pascal.apple.spelling import SPELLING
from retro_engine.languages.pascal.bench import texts
from retro_engine.languages.pascal.source_files import text_of
from retro_engine.workbench.source import SourceFormat

FORMAT = SourceFormat(texts.NAME, ".pas", lambda data: Document(text_of(data)))
SYNTAX = Syntax(
    colours=(
        ("comment", r"\(\*[\s\S]*?(?:\*\)|$)|\{[^}]*\}?"),
        ("string", r"'[^'\n]*'?|[‘’][^‘’\n]*[‘’]?"),
        ("number", NUMBER),
        ("keyword", any_of(SPELLING.reserved)),
    ),
    ignores_case=True,
    indent=2,
    opens_a_block=r"\b(?:BEGIN|REPEAT|RECORD|OF|VAR|CONST|TYPE)\s*$",
)
