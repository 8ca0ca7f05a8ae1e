"""The programs that we ship. All are our own.

In their files, a comment is written (* français || English *) and a text 'français'||'English'.
"""

import re

from retro_engine.language import Text
from retro_engine.storage.carried import read_carried

NEW = "hello"  # what an editor starts with
_A_NEW_ONE = Text("Un nouveau programme", "A new program")

OF_THE_APPLE = {
    NEW: _A_NEW_ONE,
    "lothar": Text("Notre Othello, et son adversaire", "Our Othello, and its opponent"),
    "snowflake": Text("Le flocon de von Koch", "Von Koch's snowflake"),
    "tree": Text("Un arbre, jamais le même", "A tree, never the same"),
    "tune": Text("Au clair de la lune, écrit en lettres", "Au clair de la lune, in letters"),
    "sprite": Text("Un fantôme qui rebondit", "A bouncing ghost"),
    "sketch": Text("Dessiner avec les manettes", "Drawing with the paddles"),
    "hanoi": Text("Les tours de Hanoï, à suivre pas à pas", "The towers of Hanoi, to step through"),
}
OF_THE_CPC = {
    NEW: _A_NEW_ONE,
    "solitaire": Text("Notre solitaire, et ses quatre bogues", "Our solitaire, and its four bugs"),
    "snake": Text("Un serpent, à mener aux flèches", "A snake, to steer with the arrows"),
}
GAMES = ("lothar", "solitaire")  # their screens keep the language of the games that they follow

_COMMENT = re.compile(r"\(\* ((?:(?!\*\)).)*?)\s+\|\| (.*?) \*\)", re.DOTALL)
_TEXT = re.compile(r"('[^'\n]*')\|\|('[^'\n]*')")


def example(folder: str, name: str, comments_in: str, screen_in: str) -> str:
    """The last two are languages."""
    path = f"example_programs/{folder}/{name}.pas"
    both = read_carried("retro_engine.languages.pascal.bench", path)
    text = _TEXT.sub(lambda pair: Text(*pair.groups()).to(screen_in), both.decode())
    return _COMMENT.sub(lambda pair: f"(* {Text(*pair.groups()).to(comments_in)} *)", text)
