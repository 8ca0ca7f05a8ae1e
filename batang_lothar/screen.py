"""The graphics page, routine by routine."""

from collections.abc import Sequence

from batang_lothar.discs import Discs
from batang_lothar.marchal import EMPTY, PLAYABLE, Board, Rays
from batang_lothar.rules import BLACK, WHITE
from retro_engine.frontend.console import Console
from retro_engine.language import Text, fold, wrap
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.trace import routine

NOTE_WIDTH, NOTE_LINES = 19, 6  # to the right of the board

_TURN = Text("TRAIT aux", "  TO MOVE")
_MOVE_NUMBER = Text("COUP No :", "MOVE No :")

# The p-code interpreter's own time, shared out so that the whole board takes its measured 3.4 s
# and a move about 0.6 s.
_WINT_MS, _GRID_STEP_MS, _LABEL_STEP_MS, _SQUARE_STEP_MS = 50, 25, 25, 5
_EMPTY_LOOP_MS = 132  # FOR T:=1 TO 200 DO


def corner(square: int) -> tuple[int, int]:
    """The turtle's coordinates of a square's bottom left dot."""
    return 1 + 14 * (square % 10), 148 - 14 * (square // 10)


def square_rect(square: int) -> Rect:
    x, y = corner(square)
    return Rect(x, 179 - y, 13, 13)


def square_at(click: Click) -> int | None:
    column, row = click.x // 14, (click.y - 30) // 14
    return 10 * row + column if 1 <= column <= 8 and 1 <= row <= 8 else None


class Screen:
    def __init__(self, console: Console[Apple2], discs: Discs) -> None:
        self.console, self.apple = console, console.machine
        self._discs = discs

    @routine("WINT")
    def write_number(self, number: int, width: int) -> None:
        self.apple.wait(_WINT_MS)
        self.apple.wstring(f"{number:{width}}")

    @routine("DRAWPION")
    def draw_disc(self, side: int, square: int) -> None:
        self.apple.draw_block(self._discs[side], *corner(square), 10)

    @routine("AFFTRAIT")
    def show_turn(self, side: int) -> None:
        self.apple.draw_block(self._discs[side], 95, 8, 10)

    @routine("FLASH")
    def flash(self, x: int, y: int) -> None:
        """Five inversions leave the square inverted: the caller must draw over it."""
        apple = self.apple
        apple.viewport(x, x + 12, y, y + 12)
        apple.flash(lambda: apple.fill_screen("REVERSE"), times=5, ms=_EMPTY_LOOP_MS)
        apple.viewport(0, 279, 0, 191)

    def flash_move(self, square: int) -> None:
        """Flash the square about to be played or, for a pass, the turn disc."""
        self.flash(*(corner(square) if square else (95, 8)))

    @routine("INITECRAN")
    def draw_all(self, board: Board, names: Sequence[str], number: int) -> None:
        apple = self.apple
        apple.init_turtle()
        self.write_at(60, 183, "--- O T H E L L O ---")
        self._draw_grid()
        self._draw_labels()
        for square in PLAYABLE:
            apple.wait(_SQUARE_STEP_MS)
            if board.cells[square] != EMPTY:
                self.draw_disc(board.cells[square], square)
        self.write_at(25, 10, _TURN)
        self.show_turn(board.side)
        for side in (BLACK, WHITE):
            self.write_at(146, 122 - 56 * side, f"{fold(names[side]).upper()} {'.' * 13}"[:14])
            self.write_number(board.counts[side], 3)
            apple.draw_block(self._discs[side], 267, 120 - 56 * side, 10)
        self.write_at(160, 150, _MOVE_NUMBER)
        self.write_number(number, 3)

    def _draw_grid(self) -> None:
        apple = self.apple
        for i in range(9):
            apple.wait(_GRID_STEP_MS)
            for x, y, heading in ((14 * i + 14, 35, 90), (14, 14 * i + 35, 0)):
                apple.pen_color("NONE")
                apple.move_to(x, y)
                apple.turn_to(heading)
                apple.pen_color("WHITE")
                apple.move(112)
        apple.pen_color("NONE")

    def _draw_labels(self) -> None:
        for i, (letter, digit) in enumerate(zip("ABCDEFGH", "12345678"), start=1):
            self.apple.wait(_LABEL_STEP_MS)
            x, y = 4 + 14 * i, 150 - 14 * i
            for at, label in (
                ((x, 24), letter),
                ((x, 150), letter),
                ((4, y), digit),
                ((130, y), digit),
            ):
                self.apple.move_to(*at)
                self.apple.wchar(label)

    @routine("AFFCOUP")
    def show_move(self, board: Board, square: int, rays: Rays, number: int) -> None:
        """Turn the discs ray by ray, each a little higher in pitch. `board` is after the move."""
        apple, player = self.apple, 1 - board.side
        apple.viewport(0, 279, 0, 191)
        if square:
            self._turn_over(player, rays)
            self.draw_disc(player, square)
            apple.note(48, 20)
        self._show_counts(board, number, scores=bool(square))

    def take_back(self, board: Board, square: int, rays: Rays, number: int) -> None:
        """AFFCOUP backwards, for the viewer. `board` is before the move."""
        if square:
            self.apple.draw_block(self._discs[BLACK], *corner(square), 0)
            self._turn_over(1 - board.side, rays)
        self._show_counts(board, number, scores=bool(square))

    def _turn_over(self, side: int, rays: Rays) -> None:
        for ray in rays:
            for distance, square in enumerate(ray, start=1):
                self.draw_disc(side, square)
                self.apple.note(4 * distance + 20, 10)

    def _show_counts(self, board: Board, number: int, scores: bool) -> None:
        for side in (BLACK, WHITE) if scores else ():
            self.apple.move_to(251, 122 - 56 * side)
            self.write_number(board.counts[side], 2)
        self.show_turn(board.side)
        self.apple.move_to(230, 150)
        self.write_number(number, 2)

    def write_at(self, x: int, y: int, text: Text | str) -> None:
        self.apple.move_to(x, y)
        self.apple.wstring(self.console.words(text))

    def clear(self, left: int, right: int, bottom: int, top: int) -> None:
        self.apple.viewport(left, right, bottom, top)
        self.apple.fill_screen("BLACK")
        self.apple.viewport(0, 279, 0, 191)

    def write_notes(self, *lines: Text | str) -> None:
        """Up to six short lines, in the corner that the listing leaves free."""
        self.clear(146, 279, 0, 59)
        for i, line in enumerate(lines[:NOTE_LINES]):
            if self.console.words(line):
                self.write_at(146, 50 - 10 * i, line)

    def write_paragraph(self, text: Text) -> None:
        with self.apple.at_once():  # at 14 ms a letter, a note would hold the game up
            self.write_notes(*wrap(self.console.words(text), NOTE_WIDTH))
