"""The menu, in the manner of a compilation disc's loader."""

from collections.abc import Sequence
from pathlib import Path

from puissance4.screen import logo
from retro_engine.frontend import actions
from retro_engine.frontend.actions import action
from retro_engine.frontend.console import Console
from retro_engine.frontend.input_queue import Handlers
from retro_engine.frontend.keys import ARROWS, LANGUAGE
from retro_engine.games import messages
from retro_engine.language import Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click, Rect
from retro_menu.exhibits import Exhibit
from retro_menu.pictures import BLACK, BLUE, HEIGHT, INKS, PICTURES, RED, WIDTH, YELLOW

# What the player may wish for, by its key.
PLAY = "ENTER"
LEAVE = "ESC"
OPTIONS = "O"
RECENT = "R"
FILE = "F"
LESSONS = "L"
SETTINGS = "S"
KIOSK = "K"

_TOP, _PITCH, _ROWS = 21, 45, 4
_FURTHER = (
    action(verbatim("options"), OPTIONS),
    action(Text("parties récentes", "recent games"), RECENT),
    action(Text("fichier", "file"), FILE),
    action(Text("leçons", "lessons"), LESSONS),
    action(Text("réglages", "settings"), SETTINGS),
    action(Text("borne", "kiosk"), KIOSK),
)
_ABOUT = Text(
    "Quatre jeux français, tirés de vieilles revues et de vieux papiers, tels que leurs machines "
    "les montraient. Les flèches ou un chiffre en choisissent un. Dans un jeu, Échap (deux fois en "
    "pleine partie) ramène ici.",
    "Four French games from old magazines and papers, as their machines showed them. The arrows or "
    "a digit choose one. In a game, Esc (twice in mid-game) comes back here.",
)


class _Dropped(Exception):
    def __init__(self, path: Path) -> None:
        self.path = path


# Those beyond the rows are small. The fifth stands beside the title, and each Pascal at the end of
# the row of the game that was written in it.
_SMALL = {
    _ROWS: Rect(240, 0, 80, _TOP - 2),
    _ROWS + 1: Rect(232, _TOP + 27, 86, 15),
    _ROWS + 2: Rect(232, _TOP + _PITCH + 27, 86, 15),
}


def _row_rect(index: int) -> Rect:
    return _SMALL.get(index) or Rect(0, _TOP - 2 + _PITCH * index, 320, HEIGHT + 4)


def _options_rect(index: int) -> Rect:
    _, y, _, height = _row_rect(index)
    if index in _SMALL:
        return Rect(303, y + (height - 13) // 2, 14, 13)
    return Rect(241, y + 2, 76, 11)


def choose(
    console: Console[Cpc],
    exhibits: Sequence[Exhibit],
    chosen: int,
    may_leave: bool = False,
    full: bool = False,
) -> tuple[str | Path, int]:
    """The player's wish, or a dropped file, and the exhibit that is chosen. A kiosk's menu is not
    `full`: it only plays.
    """
    front_end = console.front_end

    def redraw(command: str) -> None:
        if command == LANGUAGE:
            draw(console, exhibits, full)
            _outline(console.machine, chosen, YELLOW)

    def drop(path: Path) -> None:
        raise _Dropped(path)

    draw(console, exhibits, full)
    in_the_round = _ROWS + 1 if full else len(exhibits)  # scripts count on the arrows' five stops
    chosen = chosen if chosen < in_the_round else 0
    digits = [str(n + 1) for n in range(len(exhibits))]
    offered = [action(messages.PLAY, PLAY), *_FURTHER] if full else [action(messages.PLAY, *digits)]
    if may_leave:
        offered.append(actions.LEAVE)
    console.status.offer(offered)
    wishes = {key for offer in console.status.actions for key in offer.keys if key not in digits}
    front_end.input.handlers = Handlers(redraw, drop)
    try:
        while True:
            _outline(console.machine, chosen, YELLOW)
            console.mark_place(["DOWN"] * chosen)
            event = console.next_event()
            _outline(console.machine, chosen, BLACK)
            if isinstance(event, Click):
                small_first = reversed(range(len(exhibits)))
                for index in (i for i in small_first if _row_rect(i).holds(*event)):
                    on_options = full and _options_rect(index).holds(*event)
                    return (OPTIONS if on_options else PLAY), index
            elif event in digits:
                return PLAY, int(event) - 1
            elif event in (PLAY, " "):
                return PLAY, chosen
            elif event.upper() in wishes:
                return event.upper(), chosen
            elif event in ARROWS:
                chosen = (chosen + sum(ARROWS[event])) % in_the_round
                console.machine.sound(1, 119, 3, 11)
    except _Dropped as dropped:
        return dropped.path, chosen
    finally:
        front_end.input.handlers = Handlers(redraw)


def draw(console: Console[Cpc], exhibits: Sequence[Exhibit], full: bool) -> None:
    cpc, status = console.machine, console.status
    console.language = console.front_end.controls.language
    status.name, status.title, status.rules = "menu", verbatim("retro-listings"), [_ABOUT]
    status.standing_actions = [actions.HELP]
    with cpc.at_once():
        cpc.fresh_screen(INKS)
        logo(cpc, "RETRO-LISTINGS", 6, 1, 2, 2)
        for index, exhibit in enumerate(exhibits):
            if index in _SMALL:
                x, y, _, height = _SMALL[index]
                cpc.tag(
                    x + (4 if full else 12),
                    y + height // 2 - 3,
                    f"{index + 1} {exhibit.name}",
                    YELLOW,
                )
            else:
                _draw_row(console, index, exhibit)
            if full:
                x, y, _, height = button = _options_rect(index)
                cpc.box(*button, BLUE)
                cpc.tag(x + 3, y + height // 2 - 3, "▶" if index in _SMALL else "options ▶", BLACK)


def _draw_row(console: Console[Cpc], index: int, exhibit: Exhibit) -> None:
    top = _TOP + _PITCH * index
    PICTURES[exhibit.program.NAME](console.machine, 6, top)
    lines = (
        (f"{index + 1} {exhibit.name}", YELLOW),
        (console.words(exhibit.author), BLUE),
        (console.words(exhibit.machine), BLUE),
        (console.words(exhibit.year), RED),
    )
    for i, (words, pen) in enumerate(lines):
        console.machine.tag(WIDTH + (16 if i == 0 else 32), top + 2 + 10 * i, words, pen)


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
