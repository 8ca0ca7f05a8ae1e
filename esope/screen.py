"""The board and the control panel, as the manual describes them."""

from collections.abc import Iterable, Sequence

from esope import sprites, widgets
from esope.rules import VISIBLE, Position
from esope.sprites import BLACK, GREY, PENS, TILE
from esope.zones import NEIGHBOURS, SIZE, Board, Outcome, Tile
from retro_engine.frontend.console import Console
from retro_engine.frontend.status import CloseUp
from retro_engine.games.gamefile import Player
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Rect

LEFT, TOP = 18, 17

# Name, first text column, width and label.
BUTTONS = (
    ("new", 3, 7, Text("Nouveau", "New")),
    ("back", 11, 6, Text("Retour", "Back")),
    ("options", 18, 7, Text("Options", "Options")),
    ("about", 26, 8, Text("À propos", "About")),
    ("quit", 35, 3, Text("Fin", "End")),
)

_PANEL = Rect(184, 22, 136, 157)
_SCORES, _STACKS = Rect(184, 22, 136, 54), Rect(184, 74, 136, 105)
CLOSE_UP = CloseUp(
    Rect(LEFT - 2, TOP - 2, SIZE * TILE + 4, SIZE * TILE + 4), TILE, (_STACKS, _SCORES)
)
_MIDDLES = (208, 296)  # of red's column, and of green's
_TEXT_COLUMNS = (26, 37)
_STACK_TOP = 80
_LENGTH_BOX = Rect(235, 156, 34, 16)
_FANFARE = (239, 213, 190, 159, 190, 119)


def square_rect(square: int) -> Rect:
    return Rect(LEFT + TILE * (square % SIZE), TOP + TILE * (square // SIZE), TILE, TILE)


def draw_squares(cpc: Cpc, board: Board, squares: Iterable[int], pen: int | None = None) -> None:
    for square in squares:
        cpc.blit(sprites.on_board(board, square, pen), *square_rect(square)[:2])


def draw_board(cpc: Cpc, board: Board) -> None:
    widgets.frame(cpc, Rect(LEFT - 2, TOP - 2, SIZE * TILE + 4, SIZE * TILE + 4), GREY)
    for i, letter in enumerate("abcdefghij"):
        cpc.tag(LEFT + TILE * i + 4, TOP - 11, letter, GREY)
        cpc.tag(0, TOP + TILE * i + 4, f"{i + 1:2}", GREY)
    draw_squares(cpc, board, range(SIZE * SIZE))


def draw_logo(cpc: Cpc, x: int = 194, y: int = 2) -> None:
    for i, letter in enumerate("ESOPE"):
        cpc.blit(cpc.lettering(letter, 3, 2, str(GREY) * 8), x + 24 * i + 1, y + 1)
        cpc.blit(cpc.lettering(letter, 3, 2, str(PENS[i % 2]) * 8), x + 24 * i, y)


def draw_panel(console: Console[Cpc], position: Position, players: Sequence[Player]) -> None:
    cpc = console.machine
    draw_logo(cpc)
    widgets.frame(cpc, _PANEL, GREY)
    for side, player in enumerate(players):
        cpc.blit(sprites.icon(player.level, PENS[side]), _MIDDLES[side] - 12, 52)
        widgets.frame(cpc, Rect(_MIDDLES[side] - 11, _STACK_TOP - 3, 22, 18 * VISIBLE + 4), GREY)
        cpc.tag((221, 275)[side], 138, "◀▶"[side], PENS[side])
        draw_stack(cpc, position, side)
    for _, column, width, label in BUTTONS:
        widgets.button(console, column, width, label)
    update_panel(cpc, position)


def update_panel(cpc: Cpc, position: Position) -> None:
    for side, score in enumerate(position.scores):
        cpc.box(_MIDDLES[side] - 18, 28, 36, 15, PENS[side])
        column = _TEXT_COLUMNS[side] - (score > 99)
        cpc.write_at(column, 5, f"{score:2}", BLACK, paper=PENS[side])
        lit = side == position.side and bool(position.stacks[side])
        cpc.blit(sprites.lamp(side, lit), _MIDDLES[side] - 7, 158)
    cpc.blit(sprites.pie(*position.scores), 232, 28)
    show_length(cpc, None)


def show_message(console: Console[Cpc], lines: Sequence[Text | str], pen: int) -> None:
    """A few words of seven letters at most, between the stacks."""
    cpc = console.machine
    cpc.box(222, 80, 60, 56, BLACK)
    for i, line in enumerate(lines):
        words = console.words(line)
        cpc.write_at(29 + (7 - len(words)) // 2, 12 + i, words, pen)


def show_length(cpc: Cpc, length: int | None) -> None:
    cpc.box(*_LENGTH_BOX, GREY)
    if length is not None:
        cpc.write_at(31 + (length < 100), 21, str(length), BLACK, paper=GREY)


def draw_stack(cpc: Cpc, position: Position, side: int, lifted: int = 0) -> None:
    """The next tile is at the bottom. `lifted` dots of the drop are still to come."""
    x = _MIDDLES[side] - 8
    cpc.box(x, _STACK_TOP - 2, TILE, 18 * VISIBLE + 2, BLACK)
    for place, arms in enumerate(position.stacks[side][:VISIBLE]):
        y = _STACK_TOP + 18 * (VISIBLE - 1 - place) - lifted
        hidden = max(0, _STACK_TOP - 2 - y)
        if rows := sprites.tile(Tile(side, arms))[hidden:]:
            cpc.blit(rows, x, y + hidden)


def drop_stack(cpc: Cpc, position: Position, side: int) -> None:
    for lifted in (18, 15, 11, 6, 0):
        with cpc.at_once():
            draw_stack(cpc, position, side, lifted)
        cpc.wait(30)


def show_move(cpc: Cpc, before: Board, square: int, tile: Tile, outcome: Outcome) -> None:
    """The tile lands; then any links are cut; then the absorbed zones turn, wave by wave."""
    board = {**before, square: tile}
    around = [square, *NEIGHBOURS[square].values()]
    draw_squares(cpc, board, around)
    cpc.sound(1, (190, 142)[tile.side], 4)
    if outcome.cut:
        cpc.wait(350)
        for changed in (square, *outcome.cut):
            board[changed] = board[changed]._replace(arms=outcome.board[changed].arms)
        draw_squares(cpc, board, around)
        for period in (45, 700, 45, 1100):  # a pair of scissors
            cpc.sound(2, period, 4, 13)
        cpc.wait(250)
    if outcome.waves:
        blink(cpc, board, [member for wave in outcome.waves for member in wave], times=4)
    for step, wave in enumerate(outcome.waves):
        board.update({member: outcome.board[member] for member in wave})
        draw_squares(cpc, board, wave)
        cpc.sound(1, round(284 * 2 ** (-min(step, 48) / 12)), 7)  # a semitone a wave
        cpc.wait(80)


def blink(cpc: Cpc, board: Board, squares: Sequence[int], times: int) -> None:
    grey = False

    def toggle() -> None:
        nonlocal grey
        grey = not grey
        with cpc.at_once():
            draw_squares(cpc, board, squares, GREY if grey else None)

    cpc.flash(toggle, times, ms=170)


def fanfare(cpc: Cpc) -> None:
    for period in _FANFARE:
        cpc.sound(1, period, 14, 13)
