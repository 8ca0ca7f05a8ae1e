"""A Pascal source, for the editor and for keeping."""

from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.editor.syntax import NUMBER, Syntax, any_of
from retro_engine.languages.pascal.bench.systems import System
from retro_engine.languages.pascal.source_files import text_of
from retro_engine.languages.pascal.syntax.scanner import Spelling
from retro_engine.workbench.source import SourceFormat


def format_of(system: System) -> SourceFormat[Document]:
    return SourceFormat(system.name, ".pas", lambda data: Document(text_of(data)))


def syntax_of(spelling: Spelling) -> Syntax:
    return Syntax(
        colours=(
            ("comment", r"\(\*[\s\S]*?(?:\*\)|$)|\{[^}]*\}?"),
            ("string", r"'[^'\n]*'?|[‘’][^‘’\n]*[‘’]?|#\$?[0-9A-F]+"),
            ("number", rf"{NUMBER}|\$[0-9A-F]+"),
            ("keyword", any_of(spelling.reserved)),
        ),
        ignores_case=True,
        indent=2,
        opens_a_block=r"\b(?:BEGIN|REPEAT|RECORD|OF|VAR|CONST|TYPE)\s*$",
    )
