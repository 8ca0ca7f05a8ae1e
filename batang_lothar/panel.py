"""What the panel shows: Marchal's variables, the tree of a search, and Daunas's board."""

from collections.abc import Sequence

from batang_lothar import estimate
from batang_lothar.printed.declarations import BLANC, NOIR, Variables
from batang_lothar.rules import Position
from retro_engine.frontend.parts import Cell, Part, Table, array
from retro_engine.frontend.tree import Node, Tree
from retro_engine.games import messages
from retro_engine.games.search import SearchContext
from retro_engine.language import Text, verbatim

DAUNAS = verbatim("Daunas")

_CELLS = Text(
    "CCASE : 0 vide, 1 noir, 2 blanc, 3 bidon", "CCASE: 0 empty, 1 black, 2 white, 3 border"
)
_NEIGHBOURS = Text("NVOISINS : voisins noirs / blancs", "NVOISINS: black / white neighbours")
_NINE_WIDE = Text("Neuf de large : -1 est le bord", "Nine wide: -1 is the border")
_STEPS = Text("Les pas, depuis le nord", "The steps, from the north")
_WORK = Text("Pour trouver les coups, ici", "To find the moves, here")
_TREE = Text("Les deux premiers demi-coups", "The first two plies")
_LEGEND = Text(
    "Ses coups, avec leur valeur, puis vos réponses. En rose, celles qu'une coupure a évité "
    "d'examiner.",
    "Its moves, with their values, then your replies. A cutoff spared it the pink ones.",
)
_IN_1984 = Text("Sur un Apple II de 1984", "On an Apple II of 1984")
_BOARDS = ("", "8 × 8", Text("9 de large", "9 wide"))


def variable_tables(v: Variables) -> list[Table]:
    pos, rows = v.pos, [range(10 * row, 10 * row + 10) for row in range(10)]
    black, white = pos.nvoisins[NOIR], pos.nvoisins[BLANC]
    simple = [
        [f"TRAIT {pos.trait}", f"NUMCOUP {pos.numcoup}", f"NPASSE {pos.npasse}"],
        [f"COUP {v.coup}", f"NADVAL {''.join(map(str, v.nadval))}", f"PLYSTE {v.plyste}"],
    ]
    places = range(10), range(0, 100, 10)
    empties = v.liste[0].squares()
    return [
        array(_CELLS, [[pos.ccase[square] for square in row] for row in rows], *places),
        Table(verbatim("VAR"), simple),
        array(_NEIGHBOURS, [[f"{black[s]}/{white[s]}" for s in row] for row in rows], *places),
        Table(verbatim("LISTE[0]"), [[*empties[:9], "…" * (len(empties) > 9)]]),
    ]


def search_page(searches: Sequence[SearchContext], common: Sequence[Part]) -> Sequence[Part]:
    """Only the level `lothar` searches as the listing would, so only it has a tree and a time."""
    if not (searches and searches[-1].branches):
        return common
    times = [(messages.PRUNED[s.pruning], estimate.in_1984(s.total)) for s in reversed(searches)]
    return [
        _tree(searches[-1]),
        _LEGEND,
        *common[:1],
        Table(_IN_1984, times),
        estimate.METHOD,
        *common[1:],
    ]


def _tree(search: SearchContext) -> Tree:
    moves: list[Node] = []
    replies: list[Node] = []
    for move, value, exact, count, examined in search.branches:
        chosen, children = move == search.line[0], range(len(replies), len(replies) + count)
        label = f"{move}\n{'' if exact else '≤'}{value:+}"
        moves.append(Node(label, children=(*children,), chosen=chosen))
        replies += [Node(cut=number >= examined) for number in range(count)]
    root = Node(f"{search.value:+g}", children=(*range(len(moves)),), chosen=True)
    return Tree(_TREE, tuple(level for level in ((root,), (*moves,), (*replies,)) if level))


def daunas_tables(position: Position) -> list[Table]:
    from batang_lothar import daunas  # here, to keep the start quick

    cells = daunas.nine_wide(position)
    starts = range(81, -1, -9)
    works = (daunas.moves_on_two_dimensions(position)[1], daunas.moves_on_nine_wide(position)[1])
    counts: list[Sequence[Cell]] = [
        (Text("pas", "steps"), *(work.steps for work in works)),
        (verbatim("additions"), *(work.additions for work in works)),
        (verbatim("multiplications"), *(work.multiplications for work in works)),
        (Text("tests du bord", "edge tests"), *(work.edge_tests for work in works)),
    ]
    return [
        Table(_WORK, [_BOARDS, *counts]),
        array(_NINE_WIDE, [cells[at : at + 9] for at in starts], range(9), starts),
        Table(_STEPS, [[f"{step:+}" for step in daunas.STEPS]]),
    ]
