"""F1: the rules, through the manual's five examples. Its lengths are kept; the boards are ours."""

from typing import NamedTuple

from esope import screen, texts, widgets
from esope.sprites import GREY, INKS, PENS
from esope.zones import SQUARES, Tile, board_of, lay
from retro_engine.frontend.console import Console
from retro_engine.language import ByHand, Text
from retro_engine.machines.cpc import Cpc

_RED_SEVEN = "f4 R:ES f5 R:NSW f6 R:NE"


class Example(NamedTuple):
    title: Text
    board: str
    square: str
    tile: str
    before: Text
    after: Text


EXAMPLES = (
    Example(
        Text("Les zones", "Zones"),
        "c3 G:E d3 G:SW d4 G:NES h3 R:NESW g8 R:EW h8 R:NW",
        "h7",
        "R:ES",
        Text(
            "Chacun pose à son tour le pion du bas de son tas, sans le tourner. Des bras face à "
            "face font une zone.",
            "Each in turn lays the tile at the foot of their stack, unturned. Arms that meet make "
            "a zone.",
        ),
        Text(
            "Sa longueur : tous ses bras, ici 6. Plateau plein, qui a le plus de pions gagne.",
            "Its length is all its arms: 6 here. On a full board, most tiles wins.",
        ),
    ),
    Example(
        Text("1/5 Raccord", "1/5 Joining"),
        "d5 R:ES d6 R:NW f5 R:NEW f4 R:ES",
        "e5",
        "R:ESW",
        Text(
            "Rouge a une zone de 4 et une de 5. Il pose entre elles un pion de taille 3.",
            "Red has a zone of 4 and a zone of 5, and lays a tile of size 3 between them.",
        ),
        Text("Une seule zone, plus forte : 4+5+3 = 12.", "One zone, and stronger: 4+5+3 = 12."),
    ),
    Example(
        Text("2/5 Conflit", "2/5 A conflict"),
        f"c6 G:NW c5 G:ES d5 G:EW {_RED_SEVEN}",
        "e5",
        "G:EW",
        Text(
            "Toucher une zone adverse ouvre un conflit. Avec ce pion, Vert fait 8 ; Rouge a 7.",
            "Linking to an opposing zone starts a conflict. With this tile Green has 8; Red has 7.",
        ),
        Text("La zone la plus longue absorbe l'autre.", "The longer zone absorbs the other."),
    ),
    Example(
        Text("3/5 Égalité", "3/5 A tie"),
        f"c5 G:NES d5 G:EW {_RED_SEVEN}",
        "e5",
        "G:EW",
        Text(
            "Cette fois Vert ne fait que 7, contre 7.", "This time Green makes only 7, against 7."
        ),
        Text(
            "À égalité, les deux bras sont coupés. Il reste 6 et 6.",
            "In a tie, both arms are cut off. That leaves 6 and 6.",
        ),
    ),
    Example(
        Text("4/5 À plusieurs", "4/5 Several"),
        f"d5 G:NEW e6 R:NW {_RED_SEVEN}",
        "e5",
        "G:ESW",
        Text(
            "Vert fait 6, et touche deux zones rouges : une de 2, une de 7.",
            "Green makes 6, and links to two red zones: one of 2, one of 7.",
        ),
        Text(
            "La plus forte passe d'abord : Vert est absorbé.",
            "The strongest comes first: Green is absorbed.",
        ),
    ),
    Example(
        Text("5/5 Le tout", "5/5 All at once"),
        "d5 R:NESW e4 R:NESW e6 R:NEW",
        "e5",
        "G:NESW",
        Text(
            "Vert pose un 4 contre trois pions rouges : 4, 4 et 3.",
            "Green lays a 4 against three red tiles: 4, 4 and 3.",
        ),
        Text(
            "Deux coupures ; mais Vert compte 4 jusqu'au bout, et absorbe le 3.",
            "Two cuts; but Green counts as 4 to the end, and absorbs the 3.",
        ),
    ),
)

_COLUMN, _WIDTH = 24, 17
_TO_PLAY = ByHand(
    Text("ENTRÉE : poser le pion", "ENTER: lay the tile"),
    Text("Touchez pour poser le pion", "Touch to lay the tile"),
)
_TO_GO_ON = ByHand(
    Text("ENTRÉE : la suite", "ENTER: go on"), Text("Touchez pour la suite", "Touch to go on")
)


def teach(console: Console[Cpc]) -> None:
    console.status.offer(texts.TUTORIAL_ACTIONS)
    page = 0
    while 0 <= page < len(EXAMPLES):
        row = show_before(console, page)
        step = _step(console, _TO_PLAY)
        if step == 1:
            show_after(console, page, row)
            step = _step(console, _TO_GO_ON)
        page += step


def show_before(console: Console[Cpc], page: int) -> int:
    """The board, with the coming tile in grey. Returns the next free row of text."""
    cpc = console.machine
    example = EXAMPLES[page]
    tile, square = Tile.parse(example.tile), SQUARES[example.square]
    with cpc.at_once():
        cpc.fresh_screen(INKS)
        screen.draw_board(cpc, board_of(example.board))
        screen.draw_squares(cpc, {square: tile}, [square], GREY)
        screen.draw_logo(cpc)
        cpc.write_at(_COLUMN, 4, console.words(example.title), PENS[tile.side])
        return widgets.paragraph(console, _COLUMN, 6, _WIDTH, example.before, GREY) + 1


def show_after(console: Console[Cpc], page: int, row: int) -> None:
    cpc = console.machine
    example = EXAMPLES[page]
    board, tile, square = board_of(example.board), Tile.parse(example.tile), SQUARES[example.square]
    outcome = lay(board, square, tile)
    screen.show_move(cpc, board, square, tile, outcome)
    widgets.paragraph(
        console, _COLUMN, row, _WIDTH, example.after, PENS[outcome.board[square].side]
    )


def _step(console: Console[Cpc], prompt: ByHand) -> int:
    """How many pages to move: on, back, or right out."""
    cpc = console.machine
    cpc.write_at(3, 24, console.words(prompt).ljust(30), GREY)
    event = console.next_event()
    return len(EXAMPLES) if event == "ESC" else -1 if event in ("LEFT", "BACKSPACE") else 1
