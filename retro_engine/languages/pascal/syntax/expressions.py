"""Parsing expressions."""

from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.syntax import mistakes, tree
from retro_engine.languages.pascal.syntax.reader import Reader
from retro_engine.languages.pascal.syntax.scanner import LONGEST_TEXT
from retro_engine.languages.pascal.syntax.tokens import NAME, NUMBER, QUOTED, Token

MOST_OPERATIONS = 100  # in one expression: operators, indexes, fields and arrows

COMPARISONS = ("=", "<>", "<", "<=", ">", ">=", "IN")
_ADDING = ("+", "-", "OR", "XOR")
_MULTIPLYING = ("*", "/", "DIV", "MOD", "AND", "SHL", "SHR")


def _is_quoted(token: Token) -> bool:
    return token.kind == QUOTED and not token.text.startswith("#")


class ExpressionParser:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._operations = 0

    def whole(self) -> tree.Node:
        """An expression that is not part of another."""
        self._operations = 0
        return self._expression()

    def variable_or_call(self) -> tree.Node:
        """What a statement starts with."""
        self._operations = 0
        return self._named(is_a_statement=True)

    def constant(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        sign = reader.advance().kind if reader.kind in ("+", "-") else None
        if self._is_at_a_text():
            value = self._text()
        elif reader.kind == NUMBER:
            value = self._literal()
        else:
            if reader.kind != NAME:
                reader.fail(mistakes.NO_CONSTANT)
            value = reader.name()
        return tree.Unary(reader.since(start), sign, value) if sign else value

    def _operator(self) -> str:
        self._operations += 1
        if self._operations > MOST_OPERATIONS:
            self._reader.fail(mistakes.LONG_EXPRESSION, limit=MOST_OPERATIONS)
        return self._reader.advance().kind

    def _expression(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        left = self._sum()
        if reader.kind not in COMPARISONS:
            return left
        operator, right = self._operator(), self._sum()
        if reader.kind in COMPARISONS:
            reader.fail(mistakes.NO_BRACKETS)
        return tree.Binary(reader.since(start), operator, left, right)

    def _sum(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        is_signed = reader.kind in ("+", "-") and not reader.allows(Extra.TIGHT_SIGN)
        sign = self._operator() if is_signed else None
        left = self._product()
        if sign:
            left = tree.Unary(reader.since(start), sign, left)
        while reader.kind in _ADDING:
            operator, right = self._operator(), self._product()
            left = tree.Binary(reader.since(start), operator, left, right)
        return left

    def _product(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        left = self._factor()
        while reader.kind in _MULTIPLYING:
            operator, right = self._operator(), self._factor()
            left = tree.Binary(reader.since(start), operator, left, right)
        return left

    def _factor(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        if reader.kind == NAME:
            return self._named()
        if reader.kind in (NUMBER, "NIL"):
            return self._literal()
        if self._is_at_a_text():
            return self._text()
        if reader.kind == "NOT" or (reader.kind in ("+", "-") and reader.allows(Extra.TIGHT_SIGN)):
            operator, operand = self._operator(), self._factor()
            return tree.Unary(reader.since(start), operator, operand)
        if reader.take("("):
            with reader.deeper():
                inner = self._expression()
            reader.expect(")")
            return inner
        if reader.take("["):
            with reader.deeper():
                members = [] if reader.kind == "]" else reader.list_of(self._member)
            reader.expect("]")
            return tree.Members(reader.since(start), members)
        reader.fail(mistakes.NO_VALUE)
        return reader.name()

    def _literal(self) -> tree.Node:
        start, value = self._reader.place, self._reader.advance().value
        return tree.Literal(self._reader.since(start), None if isinstance(value, str) else value)

    def _is_at_a_text(self) -> bool:
        reader = self._reader
        return reader.kind == QUOTED or (reader.kind == "^" and reader.allows(Extra.CODES))

    def _text(self) -> tree.Node:
        """Its pieces stand side by side, as in 'one'^M#10'two'."""
        reader, start = self._reader, self._reader.place
        codes = self._piece_of_text()
        while self._is_at_a_text():
            if _is_quoted(reader.previous) and _is_quoted(reader.next):
                break  # these are two texts, and a comma is missing between them
            codes += self._piece_of_text()
            if len(codes) > LONGEST_TEXT:
                reader.fail(mistakes.LONG_TEXT)
        return tree.Literal(reader.since(start), codes)

    def _piece_of_text(self) -> bytes:
        reader = self._reader
        if not reader.take("^"):
            codes = reader.advance().value
            assert isinstance(codes, bytes)
            return codes
        key = reader.next.text.upper()
        if len(key) != 1 or not "A" <= key <= "_":
            reader.fail(mistakes.BAD_CONTROL)
            return b""
        reader.advance()
        return bytes([ord(key) - ord("@")])

    def _member(self) -> tree.Node:
        start, low = self._reader.place, self._expression()
        if not self._reader.take(".."):
            return low
        high = self._expression()
        return tree.Range(self._reader.since(start), low, high)

    def _named(self, is_a_statement: bool = False) -> tree.Node:
        reader, start = self._reader, self._reader.place
        name = reader.name()
        if not reader.take("("):
            return self._selectors(name)
        with reader.deeper():
            arguments = [self._argument()]
            while reader.take(","):
                if is_a_statement:  # each of its arguments is an expression of its own
                    self._operations = 0
                arguments.append(self._argument())
        reader.expect(")")
        return tree.Call(reader.since(start), name, arguments)

    def _selectors(self, variable: tree.Node) -> tree.Node:
        reader, start = self._reader, variable.span.start
        while reader.kind in ("[", ".", "^"):
            selector = self._operator()
            if selector == "^":
                variable = tree.Follow(reader.since(start), variable)
            elif selector == ".":
                field = reader.name()
                variable = tree.Select(reader.since(start), variable, field)
            else:
                variable = self._indexes(variable)
        return variable

    def _indexes(self, array: tree.Node) -> tree.Node:
        reader, start = self._reader, array.span.start
        with reader.deeper():
            index = self._expression()
            while reader.kind == ",":
                array = tree.Index(reader.since(start), array, index)
                self._operator()
                index = self._expression()
        reader.expect("]")
        return tree.Index(reader.since(start), array, index)

    def _argument(self) -> tree.Node:
        """The forms that only EXIT, SCAN and WRITE allow are taken here, for any routine."""
        reader, start = self._reader, self._reader.place
        if reader.take("PROGRAM"):
            return tree.Name(reader.since(start), "PROGRAM")
        if reader.kind in ("=", "<>"):
            operator, sought = self._operator(), self._expression()
            return tree.Unary(reader.since(start), operator, sought)
        value = self._expression()
        if not reader.take(":"):
            return value
        width = self._expression()
        decimals = self._expression() if reader.take(":") else None
        return tree.Formatted(reader.since(start), value, width, decimals)
