"""AFFCOUP, the last routine that is printed."""

from batang_lothar.printed.declarations import BLANC, DIRECTION, NOIR, Variables
from batang_lothar.printed.part2_screen import PrintedScreen
from retro_engine.machines.trace import routine


@routine("AFFCOUP")
def affcoup(screen: PrintedScreen, v: Variables) -> None:
    """After EXECO, so that ADV is the side that has just played."""
    screen.apple.viewport(0, 279, 0, 191)
    if v.coup != 0:
        turn_over(screen, v)
        screen.drawpion(v.pos.adv, v.coup)
        screen.apple.note(48, 20)
    show_counts(screen, v)


def turn_over(screen: PrintedScreen, v: Variables) -> None:
    """Direction by direction, each disc a little higher in pitch."""
    for dirt, count in zip(DIRECTION, v.nadval):
        for p in range(1, count + 1):
            screen.drawpion(v.pos.adv, v.coup + p * dirt)
            screen.apple.note(4 * p + 20, 10)


def show_counts(screen: PrintedScreen, v: Variables) -> None:
    for j in (NOIR, BLANC) if v.coup != 0 else ():
        screen.apple.move_to(251, 178 - 56 * j)
        screen.wint(v.pos.npions[j], 2)
    screen.afftrait(v.pos)
    screen.apple.move_to(230, 150)
    screen.wint(v.pos.numcoup + 1, 2)
