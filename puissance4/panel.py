"""The panel's pages: the program's arrays, the matrix operators at work, and the tree of a fork."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from puissance4 import texts
from puissance4.board_view import owner
from puissance4.paper import fork_tree, forks, matrices, weights
from puissance4.paper.matrices import Matrix
from puissance4.rules import COLUMNS, ROWS, Position, cell, place, unchecked
from puissance4.variants import VariantPosition
from retro_engine.errors import InputError
from retro_engine.frontend.parts import Part, Table, array
from retro_engine.frontend.tree import Node, Tree
from retro_engine.language import Text, verbatim, within

MATRICES, FORKS = verbatim("Matrices"), Text("Fourchettes", "Forks")

_EXAMPLE = "445554437"  # the paper's second fork
_NO_MOVE = Text("Jouez un coup : il sera calculé ici.", "Play a move, and it is worked out here.")
_YOURS = Text("La fourchette du coup {n}.", "The fork of move {n}.")
_THEIRS = Text(
    "Pas encore de fourchette : voici la seconde de l'exposé.",
    "No fork yet: this is the paper's second.",
)
NO_WAY = Text(
    "Aucun trajet ne la relie à un premier coup au milieu.",
    "No route joins it to a first move in the middle.",
)
TREE = Text(
    "Nœuds : {nodes} ; trajets : {routes} ; impasses supprimées : {dead}",
    "Nodes: {nodes}; routes: {routes}; dead ends removed: {dead}",
)
_HOW = Text(
    "La recherche part du bas et retire un pion à la fois. Un nœud qui a plusieurs pères est une "
    "même position, atteinte dans plusieurs ordres.",
    "The search starts at the bottom, and takes back a disc at a time. A node with several "
    "parents is one position, reached in several orders.",
)


def variables(position: Position | VariantPosition) -> Sequence[Table]:
    if isinstance(position, VariantPosition):
        return list(_layers(position))

    def weight(bit: int) -> str:
        return "·" if bit & position.filled else f"{weights.weight(position, bit):g}"

    table = [[weight(cell(row, c)) for c in range(COLUMNS)] for row in range(ROWS)]
    return array(texts.MATRIX, position.grid()), array(texts.WEIGHTS, table)


def _layers(position: VariantPosition) -> Iterator[Table]:
    board = position.board
    title = Text("Rangée {n} : le joueur de chaque case", "Rank {n}: each cell's player")
    for rank in range(board.depth):
        stacks, levels = range(rank * board.width, (rank + 1) * board.width), range(board.height)
        sides = [[owner(position, board.bit(s, n)) for s in stacks] for n in reversed(levels)]
        rows = [[0 if side is None else side + 1 for side in row] for row in sides]
        yield array(
            title.format(n=rank + 1),
            rows,
            [board.names[s] for s in stacks],
            range(board.height, 0, -1),
        )


def matrices_at_work(position: Position) -> list[tuple[str, Text, Matrix]]:
    """The move just played, as section II writes it. Each step has a key, a title and a matrix."""
    before = unchecked(position.columns[:-1])
    row, column = place(position.filled ^ before.filled)
    line = [(1, -1)[before.side] * (c == column) for c in range(COLUMNS)]
    added = matrices.add_line(line, before.grid())
    board = matrices.settle(added)
    top, left = min(row, ROWS - 4), max(0, min(column - 1, COLUMNS - 4))
    total = matrices.complex_sum(board)
    sums = [matrices.diagonal_sum(board, top, left, rising) for rising in (False, True)]
    block = Text(
        "Le bloc pris en ({top}, {left}) : A × M × B", "The block at ({top}, {left}): A × M × B"
    )
    return [
        ("line", Text("Le coup : la ligne L", "The move: the line L"), [line]),
        ("AddL", verbatim("AddL(L, M)"), added),
        ("S", verbatim("Gravite(L, M) = S(AddL(L, M))"), board),
        (
            "complex",
            Text(
                "Avec i pour Rouge, la somme vaut {z} : au joueur {n}",
                "With i for Red, the sum is {z}: player {n} to move",
            ).format(
                z=f"{total.real:g}+{total.imag:g}i", n=matrices.player_to_move_by_complex(board)
            ),
            [[int(total.real), int(total.imag)]],
        ),
        ("block", block.format(top=top + 1, left=left + 1), matrices.sub_matrix(board, top, left)),
        (
            "diagonals",
            Text(
                "Ses diagonales, sans le sortir : Tr(M × D)", "Its diagonals, in place: Tr(M × D)"
            ),
            [sums],
        ),
    ]


@lru_cache(maxsize=1)
def matrices_page(position: Position) -> Sequence[Part]:
    if not position.columns:
        return [_NO_MOVE]
    parts: list[Part] = []
    for key, title, matrix in matrices_at_work(position):
        if key == "complex":
            parts.append(
                array(title, [["i" if n < 0 else n for n in row] for row in position.grid()])
            )
        else:
            parts.append(array(title, matrix) if len(matrix) > 1 else Table(title, matrix))
    return parts


@lru_cache(maxsize=1)
def forks_page(position: Position) -> Sequence[Part]:
    """The game's first fork."""
    played = (unchecked(position.columns[: n + 1]) for n in range(len(position.columns)))
    fork = next(filter(forks.holds_fork, played), None)
    which = _YOURS.format(n=len(fork.columns)) if fork else _THEIRS
    try:
        tree = fork_tree.search_back(fork or unchecked(_EXAMPLE))
    except InputError as error:
        return [within(FORKS, error.reason)]
    return [which, _drawn(tree), _HOW] if tree.levels else [which, NO_WAY]


def _drawn(tree: fork_tree.ForkTree) -> Tree:
    levels = []
    for level, below in zip(tree.levels, [*tree.levels[1:], {}]):
        places = {node: number for number, node in enumerate(below)}
        levels.append(
            tuple(
                Node(dots=_dots(node), children=tuple(places[child] for child in following))
                for node, following in level.items()
            )
        )
    return Tree(summary(tree), tuple(levels))


def summary(tree: fork_tree.ForkTree) -> Text:
    return TREE.format(nodes=tree.nodes, routes=tree.route_count, dead=tree.dead_ends)


def _dots(node: fork_tree.Node) -> tuple[str, ...]:
    position = Position(*node, "?" * node[1].bit_count())
    return tuple("".join(".12"[entry] for entry in row) for row in position.grid())
