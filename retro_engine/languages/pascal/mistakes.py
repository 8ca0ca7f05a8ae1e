"""Why a source is refused: the number that the machine's compiler gives, and our own sentence."""

from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.languages.pascal.syntax.tokens import Span

_ERROR = Text("ligne {line}, erreur {number} : {advice}", "line {line}, error {number}: {advice}")
_INCLUDED = Text("dans {file}, ligne {line} : {advice}", "in {file}, line {line}: {advice}")


class Mistake(NamedTuple):
    number: int  # Apple Pascal's. Another dialect gives it one of its own
    french: str
    english: str

    def at(self, span: Span, **values: object) -> "CompileError":
        """In the sentence, `{it}` is the text at fault."""
        advice = Text(self.french, self.english).format(it=span.text, **values)
        if included := span.first.included:
            advice = _INCLUDED.format(file=included[0], line=included[1], advice=advice)
        return CompileError(self, self.number, advice, span)


class CompileError(InputError):
    def __init__(self, mistake: Mistake, number: int, advice: Text, span: Span) -> None:
        self.mistake, self.number, self.advice = mistake, number, advice
        self.span, self.position = span, span.position
        super().__init__(_ERROR.format(line=self.position.line, number=number, advice=advice))

    def numbered(self, number: int) -> "CompileError":
        return CompileError(self.mistake, number, self.advice, self.span)
