"""DEBUTPARTIE, with INITJOUEURS and INJR: the banner, the question and the names."""

from collections.abc import Callable

from batang_lothar import texts
from retro_engine.errors import Leave
from retro_engine.frontend.actions import action
from retro_engine.frontend.console import Console
from retro_engine.frontend.keys import CLICK, TYPE
from retro_engine.language import Text, fold, verbatim
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.trace import routine

NAME_LENGTH = 14
_GOOD_NIGHT_MS, _READING_MS = 2000, 1200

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
    console: Console[Apple2],
    begin: Callable[[list[str]], None],
    answer: bool | None,
    by_itself: bool = False,
) -> bool:
    """False if nobody wants a game. `begin` takes the names, and leads to INITJEU and INITECRAN,
    which a resumed game needs too.
    """
    if (names := initjoueurs(console, answer, by_itself)) is None:
        console.status.offer(())
        console.machine.wait(_GOOD_NIGHT_MS)
        return False
    begin(names)
    return True


@routine("INITJOUEURS")
def initjoueurs(console: Console[Apple2], answer: bool | None, by_itself: bool) -> list[str] | None:
    """Both names, empty for the program; None if nobody wants a game.

    After a game the question has been answered already, on the graphics page. `by_itself`
    it answers for the player, and leaves both names empty.
    """
    apple = console.machine
    apple.page()
    apple.text_mode()
    apple.goto_xy(0, 4)
    for line in _BANNER:
        apple.writeln(line)
    apple.goto_xy(0, 13)
    apple.write(console.words(_QUESTION))
    console.status.offer(texts.QUESTION_ACTIONS, {**texts.QUESTION_PAD, CLICK: "O"})
    if by_itself:
        apple.bell()
        console.front_end.input.read_event(timeout=2 * _READING_MS)
        answer = True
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
    names = [injr(console, side, by_itself) for side in (0, 1)]
    apple.write(" OK...")
    return names


@routine("INJR")
def injr(console: Console[Apple2], side: int, by_itself: bool) -> str:
    apple, preferences = console.machine, console.front_end.preferences
    known = [fold(name).upper()[:NAME_LENGTH] for name in preferences.names()]
    # A gamepad's A, or a click, twice gives a person against the program; Start, the other choice.
    person, program = [*(known or [console.words(_USUAL_NAME)])[0], "ENTER"], ["ENTER"]
    usual, other = (program, person) if side else (person, program)
    offered = [action(_A_PERSON, TYPE + console.words(_USUAL_NAME)), *texts.NAME_ACTIONS]
    offered[:0] = [action(verbatim(""), *(TYPE + name for name in known))] * bool(known)
    console.status.offer(offered, {"ENTER": usual, CLICK: usual, " ": other})
    apple.write(console.words(_WHO_PLAYS[side]))
    if by_itself:
        console.front_end.input.read_event(timeout=_READING_MS)
        apple.writeln()
    name = "" if by_itself else apple.readln().strip()[:NAME_LENGTH]
    apple.writeln()
    if name and name not in _USUAL_NAME:
        preferences.remember_name(name)
    return name
