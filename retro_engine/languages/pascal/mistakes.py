"""Why a source is refused: the number that Apple Pascal gives, and a sentence of ours."""

from typing import NamedTuple

from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.languages.pascal.syntax.tokens import Span

_ERROR = Text("ligne {line}, erreur {number} : {advice}", "line {line}, error {number}: {advice}")
_INCLUDED = Text("dans {file}, ligne {line} : {advice}", "in {file}, line {line}: {advice}")


class CompileError(InputError):
    def __init__(self, number: int, advice: Text, span: Span) -> None:
        if included := span.first.included:
            advice = _INCLUDED.format(file=included[0], line=included[1], advice=advice)
        self.number, self.advice, self.span, self.position = number, advice, span, span.position
        super().__init__(_ERROR.format(line=self.position.line, number=number, advice=advice))


class Mistake(NamedTuple):
    number: int
    french: str
    english: str

    def at(self, span: Span, **values: object) -> CompileError:
        """In the sentence, `{it}` is the text at fault."""
        advice = Text(self.french, self.english).format(it=span.text, **values)
        return CompileError(self.number, advice, span)
