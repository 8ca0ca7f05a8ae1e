"""How to start each program and make two moves in it, for the tests that all four share."""

import pytest

from batang_lothar.program import BatangLothar
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4

PROGRAMS = (BatangLothar, DamesChinois, Puissance4, Esope)
each_program = pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.NAME)

QUICK = {
    BatangLothar: ["--depth", "1"],
    DamesChinois: [],
    Puissance4: ["--level", "novice"],
    Esope: ["--level", "1"],
}
START = {BatangLothar: "o ANNE ENTER ENTER", DamesChinois: "", Puissance4: "ENTER", Esope: ""}
FIRST = {
    BatangLothar: "f5",
    DamesChinois: "click:132,68 click:132,100",
    Puissance4: "4",
    Esope: "click:26,25",
}
# The second of Othello's is legal after any reply, or else the one after it is.
SECOND = {
    BatangLothar: "e6 c4 d3",
    DamesChinois: "click:84,84 click:132,84",
    Puissance4: "1",
    Esope: "click:170,169",
}
