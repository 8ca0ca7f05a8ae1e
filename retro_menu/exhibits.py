"""The four games, BASIC and the two Pascals, as the menu and a kiosk present them."""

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
from retro_menu import cards, origins


class Exhibit(NamedTuple):
    program: type[AnyProgram]
    name: Text  # the one that everybody knows
    label: Text  # under the name, in 14 letters at most
    card: cards.Card
    origin: origins.Origin
    demo: tuple[str, ...] = ("--demo",)  # its flags

    @property
    def about(self) -> Reading:
        return Reading(self.program.TITLE, [*self.card.passages()[:-1], *self.origin.passages()])


GAMES = (
    Exhibit(
        BatangLothar,
        verbatim("Othello"),
        verbatim("Apple II, 1984"),
        cards.OTHELLO,
        origins.OTHELLO,
        ("--demo", "--depth=3"),
    ),
    Exhibit(
        DamesChinois,
        verbatim("Solitaire"),
        verbatim("Amstrad CPC"),
        cards.SOLITAIRE,
        origins.SOLITAIRE,
    ),
    Exhibit(
        Puissance4,
        Text("Puissance 4", "Connect Four"),
        Text("et ses maths", "and its maths"),
        cards.FOUR,
        origins.FOUR,
    ),
    Exhibit(
        Esope, verbatim("Esope"), Text("jeu de 1994", "a game of 1994"), cards.ESOPE, origins.ESOPE
    ),
)
BASIC = Exhibit(
    CpcBasic,
    verbatim("BASIC"),
    verbatim("Amstrad CPC"),
    cards.BASIC,
    origins.BASIC,
    ("--example=threads",),
)
PASCAL = Exhibit(
    ApplePascal,
    verbatim("Pascal"),
    verbatim("Apple II"),
    cards.PASCAL,
    origins.PASCAL,
    ("--example=hanoi",),
)
TURBO = Exhibit(
    CpcPascal,
    verbatim("Turbo Pascal"),
    verbatim("Amstrad CPC"),
    cards.TURBO,
    origins.TURBO,
    ("--example=snake",),
)
IN_THE_MENU = (*GAMES, BASIC, PASCAL, TURBO)
BY_NAME = {exhibit.program.NAME: exhibit for exhibit in IN_THE_MENU}
PROGRAMS = {name: exhibit.program for name, exhibit in BY_NAME.items()}
