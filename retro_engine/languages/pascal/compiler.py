"""From a source to code: scanner, parser, checker, generator."""

from retro_engine.languages.pascal.checker import typed
from retro_engine.languages.pascal.checker.program import check
from retro_engine.languages.pascal.dialect import Dialect
from retro_engine.languages.pascal.generator.instructions import Code
from retro_engine.languages.pascal.generator.statements import generate
from retro_engine.languages.pascal.mistakes import CompileError
from retro_engine.languages.pascal.syntax.parser import parse
from retro_engine.languages.pascal.syntax.scanner import Includer, scan


def compiled(text: str, dialect: Dialect, include: Includer) -> Code:
    """Raises CompileError, for the first mistake in the text."""
    return generate(checked(text, dialect, include), dialect)


def checked(text: str, dialect: Dialect, include: Includer) -> typed.Program:
    """The same, without making any code."""
    try:
        return _checked(text, dialect, include)
    except CompileError as error:
        raise error.numbered(dialect.error_number(error)) from None


def _checked(text: str, dialect: Dialect, include: Includer) -> typed.Program:
    tree, fault = parse(scan(text, dialect.spelling, include), dialect.spelling)
    try:
        program = check(tree, dialect, is_whole=not fault)
    except CompileError as error:
        raise fault if fault and _follows_from(fault, error) else error from None
    if fault:
        raise fault
    return program


def _follows_from(fault: CompileError, error: CompileError) -> bool:
    """Whether the checker's error may only be due to the parser's having stopped there."""
    is_a_lone_name = error.span.end == error.span.start + 1 and error.number == 104
    return error.span.end > fault.span.start or (
        error.span.end == fault.span.start and not is_a_lone_name
    )
