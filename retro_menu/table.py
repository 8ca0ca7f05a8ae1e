"""One table of a TOML file that a person has written. Each mistake is named with its key."""

import re
import tomllib
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from retro_engine.errors import InputError, quoted
from retro_engine.language import LANGUAGES, Text, on_line, verbatim
from retro_engine.storage.files import naming

T = TypeVar("T")

_UNREADABLE = Text(
    '{line} est illisible ; écrivez clé = "texte", avec des guillemets droits, une fois par clé',
    'cannot read {line}; write key = "text", with straight quotes, and each key once',
)
_UNKNOWN = Text("clé inconnue {key} ; au choix : {known}", "unknown key {key}; choose from {known}")
_TWICE = Text("{key} est donné deux fois", "{key} is given twice")
_NOT_AMONG = Text("{value} n'est pas au choix ({choices})", "{value} is not one of {choices}")
_NOT_BETWEEN = Text("il faut un nombre de {least} à {most}", "it must be from {least} to {most}")
_TOO_LONG = Text("ce texte dépasse {most} caractères", "this is longer than {most} characters")
_EMPTY = Text("ce texte est vide", "this is empty")
_KINDS: dict[type, Text] = {
    str: Text("il faut un texte, entre guillemets", "it must be a text, in quotes"),
    int: Text("il faut un nombre entier, sans guillemets", "it must be a whole number, unquoted"),
    bool: Text("il faut true ou false, sans guillemets", "it must be true or false, unquoted"),
    list: Text('il faut une liste, comme ["a", "b"]', 'it must be a list, such as ["a", "b"]'),
}


class Table:
    def __init__(self, fields: Mapping[str, Any]) -> None:
        """A key may have the hyphen of its flag in place of an underscore."""
        self.fields: dict[str, Any] = {}
        for key, value in fields.items():
            if (name := key.replace("-", "_")) in self.fields:
                raise InputError(_TWICE.format(key=quoted(name)))
            self.fields[name] = value

    @classmethod
    def parse(cls, text: str) -> "Table":
        try:
            return cls(tomllib.loads(text))
        except (ValueError, RecursionError) as error:
            lines = text.rstrip().split("\n")
            found = re.search(r"at line (\d+)", str(error))
            number = min(int(found[1]), len(lines)) if found else len(lines)
            reason = _UNREADABLE.format(line=quoted(lines[number - 1].strip(), limit=50))
            raise InputError(on_line(number, reason)) from None

    def allow_only(self, known: Collection[str]) -> None:
        for key in self.fields:
            if key not in known:
                raise InputError(_UNKNOWN.format(key=quoted(key), known=", ".join(known)))

    def get(self, key: str, kind: type[T]) -> T | None:
        value: T | None = self.fields.get(key)
        with naming(key):
            if value is not None and type(value) is not kind:
                raise InputError(_KINDS[kind])
        return value

    def choice(self, key: str, kind: type[T], choices: Collection[T]) -> T | None:
        value = self.get(key, kind)
        with naming(key):
            if value is not None and value not in choices:
                names = ", ".join(map(str, choices))
                raise InputError(_NOT_AMONG.format(value=quoted(value), choices=names))
        return value

    def number(self, key: str, least: int, most: int) -> int | None:
        value = self.get(key, int)
        with naming(key):
            if value is not None and not least <= value <= most:
                raise InputError(_NOT_BETWEEN.format(least=least, most=most))
        return value

    def words(self, key: str, most: int) -> Text | None:
        """One text for everybody, or one for each language. If one is missing, the other serves."""
        if not isinstance(value := self.fields.get(key), dict):
            text = self._text(key, most)
            return verbatim(text) if text else None
        with naming(key):
            both = Table(value)
            both.allow_only(LANGUAGES)
            french, english = both._text("fr", most), both._text("en", most)
            if not (french or english):
                raise InputError(_EMPTY)
        return Text(french or english, english or french)

    def _text(self, key: str, most: int) -> str:
        text = (self.get(key, str) or "").strip()
        with naming(key):
            if len(text) > most:
                raise InputError(_TOO_LONG.format(most=most))
        return text
