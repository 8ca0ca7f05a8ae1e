"""Lettering on the CPC's screen."""

from puissance4.sprites import BLACK, BLUE, PENS, RED_PEN, YELLOW_PEN
from retro_engine.frontend.console import Console
from retro_engine.language import ByHand, Text
from retro_engine.machines.cpc import Cpc


def write_centred(console: Console[Cpc], row: int, text: Text | ByHand | str, pen: int) -> None:
    cpc = console.machine
    cpc.write_at(21 - (len(console.words(text)) + 1) // 2, row, console.words(text), pen)


def show_message(console: Console[Cpc], text: Text | ByHand | str, side: int | None) -> None:
    """Mode 0 has room only for what comes before a double space."""
    cpc, words = console.machine, console.words(text)
    column, words = (2, words) if cpc.screen.mode.number else (1, words.partition("  ")[0])
    cpc.box(0, 192, cpc.screen.width, 8, BLACK)
    cpc.write_at(column, 25, words, BLUE if side is None else PENS[side])


def logo(cpc: Cpc, text: str, x: int, y: int, x_scale: int, y_scale: int) -> None:
    """Large letters, yellow above and red below, over a blue shadow."""
    shadow = max(1, x_scale - 1)
    cpc.blit(cpc.lettering(text, x_scale, y_scale, str(BLUE) * 8), x + shadow, y + shadow)
    cpc.blit(cpc.lettering(text, x_scale, y_scale, f"{YELLOW_PEN}" * 4 + f"{RED_PEN}" * 4), x, y)
