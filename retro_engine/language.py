"""French and English side by side, and text reduced to what the machines can show."""

import locale
import os
import re
import textwrap
import unicodedata
from typing import NamedTuple

LANGUAGES = ("fr", "en")

_SPELLED_OUT = {
    "Œ": "OE", "œ": "oe", "Æ": "AE", "æ": "ae", "ß": "ss", "Ø": "O", "ø": "o", "Ł": "L",
    "ł": "l", "Đ": "D", "đ": "d", "’": "'", "‘": "'", "«": '"', "»": '"', "–": "-", "—": "-",
    "\t": " ", "\n": " ",
}  # fmt: skip


class Text(NamedTuple):
    """A message in both languages, so that neither can be forgotten."""

    fr: str
    en: str

    def to(self, language: str) -> str:
        return self.fr if language == "fr" else self.en

    def format(self, **values: object) -> "Text":
        """Fill the {fields}; a value that is itself a Text follows the language."""

        def fill(language: str) -> str:
            fields = {k: v.to(language) if isinstance(v, Text) else v for k, v in values.items()}
            return self.to(language).format(**fields)

        return Text(fill("fr"), fill("en"))


def verbatim(words: str) -> Text:
    """Words that are the same in every language: a name, a key, a number."""
    return Text(words, words)


def fold(text: str) -> str:
    """Drop accents and control characters; what has no ASCII form becomes a question mark."""
    letters = unicodedata.normalize("NFKD", "".join(_SPELLED_OUT.get(c, c) for c in text))
    shown = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cc", "Cf"))
    return "".join(c if c.isascii() else "?" for c in shown)


def wrap(text: str, width: int) -> list[str]:
    """Lines of text. French sets a space before some marks, but no line may start with one."""
    bound = re.sub(r" ([:;?!])", "\u00a0\\1", text)
    return [line.replace("\u00a0", " ") for line in textwrap.wrap(bound, width)]


def system_language() -> str:
    """French on a French system, otherwise English."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        chosen = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:
        chosen = ""
    return "fr" if re.match(r"(fr|french)(?![a-z])", chosen.lower()) else "en"
