"""The menu, in the manner of a compilation disc's loader."""

from puissance4.screen import logo
from retro_engine.games import messages
from retro_engine.language import Text, verbatim
from retro_engine.machines.bezel import Rect
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.events import ARROWS, Click
from retro_menu.exhibits import EXHIBITS
from retro_menu.pictures import BLACK, BLUE, HEIGHT, INKS, PICTURES, RED, WIDTH, YELLOW

_TOP, _PITCH = 21, 45
_KEYS = {
    "UP/DOWN": Text("choisir", "choose"),
    "ENTER": messages.PLAY,
    "1-4": messages.PLAY,
}
_ABOUT = Text(
    "Quatre jeux français, tirés de vieilles revues et de vieux papiers, tels que leurs machines "
    "les montraient. Dans un jeu, Échap (deux fois en pleine partie) ramène ici.",
    "Four French games from old magazines and papers, as their machines showed them. In a game, "
    "Esc (twice in mid-game) comes back here.",
)


def _row_rect(index: int) -> Rect:
    return Rect(0, _TOP - 2 + _PITCH * index, 320, HEIGHT + 4)


def choose(cpc: Cpc, chosen: int, may_leave: bool) -> int | None:
    """The exhibit to open; None to leave."""
    cpc.bezel.name, cpc.bezel.title, cpc.bezel.rules = "menu", verbatim("retro-listings"), [_ABOUT]
    cpc.bezel.offer({**_KEYS, "ESC": messages.LEAVE} if may_leave else _KEYS)
    with cpc.at_once():
        _draw(cpc)
    while True:
        _outline(cpc, chosen, YELLOW)
        event = cpc.next_event()
        _outline(cpc, chosen, BLACK)
        if isinstance(event, Click):
            for index in (i for i in range(len(EXHIBITS)) if _row_rect(i).holds(*event)):
                return index
        elif event in ("ENTER", " "):
            return chosen
        elif event in ("1", "2", "3", "4"):
            return int(event) - 1
        elif event == "ESC" and may_leave:
            return None
        elif event in ARROWS:
            chosen = (chosen + sum(ARROWS[event])) % len(EXHIBITS)
            cpc.sound(1, 119, 3, 11)


def _draw(cpc: Cpc) -> None:
    cpc.fresh_screen(INKS)
    logo(cpc, "RETRO-LISTINGS", 48, 1, 2, 2)
    for index, (exhibit, picture) in enumerate(zip(EXHIBITS, PICTURES)):
        top = _TOP + _PITCH * index
        picture(cpc, 6, top)
        lines = (
            (f"{index + 1} {exhibit.name}", YELLOW),
            (cpc.words(exhibit.author), BLUE),
            (cpc.words(exhibit.machine), BLUE),
            (cpc.words(exhibit.year), RED),
        )
        for i, (words, pen) in enumerate(lines):
            cpc.tag(WIDTH + (16 if i == 0 else 32), top + 1 + 10 * i, words, pen)


def _outline(cpc: Cpc, index: int, pen: int) -> None:
    x, y, width, height = _row_rect(index)
    with cpc.at_once():
        for edge in (
            (x, y, width, 1),
            (x, y + height - 1, width, 1),
            (x, y, 1, height),
            (width - 1, y, 1, height),
        ):
            cpc.box(*edge, pen)
