"""What is said in a terminal: help, errors and progress, in the user's language."""

import sys
from collections.abc import Sequence
from itertools import pairwise

from retro_engine.errors import one_line
from retro_engine.language import LANGUAGES, Text, system_language

language = "en"


def speak(chosen: str) -> None:
    global language
    language = chosen


def choose_language(words: Sequence[str]) -> None:
    """That of --lang, or the system's. It is needed before the other flags, to speak of them."""
    pieces = [piece for word in words for piece in word.split("=", 1)]
    asked = [value for flag, value in pairwise(pieces) if flag == "--lang"]
    speak(asked[-1] if asked and asked[-1] in LANGUAGES else system_language())


def said(fr: str, en: str) -> str:
    """For argparse, which takes plain strings."""
    return Text(fr, en).to(language)


def progress(status: Text | None) -> None:
    """Rewrite one line of standard error, if that is a terminal."""
    if sys.stderr.isatty():
        line = status.to(language) if status else ""
        print(f"\r{line:<70}\r", end="", file=sys.stderr, flush=True)


def warn(message: Text) -> None:
    progress(None)
    print(one_line(message.to(language)), file=sys.stderr)
