"""The graphics page: the printed routines, and what we add to them."""

import unicodedata

from batang_lothar.printed import part6_move
from batang_lothar.printed.declarations import NOIR, Variables
from batang_lothar.printed.part2_screen import PrintedScreen, corner
from retro_engine.frontend.status import CloseUp
from retro_engine.language import ByHand, Text, wrap
from retro_engine.machines.geometry import Click, Rect

NOTE_WIDTH, NOTE_LINES = 19, 6  # to the right of the board
_SCORES = (Rect(144, 57, 136, 16), Rect(144, 113, 136, 16))
_TURN, _NOTES = Rect(20, 168, 92, 18), Rect(144, 130, 136, 62)
CLOSE_UP = CloseUp(Rect(2, 31, 136, 138), 14, (*_SCORES, _TURN))
_ACCENTS = {"\u0300": (".##", "..."), "\u0301": ("...##", "..."), "\u0302": ("..##", ".#..#")}


def square_rect(square: int) -> Rect:
    x, y = corner(square)
    return Rect(x, 179 - y, 13, 13)


def square_at(click: Click) -> int | None:
    column, row = click.x // 14, (click.y - 30) // 14
    return 10 * row + column if 1 <= column <= 8 and 1 <= row <= 8 else None


class Screen(PrintedScreen):
    def write_accented(self, x: int, y: int, text: Text | str) -> None:
        """The Apple's font has no accents, so ours stand in the two rows between the lines."""
        self.write_at(x, y, text)
        for at, letter in enumerate(self.console.words(text)):
            if accent := _ACCENTS.get(unicodedata.normalize("NFD", letter)[1:]):
                self.apple.draw_block(accent, x + 7 * at, y + 8, 14)

    def flash_move(self, square: int) -> None:
        """Flash the square about to be played or, for a pass, the turn disc."""
        x, y = corner(square) if square else (95, 8)
        self.flash(x, x + 12, y, y + 12)

    def take_back(self, v: Variables) -> None:
        """AFFCOUP backwards, for the viewer: POS is before the move, which TEST has just judged."""
        if v.coup:
            self.apple.draw_block(self.impion[NOIR], *corner(v.coup), 0)
            part6_move.turn_over(self, v)
        part6_move.show_counts(self, v)

    def clear(self, left: int, right: int, bottom: int, top: int) -> None:
        self.apple.viewport(left, right, bottom, top)
        self.apple.fill_screen("BLACK")
        self.apple.viewport(0, 279, 0, 191)

    def write_notes(self, *lines: Text | str) -> None:
        """Up to six short lines, in the corner that the listing leaves free."""
        self.console.status.close_up = CLOSE_UP._replace(others=(*_SCORES, _NOTES))
        self.clear(146, 279, 0, 59)
        for i, line in enumerate(lines[:NOTE_LINES]):
            if self.console.words(line):
                self.write_accented(146, 50 - 10 * i, line)

    def write_paragraph(self, text: Text | ByHand) -> None:
        self.console.translate(text)
        with self.apple.at_once():  # at 14 ms a letter, a note would hold the game up
            self.write_notes(*wrap(self.console.words(text).upper(), NOTE_WIDTH))
