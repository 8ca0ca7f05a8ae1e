"""The programs that we ship. All are our own.

In their files, a comment is written (* français || English *) and a text 'français'||'English'.
"""

import re

from retro_engine.language import Text
from retro_engine.storage.carried import read_carried

NEW = "hello"  # what an editor starts with
ABOUT = {
    NEW: Text("Un nouveau programme", "A new program"),
    "lothar": Text("Notre Othello, et son adversaire", "Our Othello, and its opponent"),
    "snowflake": Text("Le flocon de von Koch", "Von Koch's snowflake"),
    "tree": Text("Un arbre, jamais le même", "A tree, never the same"),
    "tune": Text("Au clair de la lune, écrit en lettres", "Au clair de la lune, in letters"),
    "sprite": Text("Un fantôme qui rebondit", "A bouncing ghost"),
    "sketch": Text("Dessiner avec les manettes", "Drawing with the paddles"),
    "hanoi": Text("Les tours de Hanoï, à suivre pas à pas", "The towers of Hanoi, to step through"),
}

_COMMENT = re.compile(r"\(\* ((?:(?!\*\)).)*?)\s+\|\| (.*?) \*\)", re.DOTALL)
_TEXT = re.compile(r"('[^'\n]*')\|\|('[^'\n]*')")


def example(name: str, comments_in: str, screen_in: str) -> str:
    """The last two are languages."""
    both = read_carried("retro_engine.languages.pascal.bench", f"example_programs/{name}.pas")
    text = _TEXT.sub(lambda pair: Text(*pair.groups()).to(screen_in), both.decode())
    return _COMMENT.sub(lambda pair: f"(* {Text(*pair.groups()).to(comments_in)} *)", text)
