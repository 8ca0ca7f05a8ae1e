"""The text page: the banner, the question and the names (INITJOUEURS)."""

from batang_lothar import texts
from retro_engine.errors import Leave
from retro_engine.language import Text
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.trace import routine

NAME_LENGTH = 14

_BANNER = (
    "  OOO  OOOOO O  O OOOO O    O     OOO ",
    " O   O   O   O  O O    O    O    O   O",
    " O   O   O   OOOO OOO  O    O    O   O",
    " O   O   O   O  O O    O    O    O   O",
    "  OOO    O   O  O OOOO OOOO OOOO  OOO ",
)
_QUESTION = Text(" VOULEZ-VOUS FAIRE UNE PARTIE ? ", " WOULD YOU LIKE TO PLAY A GAME ? ")
_ANSWERS = {True: Text("OUI", "YES"), False: Text("NON", "NO")}
_GOOD_NIGHT = Text(" SOIT ! BONNE NUIT A TOUS !... ", " SO BE IT ! GOOD NIGHT TO ALL !... ")
_WHO_PLAYS = (
    Text(" QUI JOUE AVEC LES NOIRS ?", " WHO PLAYS BLACK ?"),
    Text(" QUI JOUE AVEC LES BLANCS ?", " WHO PLAYS WHITE ?"),
)
_PAD_NAME = Text("JOUEUR", "PLAYER")


def yes_or_no(key: str) -> bool | None:
    return {"O": True, "Y": True, "N": False}.get(key.upper())


@routine("INITJOUEURS")
def ask_players(apple: Apple2, answer: bool | None = None) -> list[str] | None:
    """Both names, empty for the program; None if nobody wants a game.

    After a game the question has been answered already, on the graphics page.
    """
    apple.page()
    apple.text_mode()
    apple.goto_xy(0, 4)
    for line in _BANNER:
        apple.writeln(line)
    apple.goto_xy(0, 13)
    apple.write(apple.words(_QUESTION))
    apple.bezel.offer(texts.QUESTION_KEYS, texts.QUESTION_PAD)
    while answer is None:
        apple.bell()
        if (key := apple.wait_key()) == "ESC":
            raise Leave
        answer = yes_or_no(key)
    apple.write(apple.words(_ANSWERS[answer]))
    apple.goto_xy(0, 17)
    if not answer:
        apple.write(apple.words(_GOOD_NIGHT))
        return None
    names = [_ask_name(apple, side) for side in (0, 1)]
    apple.write(" OK...")
    return names


@routine("INJR")
def _ask_name(apple: Apple2, side: int) -> str:
    # With a gamepad, A twice gives a person against the program; Start gives the other choice.
    person, program = [*apple.words(_PAD_NAME), "ENTER"], ["ENTER"]
    usual, other = (program, person) if side else (person, program)
    apple.bezel.offer(texts.NAME_KEYS, {"ENTER": usual, " ": other})
    apple.write(apple.words(_WHO_PLAYS[side]))
    name = apple.readln()
    apple.writeln()
    return name.strip()[:NAME_LENGTH]
