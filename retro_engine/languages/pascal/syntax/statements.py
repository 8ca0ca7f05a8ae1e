"""Parsing statements. BEGIN and END leave no node: a statement is parsed into a list of them."""

from collections.abc import Callable

from retro_engine.languages.pascal.extras import Extra
from retro_engine.languages.pascal.syntax import mistakes, tree
from retro_engine.languages.pascal.syntax.expressions import ExpressionParser
from retro_engine.languages.pascal.syntax.reader import Reader
from retro_engine.languages.pascal.syntax.tokens import NAME, NUMBER

_AFTER_A_BLOCK = ("PROCEDURE", "FUNCTION", "SEGMENT", "UNTIL", ".")


def _is_at_a_named_label(reader: Reader) -> bool:
    return reader.kind == NAME and reader.allows(Extra.NAMED_LABELS)


def label(reader: Reader) -> tree.Label:
    start, key = reader.place, reader.next.value
    if not (isinstance(key, int) or _is_at_a_named_label(reader)):
        reader.fail(mistakes.NO_LABEL)
    reader.advance()
    return tree.Label(reader.since(start), tree.Name(reader.since(start), str(key)))


class StatementParser:
    def __init__(self, reader: Reader, expressions: ExpressionParser) -> None:
        self._reader, self._expressions = reader, expressions
        self._by_first_token: dict[str, Callable[[int], tree.Node]] = {
            "IF": self._if,
            "CASE": self._case,
            "WHILE": self._while,
            "REPEAT": self._repeat,
            "FOR": self._for,
            "WITH": self._with,
            "GOTO": self._goto,
        }

    def until(self, closing: str) -> list[tree.Node]:
        """Statements, up to END or UNTIL, which is left to be taken."""
        statements = self._statement()
        while self._reader.take(";"):
            statements += self._statement()
        self._check_closing(closing)
        return statements

    def _check_closing(self, closing: str) -> None:
        reader = self._reader
        if reader.kind == closing:
            return
        if reader.kind == "ELSE":
            reader.fail(mistakes.STRAY_ELSE)
        elif reader.kind in (NAME, "BEGIN", *self._by_first_token):
            reader.fail(mistakes.NO_SEMICOLON)
        elif reader.kind == "END":
            reader.fail(mistakes.EXPECTED[closing])
        elif reader.kind in _AFTER_A_BLOCK and closing == "END":
            reader.fail(mistakes.UNCLOSED_BLOCK)
        else:
            reader.fail(mistakes.MISPLACED)

    def _statement(self) -> list[tree.Node]:
        reader = self._reader
        statements: list[tree.Node] = []
        if (
            reader.kind == NUMBER or _is_at_a_named_label(reader)
        ) and reader.kind_after_next == ":":
            statements.append(label(reader))
            reader.expect(":")
        if reader.kind == NAME:
            return [*statements, self._assignment_or_call()]
        with reader.deeper():
            start = reader.place
            if reader.take("BEGIN"):
                statements += self.until("END")
                reader.expect("END")
            elif parse := self._by_first_token.get(reader.kind):
                if reader.kind == "GOTO" and not reader.next.options.allows_goto:
                    reader.fail(mistakes.GOTO_IS_OFF)
                reader.advance()
                statements.append(parse(start))
        return statements

    def _assignment_or_call(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        target = self._expressions.variable_or_call()
        if reader.kind == "=":
            reader.fail(mistakes.EQUALS_FOR_BECOMES)
        if reader.kind == ":":
            reader.fail(mistakes.EXPECTED[":="])
        if isinstance(target, tree.Name) and reader.kind != ":=":
            return tree.Call(target.span, target, [])
        if isinstance(target, tree.Call) and reader.kind != ":=":
            return target
        reader.expect(":=")
        value = self._expressions.whole()
        return tree.Assign(reader.since(start), target, value)

    def _if(self, start: int) -> tree.Node:
        reader, branches = self._reader, []
        otherwise: list[tree.Node] = []
        while True:
            condition, span = self._expressions.whole(), reader.since(start)
            reader.expect("THEN")
            branches.append((span, condition, self._statement()))
            if not reader.take("ELSE"):
                break
            start = reader.place
            if not reader.take("IF"):
                otherwise = self._statement()
                break
        return tree.If(branches[0][0], branches, otherwise)

    def _case(self, start: int) -> tree.Node:
        reader, arms = self._reader, []
        selector, span = self._expressions.whole(), reader.since(start)
        reader.expect("OF")
        while reader.kind not in ("END", "ELSE"):
            labels = reader.list_of(self._case_label)
            reader.expect(":")
            arms.append((labels, self._statement()))
            if not reader.take(";"):
                break
        has_an_else = reader.allows(Extra.WIDE_CASE) and reader.take("ELSE")
        otherwise = self.until("END") if has_an_else else []
        self._check_closing("END")
        reader.expect("END")
        return tree.Case(span, selector, arms, otherwise)

    def _case_label(self) -> tree.Node:
        reader, start = self._reader, self._reader.place
        low = self._expressions.constant()
        if not (reader.allows(Extra.WIDE_CASE) and reader.take("..")):
            return low
        high = self._expressions.constant()
        return tree.Range(reader.since(start), low, high)

    def _while(self, start: int) -> tree.Node:
        condition, span = self._expressions.whole(), self._reader.since(start)
        self._reader.expect("DO")
        return tree.While(span, condition, self._statement())

    def _repeat(self, start: int) -> tree.Node:
        body, start = self.until("UNTIL"), self._reader.place
        self._reader.expect("UNTIL")
        condition = self._expressions.whole()
        return tree.Repeat(self._reader.since(start), body, condition)

    def _for(self, start: int) -> tree.Node:
        reader = self._reader
        variable = reader.name()
        reader.expect(":=")
        first = self._expressions.whole()
        step = -1 if reader.take("DOWNTO") else 1
        if step == 1:
            reader.expect("TO")
        last, span = self._expressions.whole(), reader.since(start)
        reader.expect("DO")
        return tree.For(span, variable, first, last, step, self._statement())

    def _with(self, start: int) -> tree.Node:
        records = self._reader.list_of(self._expressions.variable_or_call)
        span = self._reader.since(start)
        self._reader.expect("DO")
        return tree.With(span, records, self._statement())

    def _goto(self, start: int) -> tree.Node:
        name = label(self._reader).name
        return tree.Goto(self._reader.since(start), name)
