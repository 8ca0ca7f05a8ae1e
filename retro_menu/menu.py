"""The menu, in the manner of a compilation disc's loader."""

from puissance4.screen import logo
from retro_engine.frontend import actions
from retro_engine.frontend.console import Console
from retro_engine.frontend.keys import ARROWS, LANGUAGE
from retro_engine.games import messages
from retro_engine.language import Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_menu.exhibits import EXHIBITS, IN_THE_MENU
from retro_menu.pictures import BLACK, BLUE, HEIGHT, INKS, PICTURES, RED, WIDTH, YELLOW

_TOP, _PITCH = 21, 45
_ACTIONS = (
    actions.action(Text("choisir", "choose"), "UP", "DOWN"),
    actions.action(messages.PLAY, "ENTER"),
    actions.action(messages.PLAY, *"12345"),
)
_ABOUT = Text(
    "Quatre jeux français, tirés de vieilles revues et de vieux papiers, tels que leurs machines "
    "les montraient. Dans un jeu, Échap (deux fois en pleine partie) ramène ici.",
    "Four French games from old magazines and papers, as their machines showed them. In a game, "
    "Esc (twice in mid-game) comes back here.",
)


def _row_rect(index: int) -> Rect:
    if index == len(EXHIBITS):  # BASIC stands beside the title
        return Rect(240, 0, 80, _TOP - 2)
    return Rect(0, _TOP - 2 + _PITCH * index, 320, HEIGHT + 4)


def choose(console: Console[Cpc], chosen: int, may_leave: bool) -> int | None:
    """The exhibit to open; None to leave."""
    cpc, status = console.machine, console.status
    status.name, status.title, status.rules = "menu", verbatim("retro-listings"), [_ABOUT]
    status.offer((*_ACTIONS, actions.LEAVE) if may_leave else _ACTIONS)

    def redraw(command: str) -> None:
        if command == LANGUAGE:
            console.language = console.front_end.language
            with cpc.at_once():
                _draw(console)
            _outline(cpc, chosen, YELLOW)

    console.front_end.on_command = redraw
    with cpc.at_once():
        _draw(console)
    while True:
        _outline(cpc, chosen, YELLOW)
        event = console.next_event()
        _outline(cpc, chosen, BLACK)
        if isinstance(event, Click):
            for index in (i for i in range(len(IN_THE_MENU)) if _row_rect(i).holds(*event)):
                return index
        elif event in ("ENTER", " "):
            return chosen
        elif event in ("1", "2", "3", "4", "5"):
            return int(event) - 1
        elif event == "ESC" and may_leave:
            return None
        elif event in ARROWS:
            chosen = (chosen + sum(ARROWS[event])) % len(IN_THE_MENU)
            cpc.sound(1, 119, 3, 11)


def _draw(console: Console[Cpc]) -> None:
    cpc = console.machine
    cpc.fresh_screen(INKS)
    logo(cpc, "RETRO-LISTINGS", 6, 1, 2, 2)
    cpc.tag(252, 6, "5 BASIC", YELLOW)
    for index, (exhibit, picture) in enumerate(zip(EXHIBITS, PICTURES)):
        top = _TOP + _PITCH * index
        picture(cpc, 6, top)
        lines = (
            (f"{index + 1} {exhibit.name}", YELLOW),
            (console.words(exhibit.author), BLUE),
            (console.words(exhibit.machine), BLUE),
            (console.words(exhibit.year), RED),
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
            (x + width - 1, y, 1, height),
        ):
            cpc.box(*edge, pen)
