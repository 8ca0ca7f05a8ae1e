"""Expressions, compiled to Python's. Their kinds are known at once; their cost is added up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from retro_engine.languages.basic import errors
from retro_engine.languages.basic.errors import BasicError
from retro_engine.languages.basic.runtime.state import FUNCTIONS
from retro_engine.languages.basic.runtime.variables import INTEGER, REAL, STRING, Variables
from retro_engine.languages.basic.stored import decode_line
from retro_engine.languages.basic.stored.decode_line import Token

# Milliseconds, worked out from the measured statements.
_NAME_MS, _CONSTANT_MS, _SUBSCRIPT_MS, _FN_MS = 0.35, 0.2, 0.5, 1.5

_COMPARISONS = {"=": "==", "<>": "!=", **{sign: sign for sign in ("<", "<=", ">", ">=")}}
# Each operator's rank, its Python, the kind that it gives, and its cost.
_OPERATORS = {
    "XOR": (1, "(integer({})^integer({}))", INTEGER, 0.3),
    "OR": (2, "(integer({})|integer({}))", INTEGER, 0.3),
    "AND": (3, "(integer({})&integer({}))", INTEGER, 0.3),
    **{sign: (5, f"(-({{}}{python}{{}}))", INTEGER, 0.3) for sign, python in _COMPARISONS.items()},
    "+": (6, "real({}+{})", REAL, 0.33),
    "-": (6, "real({}-{})", REAL, 0.33),
    "MOD": (7, "remainder({},{})", INTEGER, 0.9),
    "\\": (8, "quotient({},{})", INTEGER, 0.9),
    "*": (9, "real({}*{})", REAL, 0.53),
    "/": (9, "divide({},{})", REAL, 1.67),
    "^": (11, "power({},{})", REAL, 3),
}
_NOT_RANK, _SIGN_RANK = 4, 10
_ANY_ADDRESS = "(0x170)"  # variables are not in the machine's memory


class Code(NamedTuple):
    python: str
    kind: str


class Variable(NamedTuple):
    name: str  # in Python
    kind: str
    subscripts: str = ""

    @property
    def value(self) -> Code:
        return Code(
            f"{self.name}.get({self.subscripts})" if self.subscripts else self.name, self.kind
        )


def python_name(word: str) -> str:
    """The name under which compiled code finds a command's or a function's routine."""
    return word.replace("$", "_S").replace(" ", "_")


def fitted(code: Code, kind: str) -> str:
    """A value as a variable of that kind takes it."""
    if (code.kind == STRING) != (kind == STRING):
        raise BasicError(errors.MISMATCH)
    return f"integer({code.python})" if kind == INTEGER else code.python


class Reader:
    def __init__(self, statement: Sequence[Token], variables: Variables) -> None:
        self._tokens, self._at = statement, 0
        self._variables = variables
        self.ms = 0.0

    @property
    def key(self) -> str:
        """Of the next token; empty at the end."""
        return self._tokens[self._at].key if self._at < len(self._tokens) else ""

    def accept(self, *keys: str) -> str:
        key = self.key if self.key in keys else ""
        self._at += bool(key)
        return key

    def expect(self, *keys: str) -> Token:
        if not self.accept(*keys):
            raise BasicError(errors.SYNTAX)
        return self._tokens[self._at - 1]

    def each(self) -> Iterator[None]:
        """Once for each item of a list with commas."""
        yield
        while self.accept(","):
            yield

    def line(self) -> int:
        return int(self.expect(decode_line.LINE, decode_line.NUMBER).value)

    def name(self) -> tuple[str, str]:
        return self._variables.kind_of(self.expect(decode_line.NAME).text.decode("latin-1"))

    def variable(self) -> Variable:
        (name, kind), subscripts = self.name(), ""
        self.ms += _NAME_MS
        if self.accept("(", "["):
            subscripts = "".join(f"{self.number()}," for _ in self.each())
            self.expect(")", "]")
            self.ms += _SUBSCRIPT_MS - _NAME_MS
        return Variable(self._variables.python_name(name, kind, bool(subscripts)), kind, subscripts)

    def number(self) -> str:
        return fitted(self.expression(), REAL)

    def string(self) -> str:
        return fitted(self.expression(), STRING)

    def stream(self) -> str:
        if not self.accept("#"):
            return "0"
        stream = self.number()
        self.accept(",")
        return stream

    def arguments(self, takes: str, end: str) -> str:
        """By the letters of a `Routine`."""
        found = [self.stream()] if takes.startswith("#") else []
        needed, _, optional = takes.strip("#*").partition("?")
        letters = needed + optional + (needed + optional)[-1:] * (255 if "*" in takes else 0)
        for at, letter in enumerate(letters):
            if self.key == end and at >= len(needed):
                break
            if at:
                self.expect(",")
            if letter.isupper() and self.key == ",":
                found.append("None")
            else:
                code = self.expression()
                found.append(
                    code.python
                    if letter == "x"
                    else fitted(code, STRING if letter == "s" else REAL)
                )
        return ",".join(found)

    def expression(self, above: int = 0) -> Code:
        left = self._operand()
        while self.key in _OPERATORS and _OPERATORS[self.key][0] > above:
            sign = self.accept(self.key)
            rank, python, kind, ms = _OPERATORS[sign]
            right = self.expression(rank)
            kinds = {left.kind, right.kind}
            if kinds == {STRING} and sign == "+":
                python, kind = "join({},{})", STRING
            elif STRING in kinds and (len(kinds) > 1 or sign not in _COMPARISONS):
                raise BasicError(errors.MISMATCH)
            self.ms += ms / 4 if kinds == {INTEGER} and rank in (5, 6) else ms
            left = Code(python.format(left.python, right.python), kind)
        return left

    def _operand(self) -> Code:
        key = self.key
        if key == decode_line.NAME:
            return self.variable().value
        if not self.accept(key):
            raise BasicError(errors.OPERAND_MISSING)
        token = self._tokens[self._at - 1]
        if key in (decode_line.NUMBER, decode_line.LINE):
            self.ms += _CONSTANT_MS
            return Code(f"({token.value!r})", INTEGER if isinstance(token.value, int) else REAL)
        if key == decode_line.STRING:
            self.ms += _CONSTANT_MS
            return Code(repr(token.text[1:].removesuffix(b'"')), STRING)
        if key in FUNCTIONS:
            return self._function(key)
        return self._prefixed(key)

    def _prefixed(self, key: str) -> Code:
        match key:
            case "(":
                code = self.expression()
                self.expect(")")
                return code
            case "+" | "-":
                code = self.expression(_SIGN_RANK)
                return Code(f"({key}{fitted(code, REAL)})", code.kind)
            case "NOT":
                return Code(f"(~{fitted(self.expression(_NOT_RANK), INTEGER)})", INTEGER)
            case "FN":
                (name, kind), values = self.name(), ""
                if self.accept("("):
                    values = self.arguments("x*", ")")
                    self.expect(")")
                self.ms += _FN_MS
                return Code(f"flow.apply({name + kind!r},{values})", kind)
            case "@":  # what takes the address of a string here takes the string itself
                variable = self.variable()
                return variable.value if variable.kind == STRING else Code(_ANY_ADDRESS, INTEGER)
        raise BasicError(errors.SYNTAX)

    def _function(self, word: str) -> Code:
        _, takes, gives, ms = FUNCTIONS[word]
        values = ""
        if takes and (self.key == "(" or not takes.startswith("?")):
            self.expect("(")
            values = self.arguments(takes, ")")
            self.expect(")")
        self.ms += ms
        python = f"{python_name(word)}({values})"
        return Code(f"real({python})" if gives == REAL else python, gives)
