"""A kiosk's menu: its exhibits in one column, a page at a time."""

from retro_engine.frontend.actions import action
from retro_engine.frontend.console import Console
from retro_engine.language import Text, wrap
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_menu.exhibition import Exhibition, Shown
from retro_menu.menu import PLAY, Menu, Wish, shortened
from retro_menu.pictures import BLUE, HEIGHT, PICTURES, WIDTH, YELLOW

_NEXT_PAGE = action(Text("la suite", "more"), "+")
_CHOOSE = Text("Choisissez un programme.", "Choose a program.")
_PAGE = Text(
    "Choisissez un programme (page {page} sur {pages}).",
    "Choose a program (page {page} of {pages}).",
)

_A_PAGE, _LETTERS_A_LINE, _LETTERS_OF_A_LABEL = 5, 26, 14
_TOP, _HEIGHT = 26, 170  # of the column


class KioskMenu(Menu):
    def __init__(self, console: Console[Cpc], exhibition: Exhibition) -> None:
        self._exhibition, self._exhibits = exhibition, exhibition.exhibits
        super().__init__(console, entries=len(self._exhibits), stops=len(self._exhibits))
        self._pages = [
            range(len(self._exhibits))[first : first + _A_PAGE]
            for first in range(0, len(self._exhibits), _A_PAGE)
        ]
        console.status.card = exhibition.welcome()

    @property
    def title(self) -> Text:
        return self._exhibition.title or super().title

    @property
    def _page(self) -> int:
        return self.chosen // _A_PAGE

    def next_exhibit(self, chosen: int) -> int:
        offered = [_NEXT_PAGE] if len(self._pages) > 1 else []
        while (wish := self.choose(chosen, offered)).what != PLAY:
            chosen = self._pages[(self._page + 1) % len(self._pages)][0]
        return wish.entry

    def move_to(self, entry: int) -> None:
        page = self._page
        super().move_to(entry)
        if self._page != page:
            self.draw()

    def place_of(self, entry: int) -> Rect:
        rows = len(self._pages[0])
        pitch = min(40, _HEIGHT // rows)
        top = _TOP + (_HEIGHT - pitch * rows) // 2
        longest = max(len(line) for exhibit in self._exhibits for line in self._lines_of(exhibit))
        width = WIDTH + 40 + 8 * max(longest, _LETTERS_OF_A_LABEL)
        return Rect(160 - width // 2, top + pitch * (entry % _A_PAGE), width, pitch)

    def wish_at(self, click: Click) -> Wish | None:
        for entry in self._pages[self._page]:
            if self.place_of(entry).holds(*click):
                return Wish(PLAY, entry)
        return None

    def draw_entries(self) -> None:
        pages = len(self._pages)
        invitation = _PAGE.format(page=self._page + 1, pages=pages) if pages > 1 else _CHOOSE
        self.console.status.notify(invitation)
        for entry in self._pages[self._page]:
            self._draw_entry(entry)

    def _lines_of(self, exhibit: Shown) -> list[str]:
        """Its name, on two lines at most."""
        first, *rest = wrap(self.console.words(exhibit.name).upper(), _LETTERS_A_LINE)
        return [first, shortened(" ".join(rest), _LETTERS_A_LINE)] if rest else [first]

    def _draw_entry(self, entry: int) -> None:
        exhibit, (x, y, _, height) = self._exhibits[entry], self.place_of(entry)
        top, left = y + (height - HEIGHT) // 2, x + WIDTH + 16
        PICTURES[exhibit.program](self.cpc, x + 4, top)
        if entry < 9:
            self.cpc.tag(left, top + 5, str(entry + 1), YELLOW)
        lines = self._lines_of(exhibit)
        for row, line in enumerate(lines):
            self.cpc.tag(left + 16, top + 5 + 12 * row, line, YELLOW)
        if len(lines) == 1:
            self.cpc.tag(left + 16, top + 17, self.console.words(exhibit.ours.label), BLUE)
