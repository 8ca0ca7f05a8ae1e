"""One statement, compiled to a Python function that returns where to go next, if not onward."""

from retro_engine.languages.basic.compiler import device_forms, flow_forms, variable_forms
from retro_engine.languages.basic.compiler.expressions import Compiler, Lines
from retro_engine.languages.basic.compiler.signatures import signature_of
from retro_engine.languages.basic.errors import BasicError, Error
from retro_engine.languages.basic.runtime.commands import control
from retro_engine.languages.basic.runtime.flow import Compiled, Flow
from retro_engine.languages.basic.runtime.vocabulary import COMMANDS
from retro_engine.languages.basic.stored import decode_line
from retro_engine.machines.cpc.statements import STATEMENT_MS

_FORMS = {**variable_forms.FORMS, **flow_forms.FORMS, **device_forms.FORMS}
_WITHOUT_A_KEYWORD = (decode_line.NAME, decode_line.LINE, decode_line.EXTENSION)
_RUN_IN_PARTS = ("PRINT", "READ")  # what comes before a fault in these is carried out


def compile_statement(flow: Flow, place: int) -> tuple[Compiled, float]:
    """The function, and its cost in milliseconds. A fault is raised only when it is run."""
    compiler, lines = Compiler(flow, place), []
    try:
        for line in _lines(compiler):
            lines.append(line)
    except BasicError as error:
        if compiler.statement.word not in _RUN_IN_PARTS:
            lines.clear()
        lines.append(compiler.call(control.fail_with, error.number))
    return compiler.helpers.function_of(lines), STATEMENT_MS + compiler.ms


def _lines(c: Compiler) -> Lines:
    word = c.key
    if not word:
        return
    if word not in _WITHOUT_A_KEYWORD:
        c.take()
    if f"{word} {c.key}" in COMMANDS:
        word = f"{word} {c.take().key}"
    if word in COMMANDS:
        call = c.call_of(COMMANDS[word], end="")
        yield f"return {call}" if signature_of(COMMANDS[word].run).gives else call
    elif word in _FORMS:
        yield from _FORMS[word](c)
    else:
        raise BasicError(Error.SYNTAX)
    if c.key:
        raise BasicError(Error.SYNTAX)
