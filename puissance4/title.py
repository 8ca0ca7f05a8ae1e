"""The title screen, where each side is chosen."""

from collections.abc import Callable

from puissance4 import screen, sprites, texts
from puissance4.opponents import LEVELS
from puissance4.side_views import SIDES, player_name
from puissance4.sprites import BLUE, PENS, YELLOW_PEN
from retro_engine.frontend.console import Console
from retro_engine.frontend.keys import ARROWS
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Event

_CHOICES = (None, *LEVELS)
_ROWS = (14, 17)
_START_ROW = 22
_SUBTITLE = Text("et les mathematiques", "and its mathematics")
_START = Text("ENTREE pour jouer", "ENTER to play")
_AUTHORS = Text("d'apres Dubuis, Landra et Ferrie", "after Dubuis, Landra and Ferrie")
_DESCRIPTIONS = {
    None: Text("au clavier ou a la souris", "with the keys or the mouse"),
    "random": Text("joue au hasard", "plays at random"),
    "poids": Text("prend la case la plus lourde", "takes the heaviest cell"),
    "poids-moy": Text("poids : moyenne de 3 coups", "weights: mean of 3 moves"),
    "poids-diff": Text("poids : les siens moins les votres", "weights: its own less yours"),
    "novice": Text("min-max, voit la reponse", "min-max, sees your reply"),
    "moyen": Text("min-max, voit un peu plus loin", "min-max, sees a little further"),
    "expert": Text("min-max, voit loin", "min-max, sees far"),
    "fourchettes": Text("imbattable s'il commence", "unbeatable if it starts"),
}


def choose_sides(
    console: Console[Cpc], levels: list[str | None], next_event: Callable[[], Event]
) -> None:
    """Let the player change `levels`, and return when the game is to start."""
    cpc = console.machine
    _draw(console)
    console.status.offer(texts.TITLE_ACTIONS)
    side = 1
    while True:
        _draw_choices(console, levels, side)
        event, step = next_event(), 0
        if isinstance(event, Click):
            row = event.y // 8 + 1
            if not 0 <= event.x < 320:
                continue
            if abs(row - _START_ROW) <= 1:
                return
            for number in (n for n in (0, 1) if abs(row - _ROWS[n]) <= 1):
                side, step = number, -1 if 136 <= event.x < 168 else 1
        elif event in ("ENTER", " "):
            return
        elif event in ARROWS:
            step, down = ARROWS[event]
            side = (side + down) % 2
        if step:
            levels[side] = _CHOICES[(_CHOICES.index(levels[side]) + step) % len(_CHOICES)]
            cpc.sound(1, 119, 3, 11)


def _draw(console: Console[Cpc]) -> None:
    cpc = console.machine
    cpc.fresh_screen(sprites.INKS)
    screen.logo(cpc, "PUISSANCE 4", 27, 8, 3, 4)
    screen.write_centred(console, 7, _SUBTITLE, BLUE)
    for i, colour in enumerate("0101100001010"):
        cpc.blit(sprites.disc(int(colour), 24), 4 + 24 * i, 64)
        cpc.blit(sprites.rack(24), 4 + 24 * i, 64)
    for side, row in enumerate(_ROWS):
        cpc.blit(sprites.disc(side, 20), 44, 8 * row - 14)
        cpc.write_at(10, row, console.words(SIDES[side]), PENS[side])
    screen.write_centred(console, _START_ROW, _START, YELLOW_PEN)
    screen.write_centred(console, 25, _AUTHORS, BLUE)


def _draw_choices(console: Console[Cpc], levels: list[str | None], chosen: int) -> None:
    cpc = console.machine
    with cpc.at_once():
        for side, row in enumerate(_ROWS):
            name = console.words(player_name(levels[side])).center(13)
            cpc.write_at(19, row, f"◀{name}▶" if side == chosen else f" {name} ", PENS[side])
        cpc.write_at(1, 19, console.words(_DESCRIPTIONS[levels[chosen]]).center(40), BLUE)
