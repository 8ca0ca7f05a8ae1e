"""One statement, compiled to a Python function that returns where to go next, if not onward.

Only numbers, the `repr` of strings and names of our own reach Python's compiler.
"""

import re
from collections.abc import Callable, Iterator
from string import ascii_uppercase
from typing import ClassVar

from retro_engine.languages.basic import errors
from retro_engine.languages.basic.compiler.expressions import (
    Code,
    Reader,
    Variable,
    fitted,
    python_name,
)
from retro_engine.languages.basic.errors import BasicError
from retro_engine.languages.basic.runtime.flow import Compiled, Flow
from retro_engine.languages.basic.runtime.state import COMMANDS
from retro_engine.languages.basic.runtime.variables import INTEGER, REAL, STRING, Variables
from retro_engine.languages.basic.stored import decode_line, statements
from retro_engine.languages.basic.stored.program import LAST_LINE
from retro_engine.languages.basic.stored.statements import DIRECT

_STATEMENT_MS, _IF_MS, _FOR_MS, _NEXT_MS = 0.3, 0.38, 1.5, 0.17

# Statements that are one call, and the arguments that each takes.
_CALLS = {
    "RETURN": ("return flow.come_back", ""),
    "CONT": ("return flow.go_on", ""),
    "END": ("end_program", ""),
    "STOP": ("stop", ""),
    "ERROR": ("fail_with", "n"),
    "TRON": ("trace_on", ""),
    "TROFF": ("trace_off", ""),
    "CLEAR": ("editing.clear", ""),
    "NEW": ("editing.new", ""),
    "LOAD": ("editing.load", "s?n"),
    "MERGE": ("editing.merge_file", "s"),
    "EDIT": ("editing.edit", "n"),
    "AUTO": ("editing.auto", "?Nn"),
    "RENUM": ("editing.renumber", "?NNn"),
}
_KINDS = {"DEFINT": INTEGER, "DEFREAL": REAL, "DEFSTR": STRING}

Lines = Iterator[str]


def compile_statement(flow: Flow, place: int, variables: Variables) -> tuple[Compiled, float]:
    """A fault is raised when it is reached, after what comes before it in the statement."""
    compiler, lines = _Compiler(flow, place, variables), []
    try:
        for line in compiler.lines():
            lines.append(line)
    except BasicError as error:
        lines = [line for line in lines if compiler.runs_in_parts]
        lines.append(f"fail_with({error.number})")
    names = [f"global {','.join(compiler.assigned)}"] * bool(compiler.assigned)
    made: dict[str, Compiled] = {}
    try:
        exec("\n ".join(["def statement():", *names, *lines, "pass"]), variables.values, made)
    except (SyntaxError, MemoryError):  # Python has a limit to brackets within brackets
        raise BasicError(errors.TOO_COMPLEX) from None
    return made["statement"], _STATEMENT_MS + compiler.ms


class _Compiler(Reader):
    def __init__(self, flow: Flow, place: int, variables: Variables) -> None:
        self._statements, self._place = flow.statements, place
        self._statement = flow.statements[place]
        super().__init__(self._statement.tokens, variables)
        self.assigned: set[str] = set()
        self.runs_in_parts = self.key in ("PRINT", "READ")

    def lines(self) -> Lines:
        word = self.key
        if word not in (decode_line.NAME, decode_line.LINE, decode_line.EXTENSION):
            self.accept(word)
        if f"{word} {self.key}" in COMMANDS:
            word = f"{word} {self.accept(self.key)}"
        if word in COMMANDS:
            self.ms += COMMANDS[word].ms
            yield f"{python_name(word)}_({self.arguments(COMMANDS[word].takes, '')})"
        elif word in _CALLS:
            yield f"{_CALLS[word][0]}({self.arguments(_CALLS[word][1], '')})"
        elif word in self._FORMS:
            yield from self._FORMS[word](self)
        elif word:
            raise BasicError(errors.SYNTAX)
        if self.key:
            raise BasicError(errors.SYNTAX)

    def _store(self, variable: Variable, code: Code) -> str:
        value = fitted(code, variable.kind)
        if variable.subscripts:
            return f"{variable.name}.put(({variable.subscripts}),{value})"
        self.assigned.add(variable.name)
        return f"{variable.name}={value}"

    def _closing(self, opener: str, closer: str, missing: int) -> int:
        if (place := statements.closing(self._statements, self._place, opener, closer)) is None:
            raise BasicError(missing)
        return place

    def _line_range(self) -> str:
        first = self.line() if self.key == decode_line.LINE else None
        last = (
            (self.line() if self.key == decode_line.LINE else None) if self.accept("-") else first
        )
        return f"range({first or 1},{(last or LAST_LINE) + 1})"

    # Variables

    def _let(self) -> Lines:
        variable = self.variable()
        self.expect("=")
        yield self._store(variable, self.expression())

    def _overwrite(self) -> Lines:
        self.expect("(")
        variable = self.variable()
        self.expect(",")
        at, count = self.number(), self.number() if self.accept(",") else "255"
        for key in ")=":
            self.expect(key)
        python = f"overwrite({fitted(variable.value, STRING)},{at},{count},{self.string()})"
        yield self._store(variable, Code(python, STRING))

    def _dim(self) -> Lines:
        for _ in self.each():
            if (array := self.variable()).subscripts:
                yield f"{array.name}.dimension({array.subscripts})"

    def _erase(self) -> Lines:
        for _ in self.each():
            yield f"{self._variables.python_name(*self.name(), is_array=True)}.erase()"

    def _declare(self) -> Lines:
        text = self.expect(decode_line.RAW).text.partition(b"'")[0].replace(b" ", b"").upper()
        if not re.fullmatch(rb"[A-Z](-[A-Z])?(,[A-Z](-[A-Z])?)*", text):
            raise BasicError(errors.SYNTAX)
        spans = text.decode().split(",")
        letters = "".join(c for c in ascii_uppercase if any(s[0] <= c <= s[-1] for s in spans))
        yield f"editing.declare({letters!r},{_KINDS[self._statement.word]!r})"

    def _define(self) -> Lines:
        """Its parameters are a lambda's, and so hide the variables of the same names."""
        if self._statement.line == DIRECT:
            raise BasicError(errors.NOT_DIRECT)
        self.expect("FN")
        (name, kind), parameters = self.name(), []
        if self.accept("("):
            parameters = [self.name() for _ in self.each()]
            self.expect(")")
        self.expect("=")
        if len(set(parameters)) < len(parameters):
            raise BasicError(errors.SYNTAX)
        body, ms, self.ms = fitted(self.expression(), kind), self.ms, 0
        names = ",".join(self._variables.python_name(*parameter) for parameter in parameters)
        kinds = "".join(kind for _, kind in parameters)
        yield f"flow.functions[{name + kind!r}]={kinds!r},lambda {names}:owe({ms}) or {body}"

    def _read(self) -> Lines:
        for _ in self.each():
            variable = self.variable()
            self.ms += 2
            yield self._store(variable, Code(f"flow.read({variable.kind!r})", variable.kind))

    def _restore(self) -> Lines:
        yield f"flow.restore({self.line() if self.key else None})"

    # Going elsewhere

    def _nothing(self) -> Lines:
        self.accept(decode_line.RAW)
        yield "pass"

    def _end(self) -> Lines:
        yield f"flow.end({self._statements[self._place - 1].line != DIRECT})"

    def _if(self) -> Lines:
        condition = self.number()
        self.expect("THEN")
        self.ms += _IF_MS
        otherwise = statements.closing(self._statements, self._place, "IF", "ELSE")
        place = otherwise + 1 if otherwise else self._statement.next_line
        yield f"if not {condition}: return {place}"

    def _else(self) -> Lines:
        yield f"return {self._statement.next_line}"

    def _goto(self) -> Lines:
        yield f"return flow.go_to({self.line()})"

    def _gosub(self) -> Lines:
        yield f"return flow.call({self.line()},{self._place + 1})"

    def _on(self) -> Lines:
        if self.accept("ERROR"):
            self.expect("GOTO")
            yield f"flow.on_error({self.line()})"
            return
        index = self.number()
        back = self._place + 1 if self.expect("GOTO", "GOSUB").key == "GOSUB" else None
        yield f"return flow.choose({index},{tuple(self.line() for _ in self.each())},{back})"

    def _on_error_off(self) -> Lines:
        yield f"flow.on_error({self.line() if self.key else 0})"

    def _on_break(self) -> Lines:
        word = self.expect("GOSUB", "CONT", "STOP").key
        yield f"flow.on_escape({self.line() if word == 'GOSUB' else None},{word == 'CONT'})"

    def _on_sound(self) -> Lines:
        channel = self.number()
        self.expect("GOSUB")
        yield f"flow.on_sound({channel},{self.line()})"

    def _timer(self) -> Lines:
        ticks, number = self.number(), self.number() if self.accept(",") else "0"
        self.expect("GOSUB")
        yield f"flow.set_timer({self._statement.word == 'EVERY'},{ticks},{number},{self.line()})"

    def _resume(self) -> Lines:
        skips = bool(self.accept("NEXT"))
        yield f"return flow.resume({self.line() if self.key else None},{skips})"

    def _for(self) -> Lines:
        name, kind = self.name()
        counter = Variable(self._variables.python_name(name, kind), kind)
        closer = self._closing("FOR", "NEXT", errors.NEXT_MISSING)
        closing = Reader(self._statements[closer].tokens[1:], self._variables)
        if closing.key and closing.name() != (name, kind):
            raise BasicError(errors.UNEXPECTED_NEXT)
        self.expect("=")
        yield self._store(counter, Code(self.number(), REAL))
        self.expect("TO")
        limit = fitted(self.expression(), kind)
        step = fitted(self.expression(), kind) if self.accept("STEP") else "1"
        self.ms += _FOR_MS
        loop = f"{closer},{self._place + 1},{counter.name!r},{limit},{step},{kind == INTEGER}"
        yield f"return flow.begin_for(Loop({loop}))"

    def _next(self) -> Lines:
        self.accept(decode_line.NAME)
        self.ms += _NEXT_MS
        yield f"return flow.next({self._place})"

    def _while(self) -> Lines:
        closer = self._closing("WHILE", "WEND", errors.WEND_MISSING)
        yield f"return flow.begin_while({self._place},{closer},{self.number()})"

    def _wend(self) -> Lines:
        yield f"return flow.end_while({self._place})"

    # Printing and asking

    def _print(self) -> Lines:
        yield f"stream=ranged({self.stream()},0,9)"
        ends_line = True
        while self.key:
            word = self.accept(";", ",", "TAB", "SPC", "USING")
            ends_line = word in ("", "USING")
            if word == ",":
                yield "next_zone(stream)"
            elif word in ("TAB", "SPC"):
                self.expect("(")
                yield f"{'tab' if word == 'TAB' else 'space'}(stream,{self.number()})"
                self.expect(")")
            elif word == "USING":
                values = [self.string()]
                while self.accept(";", ",") and (ends_line := bool(self.key)):
                    values.append(self.expression().python)
                yield f"by_template(stream,{','.join(values)})"
            elif not word:
                yield f"item(stream,{self.expression().python})"
        if ends_line:
            yield "new_line(stream)"

    def _write(self) -> Lines:
        values = [f"ranged({self.stream()},0,9)"]
        while self.key:
            values.append(self.expression().python)
            self.accept(",", ";")
        yield f"write_values({','.join(values)})"

    def _input(self) -> Lines:
        if whole_line := self._statement.word == "LINE":
            self.expect("INPUT")
        stream, ends_line, prompt = self.stream(), not self.accept(";"), b"? "
        if self.key == decode_line.STRING:
            text = self.expect(decode_line.STRING).text.strip(b'"')
            prompt = text + prompt * (self.expect(";", ",").key == ";")
        variables = [self.variable()] if whole_line else [self.variable() for _ in self.each()]
        kinds = "".join(variable.kind for variable in variables)
        question = f"ranged({stream},0,9),{prompt!r},{ends_line},{kinds!r}"
        yield f"answers={'ask_line' if whole_line else 'ask'}({question})"
        for at, variable in enumerate(variables):
            yield self._store(
                variable, Code(f"answers[{at}]", STRING if whole_line else variable.kind)
            )

    def _envelope(self) -> Lines:
        values = [self.number()]
        while self.accept(","):
            values.append(f"({self.arguments('nn' if self.accept('=') else 'nnn', '')})")
        if len(values) > 6:
            raise BasicError(errors.SYNTAX)
        kind = "volume" if self._statement.word == "ENV" else "tone"
        yield f"{kind}_envelope({','.join(values)})"

    # Programs and files

    def _run(self) -> Lines:
        what = self.line() if self.key == decode_line.LINE else self.string() if self.key else None
        yield f"return editing.run({what})"

    def _chain(self) -> Lines:
        merges, name = bool(self.accept("MERGE")), self.string()
        line = self.number() if self.accept(",") and self.key not in (",", "DELETE") else None
        self.accept(",")
        deleted = self._line_range() if merges and self.accept("DELETE") else "range(0)"
        yield f"return editing.chain({merges},{name},{line},{deleted})"

    def _list(self) -> Lines:
        lines = self._line_range()
        self.accept(",")
        yield f"editing.list({lines},{self.stream()})"

    def _delete(self) -> Lines:
        yield f"editing.delete({self._line_range()})"

    def _save(self) -> Lines:
        values = [self.string()]
        if self.accept(","):
            values.append(repr(self.name()[0]))
        while self.accept(","):
            values.append(self.number())
        yield f"save({','.join(values)})"

    def _extension(self) -> Lines:
        name = self.expect(decode_line.EXTENSION).text.decode("latin-1")
        yield f"extension({name!r},{self.arguments('x*', '') if self.accept(',') else ''})"

    _FORMS: ClassVar[dict[str, Callable[["_Compiler"], Lines]]] = {
        decode_line.NAME: _let, "LET": _let, "MID$": _overwrite, "DIM": _dim, "ERASE": _erase,
        "DEFINT": _declare, "DEFREAL": _declare, "DEFSTR": _declare, "DEF": _define,
        "READ": _read, "RESTORE": _restore, "DATA": _nothing, "REM": _nothing, "'": _nothing,
        "<end>": _end, "IF": _if, "ELSE": _else, decode_line.LINE: _goto, "GOTO": _goto, "GOSUB": _gosub,
        "ON": _on, "ON ERROR GOTO 0": _on_error_off, "ON BREAK": _on_break, "ON SQ": _on_sound,
        "AFTER": _timer, "EVERY": _timer, "RESUME": _resume, "FOR": _for, "NEXT": _next,
        "WHILE": _while, "WEND": _wend, "PRINT": _print, "WRITE": _write, "INPUT": _input,
        "LINE": _input, "ENV": _envelope, "ENT": _envelope, "RUN": _run, "CHAIN": _chain,
        "LIST": _list, "DELETE": _delete, "SAVE": _save, decode_line.EXTENSION: _extension,
    }  # fmt: skip
