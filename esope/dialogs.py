"""The two windows of the manual: Options and À propos."""

from collections.abc import Sequence

from esope import screen, sprites, texts, widgets
from esope.opponents import LEVELS, STRENGTHS
from esope.rules import LAYOUTS
from esope.sprites import GREEN_PEN, GREY, PENS, RED_PEN
from esope.zones import board_of
from retro_engine.frontend.console import Console
from retro_engine.games import strength
from retro_engine.language import Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Rect

_CHOICES = (None, *LEVELS)
_LAYOUT, _BUTTON = -1, -2  # beside the two sides, the groups of controls
_Control = tuple[int, str | None]
_OK: _Control = (_BUTTON, "ok")
_CANCEL: _Control = (_BUTTON, "cancel")
_PLACES: dict[_Control, Rect] = {
    _OK: widgets.button_rect(12, 7),
    _CANCEL: widgets.button_rect(23, 7),
}
for _i, _name in enumerate(LAYOUTS):
    _PLACES[_LAYOUT, _name] = Rect(6 + 50 * (_i % 3), 19 + 49 * (_i // 3), 45, 45)
for _i, _level in enumerate(_CHOICES):
    _PLACES[0, _level], _PLACES[1, _level] = (Rect(x, 17 + 24 * _i, 30, 22) for x in (180, 284))
_PLAYER_NAMES: dict[str | None, Text] = {
    None: Text("humain", "person"),
    "random": Text("hasard", "random"),
    "ete94": verbatim("été 94"),
    **{n: Text(f"niveau {n}", f"level {n}") for n in "123"},
}
_HANDICAP = Text(
    "Handicap : {own} '+' contre {other} pour {side}",
    "Handicap: {own} '+' against {other} for {side}",
)
LAYOUT_NAMES = {
    "empty": Text("Plateau vide : le hasard compte trop", "Empty: luck counts for too much"),
    "two": Text("Un '+' chacun", "One '+' each"),
    "four": Text("Deux '+' chacun", "Two '+' each"),
    "central": Text(
        "Au centre, tous les pions de taille 1", "All the tiles of size 1, in the middle"
    ),
    **{
        f"{name}-{own}-{other}": _HANDICAP.format(side=side, own=own, other=other)
        for name, side in zip(("red", "green"), texts.SIDES)
        for own, other in ((2, 0), (3, 1))
    },
}
_ABOUT = (
    (
        Text(
            "Un jeu de Luc Rivière, partagiciel de février 1994, sans doute pour Windows.",
            "A game by Luc Rivière: shareware of February 1994, probably for Windows.",
        ),
        GREEN_PEN,
    ),
    (
        Text(
            "Nous n'avons que son manuel, sans la première page ni les images. Cet écran, ses "
            "sons et ses adversaires sont donc de nous, comme notre lecture des règles perdues.",
            "We have only its manual, less the first page and the pictures. So this screen, its "
            "sounds and its opponents are ours, as is our reading of the lost rules.",
        ),
        GREY,
    ),
    (
        Text(
            "Le niveau 'été 94' salue la version plus forte que l'auteur promettait pour cet "
            "été-là.",
            "The level 'été 94' salutes the stronger version that the author promised for that "
            "summer.",
        ),
        RED_PEN,
    ),
)


def options(
    console: Console[Cpc], layout: str, levels: Sequence[str | None]
) -> tuple[str, list[str | None]] | None:
    """The starting board and the two players; None if the window was cancelled."""
    cpc = console.machine
    chosen = {_LAYOUT: layout, 0: levels[0], 1: levels[1]}
    controls = widgets.Controls(console.status, _PLACES, (_LAYOUT, layout))
    controls.focus(controls.focused)
    console.status.offer(texts.OPTIONS_ACTIONS)
    _draw_options(console)
    while True:
        with cpc.at_once():
            _draw_choices(console, chosen)
        level = chosen[1] or chosen[0]
        console.status.legend = strength.about_level(level, STRENGTHS) if level else None
        event = console.next_event()
        control = (
            _OK if event in ("o", "O") else _CANCEL if event == "ESC" else controls.take(event)
        )
        if control == _CANCEL:
            return None
        if control == _OK:
            return str(chosen[_LAYOUT]), [chosen[0], chosen[1]]
        if control:
            chosen[control[0]] = control[1]
            cpc.sound(1, 119, 3, 11)


def _draw_options(console: Console[Cpc]) -> None:
    cpc = console.machine
    cpc.fresh_screen(sprites.INKS)
    cpc.write_at(2, 1, console.words(Text("Plateau de départ", "Starting board")), GREY)
    for side, column in enumerate((23, 36)):
        cpc.write_at(column, 1, console.words(texts.SIDES[side]), PENS[side])
    for i, level in enumerate(_CHOICES):
        cpc.write_at(28, 4 + 3 * i, console.words(_PLAYER_NAMES[level]).center(8), GREY)
    widgets.button(console, 12, 7, verbatim("OK"))
    widgets.button(console, 23, 7, Text("Annuler", "Cancel"))


def _draw_choices(console: Console[Cpc], chosen: dict[int, str | None]) -> None:
    cpc = console.machine
    for (group, value), rect in _PLACES.items():
        picked = chosen.get(group) == value
        if group == _LAYOUT:
            widgets.frame(cpc, rect, GREEN_PEN if picked else GREY, GREEN_PEN if picked else 0)
            cpc.blit(sprites.thumbnail(board_of(LAYOUTS[str(value)])), rect.x + 2, rect.y + 2)
        elif group != _BUTTON:
            widgets.frame(cpc, rect, PENS[group] if picked else sprites.BLACK)
            cpc.blit(sprites.icon(value, PENS[group] if picked else GREY), rect.x + 3, rect.y + 3)
    cpc.write_at(2, 22, console.words(LAYOUT_NAMES[str(chosen[_LAYOUT])]).ljust(38), GREEN_PEN)


def about(console: Console[Cpc]) -> None:
    cpc = console.machine
    cpc.fresh_screen(sprites.INKS)
    widgets.frame(cpc, Rect(4, 4, 312, 172), GREY)
    screen.draw_logo(cpc, 100, 14)
    row = 6
    for text, pen in _ABOUT:
        row = widgets.paragraph(console, 3, row, 36, text, pen) + 1
    widgets.button(console, 18, 6, verbatim("OK"))
    console.status.offer(texts.ABOUT_ACTIONS)
    console.next_event()
