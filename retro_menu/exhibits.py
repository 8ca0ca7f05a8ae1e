"""The four programs, as a museum would label them."""

from typing import NamedTuple

from batang_lothar.program import BatangLothar
from cpc_basic.program import CpcBasic
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from retro_engine.cli import AnyProgram
from retro_engine.language import Text, verbatim


class Exhibit(NamedTuple):
    program: type[AnyProgram]
    name: str
    year: Text
    machine: Text
    author: Text
    caption: Text  # in the status bar, during the demo
    demo_flags: tuple[str, ...] = ()


# Two sources bear no date. One needs a CPC, which came out in 1984; the other quotes Wikipedia.
_UNDATED = Text("sans date, après {year}", "undated, after {year}")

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
        ("--depth", "3"),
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
    ),
    Exhibit(
        Esope,
        "ESOPE",
        verbatim("1994"),
        Text("Windows, ici sur CPC", "Windows, here on a CPC"),
        verbatim("Luc Rivière"),
        Text(
            "1994 : la zone la plus longue absorbe l'autre. Une touche, et c'est à vous.",
            "1994: the longer zone absorbs the other. Press a key to play.",
        ),
    ),
)

# In the menu's order. BASIC has no demo, and so no place in the kiosk's show.
IN_THE_MENU: tuple[type[AnyProgram], ...] = (*(e.program for e in EXHIBITS), CpcBasic)
PROGRAMS = {program.NAME: program for program in IN_THE_MENU}
