"""French and English side by side, and text reduced to what the machines can show."""

import locale
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

LANGUAGES = ("fr", "en")

_SPELLED_OUT = {
    "Œ": "OE", "œ": "oe", "Æ": "AE", "æ": "ae", "ß": "ss", "Ø": "O", "ø": "o", "Ł": "L",
    "ł": "l", "Đ": "D", "đ": "d", "’": "'", "‘": "'", "«": '"', "»": '"',
    "“": '"', "”": '"', "„": '"', "–": "-", "—": "-", "−": "-",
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


class ByHand(NamedTuple):
    """A message that names keys, and the same for a touch screen, which has none."""

    at_a_keyboard: Text
    by_touch: Text


def for_the_hand(text: Text | ByHand, is_touched: bool) -> Text:
    if isinstance(text, Text):
        return text
    return text.by_touch if is_touched else text.at_a_keyboard


def verbatim(words: str) -> Text:
    """Words that are the same in every language: a name, a key, a number."""
    return Text(words, words)


def counted(number: int, noun: Text, plural: Text | None = None) -> Text:
    """As in "1 node" and "2 nodes". French keeps the singular for zero too."""
    plural = plural or Text(f"{noun.fr}s", f"{noun.en}s")
    french = noun.fr if number < 2 else plural.fr
    english = noun.en if number == 1 else plural.en
    return Text(f"{number} {french}", f"{number} {english}")


def within(place: object, reason: Text) -> Text:
    """A fault, after the program, the file or the line where it is."""
    return Text("{place} : {reason}", "{place}: {reason}").format(place=place, reason=reason)


def on_line(number: int, reason: Text) -> Text:
    return within(Text("ligne {n}", "line {n}").format(n=number), reason)


def joined(separator: str, parts: Iterable[Text]) -> Text:
    french, english = list(zip(*parts)) or ((), ())
    return Text(separator.join(french), separator.join(english))


def fold(text: str) -> str:
    """Drop accents and control characters; what has no ASCII form becomes a question mark."""
    letters = unicodedata.normalize("NFKD", "".join(_SPELLED_OUT.get(c, c) for c in text))
    shown = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cc", "Cf"))
    return "".join(c if c.isascii() else "?" for c in shown)


def wrap(text: str, width: int) -> list[str]:
    """Lines of text. French sets a space before some marks, but no line may start with one."""
    import textwrap  # here, to keep the start quick

    bound = re.sub(r" ([:;?!])", "\u00a0\\1", text)
    return [line.replace("\u00a0", " ") for line in textwrap.wrap(bound, width)]


def system_language() -> str:
    """The first of our two languages among those that the system prefers; else English."""
    for name in _preferred_languages():
        if found := re.match(r"(fr|french|en|english)(?![a-z])", name.lower()):
            return found[1][:2]
    return "en"


def _preferred_languages() -> Iterator[str]:
    yield from os.environ.get("LANGUAGE", "").split(":")
    if chosen := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None):
        yield chosen
    elif sys.platform == "darwin":  # where the variables are set only by a terminal, if at all
        import subprocess

        with suppress(OSError, subprocess.SubprocessError):
            query = ["defaults", "read", "-g", "AppleLanguages"]
            listed = subprocess.run(query, capture_output=True, text=True, timeout=2).stdout
            yield from re.findall(r"[\w-]+", listed)
    else:
        with suppress(ValueError):
            yield locale.getlocale()[0] or ""
