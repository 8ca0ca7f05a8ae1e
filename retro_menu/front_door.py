"""The first screen: four games at the left; at the right, the languages and the lessons."""

from retro_engine.frontend import actions
from retro_engine.frontend.actions import action
from retro_engine.frontend.console import Console
from retro_engine.language import ByHand, Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_menu.exhibits import GAMES, IN_THE_MENU
from retro_menu.menu import PLAY, Menu, Wish
from retro_menu.pictures import BLACK, BLUE, PICTURES, WIDTH, YELLOW

# What the player may wish for, by its key.
LEAVE = "ESC"
OPTIONS = "O"
RECENT = "R"
FILE = "F"
LESSONS = "L"
SETTINGS = "S"
KIOSK = "K"

FIRST_LANGUAGE = len(GAMES)  # the fifth entry, and the arrows' last stop
PYTHON = len(IN_THE_MENU)  # the last entry

_ACTIONS = (
    action(Text("ouvrir", "open"), PLAY),
    action(verbatim("options"), OPTIONS),
    action(Text("parties récentes", "recent games"), RECENT),
    action(Text("fichier", "file"), FILE),
    action(Text("leçons", "lessons"), LESSONS),
    action(Text("réglages", "settings"), SETTINGS),
    action(Text("borne", "kiosk"), KIOSK),
)
_ABOUT = (
    Text(
        "Quatre jeux français, tirés de vieilles revues et de vieux papiers, tels que leurs "
        "machines les montraient. À côté d'un jeu, les trois traits mènent à ses options.",
        "Four French games from old magazines and papers, as their machines showed them. The "
        "three bars beside a game lead to its options.",
    ),
    ByHand(
        Text(
            "Les flèches ou un chiffre choisissent. Dans un jeu, Échap (deux fois en pleine "
            "partie) ramène ici.",
            "The arrows or a digit choose. In a game, Esc (twice in mid-game) comes back here.",
        ),
        Text(
            "Touchez un jeu pour l'ouvrir. Son bouton « quitter » ramène ici.",
            'Touch a game to open it. Its button "leave" comes back here.',
        ),
    ),
)
_LANGUAGES = (
    ("BASIC", verbatim("Amstrad")),
    ("PASCAL", verbatim("Apple II")),
    ("PASCAL", verbatim("Turbo")),
    ("PYTHON", Text("moderne", "of today")),
)
_TO_WRITE = Text("PROGRAMMER", "WRITE CODE")
_TO_TEACH = Text("EN CLASSE", "IN CLASS")
_THE_LESSONS = Text("L LEÇONS", "L LESSONS")

_TOP, _PITCH = 33, 40
_WORKSHOP, _CLASSROOM = Rect(216, 36, 94, 113), Rect(216, 157, 94, 32)
_HEADING = 12  # its height


class FrontDoor(Menu):
    def __init__(self, console: Console[Cpc]) -> None:
        super().__init__(console, entries=PYTHON + 1, stops=FIRST_LANGUAGE + 1)
        console.status.rules = _ABOUT

    def next_wish(self, chosen: int, may_leave: bool) -> Wish:
        return self.choose(chosen, [*_ACTIONS, actions.LEAVE] if may_leave else _ACTIONS)

    def move_to(self, entry: int) -> None:
        super().move_to(entry)
        self.console.status.notify(IN_THE_MENU[entry].program.TITLE)

    def place_of(self, entry: int) -> Rect:
        if entry < FIRST_LANGUAGE:
            return Rect(7, _TOP + _PITCH * entry, 199, _PITCH - 2)
        top = _WORKSHOP.y + _HEADING + 2 + 24 * (entry - FIRST_LANGUAGE)
        return Rect(_WORKSHOP.x + 2, top, _WORKSHOP.width - 4, 24)

    def _options_of(self, entry: int) -> Rect:
        x, y, width, height = self.place_of(entry)
        return Rect(x + width - 24, y, 24, height)

    def wish_at(self, click: Click) -> Wish | None:
        if _CLASSROOM.holds(*click):
            return Wish(LESSONS, self.chosen)
        for entry in range(PYTHON + 1):
            if entry <= FIRST_LANGUAGE and self._options_of(entry).holds(*click):
                return Wish(OPTIONS, entry)
            if self.place_of(entry).holds(*click):
                return Wish(PLAY, entry)
        return Wish(OPTIONS, FIRST_LANGUAGE) if _WORKSHOP.holds(*click) else None

    def draw_entries(self) -> None:
        cpc, words = self.cpc, self.console.words
        for entry, game in enumerate(GAMES):
            x, y, _, _ = self.place_of(entry)
            PICTURES[game.program.NAME](cpc, x + 4, y + 4)
            cpc.tag(x + WIDTH + 12, y + 9, f"{entry + 1} {words(game.name).upper()}", YELLOW)
            cpc.tag(x + WIDTH + 12, y + 21, words(game.label), BLUE)
            self._draw_three_bars(entry, y + 15)
        self._draw_box(_WORKSHOP, _TO_WRITE)
        for entry, (name, label) in enumerate(_LANGUAGES, start=FIRST_LANGUAGE):
            x, y, _, _ = self.place_of(entry)
            cpc.tag(x + 4, y + 3, f"{entry + 1} {name}", YELLOW)
            cpc.tag(x + 20, y + 13, words(label), BLUE)
        self._draw_three_bars(FIRST_LANGUAGE, self.place_of(FIRST_LANGUAGE).y + 3)
        self._draw_box(_CLASSROOM, _TO_TEACH)
        cpc.tag(_CLASSROOM.x + 6, _CLASSROOM.y + _HEADING + 6, words(_THE_LESSONS), YELLOW)

    def _draw_box(self, box: Rect, heading: Text) -> None:
        self.outline(box, BLUE)
        self.cpc.box(box.x, box.y, box.width, _HEADING, BLUE)
        self.cpc.tag(box.x + 6, box.y + 2, self.console.words(heading), BLACK)

    def _draw_three_bars(self, entry: int, top: int) -> None:
        for y in (top, top + 3, top + 6):
            self.cpc.box(self._options_of(entry).x + 10, y, 9, 1, YELLOW)
