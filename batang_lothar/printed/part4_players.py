"""DEBUTPARTIE, with INITJOUEURS and INJR: the banner, the question and the names."""

from collections.abc import Callable

from batang_lothar import texts
from retro_engine.errors import Leave
from retro_engine.frontend.actions import action
from retro_engine.frontend.console import Console
from retro_engine.frontend.keys import TYPE
from retro_engine.language import Text
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.trace import routine

NAME_LENGTH = 14
_GOOD_NIGHT_MS = 2000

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
_USUAL_NAME = Text("JOUEUR", "PLAYER")
_A_PERSON = Text("un humain", "a person")


def yes_or_no(key: str) -> bool | None:
    return {"O": True, "Y": True, "N": False}.get(key.upper())


@routine("DEBUTPARTIE")
def debutpartie(
    console: Console[Apple2], begin: Callable[[list[str]], None], answer: bool | None
) -> bool:
    """False if nobody wants a game. `begin` takes the names, and leads to INITJEU and INITECRAN,
    which a resumed game needs too.
    """
    if (names := initjoueurs(console, answer)) is None:
        console.status.offer(())
        console.machine.wait(_GOOD_NIGHT_MS)
        return False
    begin(names)
    return True


@routine("INITJOUEURS")
def initjoueurs(console: Console[Apple2], answer: bool | None = None) -> list[str] | None:
    """Both names, empty for the program; None if nobody wants a game.

    After a game the question has been answered already, on the graphics page.
    """
    apple = console.machine
    apple.page()
    apple.text_mode()
    apple.goto_xy(0, 4)
    for line in _BANNER:
        apple.writeln(line)
    apple.goto_xy(0, 13)
    apple.write(console.words(_QUESTION))
    console.status.offer(texts.QUESTION_ACTIONS, texts.QUESTION_PAD)
    while answer is None:
        apple.bell()
        if (key := apple.wait_key()) == "ESC":
            raise Leave
        answer = yes_or_no(key)
    apple.write(console.words(_ANSWERS[answer]))
    apple.goto_xy(0, 17)
    if not answer:
        apple.write(console.words(_GOOD_NIGHT))
        return None
    names = [injr(console, side) for side in (0, 1)]
    apple.write(" OK...")
    return names


@routine("INJR")
def injr(console: Console[Apple2], side: int) -> str:
    apple, usual_name = console.machine, console.words(_USUAL_NAME)
    # With a gamepad, A twice gives a person against the program; Start gives the other choice.
    person, program = [*usual_name, "ENTER"], ["ENTER"]
    usual, other = (program, person) if side else (person, program)
    actions = (*texts.NAME_ACTIONS, action(_A_PERSON, TYPE + usual_name))
    console.status.offer(actions, {"ENTER": usual, " ": other})
    apple.write(console.words(_WHO_PLAYS[side]))
    name = apple.readln()
    apple.writeln()
    return name.strip()[:NAME_LENGTH]
