"""The four games, BASIC and the two Pascals, as a museum would label them."""

from typing import NamedTuple

from apple_pascal.program import ApplePascal
from batang_lothar.program import BatangLothar
from cpc_basic.program import CpcBasic
from cpc_pascal.program import CpcPascal
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from retro_engine.command_line.cli import AnyProgram
from retro_engine.frontend.status import Reading
from retro_engine.language import Text, verbatim
from retro_menu import cards


class Exhibit(NamedTuple):
    program: type[AnyProgram]
    name: str
    year: Text
    machine: Text
    author: Text
    caption: Text  # in the status bar, during the demo
    card: cards.Card
    demo: tuple[str, ...] = ("--demo",)  # its flags

    @property
    def reading(self) -> Reading:
        return self.card.reading(self.name)


# Two sources bear no date. One needs a CPC, which came out in 1984; the other quotes Wikipedia.
_UNDATED = Text("après {year}", "after {year}")

EXHIBITS = (
    Exhibit(
        BatangLothar,
        "BATANG LOTHAR",
        verbatim("1984"),
        verbatim("Apple II, Pascal"),
        verbatim("Frédéric Marchal"),
        Text(
            "1984 : un Othello en Pascal pour Apple II. Une touche, et c'est à vous.",
            "1984: an Othello in Pascal for the Apple II. Press a key to play.",
        ),
        cards.OTHELLO,
        ("--demo", "--depth", "3"),
    ),
    Exhibit(
        DamesChinois,
        "DAMES CHINOIS",
        _UNDATED.format(year=1984),
        verbatim("Amstrad CPC, BASIC"),
        Text("auteur inconnu", "author unknown"),
        Text(
            "Un solitaire à recopier en BASIC sur son Amstrad. Une touche, et c'est à vous.",
            "Peg solitaire, to type into your Amstrad in BASIC. Press a key to play.",
        ),
        cards.SOLITAIRE,
    ),
    Exhibit(
        Puissance4,
        "PUISSANCE 4",
        _UNDATED.format(year=2001),
        Text("exposé, ici sur CPC", "a paper, here on a CPC"),
        verbatim("Dubuis, Landra, Ferrie"),
        Text(
            "Trois étudiants mettent Puissance 4 en équations. Une touche, et c'est à vous.",
            "Three students put four in a row into equations. Press a key to play.",
        ),
        cards.FOUR,
    ),
    Exhibit(
        Esope,
        "ESOPE",
        verbatim("1994"),
        Text("un manuel, ici sur CPC", "a manual, here on a CPC"),
        verbatim("Luc Rivière"),
        Text(
            "1994 : la zone la plus longue absorbe l'autre. Une touche, et c'est à vous.",
            "1994: the longer zone absorbs the other. Press a key to play.",
        ),
        cards.ESOPE,
    ),
)

BASIC = Exhibit(
    CpcBasic,
    "BASIC",
    verbatim("1985"),
    verbatim("Amstrad CPC"),
    verbatim("Locomotive Software"),
    Text(
        "Le BASIC de l'Amstrad CPC. Une touche, et c'est à vous de programmer.",
        "The Amstrad CPC's BASIC. Press a key to write a program.",
    ),
    cards.BASIC,
    ("--example", "threads"),
)
PASCAL = Exhibit(
    ApplePascal,
    "PASCAL",
    verbatim("1983"),
    verbatim("Apple II"),
    verbatim("UCSD, Apple"),
    Text(
        "Le Pascal de l'Apple II. Une touche, et c'est à vous de programmer.",
        "The Apple II's Pascal. Press a key to write a program.",
    ),
    cards.PASCAL,
    ("--example", "hanoi"),
)
TURBO = Exhibit(
    CpcPascal,
    "TURBO",
    verbatim("1985"),
    verbatim("Amstrad CPC"),
    verbatim("Borland"),
    Text(
        "Le Turbo Pascal de l'Amstrad CPC. Une touche, et c'est à vous de programmer.",
        "The Amstrad CPC's Turbo Pascal. Press a key to write a program.",
    ),
    cards.TURBO,
    ("--example", "snake"),
)
AT_A_KIOSK = (*EXHIBITS, BASIC)  # unless its curator says otherwise
IN_THE_MENU = (*AT_A_KIOSK, PASCAL, TURBO)
PROGRAMS = {exhibit.program.NAME: exhibit.program for exhibit in IN_THE_MENU}
