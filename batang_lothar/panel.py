"""What the panel shows: Marchal's variables, and Daunas's board."""

from batang_lothar.printed.declarations import BLANC, NOIR, Variables
from batang_lothar.rules import Position
from retro_engine.frontend.status import Cell, Table
from retro_engine.language import Text, verbatim

DAUNAS = verbatim("Daunas")

_CELLS = Text(
    "CCASE : 0 vide, 1 noir, 2 blanc, 3 bidon", "CCASE: 0 empty, 1 black, 2 white, 3 border"
)
_NEIGHBOURS = Text("NVOISINS : voisins noirs / blancs", "NVOISINS: black / white neighbours")
_NINE_WIDE = Text("Neuf de large : -1 est le bord", "Nine wide: -1 is the border")
_STEPS = Text("Les pas, depuis le nord", "The steps, from the north")
_WORK = Text("Pour trouver les coups, ici", "To find the moves, here")
_BOARDS = ("", "8 × 8", Text("9 de large", "9 wide"))
_OPERATIONS = (
    Text("pas", "steps"),
    verbatim("additions"),
    verbatim("multiplications"),
    Text("tests du bord", "edge tests"),
)


def variable_tables(v: Variables) -> list[Table]:
    pos, rows = v.pos, [range(10 * row, 10 * row + 10) for row in range(10)]
    black, white = pos.nvoisins[NOIR], pos.nvoisins[BLANC]
    simple = [
        [f"TRAIT {pos.trait}", f"NUMCOUP {pos.numcoup}", f"NPASSE {pos.npasse}"],
        [f"COUP {v.coup}", f"NADVAL {''.join(map(str, v.nadval))}", f"PLYSTE {v.plyste}"],
    ]
    empties = v.liste[0].squares()
    return [
        Table(_CELLS, [[pos.ccase[square] for square in row] for row in rows]),
        Table(verbatim("VAR"), simple),
        Table(_NEIGHBOURS, [[f"{black[s]}/{white[s]}" for s in row] for row in rows]),
        Table(verbatim("LISTE[0]"), [[*empties[:9], "…" * (len(empties) > 9)]]),
    ]


def daunas_tables(position: Position) -> list[Table]:
    from batang_lothar import daunas  # here, to keep the start quick

    cells = daunas.nine_wide(position)
    rows: list[list[Cell]] = [[f"{at}:", *cells[at : at + 9]] for at in range(81, -1, -9)]
    works = (daunas.moves_on_two_dimensions(position)[1], daunas.moves_on_nine_wide(position)[1])
    return [
        Table(_WORK, [_BOARDS, *zip(_OPERATIONS, *(vars(work).values() for work in works))]),
        Table(_NINE_WIDE, rows),
        Table(_STEPS, [[f"{step:+}" for step in daunas.STEPS]]),
    ]
